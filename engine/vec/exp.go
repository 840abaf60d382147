package vec

import "math"

// Exp replaces each element by its exponential, to within two units in the
// last place. A result below 10⁻³⁰⁷ may become 0, here and in the functions
// that follow.
func Exp(x []float64) {
	done := whole(len(x))
	if done > 0 {
		exp(&x[0], done)
	}
	for i := done; i < len(x); i++ {
		x[i] = math.Exp(x[i])
	}
}

func bump(dx, dy, scale float64) float64 {
	dx, dy = scale*dx, scale*dy
	return math.Exp(-dx*dx - dy*dy)
}

func spike(dx, dy, scale float64) float64 {
	dx, dy = scale*dx, scale*dy
	return math.Exp(-math.Sqrt(dx*dx + dy*dy))
}

// Gaussian sets dst to exp(−(scale·(x − x0))² − (scale·(y − y0))²).
func Gaussian(dst, x, y []float64, x0, y0, scale float64) {
	x, y = x[:len(dst)], y[:len(dst)]
	done := whole(len(dst))
	if done > 0 {
		gaussian(&dst[0], &x[0], &y[0], done, x0, y0, scale)
	}
	for i := done; i < len(dst); i++ {
		dst[i] = bump(x[i]-x0, y[i]-y0, scale)
	}
}

// Falloff sets dst to exp(−scale·d), where d is the distance from (x, y) to (x0, y0).
func Falloff(dst, x, y []float64, x0, y0, scale float64) {
	x, y = x[:len(dst)], y[:len(dst)]
	done := whole(len(dst))
	if done > 0 {
		falloff(&dst[0], &x[0], &y[0], done, x0, y0, scale)
	}
	for i := done; i < len(dst); i++ {
		dst[i] = spike(x[i]-x0, y[i]-y0, scale)
	}
}

// SumGaussians returns the dot product of the weights with what Gaussian gives.
func SumGaussians(weights, x, y []float64, x0, y0, scale float64) float64 {
	x, y = x[:len(weights)], y[:len(weights)]
	sum, done := 0.0, whole(len(weights))
	if done > 0 {
		sum = sumGaussians(&weights[0], &x[0], &y[0], done, x0, y0, scale)
	}
	for i := done; i < len(weights); i++ {
		sum += weights[i] * bump(x[i]-x0, y[i]-y0, scale)
	}
	return sum
}

// SumFalloffs returns the dot product of the weights with what Falloff gives.
func SumFalloffs(weights, x, y []float64, x0, y0, scale float64) float64 {
	x, y = x[:len(weights)], y[:len(weights)]
	sum, done := 0.0, whole(len(weights))
	if done > 0 {
		sum = sumFalloffs(&weights[0], &x[0], &y[0], done, x0, y0, scale)
	}
	for i := done; i < len(weights); i++ {
		sum += weights[i] * spike(x[i]-x0, y[i]-y0, scale)
	}
	return sum
}

// SumLogistics returns Σ weights / (1 + exp(a·x + b·y + c)).
func SumLogistics(weights, x, y []float64, a, b, c float64) float64 {
	x, y = x[:len(weights)], y[:len(weights)]
	sum, done := 0.0, whole(len(weights))
	if done > 0 {
		sum = sumLogistics(&weights[0], &x[0], &y[0], done, a, b, c)
	}
	for i := done; i < len(weights); i++ {
		sum += weights[i] / (1 + math.Exp(a*x[i]+b*y[i]+c))
	}
	return sum
}
