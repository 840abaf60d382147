//go:build !amd64 || purego

package vec

// Without the assembly, the simple loops do every element.

func roots(_, _ []float64) (done int)            { return 0 }
func logarithms(_, _ []float64) (done int)       { return 0 }
func waves(_, _ []float64, _ float64) (done int) { return 0 }
