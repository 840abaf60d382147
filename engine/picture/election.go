package picture

import (
	"context"
	"math"

	"kernelscope/engine"
	"kernelscope/engine/contour"
	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// electionGrid is enough nodes along a side for regions whose edges are then found exactly.
const electionGrid = 160

// ballot is a committee's answer at one place.
type ballot struct {
	// winner is −1 where a member's f is not finite.
	winner int8
	tied   bool
	// toBorder and toTie are sizes in f that fall to 0 where the winner, or whether there is a tie, may change.
	toBorder, toTie float64
}

func (b ballot) differs(other ballot) bool { return b.winner != other.winner || b.tied != other.tied }

// election is a committee's members, made ready for a window. It is not safe for concurrent use.
type election struct {
	*drawing
	fields []field.Field
	here   []float64
	tally  engine.Tally
	// ballots are those of the last grid, which every region shares.
	ballots []ballot
	covered geom.Window
}

// elect traces each class's region, and the ties.
func (d *drawing) elect(ctx context.Context, flat *Flat) (err error) {
	members, quality := d.model.Members(), d.quality(d.model.Costly() && kernel.TraitsOf(d.model.Kernel).Continuous)
	quality.Size = min(quality.Size, electionGrid)
	e := &election{drawing: d, fields: make([]field.Field, len(members)), here: make([]float64, len(members))}
	for k, member := range members {
		if e.fields[k], err = member.Field(ctx, d.Window, quality.Size*quality.Size); err != nil {
			return err
		}
	}
	var predicted []float64
	if !d.Draft {
		if predicted, err = d.model.Predicted(ctx); err != nil {
			return err
		}
	}
	for class := tie; class < d.model.Classes; class++ {
		request := contour.Request{Stride: d.stride, Strict: class != tie && !d.Draft}
		for i := 0; request.Strict && i < len(predicted); i++ {
			request.Marks = append(request.Marks, contour.Mark{Point: d.model.Points[i], Place: contour.Place(count(int(predicted[i]) == class))})
		}
		surface, err := contour.Sample(ctx, region{e, class, quality.Guessed}, d.Window, quality)
		if err != nil {
			return err
		}
		outline, err := surface.Trace(ctx, request)
		if class == tie && err == nil {
			flat.Ties = outline.Region
			flat.Undefined, err = surface.Undefined(ctx)
		} else {
			flat.Classes = append(flat.Classes, flat.adopt(outline))
		}
		if surface.Release(); err != nil {
			return err
		}
	}
	return nil
}

// count makes a ballot of the members' f, which are in here.
func (e *election) count() ballot {
	nearest := math.Inf(1)
	for _, score := range e.here {
		if size := math.Abs(score); size < nearest {
			nearest = size
		} else if !(size <= math.MaxFloat64) {
			return ballot{winner: -1}
		}
	}
	t := &e.tally
	e.model.Committee.Count(t, e.here)
	b := ballot{int8(t.Winner), t.Tied, nearest, nearest}
	if lead := t.Sums[t.Winner] - t.Sums[t.Rival]; e.model.OneVsRest || t.Tied && lead < nearest {
		b.toBorder = lead
	}
	return b
}

func (e *election) at(p geom.Point) ballot {
	for k, f := range e.fields {
		e.here[k] = f.At(p)
	}
	return e.count()
}

// cover finds the ballots of a grid. A guess starts from the sheet, as sparse does.
func (e *election) cover(ctx context.Context, xs, ys []float64, guess bool) error {
	size, w := len(xs)*len(ys), geom.Window{XMin: xs[0], XMax: xs[len(xs)-1], YMin: ys[0], YMax: ys[len(ys)-1]}
	if len(e.ballots) == size && e.covered == w {
		return nil
	}
	grids := vec.Borrow(size * len(e.fields))
	defer grids.Return()
	if err := pace.Each(ctx, len(e.fields), func(k int) error {
		grid := grids.Values[k*size : (k+1)*size]
		if !guess {
			return e.fields[k].Grid(ctx, grid, xs, ys)
		}
		heights := make([]float64, e.sheet*e.sheet)
		columns, rows := e.sheetAxes()
		err := e.fields[k].Grid(ctx, heights, columns, rows)
		enlarge(grid, len(xs), heights, e.sheet)
		return err
	}); err != nil {
		return err
	}
	e.ballots, e.covered = make([]ballot, size), w
	for node := range e.ballots {
		for k := range e.here {
			e.here[k] = grids.Values[k*size+node]
		}
		e.ballots[node] = e.count()
	}
	if guess {
		return e.recount(ctx, xs, ys)
	}
	return nil
}

// recount replaces guesses, from the training points and the guessed edges outwards, until none is beside an edge.
func (e *election) recount(ctx context.Context, xs, ys []float64) error {
	side, known := len(xs), make([]bool, len(e.ballots))
	var due []int
	want := func(node int) {
		if !known[node] {
			known[node], due = true, append(due, node)
		}
	}
	compare := func(node int) {
		row, column := node/side, node%side
		for j := max(row-1, 0); j <= min(row+1, side-1); j++ {
			for next := j*side + max(column-1, 0); next <= j*side+min(column+1, side-1); next++ {
				if e.ballots[next].differs(e.ballots[node]) {
					want(node)
					want(next)
				}
			}
		}
	}
	for node, b := range e.ballots[:len(e.ballots)-side] {
		if b.differs(e.ballots[node+1]) || b.differs(e.ballots[node+side]) {
			compare(node)
		}
	}
	predicted, err := e.model.Predicted(ctx)
	for i, class := range predicted {
		place := func(share float64) int { return max(0, min(int(share*float64(side-1)+0.5), side-1)) }
		p, w := e.model.Points[i], e.Window
		if node := place((p.Y-w.YMin)/w.Height())*side + place((p.X-w.XMin)/w.Width()); float64(e.ballots[node].winner) != class {
			want(node)
		}
	}
	for done := 0; done < len(due) && err == nil; done++ {
		node := due[done]
		e.ballots[node] = e.at(geom.Point{X: xs[node%side], Y: ys[node/side]})
		if compare(node); done%32 == 0 {
			err = pace.Check(ctx)
		}
	}
	return err
}

// tie stands for the region of the ties, among those of the classes.
const tie = -1

// region is a continuous field that is positive just where a class wins.
type region struct {
	*election
	class int
	guess bool
}

func (r region) value(b ballot) float64 {
	// Where a member's f is exactly 0 all over, there is still a winner.
	const least = 1e-200
	inside, size := int(b.winner) == r.class, b.toBorder+least
	if r.class == tie {
		inside, size = b.tied, b.toTie+least
	}
	switch {
	case b.winner < 0:
		return math.NaN()
	case inside:
		return size
	}
	return -size
}

func (r region) At(p geom.Point) float64 { return r.value(r.at(p)) }

func (r region) Grid(ctx context.Context, dst, xs, ys []float64) error {
	if err := r.cover(ctx, xs, ys, r.guess); err != nil {
		return err
	}
	for node, b := range r.ballots {
		dst[node] = r.value(b)
	}
	return nil
}
