//go:build !amd64 || purego

package vec

const accelerated = false

// These let the package compile. Without acceleration nothing calls them.

func dot(_, _ *float64, _ int) float64                              { panic("unreachable") }
func plane(_, _, _ *float64, _ int, _, _, _ float64)                { panic("unreachable") }
func mul(_, _, _ *float64, _ int)                                   { panic("unreachable") }
func exp(_ *float64, _ int)                                         { panic("unreachable") }
func gaussian(_, _, _ *float64, _ int, _, _, _ float64)             { panic("unreachable") }
func sumGaussians(_, _, _ *float64, _ int, _, _, _ float64) float64 { panic("unreachable") }
func sumLogistics(_, _, _ *float64, _ int, _, _, _ float64) float64 { panic("unreachable") }
func divide(_, _, _ *float64, _ int, _ float64)                     { panic("unreachable") }
func addQuotients(_, _, _, _ *float64, _, _ int)                    { panic("unreachable") }
func addProduct(_, _, _ *float64, _, _, _, _, _ int)                { panic("unreachable") }
func addRows(_, _, _ *float64, _, _, _ int)                         { panic("unreachable") }
func between(_ *uint64, _ *float64, _ int, _, _ float64)            { panic("unreachable") }
func falloff(_, _, _ *float64, _ int, _, _, _ float64)              { panic("unreachable") }
func extremes(_, _, _ []float64, _, _ *leaders)                     { panic("unreachable") }
func partner(_, _, _, _ []float64, _, _, _ float64, _ *leaders)     { panic("unreachable") }
func subtractRows(_ []float64, _ [][]float64, _ []float64, _ int)   { panic("unreachable") }
func dotRows(_ *[4][]float64, _ []float64, _ *[4]float64)           { panic("unreachable") }
func rotate(_, _, _ []float64, _, _ float64)                        { panic("unreachable") }
