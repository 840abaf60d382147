package picture

import (
	"context"
	"math"

	"kernelscope/engine/contour"
	"kernelscope/engine/geom"
)

// tie stands for the region of the ties, among those of the classes.
const tie = -1

// region is a continuous field that is positive just where a class wins.
type region struct {
	*election
	class int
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
	ballots, err := r.ballots(ctx, xs, ys)
	for node, b := range ballots {
		dst[node] = r.value(b)
	}
	return err
}

// trace outlines the region. That of the ties also finds where there is no vote.
func (r region) trace(ctx context.Context, q contour.Quality, borders *contour.Borders) (o contour.Outline, undefined []geom.Polyline, err error) {
	request := contour.Request{Stride: r.stride, Strict: r.class != tie && !r.Draft, Borders: borders}
	for i, b := range r.atPoints {
		request.Marks = append(request.Marks, contour.Mark{Point: r.model.Points[i], Place: contour.Place(count(r.value(b) > 0))})
	}
	surface, err := contour.Sample(ctx, r, r.Window, q)
	if err != nil {
		return o, nil, err
	}
	defer surface.Release()
	if o, err = surface.Trace(ctx, request); r.class == tie && err == nil {
		undefined, err = surface.Undefined(ctx)
	}
	return o, undefined, err
}
