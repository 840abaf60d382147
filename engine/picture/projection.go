package picture

import (
	"context"
	"math"

	"kernelscope/engine"
	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/vec"
)

// landmark is a training point that helps to define the directions u₁ and u₂ in
// which x and y grow: uₖ = Σ shareₖ·T(point).
type landmark struct {
	index  int
	shares [2]float64
}

// projector takes uₖ·T(p) and f(p) to three orthonormal coordinates. The third
// runs along w. The others are what is left of u₁ and u₂ at right angles to w,
// made orthonormal by the symmetric inverse root, which never flips or swaps them.
type projector struct {
	bias, norm float64
	alongW     [2]float64
	mix        [2][2]float64
}

func (p *projector) apply(u1, u2, f float64) geom.Vec3 {
	z := 0.0
	if p.norm > 0 {
		z = (f - p.bias) / p.norm
	}
	u1, u2 = u1-p.alongW[0]*z, u2-p.alongW[1]*z
	return geom.Vec3{p.mix[0][0]*u1 + p.mix[0][1]*u2, p.mix[1][0]*u1 + p.mix[1][1]*u2, z}
}

// projection is the view of three true dimensions of the feature space.
func (d *drawing) projection(ctx context.Context, norm float64) (*Lift, error) {
	m, scores := d.model, d.scores
	points := m.Scaler.ApplyAll(m.Points)
	marks := landmarks(m.Kernel, points)
	var directions [2][]field.Term
	for k := range directions {
		directions[k] = make([]field.Term, len(marks))
		for i, mark := range marks {
			directions[k][i] = field.Term{Centre: points[mark.index], Weight: mark.shares[k]}
		}
	}
	cast := d.separateShadows
	if m.Costly() {
		cast = d.sharedShadows
	}
	s, err := cast(ctx, directions)
	if err != nil {
		return nil, err
	}
	p := newProjector(m, norm, marks, s.atPoints, scores)
	l := &Lift{
		Kind: Projection, Normal: geom.Vec3{0, 0, norm}, Offset: p.bias,
		Points: make([]geom.Vec3, len(points)),
		Sheet:  Sheet{d.sheet, make([]geom.Vec3, d.sheet*d.sheet)},
		At: func(q geom.Point) geom.Vec3 {
			v := s.at(q)
			return p.apply(v[0], v[1], v[2])
		},
	}
	for i := range l.Points {
		l.Points[i] = p.apply(s.atPoints[0][i], s.atPoints[1][i], scores[i])
	}
	for i := range l.Sheet.Vertices {
		l.Sheet.Vertices[i] = p.apply(s.onSheet[0][i], s.onSheet[1][i], s.onSheet[2][i])
	}
	return l, nil
}

// landmarks picks the points and their shares. Any choice gives an exact
// projection, so a few hundred will do, or for a kernel with a width enough to leave no gaps
// wider than that. They fade in, so that the view does not jump as it changes.
func landmarks(k kernel.Kernel, points []geom.Point) []landmark {
	wanted, bounds := 200.0, geom.Bounds(points)
	if width := kernel.TraitsOf(k).Width; width > 0 {
		across := max(bounds.Width(), bounds.Height()) / width
		wanted = max(wanted, 2*across*across)
	}
	expected := int(min(float64(len(points)), 1.25*wanted))
	marks, weights := make([]landmark, 0, expected), make([]float64, 0, expected)
	for i := range points {
		// Multiples of the golden ratio spread evenly, whatever order the data is in.
		turn := float64(i) * (math.Phi - 1)
		rank := (turn - math.Floor(turn)) * float64(len(points))
		if weight := min(1, 6-5*rank/wanted); weight > 0 {
			marks, weights = append(marks, landmark{index: i}), append(weights, weight)
		}
	}
	columns := [2]func(geom.Point) float64{
		func(p geom.Point) float64 { return (p.X - bounds.XMin) / bounds.Width() },
		func(p geom.Point) float64 { return (p.Y - bounds.YMin) / bounds.Height() },
	}
	for k, column := range columns {
		var mean, total float64
		for i, mark := range marks {
			mean, total = mean+weights[i]*column(points[mark.index]), total+weights[i]
		}
		if mean /= total; !geom.Finite(mean) {
			continue // A constant column has no direction.
		}
		for i := range marks {
			marks[i].shares[k] = weights[i] * (column(points[marks[i].index]) - mean) / total
		}
	}
	return marks
}

func newProjector(m *engine.Model, norm float64, marks []landmark, u [2][]float64, scores []float64) *projector {
	p := &projector{bias: biasOf(m), norm: norm}
	var gram [2][2]float64
	var noise [2]float64 // the rounding in each direction's squared length
	for _, mark := range marks {
		point := m.Scaler.Apply(m.Points[mark.index])
		size := m.Kernel.Eval(point, point)
		for k, share := range mark.shares {
			gram[k][0] += share * u[0][mark.index]
			gram[k][1] += share * u[1][mark.index]
			noise[k] += 4 * field.Epsilon * math.Abs(share) * size
			if norm > 0 {
				p.alongW[k] += share * (scores[mark.index] - scores[0]) / norm
			}
		}
	}
	// With u₁ and u₂ at unit length, one threshold suits any scale of data.
	var unit [2]float64
	vanishing := 1e-9 + normDoubt(m, norm)
	for k := range unit {
		if gram[k][k] > 1e3*noise[k] {
			unit[k] = 1 / math.Sqrt(gram[k][k])
			vanishing += 10 * noise[k] / gram[k][k]
		}
	}
	left := func(j, k int) float64 { return (gram[j][k] - p.alongW[j]*p.alongW[k]) * unit[j] * unit[k] }
	root := inverseRoot(left(0, 0), (left(0, 1)+left(1, 0))/2, left(1, 1), vanishing)
	for j := range root {
		p.mix[j] = [2]float64{root[j][0] * unit[0], root[j][1] * unit[1]}
	}
	return p
}

// normDoubt estimates the relative error in ‖w‖².
func normDoubt(m *engine.Model, norm float64) float64 {
	if _, explicit := m.Weights(); explicit || norm == 0 {
		return 0
	}
	return m.Rounding() * math.Sqrt(vec.Dot(m.Alpha, m.Alpha)) / (norm * norm)
}

// inverseRoot returns the symmetric matrix [a b; b c] to the power −½, leaving
// out a direction whose eigenvalue is no more than vanishing.
func inverseRoot(a, b, c, vanishing float64) (root [2][2]float64) {
	sin, cos := math.Sincos(math.Atan2(2*b, a-c) / 2)
	for _, v := range [2][2]float64{{cos, sin}, {-sin, cos}} {
		eigenvalue := a*v[0]*v[0] + 2*b*v[0]*v[1] + c*v[1]*v[1]
		if eigenvalue <= vanishing {
			continue
		}
		for j := range root {
			for k := range root[j] {
				root[j][k] += v[j] * v[k] / math.Sqrt(eigenvalue)
			}
		}
	}
	return root
}
