package trick

import (
	"context"
	"math"
	"time"

	"kernelscope/engine/kernel"
	"kernelscope/engine/pace"
)

// The largest input dimension and degree whose costs are counted.
const (
	MaxDim    = 1000
	MaxDegree = 12
)

// timedFeatures is the most features that Time will build for a point.
const timedFeatures = 200_000

// Cost is what one road to (a·b + 1)^degree takes.
type Cost struct {
	Numbers    float64 `json:"numbers"`    // kept for each point
	Bytes      float64 `json:"bytes"`      // for all the points, at 8 a number
	Operations float64 `json:"operations"` // additions and multiplications in one dot product
}

// Costs counts both roads for points of a dimension, exactly up to 2⁵³. Lifting
// takes every monomial up to the degree, the constant among them.
func Costs(dim, degree, points int) (lifted, kernel Cost) {
	features, n, size := featureCount(dim, degree), float64(dim), 8*float64(points)
	// After a·b the kernel adds the constant and multiplies degree − 1 times.
	return Cost{features, features * size, 2*features - 1}, Cost{n, n * size, 2*n - 1 + float64(degree)}
}

func featureCount(dim, degree int) float64 {
	count := kernel.Binomial(dim+degree, degree)
	return count
}

// Timed is one road's result and how long it took.
type Timed struct {
	Value   float64 `json:"value"`
	Seconds float64 `json:"seconds"`
}

// Timing is both roads, measured on one pair of points. The lifting itself is not timed.
type Timing struct {
	Lifted Timed `json:"lifted"`
	Kernel Timed `json:"kernel"`
}

// Time measures one dot product by each road. It returns nil if the features
// are too many to build.
func Time(ctx context.Context, dim, degree int) (*Timing, error) {
	if featureCount(dim, degree) > timedFeatures {
		return nil, nil
	}
	a, b, length := make([]float64, dim), make([]float64, dim), math.Sqrt(float64(dim))
	for i := range a {
		a[i], b[i] = math.Sin(float64(i+1))/length, math.Sin(float64(i+2))/length
	}
	liftedA, liftedB := monomials(a, degree), monomials(b, degree)
	lifted, err := fastest(ctx, len(liftedA), func() float64 { return plainDot(liftedA, liftedB) })
	if err != nil {
		return nil, err
	}
	kernel, err := fastest(ctx, dim+degree, func() float64 {
		base := plainDot(a, b) + 1
		result := base
		for range degree - 1 {
			result *= base
		}
		return result
	})
	return &Timing{lifted, kernel}, err
}

// monomials lifts p so that dot products become (a·b + 1)^degree.
func monomials(p []float64, degree int) []float64 {
	factors := append([]float64{1}, p...)
	features := make([]float64, 0, int(featureCount(len(p), degree)))
	// Factors are chosen in order. Counting repeats builds the multinomial weight.
	var extend func(value float64, chosen, last, repeats int)
	extend = func(value float64, chosen, last, repeats int) {
		if chosen == degree {
			features = append(features, value)
			return
		}
		for i := last; i < len(factors); i++ {
			extend(value*factors[i]*math.Sqrt(float64(chosen+1)/float64(repeats+1)), chosen+1, i, repeats+1)
			repeats = 0
		}
	}
	extend(1, 0, 0, 0)
	return features
}

// plainDot is the loop that both roads are timed with.
func plainDot(a, b []float64) (sum float64) {
	for i, v := range a {
		sum += v * b[i]
	}
	return sum
}

// fastest times batches of runs, each about as long whatever a run's size, and
// keeps the one least disturbed.
func fastest(ctx context.Context, size int, run func() float64) (Timed, error) {
	best, runs := Timed{Seconds: math.Inf(1)}, max(1, 2*timedFeatures/size)
	for range 5 {
		if err := pace.Check(ctx); err != nil {
			return Timed{}, err
		}
		start := time.Now()
		for range runs {
			best.Value = run()
		}
		best.Seconds = min(best.Seconds, time.Since(start).Seconds()/float64(runs))
	}
	return best, nil
}
