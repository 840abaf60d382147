package solver

import (
	"slices"
	"sync"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

// Rows keeps a kernel's rows for a series of problems, which must have the same
// points and kernel. The zero value is ready to use.
type Rows struct {
	gram   *kernelGram
	memory arena
	common *commonRows
}

// arrange returns the series' layout. Nil Rows work it out each time.
func (r *Rows) arrange(k kernel.Kernel, points []geom.Point) layout {
	if r != nil && r.gram != nil {
		return r.gram.layout
	}
	return newLayout(k, points)
}

func (r *Rows) lend(k kernel.Kernel, points []geom.Point, l layout, c *clock) *kernelGram {
	if r.gram == nil {
		r.gram = newKernelGram(k, points, l, c, &r.memory)
		r.gram.common = r.common
	}
	r.gram.clock = c
	return r.gram
}

// Release frees the rows' memory.
func (r *Rows) Release() {
	r.gram = nil
	r.memory.release()
}

// KeepsEveryRow reports whether the whole kernel matrix of so many points is kept.
func KeepsEveryRow(n int) bool { return n*footprint(padded(n)) <= wholeMatrix }

// ShareRows returns Rows for so many series on the same points, and what frees them. No series
// evaluates a row that another has kept. They may run at once if the solver KeepsEveryRow.
func ShareRows(points, series int) (all []*Rows, release func()) {
	if !KeepsEveryRow(points) {
		one := new(Rows)
		return slices.Repeat([]*Rows{one}, series), one.Release
	}
	common := &commonRows{rows: make([][]float64, points), filling: make([]sync.Mutex, points)}
	for range series {
		all = append(all, &Rows{common: common})
	}
	return all, func() {
		for _, own := range all {
			own.Release()
		}
		if common.other != nil {
			common.other.Release()
		}
	}
}

// commonRows is each row that any series has wanted, in that one's memory.
type commonRows struct {
	rows    [][]float64
	filling []sync.Mutex
	// other is the matrix in the form that some other method needs.
	other  interface{ Release() }
	making sync.Once
}

// Common returns another form of the kernel's matrix. If the rows are shared, and
// every one is kept, the first series to ask makes it for all and it is freed with them.
func Common[Form interface{ Release() }](r *Rows, build func() Form) (form Form, shared bool) {
	if r == nil || r.common == nil {
		return build(), false
	}
	r.common.making.Do(func() { r.common.other = build() })
	return r.common.other.(Form), true
}

func (c *commonRows) row(g *kernelGram, i int) []float64 {
	c.filling[i].Lock()
	defer c.filling[i].Unlock()
	if c.rows[i] == nil {
		c.rows[i] = g.fill(g.memory.take(g.band(i).length()), i)
	}
	return c.rows[i]
}
