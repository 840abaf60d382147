package picture

import (
	"context"
	"math"
	"slices"
	"sync"

	"kernelscope/engine"
	"kernelscope/engine/contour"
	"kernelscope/engine/geom"
	"kernelscope/engine/pace"
	"kernelscope/engine/vec"
)

// electionGrid is enough nodes along a side for regions whose edges are then searched for.
const electionGrid = 160

// borderPrecision finds those edges to a ten-thousandth of the window. Where the vote
// turns sharply, each further halving costs every member's f.
const borderPrecision = 1.0 / 64

// borderShift is how far a quicker sum may move them, in the sheet's cells: a fifth of that.
const borderShift = 1e-3

// manyTerms is where a ballot of a sum that skips its far terms is dear too.
const manyTerms = 400

// ballot is a committee's answer at one place.
type ballot struct {
	// winner is −1 where a member's f is not finite.
	winner int8
	tied   bool
	// toBorder and toTie are sizes in f that fall to 0 where the winner, or whether there is a tie, may change.
	toBorder, toTie float64
}

func (b ballot) differs(other ballot) bool { return b.winner != other.winner || b.tied != other.tied }

// ballotBoxes keeps the memory of grids of ballots, which is dearer to get than to fill.
var ballotBoxes = sync.Pool{New: func() any { return new([]ballot) }}

// election is a committee's members, made ready for a window.
type election struct {
	*drawing
	// members is the drawing's, as the borders need them.
	members joint
	// guessed is whether the window's grid starts from the sheet.
	guessed bool
	// faint is whether any member's f is.
	faint bool
	// whole is the ballots of the window's grids, by their width, which every region shares.
	whole    map[int]*[]ballot
	covering sync.Mutex
	// atPoints is those of the training points, unless only a draft is wanted.
	atPoints []ballot
}

// counter is the room to count one place's votes in.
type counter struct {
	here  []float64
	tally engine.Tally
}

// counters is no field of an election, since the runtime would then keep that, with its models, until the second collection.
var counters = sync.Pool{New: func() any { return new(counter) }}

// counter returns one from the pool, with room for each member.
func (e *election) counter() *counter {
	c, members := counters.Get().(*counter), len(e.members.drawings)
	c.here = slices.Grow(c.here[:0], members)[:members]
	return c
}

// newElection does all that changes the members' drawings, so that tracing can go on beside a member's own.
func (d *drawing) newElection(ctx context.Context) (*election, error) {
	members := d.model.Members()
	e := &election{drawing: d, whole: map[int]*[]ballot{}, guessed: slices.ContainsFunc(members, (*engine.Model).Costly)}
	e.faint = slices.ContainsFunc(members, (*engine.Model).Faint)
	if e.guessed {
		if _, err := d.sheetHeights(ctx); err != nil {
			return nil, err
		}
	}
	e.members = d.members.forContours()
	return e, e.countPoints(ctx)
}

func (d *drawing) electionSize() int { return min(d.grid, electionGrid) }

// outline traces the ties and then each class's region, and finds where there is no vote.
func (e *election) outline(ctx context.Context) (outlines []contour.Outline, undefined []geom.Polyline, err error) {
	defer func() {
		for _, box := range e.whole {
			ballotBoxes.Put(box)
		}
	}()
	quality := e.quality(e.guessed)
	quality.Size, quality.Precision = e.electionSize(), borderPrecision
	traced := e.model.Classes
	outlines = make([]contour.Outline, 1+traced)
	// With more classes, the last would also get the specks that the others leave where three of them meet.
	if traced == 3 && e.continuous {
		traced--
		outlines[traced-tie].Region = []geom.Polyline{e.Window.Ring()}
	}
	trace := func(class int, borders *contour.Borders) (err error) {
		var rings []geom.Polyline
		if outlines[class-tie], rings, err = (region{e, class}).trace(ctx, quality, borders); class == tie {
			undefined = rings
		}
		return err
	}
	if dear := e.members.shared != nil || e.faint || e.members.table == nil && len(e.model.Support) > manyTerms; !dear || !e.continuous {
		err = pace.Each(ctx, 1+traced, func(k int) error { return trace(tie+k, nil) })
	} else {
		// A ballot is dear, so beside the ties one task takes the classes in turn, and finds each border once.
		err = pace.Each(ctx, 2, func(task int) (err error) {
			if task == 0 {
				return trace(tie, nil)
			}
			borders := contour.NewBorders()
			for class := 0; class < traced && err == nil; class++ {
				err = trace(class, borders)
			}
			return err
		})
	}
	return outlines, undefined, err
}

func (e *election) countPoints(ctx context.Context) error {
	c := e.counter()
	for i := 0; i < len(e.model.Points) && !e.Draft; i++ {
		for k, member := range e.model.Members() {
			scores, err := member.Scores(ctx)
			if err != nil {
				return err
			}
			c.here[k] = scores[i]
		}
		e.atPoints = append(e.atPoints, e.count(c))
	}
	return nil
}

// count makes a ballot of the members' f, which the counter holds.
func (e *election) count(c *counter) ballot {
	nearest := math.Inf(1)
	for _, score := range c.here {
		if size := math.Abs(score); size < nearest {
			nearest = size
		} else if !(size <= math.MaxFloat64) {
			return ballot{winner: -1}
		}
	}
	t := &c.tally
	e.model.Committee.Count(t, c.here)
	b := ballot{int8(t.Winner), t.Tied, nearest, nearest}
	if lead := math.Abs(t.Sums[t.Winner] - t.Sums[t.Rival]); e.model.OneVsRest || t.Tied && lead < nearest {
		b.toBorder = lead
	}
	return b
}

func (e *election) at(p geom.Point) ballot {
	c := e.counter()
	defer counters.Put(c)
	e.members.at(c.here, p)
	return e.count(c)
}

// ballots returns those of a grid.
func (e *election) ballots(ctx context.Context, xs, ys []float64) ([]ballot, error) {
	size := len(xs) * len(ys)
	if !e.spans(xs, ys) {
		ballots := make([]ballot, size)
		return ballots, e.cover(ctx, ballots, xs, ys, false)
	}
	e.covering.Lock()
	defer e.covering.Unlock()
	if e.whole[len(xs)] == nil {
		box := ballotBoxes.Get().(*[]ballot)
		*box = slices.Grow((*box)[:0], size)[:size]
		if err := e.cover(ctx, *box, xs, ys, e.guessed); err != nil {
			return nil, err
		}
		e.whole[len(xs)] = box
	}
	return *e.whole[len(xs)], nil
}

// cover finds the ballots of a grid. A guess starts from the sheet, as sparse does.
func (e *election) cover(ctx context.Context, ballots []ballot, xs, ys []float64, guess bool) error {
	size, members := len(ballots), e.members.drawings
	grids := vec.Borrow(size * len(members))
	defer grids.Return()
	if err := pace.Each(ctx, len(members), func(k int) error {
		grid := grids.Values[k*size : (k+1)*size]
		if !guess {
			return members[k].f.Grid(ctx, grid, xs, ys)
		}
		return members[k].guess(ctx, grid, len(xs), e.faint)
	}); err != nil {
		return err
	}
	const batch = 4096 // nodes, which is worth handing to another core
	if err := pace.Batches(ctx, size, batch, func(from, to int) {
		c := e.counter()
		defer counters.Put(c)
		for node := from; node < to; node++ {
			for k := range c.here {
				c.here[k] = grids.Values[k*size+node]
			}
			ballots[node] = e.count(c)
		}
	}); err != nil || !guess {
		return err
	}
	return e.recount(ctx, ballots, xs, ys)
}

// recount replaces guesses, from the training points and the guessed edges outwards, until none is beside an edge.
func (e *election) recount(ctx context.Context, ballots []ballot, xs, ys []float64) (err error) {
	side, known := len(xs), make([]bool, len(ballots))
	due := make([]int, 0, len(ballots)/8)
	want := func(node int) {
		if !known[node] {
			known[node], due = true, append(due, node)
		}
	}
	compare := func(node int) {
		row, column := node/side, node%side
		for j := max(row-1, 0); j <= min(row+1, side-1); j++ {
			for next := j*side + max(column-1, 0); next <= j*side+min(column+1, side-1); next++ {
				if ballots[next].differs(ballots[node]) {
					want(node)
					want(next)
				}
			}
		}
	}
	for node, b := range ballots[:len(ballots)-side] {
		if b.differs(ballots[node+1]) || b.differs(ballots[node+side]) {
			compare(node)
		}
	}
	for i, b := range e.atPoints {
		// A point's island may hold any corner of its cell, and not the nearest.
		cell := e.cellOf(e.model.Points[i], side)
		for _, node := range [4]int{cell, cell + 1, cell + side, cell + side + 1} {
			if ballots[node].differs(b) {
				want(node)
			}
		}
	}
	const batch = 48 // nodes, which is worth handing to another core
	for nodes := []int(nil); len(due) > 0 && err == nil; {
		nodes, due = due, nodes[:0]
		err = pace.Batches(ctx, len(nodes), batch, func(from, to int) {
			for _, node := range nodes[from:to] {
				ballots[node] = e.at(geom.Point{X: xs[node%side], Y: ys[node/side]})
			}
		})
		for _, node := range nodes {
			compare(node)
		}
	}
	return err
}
