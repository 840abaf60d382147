package kernel_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

func TestKernels(t *testing.T) {
	saddle, err := kernel.ParseMap([3]string{"x", "y", "x*y"})
	if err != nil {
		t.Fatal(err)
	}
	r := rand.New(rand.NewPCG(1, 2))
	xs, ys := make([]float64, 301), make([]float64, 301)
	for i := range xs {
		xs[i], ys[i] = r.NormFloat64(), r.NormFloat64()
	}
	xs[0], ys[0] = 3, -1
	p := geom.Point{X: 1, Y: 2} // at a dot product of 1 and a squared distance of 13
	for _, c := range []struct {
		kernel.Kernel
		want float64
	}{
		{kernel.Linear{}, 1},
		{kernel.NewPoly(1, 2), 3},
		{kernel.NewPoly(2, 0), 1},
		{kernel.NewPoly(5, 2), 243},
		{kernel.NewPoly(3, -3), -8},
		{kernel.RBF{Sigma: 2}, math.Exp(-13.0 / 8)},
		{kernel.RBF{Sigma: 5e-324}, 0},
		{kernel.Laplacian{Sigma: 2}, math.Exp(-math.Sqrt(13) / 2)},
		{kernel.Laplacian{Sigma: 5e-324}, 0},
		{kernel.Sigmoid{Offset: -1}, 0.5},
		{kernel.Tanh{Gamma: 3, Offset: -1}, math.Tanh(2)},
		{kernel.Tanh{Gamma: 1e6}, 1},
		{saddle, -5},
	} {
		row := make([]float64, len(xs))
		kernel.Row(c.Kernel, row, p, xs, ys)
		if math.Abs(row[0]-c.want) > 1e-14 {
			t.Errorf("%#v gives %g, want %g", c.Kernel, row[0], c.want)
		}
		for i, got := range row {
			q := geom.Point{X: xs[i], Y: ys[i]}
			want := c.Eval(p, q)
			if !(math.Abs(got-want) <= 1e-13*(1+math.Abs(want))) {
				t.Fatalf("%#v: the row gives %g, and Eval %g", c.Kernel, got, want)
			}
			if product, ok := featureProduct(c.Kernel, p, q); ok && math.Abs(product-want) > 1e-10*(1+math.Abs(want)) {
				t.Fatalf("%#v: the features give %g, and Eval %g", c.Kernel, product, want)
			}
		}
	}
}

func featureProduct(k kernel.Kernel, p, q geom.Point) (product float64, ok bool) {
	explicit, ok := kernel.AsExplicit(k)
	if !ok {
		return 0, false
	}
	a, b := make([]float64, explicit.Dim()), make([]float64, explicit.Dim())
	explicit.Features(a, p)
	explicit.Features(b, q)
	for i := range a {
		product += a[i] * b[i]
	}
	return product, true
}
