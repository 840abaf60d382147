package importer

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/scene"
)

func oneOf[T any](r *rand.Rand, options ...T) T { return options[r.IntN(len(options))] }

// randomSample has both classes, and a first point that shows the decimal mark.
func randomSample(r *rand.Rand, n int) geom.Sample {
	s := geom.Sample{Points: []geom.Point{{X: 0.5, Y: -7.25}, {X: 12.5, Y: 0}, {X: 0, Y: 3.75}}, Labels: []float64{1, -1, 1}}
	value := func() float64 { return float64(r.IntN(2_000_000)-1_000_000) / oneOf(r, 1.0, 100, 1000, 1e6) }
	for len(s.Points) < n {
		s.Points, s.Labels = append(s.Points, geom.Point{X: value(), Y: value()}), append(s.Labels, oneOf(r, -1.0, 1))
	}
	return s
}

// writeInRandomDialect returns the sample as text, and the rows with a missing value that it added.
func writeInRandomDialect(r *rand.Rand, s geom.Sample) (text string, missing int) {
	delimiter, ending := oneOf(r, ",", ", ", ";", "\t", " ", "   ", "|"), oneOf(r, "\n", "\r\n", "\r")
	mark, format := oneOf(r, ".", ","), oneOf[byte](r, 'f', 'f', 'e')
	classes := oneOf(r, [2]string{"-1", "+1"}, [2]string{"0", "1"}, [2]string{"no", "yes, \"sure\""}, [2]string{"否", "是"})
	header, quoteAll, labelFirst, trailing := r.IntN(3) > 0, r.IntN(4) == 0, r.IntN(3) == 0, r.IntN(4) == 0
	numbered := header && r.IntN(3) == 0

	lines := []string{oneOf(r, "", "", "Measurements", "# by a script", "Trial of 3 May 2024")}
	add := func(id, x, y, label string) {
		cells := []string{x, y, label}
		if labelFirst {
			cells = []string{label, x, y}
		}
		if numbered {
			cells = slices.Insert(cells, 0, id)
		}
		for i, cell := range cells {
			if quoteAll || strings.ContainsAny(cell, delimiter+`"`) {
				cells[i] = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
		}
		if trailing {
			cells = append(cells, "")
		}
		lines = append(lines, strings.Join(cells, delimiter))
	}
	number := func(v float64) string { return strings.Replace(strconv.FormatFloat(v, format, -1, 64), ".", mark, 1) }
	if header {
		add("id", "width (cm)", "高度", "result")
	}
	for i, p := range s.Points {
		class := classes[int(s.Labels[i]+1)/2]
		if r.IntN(10) == 0 {
			add("0", number(p.X), oneOf(r, "NA", "?", "NaN", "#N/A"), class)
			missing++
		}
		if r.IntN(10) == 0 {
			lines = append(lines, oneOf(r, "", " ", delimiter+delimiter))
		}
		add(strconv.Itoa(i+1), number(p.X), number(p.Y), class)
	}
	return oneOf(r, "", "\ufeff") + strings.Join(lines, ending) + oneOf(r, "", ending), missing
}

func wantSample(t *testing.T, content string, want geom.Sample, skipped int) {
	t.Helper()
	s, err := load(content, Choice{})
	if err != nil {
		t.Fatalf("%v\n%q", err, content)
	}
	if !slices.Equal(s.Points, want.Points) || !slices.Equal(s.Labels, want.Labels) || s.Skipped != skipped {
		t.Fatalf("got %v with %d skipped, want %v with %d\n%q", s.Sample, s.Skipped, want, skipped, content)
	}
}

func TestAnyDialectReadsBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		sample := randomSample(r, 3+r.IntN(20))
		text, missing := writeInRandomDialect(r, sample)
		wantSample(t, text, sample, missing)
	}
}

func TestSparseFormatsAndWorkbooksReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 30 {
		sample := randomSample(r, 3+r.IntN(40))
		libsvm, arff := "", arffHeader
		var rows [][]any
		for i, p := range sample.Points {
			libsvm += fmt.Sprint(sample.Labels[i])
			var pairs []string
			for j, v := range []float64{p.X, p.Y} {
				if v != 0 {
					libsvm += fmt.Sprintf(" %d:%v", j+1, v)
					pairs = append(pairs, fmt.Sprint(j, v))
				}
			}
			if sample.Labels[i] > 0 {
				pairs = append(pairs, "2 yes")
			}
			libsvm, arff = libsvm+"\n", arff+"{"+strings.Join(pairs, ",")+"}\n"
			rows = append(rows, []any{p.X, p.Y, sample.Labels[i]})
		}
		for _, content := range []string{libsvm, arff, workbook(t, oneOf(r, "A1", "D7"), rows)} {
			wantSample(t, content, sample, 0)
		}
	}
}

func BenchmarkImport(b *testing.B) {
	sample := randomSample(rand.New(rand.NewPCG(5, 6)), scene.MaxPoints)
	var csv strings.Builder
	rows := [][]any{{"id", "a", "b", "kind"}}
	for i, p := range sample.Points {
		rows = append(rows, []any{i + 1, p.X, p.Y, fmt.Sprint("class ", sample.Labels[i])})
	}
	for _, cells := range rows {
		fmt.Fprintf(&csv, "%v,%v,%v,%v\n", cells...)
	}
	for _, file := range [][2]string{{"csv", csv.String()}, {"xlsx", workbook(b, "A1", rows)}} {
		b.Run(file[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := load(file[1], Choice{})
				must(b, err)
			}
		})
	}
}
