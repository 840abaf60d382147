package questions

import (
	"context"
	"math"
	"strconv"

	"kernelscope/engine/param"
	"kernelscope/engine/tune"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/frame"
)

const (
	// landscapePoints bounds the sample that each cell's six fits are made on.
	landscapePoints = 1000
	// The rows of a parameter on a log scale, and on an even one.
	logRows, evenRows = 12, 13
)

// penalties cover the slider for C.
var penalties = []float64{0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10000}

type landscapeAnswer struct {
	// Param is the kernel's parameter that varies by row, and Values are its
	// values. A kernel without parameters has neither, and one row.
	Param     string      `json:"param,omitempty"`
	Values    []float64   `json:"values,omitempty"`
	Penalties []float64   `json:"penalties"`
	Cells     []tune.Cell `json:"cells"`
	// Best indexes Cells, once they are all known.
	Best *int `json:"best,omitempty"`
	// Used of the data's Total points are cross-validated.
	Used  int `json:"used"`
	Total int `json:"total"`
}

// landscape cross-validates the scene over C and its kernel's first parameter,
// whose own values in the scene play no part. Given the cells of an
// interrupted answer, it carries on from them.
func landscape(ctx context.Context, in *Inquiry, args struct{ Cells []tune.Cell }) (any, error) {
	grid, answer, err := layOut(in.Scene)
	if err != nil {
		return nil, err
	}
	if args.Cells != nil && len(args.Cells) != grid.Size() {
		return nil, locale.Refuse("error.args")
	}
	copy(answer.Cells, args.Cells)
	if _, err := tune.Assign(grid.Labels); err != nil {
		return nil, err
	}
	soFar := func(*frame.Builder) any { return answer }
	in.Progress(soFar)
	if err := grid.Fill(ctx, answer.Cells, paced(in, soFar)); err != nil {
		return nil, err
	}
	if best, ok := grid.Best(answer.Cells); ok {
		answer.Best = &best
	}
	return answer, nil
}

// layOut returns a scene's grid, and an answer with every cell pending.
func layOut(s scene.Scene) (tune.Grid, *landscapeAnswer, error) {
	grid := tune.Grid{Sample: tune.Thin(s.Data.Train(), landscapePoints), Penalties: penalties, Standardize: s.Standardize}
	answer := &landscapeAnswer{Penalties: penalties, Used: len(grid.Points), Total: s.Data.Size()}
	family := s.Kernel.Family()
	grid.Machine = s.Machine.Build()
	rows := []scene.Kernel{s.Kernel}
	if len(family.Params) > 0 {
		rows, answer.Param, answer.Values = nil, family.Params[0].Name, spread(family.Params[0])
		for _, value := range answer.Values {
			rows = append(rows, s.Kernel.With(answer.Param, value))
		}
	}
	for _, row := range rows {
		k, err := row.Build()
		if err != nil {
			return grid, nil, err
		}
		grid.Kernels = append(grid.Kernels, k)
	}
	answer.Cells = make([]tune.Cell, grid.Size())
	return grid, answer, nil
}

// spread returns rising values, of two digits each, that cover a parameter's
// slider. A whole one has few values, and gets all that are accepted.
func spread(p param.Param) []float64 {
	rows, low, high := evenRows, p.SliderMin, p.SliderMax
	if p.Log {
		rows = logRows
	} else if p.Whole {
		rows, high = int(p.Max-low)+1, p.Max
	}
	values := make([]float64, rows)
	for i := range values {
		share := float64(i) / float64(rows-1)
		value := low + (high-low)*share
		if p.Log {
			value = low * math.Pow(high/low, share)
		}
		values[i], _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', 2, 64), 64) // It reads what it wrote.
	}
	return values
}
