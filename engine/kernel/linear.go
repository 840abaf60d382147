package kernel

import "kernelscope/engine/geom"

// Linear is K(a, b) = a·b.
type Linear struct{}

// Eval implements Kernel.
func (Linear) Eval(a, b geom.Point) float64 { return dot(a, b) }

// Definite implements Kernel.
func (Linear) Definite() bool { return true }

// Dim implements Explicit.
func (Linear) Dim() int { return 2 }

// Features implements Explicit.
func (Linear) Features(dst []float64, p geom.Point) { dst[0], dst[1] = p.X, p.Y }
