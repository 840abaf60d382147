package export

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kernelscope/datasets/importer"
	"kernelscope/engine/geom"
	"kernelscope/locale"
	"kernelscope/scene"
)

var pair = geom.Sample{Points: []geom.Point{{X: 0.1, Y: 0}, {X: 1700000000.25, Y: -1e-30}}, Labels: []float64{-1, 1}}

func TestTextOfTables(t *testing.T) {
	rows := func(negative, positive string) string {
		return "0.1,0," + negative + "\n1700000000.25,-1e-30," + positive + "\n"
	}
	for _, c := range []struct {
		format string
		names  scene.Names
		want   string
	}{
		{"libsvm", scene.Names{}, "-1 1:0.1 2:0\n+1 1:1700000000.25 2:-1e-30\n"},
		{"csv", scene.Names{}, "x,y,label\n" + rows("-1", "1")},
		{"csv", scene.Names{X: "a,b", Y: `5"`, Negative: "no", Positive: "yes"}, `"a,b","5""",label` + "\n" + rows("no", "yes")},
		{"csv", scene.Names{X: "密度", Negative: "否", Positive: "是"}, "\uFEFF密度,y,label\n" + rows("否", "是")},
		{"csv", scene.Names{Negative: "9", Positive: "10"}, "x,y,label\n" + rows("9", "10")},
		{"csv", scene.Names{Negative: "-2", Positive: "2"}, "x,y,label\n" + rows("-2", "2")},
		{"csv", scene.Names{Negative: "yes", Positive: "no"}, "x,y,label,label_name\n" + rows("-1,yes", "1,no")},
		{"csv", scene.Names{Negative: "EU", Positive: "NA"}, "x,y,label,label_name\n" + rows("-1,EU", "1,NA")},
		{"csv", scene.Names{Negative: "1", Positive: "1.0"}, "x,y,label,label_name\n" + rows("-1,1", "1,1.0")},
		{"csv", scene.Names{X: "=1+1", Y: "@A1", Negative: "+a", Positive: "-b"}, "'=1+1,'@A1,label\n" + rows("'+a", "'-b")},
	} {
		file, err := Write(t.Context(), scene.Scene{Data: scene.Own(pair, c.names)}, c.format, locale.English)
		if err != nil || string(file.Content) != c.want {
			t.Errorf("%s with %q: got %q, %v; want %q", c.format, c.names, file.Content, err, c.want)
		}
	}
}

func TestTablesImportAgain(t *testing.T) {
	classes := rapid.SampledFrom([]string{"", "a", "b", "B", " a", "NA", "?", "0", "1", "1.0", "10", "9", "=x", "好瓜", "坏瓜", "a;b", "a, b", "x\ny", `"q"`})
	columns := rapid.SampledFrom([]string{"", "mass (g)", "含糖率", "a,b", "=x", `5" disc`})
	coordinate := rapid.OneOf(rapid.Float64Range(-1e150, 1e150), rapid.Float64Range(-10, 10))
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.SampledFrom([]int{0, 2, 2, 3, 10}).Draw(t, "classes")
		draw := func(least int) (sample geom.Sample) {
			if count > 2 {
				sample.Classes = count
			}
			for i := range rapid.IntRange(least, 12).Draw(t, "n") {
				if sample.Points = append(sample.Points, geom.Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")}); count > 0 {
					sample.Labels = append(sample.Labels, sample.Label((i+1)%count))
				}
			}
			return sample
		}
		sample, test := draw(max(2, count)), draw(0)
		data := scene.Own(sample, scene.Names{X: columns.Draw(t, "X"), Y: columns.Draw(t, "Y"), Negative: classes.Draw(t, "−"), Positive: classes.Draw(t, "+")})
		data.HeldOut = scene.RowsOf(test)
		for class := range data.Classes {
			data.Classes[class] = classes.Draw(t, "name")
		}
		if count == 0 {
			data.Names.X = rapid.SampledFrom([]string{data.Names.X, "2019", "id", "y"}).Draw(t, "input")
		}
		format := rapid.SampledFrom([]string{"csv", "libsvm"}).Draw(t, "format")
		file, err := Write(t.Context(), scene.Scene{Data: data}, format, locale.English)
		if err != nil {
			t.Fatal(err)
		}
		read, err := importer.Read(t.Context(), file.Name, file.Content, importer.Choice{})
		if err != nil {
			t.Fatalf("%v in\n%s", err, file.Content)
		}
		back, err := read.Select(importer.Choice{})
		if err != nil || !reflect.DeepEqual([]geom.Sample{back.Sample, back.HeldOut}, []geom.Sample{sample, test}) {
			t.Fatalf("read %v, %v from\n%s", back, err, file.Content)
		}
	})
}

func TestNamesBesideLabelsImportAgain(t *testing.T) {
	names := scene.Names{Negative: "not Gentoo", Positive: "Gentoo"}
	file, err := Write(t.Context(), scene.Scene{Data: scene.Own(pair, names)}, "csv", locale.English)
	if err != nil {
		t.Fatal(err)
	}
	read, err := importer.Read(t.Context(), file.Name, file.Content, importer.Choice{})
	if err != nil {
		t.Fatal(err)
	}
	back, err := read.Select(importer.Choice{})
	if err != nil || !slices.Equal(back.Labels, pair.Labels) || !slices.Equal(back.Legend, []string{names.Negative, names.Positive}) {
		t.Errorf("read %v, %v from\n%s", back, err, file.Content)
	}
}

func TestUnknownFormat(t *testing.T) {
	_, err := Write(t.Context(), scene.Default(), "xlsx", locale.English)
	if refusal, ok := errors.AsType[*locale.Error](err); !ok || !strings.Contains(refusal.Error(), "format: “xlsx”") {
		t.Errorf("got %v", err)
	}
}
