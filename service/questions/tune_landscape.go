package questions

import (
	"context"
	"math"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/engine/param"
	"kernelscope/engine/tune"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/frame"
)

const (
	// landscapePoints bounds the sample that each cell's six fits are made on, and its test points.
	landscapePoints = 1000
	// The rows of a parameter on a log scale, and on an even one.
	logRows, evenRows = 12, 13
)

// axis is a parameter that varies by row or by column, with its values in rising order.
type axis struct {
	Name   string    `json:"name"`
	Values []float64 `json:"values"`
	Log    bool      `json:"log"`
	// Smooths reports that a larger value of a column gives a simpler model.
	Smooths bool `json:"-"`
}

// columnAxes cover the slider for C, and for the first parameter of each machine that takes no C.
var columnAxes = map[string]axis{
	"C":      {Values: []float64{0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10000}, Log: true},
	"nu":     {Values: []float64{0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}, Smooths: true},
	"lambda": {Values: []float64{1e-6, 1e-5, 1e-4, 0.001, 0.01, 0.1, 1, 10, 100}, Log: true, Smooths: true},
	"epochs": {Values: []float64{1, 2, 5, 10, 20, 50, 100, 200}, Log: true},
}

type landscapeAnswer struct {
	// A kernel without parameters has no Rows, and the hard margin no Columns. There is then one.
	Rows    *axis       `json:"rows,omitempty"`
	Columns *axis       `json:"columns,omitempty"`
	Cells   []tune.Cell `json:"cells"`
	// Best indexes Cells, once they are all known.
	Best *int `json:"best,omitempty"`
	// Deviation is set for a regression. It is y's, and so the error of always answering the mean.
	Deviation float64 `json:"deviation,omitempty"`
	// Used of the data's Total points are cross-validated, and TestUsed of its TestTotal are tested on.
	Used      int `json:"used"`
	Total     int `json:"total"`
	TestUsed  int `json:"testUsed"`
	TestTotal int `json:"testTotal"`
}

// landscape cross-validates the scene over its kernel's first parameter and C or its machine's,
// whose own values in the scene play no part. Given the cells of an
// interrupted answer, it carries on from them. A Unit multiplies the columns of C, as a regression's y may call for.
func landscape(ctx context.Context, in *Inquiry, args struct {
	Cells []tune.Cell
	Unit  float64
}) (any, error) {
	if !in.Scene.Offers("tune") {
		return nil, locale.Refuse("error.tune.machine")
	}
	grid, answer, err := layOut(in.Scene, args.Unit)
	if err != nil {
		return nil, err
	}
	if args.Cells != nil && len(args.Cells) != grid.Size() {
		return nil, locale.Refuse("error.args")
	}
	copy(answer.Cells, args.Cells)
	if _, err := tune.Assign(grid.Sample); err != nil {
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
func layOut(s scene.Scene, unit float64) (grid tune.Grid, answer *landscapeAnswer, err error) {
	if grid.Problem, err = s.Problem(); err != nil {
		return grid, nil, err
	}
	all, test := grid.Sample, s.Data.Test()
	answer = &landscapeAnswer{Total: len(all.Points), TestTotal: len(test.Points)}
	if s.Machine.Task() == machine.Regress {
		all, test = geom.Sample{Points: all.Points}, geom.Sample{Points: test.Points}
		answer.Deviation = engine.NewScaler(all.Points).Deviation.Y
	} else if all.Labels == nil {
		return grid, nil, locale.Refuse("error.engine.unlabelled")
	}
	grid.Sample, grid.Test = tune.Thin(all, surveyed(s, landscapePoints)), tune.Thin(test, landscapePoints)
	answer.Used, answer.TestUsed = len(grid.Points), len(grid.Test.Points)
	answer.Columns, grid.Columns = columnsOf(s, unit)
	answer.Rows, grid.Kernels, err = rowsOf(s.Kernel)
	answer.Cells = make([]tune.Cell, grid.Size())
	return grid, answer, err
}

func columnsOf(s scene.Scene, unit float64) (_ *axis, columns []tune.Column) {
	if s.Machine.Hard {
		return nil, []tune.Column{{Machine: s.Machine.Build(), C: s.C}}
	}
	name := scene.Penalty.Name
	if !s.Machine.Penalised() {
		name = s.Machine.Family().Params[0].Name
	}
	across := columnAxes[name]
	across.Name = name
	if s.Machine.Penalised() && unit > 0 {
		across.Values = scaled(across.Values, unit)
	}
	for _, value := range across.Values {
		column := tune.Column{Machine: s.Machine.Build(), C: value, Flexibility: value}
		if !s.Machine.Penalised() {
			column.Machine, column.C = s.Machine.With(name, value).Build(), s.C
		}
		if across.Smooths {
			column.Flexibility = -value
		}
		columns = append(columns, column)
	}
	return &across, columns
}

// scaled multiplies rising values of C, by as much of a unit as keeps them within its limits.
func scaled(values []float64, unit float64) (products []float64) {
	unit = max(scene.Penalty.Min/values[0], min(unit, scene.Penalty.Max/values[len(values)-1]))
	for _, value := range values {
		products = append(products, tune.Round(value*unit, 2))
	}
	return products
}

func rowsOf(own scene.Kernel) (up *axis, kernels []kernel.Kernel, err error) {
	rows := []scene.Kernel{own}
	if params := own.Family().Params; len(params) > 0 {
		rows, up = nil, &axis{Name: params[0].Name, Values: spread(params[0]), Log: params[0].Log}
		for _, value := range up.Values {
			rows = append(rows, own.With(up.Name, value))
		}
	}
	kernels = make([]kernel.Kernel, len(rows))
	for i, row := range rows {
		if kernels[i], err = row.Build(); err != nil {
			return nil, nil, err
		}
	}
	return up, kernels, nil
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
		values[i] = tune.Round(value, 2)
	}
	return values
}
