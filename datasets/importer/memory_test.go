package importer

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"kernelscope/scene"
)

// largeFiles makes each format's costliest shapes, at about a size.
func largeFiles(t testing.TB, size int) map[string]func() string {
	r := rand.New(rand.NewPCG(9, 10))
	fill := func(start string, line func(i int) string) func() string {
		return func() string {
			var text strings.Builder
			text.WriteString(start)
			for i := range maxRows - 1 {
				next := line(i)
				if text.Len()+len(next) > size-100 {
					break
				}
				text.WriteString(next)
			}
			return text.String()
		}
	}
	line := func(columns int, format, end string) func(int) string {
		return func(i int) string {
			var text strings.Builder
			for j := range columns {
				fmt.Fprintf(&text, format, j+1, r.IntN(10))
			}
			return text.String() + fmt.Sprintf(end, i%2)
		}
	}
	sheet := func(columns int) func() string {
		return func() string {
			rows := fill("", func(i int) string { return "<row>" + line(columns, "<c><v>%[2]d</v></c>", "<c><v>%d</v></c></row>")(i) })()
			return withParts(t, workbook(t, "A1", cleanRows), map[string]string{sheetPart: sheetXML(strings.Repeat(rows, 1+2*one(columns > 9)))})
		}
	}
	w, rows := matWriters[1], size/4100
	return map[string]func() string{
		"csv-wide":    fill("", line(500, "%[2]d,", "%d\n")),
		"csv-widest":  fill("", line(maxColumns-1, "%[2]d,", "%d\r\n")),
		"csv-long":    fill("", line(2, "%[2]d,", "%d\n")),
		"csv-classes": fill("", func(i int) string { return fmt.Sprintf("1.5,2,Class number %030d\r\n", i) }),
		"csv-empty":   fill("", func(int) string { return "1,2" + strings.Repeat(",", 9000) + "a\n" }),
		"libsvm":      fill("", func(i int) string { return "1" + line(40, " %d:%d", " 41:%d\n")(i) }),
		"arff":        fill(strings.Repeat("@attribute a real\n", 99)+"@data\n", func(i int) string { return "{" + line(97, "%d %d,", "98 %d}\n")(i) }),
		"json":        fill("", func(i int) string { return "{" + line(300, `"%d":%d,`, "\"c\":%d}\n")(i) }),
		"json-object": func() string {
			return `{"data":[` + fill("", func(i int) string { return "{" + line(7, `"%d":%d,`, `"c":%d},`)(i) })() + "{}]}"
		},
		"xlsx-wide": sheet(300),
		"xlsx-long": sheet(2),
		"mat-doubles": func() string {
			values := make([]float64, rows*500)
			for i := range values {
				values[i] = r.NormFloat64()
			}
			return w.file(w.matrix("X", rows, 500, values))
		},
		"mat-bytes": func() string { return w.file(w.matrix("X", rows*6, 1000, make([]uint8, rows*6000))) },
	}
}

func importAll(t testing.TB, content []byte) *Table {
	table, err := Read(t.Context(), "data", content, Choice{})
	must(t, err)
	table.Preview(Choice{})
	_, _ = table.Select(Choice{})
	return table
}

func liveBytes() int64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func TestATableHoldsLessThanItsCost(t *testing.T) {
	for name, write := range largeFiles(t, 200<<10) {
		content := []byte(write())
		runtime.GC()
		before := liveBytes()
		table := importAll(t, content)
		runtime.GC()
		if held := liveBytes() - before; held > Cost(content) {
			t.Errorf("%s holds %d bytes, and its cost is %d", name, held, Cost(content))
		}
		runtime.KeepAlive(table)
	}
}

// BenchmarkMemory reports the peak of the live heap, with the collector running nearly all the time.
func BenchmarkMemory(b *testing.B) {
	for name, write := range largeFiles(b, scene.MaxRequest) {
		b.Run(name, func(b *testing.B) {
			content := []byte(write())
			defer debug.SetGCPercent(debug.SetGCPercent(10))
			runtime.GC()
			before, peak := liveBytes(), make(chan int64)
			go func() {
				for most := before; ; time.Sleep(time.Millisecond) {
					select {
					case peak <- most:
						return
					default:
						most = max(most, liveBytes())
					}
				}
			}()
			for b.Loop() {
				importAll(b, content)
			}
			b.ReportMetric(float64(<-peak-before)/(1<<20), "peak-MB")
			b.ReportMetric(float64(Cost(content))/(1<<20), "cost-MB")
			b.ReportMetric(float64(len(content))/(1<<20), "file-MB")
		})
	}
}
