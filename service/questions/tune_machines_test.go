package questions

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"kernelscope/engine/machine"
	"kernelscope/engine/tune"
	"kernelscope/scene"
	"kernelscope/service/workload"
)

// The answers come from testdata/tuning.py.
func TestEveryMachinesCellsAndCurvesMatchScikitLearn(t *testing.T) {
	var cases []struct {
		Scene json.RawMessage
		Folds []int
		// Cells are at σ = 0.34, by the value of their column.
		Cells []struct {
			Column float64
			tune.Cell
		}
		Areas []float64
	}
	text, err := os.ReadFile("testdata/tuning.json")
	if err == nil {
		err = json.Unmarshal(text, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatal(err)
	}
	for _, c := range cases {
		in := tuneInquiry(t, string(c.Scene), "")
		grid, answer, err := layOut(in.Scene, 0)
		if folds, _ := tune.Assign(grid.Sample); err != nil || !slices.Equal(folds, c.Folds) {
			t.Fatalf("%+v has the folds %v, and %v", in.Scene.Machine, folds, err)
		}
		row, columns := slices.Index(answer.Rows.Values, 0.34), grid.Columns
		for _, want := range c.Cells {
			one, cells := grid, make([]tune.Cell, 1)
			one.Kernels, one.Columns = grid.Kernels[row:row+1], columns[slices.Index(answer.Columns.Values, want.Column):][:1]
			if err := one.Fill(t.Context(), cells, func() {}); err != nil || cells[0].Test == nil {
				t.Fatalf("%+v gives %+v and %v", in.Scene.Machine, cells, err)
			}
			got := cells[0]
			if max(math.Abs(got.Validation-want.Validation), math.Abs(got.Training-want.Training), math.Abs(*got.Test-*want.Test)) > 1e-4 || got.SupportVectors != want.SupportVectors {
				t.Errorf("%+v at %v: got %+v and %v, want %+v and %v", in.Scene.Machine, want.Column, got, *got.Test, want.Cell, *want.Test)
			}
		}
		if c.Areas != nil {
			if got := tuneAnswer[rocAnswer](t, Table["roc"], in); math.Abs(got.Train.Area-c.Areas[0])+math.Abs(got.Test.Area-c.Areas[1]) > 1e-9 {
				t.Errorf("%+v: the areas are %v and %v, want %v", in.Scene.Machine, got.Train.Area, got.Test.Area, c.Areas)
			}
		}
	}
}

func TestEveryMachinesCellsDescribeTheScenesTheyLeadTo(t *testing.T) {
	for _, family := range machine.Families {
		for _, data := range []string{"moons", "three"} {
			in := tuneInquiry(t, fmt.Sprintf(`{"data":{"name":%q,"n":30,"noise":0.2},"machine":{"name":%q}}`, data, family.Name), "")
			if !in.Scene.Offers("tune") {
				continue
			}
			answer := tuneAnswer[*landscapeAnswer](t, Table["landscape"], in)
			if answer.Best == nil {
				t.Fatalf("%s has no best cell on %s", family.Name, data)
			}
			for i, cell := range answer.Cells {
				s, value := in.Scene, answer.Columns.Values[i]
				if family.Penalised {
					s.C = value
				} else {
					s.Machine = s.Machine.With(family.Params[0].Name, value)
				}
				if cell.State != tune.Scored {
					if family.Name != "nu-svm" || cell.Refusal.Zh == "" {
						t.Errorf("%s on %s at %v: got %+v", family.Name, data, value, cell)
					}
					continue
				}
				r := directReport(t, s)
				training, test := r.Train.Accuracy, r.Test.Accuracy
				if r.Train.Errors != nil {
					training, test = r.Train.Errors.RMSE, r.Test.Errors.RMSE
				}
				if math.Abs(training-cell.Training)+math.Abs(test-*cell.Test) > 1e-9 || r.SupportVectors != cell.SupportVectors {
					t.Errorf("%s on %s at %v: the cell is %+v, but the scene has %v, %v and %d", family.Name, data, value, cell, training, test, r.SupportVectors)
				}
			}
		}
	}
}

func TestASurveyClaimsMemoryForItsSampleAndEveryMember(t *testing.T) {
	cost := func(data, strategy string, n int) int64 {
		s, err := scene.Parse(fmt.Appendf(nil, `{"data":{"name":%q,"n":%d},"machine":{"strategy":%q}}`, data, n, strategy))
		if err != nil {
			t.Fatal(err)
		}
		return Cost("landscape", s).Bytes
	}
	two, five := cost("moons", "ovo", 20000), cost("five", "ovo", 20000)
	if two != workload.Training(landscapePoints).Bytes || five <= two || five != cost("five", "ovo", landscapePoints) || cost("five", "ovr", 20000) >= five {
		t.Errorf("two classes claim %d bytes, and five %d", two, five)
	}
}

func TestAUnitMovesTheColumnsOfCWithinItsLimits(t *testing.T) {
	for unit, ends := range map[float64][2]float64{1000: {10, 1e7}, 1e30: {1000, 1e9}, 1e-30: {1e-6, 1}} {
		values := scaled(columnAxes["C"].Values, unit)
		if got := [2]float64{values[0], values[len(values)-1]}; got != ends {
			t.Errorf("unit %g: C runs over %v, want %v", unit, got, ends)
		}
	}
}
