package contour_test

import (
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"kernelscope/engine/contour"
	"kernelscope/engine/field"
	"kernelscope/engine/geom"
)

const cell = 2.0 / (contour.MaxSize - 1)

// bearings turn a function with upright stripes to run either way.
var bearings = map[string]func(x, y float64) (across, along float64){
	"upright": func(x, y float64) (float64, float64) { return x, y },
	"level":   func(x, y float64) (float64, float64) { return y, x },
}

// counted counts the evaluations off the grids.
type counted struct {
	field.Func
	evaluations atomic.Int64
}

func (c *counted) At(p geom.Point) float64 {
	c.evaluations.Add(1)
	return c.Func(p)
}

func (c *counted) Grid(ctx context.Context, dst, xs, ys []float64) error {
	return c.Func.Grid(ctx, dst, xs, ys)
}

// Each stripe is about three cells wide and has a sharp edge, so no vertex can be interpolated.
func TestSharpStripesAreFollowedCheaplyAndExactly(t *testing.T) {
	const rate = 140
	for name, across := range map[string]func(x, y float64) float64{
		"upright": func(x, y float64) float64 { return x + 0.01*y },
		"level":   func(x, y float64) float64 { return y + 0.005*x*x },
	} {
		f := &counted{Func: func(p geom.Point) float64 { return math.Expm1(8 * math.Sin(rate*across(p.X, p.Y))) }}
		s, err := contour.Sample(t.Context(), f, square, contour.Quality{Size: contour.MaxSize, Tolerance: tolerance, Precision: 1e-3, Continuous: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range trace(t, s, contour.Request{}).Lines {
			for _, p := range line {
				if off := math.Abs(math.Sin(rate*across(p.X, p.Y))) / rate / cell; off > 1e-3 {
					t.Fatalf("%s: %v is %g cells off the level", name, p, off)
				}
			}
		}
		if each := float64(f.evaluations.Load()) / (2 * rate / math.Pi * contour.MaxSize); each > 1 {
			t.Errorf("%s: %g evaluations for each of the square grid's crossings", name, each)
		}
	}
}

func TestStripesNarrowerThanACellAreAllFound(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for name, turn := range bearings {
		for range 6 {
			// A whole number of periods, each with a stripe from 0.3 to 0.7 of a cell wide. The square grid sees about half.
			periods, width, sway := float64(40+r.IntN(40)), (0.3+0.4*r.Float64())*cell, 0.004*r.Float64()
			rate := math.Pi * periods
			outline := trace(t, sample(t, func(x, y float64) float64 {
				across, along := turn(x, y)
				return -math.Cos(rate*(across+1+sway*along*along)) - math.Cos(rate*width/2)
			}, true), contour.Request{})
			if got, want := area(outline.Region), 2*periods*width; len(outline.Lines) != 2*int(periods) || outline.Stripes != len(outline.Lines) || math.Abs(got-want) > 0.03*want {
				t.Errorf("%s, %g stripes: %d lines, called %d, round an area of %g, want %g", name, periods, len(outline.Lines), outline.Stripes, got, want)
			}
		}
	}
}

func TestAnIslandBesideStripesIsKept(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for name, turn := range bearings {
		for range 12 {
			// It is a little too large to fit between the square grid's nodes.
			const radius = 0.8 * cell
			centre := geom.Point{X: 0.3 + 0.6*r.Float64(), Y: 1.8*r.Float64() - 0.9}
			outline := trace(t, sample(t, func(x, y float64) float64 {
				across, along := turn(x, y)
				return max(min(math.Sin(150*across), -across), radius-math.Hypot(across-centre.X, along-centre.Y))
			}, true), contour.Request{})
			x, y := turn(centre.X, centre.Y)
			if outline.Stripes == 0 || !encloses(outline.Region, geom.Point{X: x, Y: y}) {
				t.Errorf("%s: the island at %v is lost, beside %d stripes", name, centre, outline.Stripes)
			}
		}
	}
}
