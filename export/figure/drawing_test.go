package figure

import (
	"bytes"
	"image/color"
	"image/png"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/look"
	"kernelscope/scene"
)

// pixels returns a PNG canvas's colour at a place on the page.
func pixels(t *testing.T, c *canvas) func(geom.Point) color.NRGBA {
	t.Helper()
	content, err := c.encode()
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	return func(p geom.Point) color.NRGBA {
		return color.NRGBAModel.Convert(img.At(int(p.X*printDPI/72), img.Bounds().Dy()-1-int(p.Y*printDPI/72))).(color.NRGBA)
	}
}

func prepare(t *testing.T, text string, r Request) *figure {
	t.Helper()
	f, err := newFigure(t.Context(), train(t, text), r)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestTintsFollowTheDecision(t *testing.T) {
	f := prepare(t, `{"data":{"name":"circles","noise":0.2},"kernel":{"name":"rbf","sigma":0.15}}`, Request{Panes: Boundary, Format: PNG})
	c := f.newCanvas(plotSide, plotSide)
	if err := f.drawFlat(t.Context(), c, geom.Window{XMax: plotSide, YMax: plotSide}); err != nil {
		t.Fatal(err)
	}
	at := pixels(t, c)
	tints, seen, w := convert([]string{"negative-far", "negative-near", "positive-near", "positive-far"}, look.Colour), map[int]int{}, f.flat.Window
	for i := range 100 * 100 {
		p := pt((float64(i%100)+0.5)/100, (float64(i/100)+0.5)/100)
		score := f.fit.Model.Decision(pt(w.XMin+p.X*w.Width(), w.YMin+p.Y*w.Height()))
		got := slices.Index(tints, at(pt(p.X*plotSide, p.Y*plotSide)))
		want, _ := slices.BinarySearch([]float64{-1, 0, 1}, score)
		// Lines and marks cover some places, and a pixel on a contour may go either way.
		onMark := slices.ContainsFunc(f.fit.Model.Points, func(q geom.Point) bool {
			return math.Hypot(share(q, w).X-p.X, share(q, w).Y-p.Y) < 6.0/plotSide
		})
		if got < 0 || onMark || math.Abs(score-math.Round(score)) < 0.03 {
			continue
		}
		if seen[got]++; got != want {
			t.Fatalf("f = %g at %v has tint %d", score, p, got)
		}
	}
	if len(seen) != len(tints) {
		t.Errorf("saw only %v", seen)
	}
}

func TestTintsFollowTheVote(t *testing.T) {
	f := prepare(t, `{"data":{"name":"five"},"kernel":{"name":"linear"}}`, Request{Panes: Boundary, Format: PNG})
	c := f.newCanvas(plotSide, plotSide)
	if err := f.drawFlat(t.Context(), c, geom.Window{XMax: plotSide, YMax: plotSide}); err != nil {
		t.Fatal(err)
	}
	at, w, seen := pixels(t, c), f.flat.Window, map[int]bool{}
	for i := range 40 * 40 {
		p := pt((float64(i%40)+0.5)/40, (float64(i/40)+0.5)/40)
		want, err := f.fit.Model.Predict(t.Context(), []geom.Point{pt(w.XMin+p.X*w.Width(), w.YMin+p.Y*w.Height())})
		got := slices.IndexFunc(look.Classes, func(c look.Class) bool { return look.Colour(c.Colour+"-far") == at(pt(p.X*plotSide, p.Y*plotSide)) })
		if seen[got] = true; err != nil || got >= 0 && float64(got) != want[0] {
			t.Fatalf("class %v at %v has the tint of %d: %v", want, p, got, err)
		}
	}
	if delete(seen, -1); len(seen) != 5 {
		t.Errorf("saw only %v", seen)
	}
}

func TestHatchingLeavesHolesOut(t *testing.T) {
	length := 0.0
	for _, line := range hatch([]geom.Polyline{geom.Window{XMax: 300, YMax: 200}.Ring(), geom.Window{XMin: 50, XMax: 150, YMin: 50, YMax: 150}.Ring()}) {
		length += math.Hypot(line[1].X-line[0].X, line[1].Y-line[0].Y)
	}
	if covered := length * 5 / math.Sqrt2; math.Abs(covered/(300*200-100*100)-1) > 0.01 {
		t.Errorf("the lines cover %g", covered)
	}
}

// Along any line of sight, the cells that it passes through are painted in turn.
func TestCellsRunFromBackToFront(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.Float64Range(-1, 1)
		vector := func() geom.Vec3 { return geom.Vec3{number.Draw(t, "x"), number.Draw(t, "y"), number.Draw(t, "z")} }
		camera := scene.Camera{Azimuth: 180 * number.Draw(t, "azimuth"), Elevation: 90 * number.Draw(t, "elevation"), Zoom: 1}
		s := newStage(&picture.Lift{Box: picture.Box{Min: geom.Vec3{-1, 0, -3}, Max: geom.Vec3{1, 5, 2}}}, camera, geom.Window{XMax: 400, YMax: 400})
		planes := make([]plane, 3)
		for k := range planes {
			planes[k] = plane{normal: vector(), offset: 0.1 + number.Draw(t, "offset")}
		}
		cells, start, last := s.cells(planes, cell{}), vector(), 0
		for step := -20.0; step < 20; step++ {
			v := vertex{at: geom.Vec3{start[0] + step/7*s.eye[0], start[1] + step/7*s.eye[1], start[2] + step/7*s.eye[2]}}
			k := slices.IndexFunc(cells, func(c cell) bool { return clipPolygon([]vertex{v}, c.bounds...) != nil })
			if k < last {
				t.Fatalf("cell %d is in front of cell %d", k, last)
			}
			last = k
		}
	})
}

func TestTheThresholdPartsTheSheet(t *testing.T) {
	f := prepare(t, `{"data":{"name":"moons"},"kernel":{"name":"rbf"},"machine":{"threshold":1.1}}`, Request{Panes: Lift, Format: SVG})
	s := newStage(f.lift, scene.DefaultCamera, geom.Window{XMax: 400, YMax: 400})
	for _, c := range s.cells(f.planes(), cell{}) {
		for i, p := range s.Points {
			if clipPolygon([]vertex{s.enter(p)}, c.bounds...) != nil && f.sheetColour(c) != classColour(geom.Class(f.report.Train.Predicted[i])) {
				t.Fatalf("f = %g is on the wrong colour", f.report.Train.Scores[i])
			}
		}
	}
}

func TestWoundRingsAlternateInwards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var rings []geom.Polyline
		var holes []bool
		for nest := range rapid.IntRange(1, 4).Draw(t, "nests") {
			for depth := range rapid.IntRange(1, 4).Draw(t, "depth") {
				x, half := 20*float64(nest), 5-float64(depth)
				ring := geom.Window{XMin: x - half, XMax: x + half, YMin: -half, YMax: half}.Ring()
				if rapid.Bool().Draw(t, "reversed") {
					slices.Reverse(ring)
				}
				rings, holes = append(rings, ring), append(holes, depth%2 == 1)
			}
		}
		for i, ring := range wound(rings) {
			if area(ring) < 0 != holes[i] {
				t.Fatalf("ring %d runs the wrong way", i)
			}
		}
	})
}

func TestCameraLooksFromItsDirection(t *testing.T) {
	pane := geom.Window{XMax: 400, YMax: 400}
	for _, c := range []struct {
		camera    scene.Camera
		right, up geom.Vec3
	}{
		{scene.Camera{Zoom: 1}, geom.Vec3{1, 0, 0}, geom.Vec3{0, 0, 1}},
		{scene.Camera{Azimuth: 90, Zoom: 1}, geom.Vec3{0, 1, 0}, geom.Vec3{0, 0, 1}},
		{scene.Camera{Elevation: 90, Zoom: 1}, geom.Vec3{1, 0, 0}, geom.Vec3{0, 1, 0}},
		{scene.Camera{Azimuth: 180, Elevation: -90, Zoom: 1}, geom.Vec3{-1, 0, 0}, geom.Vec3{0, 1, 0}},
	} {
		s := newStage(&picture.Lift{}, c.camera, pane)
		right, up := s.project(c.right), s.project(c.up)
		if math.Abs(right.X-s.origin.X-s.scale)+math.Abs(up.Y-s.origin.Y-s.scale) > 1e-9 {
			t.Errorf("%+v: right is %v and up is %v", c.camera, right, up)
		}
	}
}

// From overhead the plane lies over the inner class, and from below over the outer.
func TestPlaneVeilsTheFarSide(t *testing.T) {
	for _, elevation := range []float64{90, -90} {
		view := scene.View{Camera: scene.Camera{Elevation: elevation, Zoom: 1}}
		f := prepare(t, `{}`, Request{Panes: Lift, Format: PNG, View: view})
		c, pane := f.newCanvas(400, 400), geom.Window{XMax: 400, YMax: 400}
		if err := f.drawLift(t.Context(), c, pane); err != nil {
			t.Fatal(err)
		}
		at := pixels(t, c)
		unveiled := map[bool]int{}
		for _, m := range f.liftedMarks(newStage(f.lift, view.Camera, pane)) {
			if at(m.at) == classColour(m.Class) {
				unveiled[m.Class == 1]++
			}
		}
		nearIsPositive := f.fit.Model.Decision(pt(0, 0)) > 0 == (elevation < 0)
		if unveiled[nearIsPositive] < 60 || unveiled[!nearIsPositive] > 0 {
			t.Errorf("at elevation %g, the unveiled marks by class are %v", elevation, unveiled)
		}
	}
}

func TestUnionKeepsTheAreaAndDropsTheSeams(t *testing.T) {
	f := prepare(t, `{}`, Request{Panes: Lift, Format: SVG})
	s := newStage(f.lift, scene.Camera{Azimuth: 20, Elevation: 85, Zoom: 1.6}, geom.Window{XMax: 400, YMax: 400})
	facets := clipFacets(s.newSheet().facets(s.inBox), s.cells(f.planes(), cell{})[1].bounds...)
	var want, got float64
	for _, facet := range facets {
		want += area(s.flatten(facet))
	}
	rings := s.union(facets)
	for _, ring := range rings {
		got += area(ring)
	}
	if vertices := len(slices.Concat(rings...)); math.Abs(got/want-1) > 1e-4 || vertices > len(facets)/2 {
		t.Errorf("%d facets of area %g became %d vertices around %g", len(facets), want, vertices, got)
	}
}

func TestAFigureDrawsTheVariantsOfItsView(t *testing.T) {
	const moons = `{"data":{"name":"moons"},"kernel":{"name":"rbf"}}`
	view := func(text string) Request {
		v, err := scene.ParseView([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return Request{Panes: Both, Format: SVG, View: v}
	}
	own := prepare(t, moons, view(`{}`))
	step := prepare(t, moons, view(`{"instead":{"iteration":3}}`))
	if step.report.Iterations != 3 || step.report.SupportVectors > 6 || reflect.DeepEqual(step.flat.Boundary, own.flat.Boundary) {
		t.Errorf("step 3 is drawn as %+v", step.report.Iterations)
	}
	only := prepare(t, moons, view(`{"instead":{"only":true}}`))
	if len(only.marks()) != own.report.SupportVectors || !reflect.DeepEqual(only.others[0].lines, own.flat.Boundary.Lines) {
		t.Errorf("%d points are drawn, of %d support vectors", len(only.marks()), own.report.SupportVectors)
	}
	pinned := prepare(t, moons, view(`{"beside":{"settings":{"kernel":{"name":"linear"}}}}`))
	line := prepare(t, `{"data":{"name":"moons"},"kernel":{"name":"linear"}}`, view(`{}`))
	if !reflect.DeepEqual(pinned.others[0].lines, line.flat.Boundary.Lines) || !reflect.DeepEqual(pinned.flat, own.flat) {
		t.Errorf("the pin is drawn as %v", pinned.others[0].lines)
	}
	ofMany := prepare(t, `{"data":{"name":"five"}}`, view(`{"machine":6,"beside":{"settings":{"kernel":{"name":"linear"}}}}`))
	if whole := prepare(t, `{"data":{"name":"five"},"kernel":{"name":"linear"}}`, view(`{"together":true}`)); !reflect.DeepEqual(ofMany.others[0].lines, whole.flat.Borders()) {
		t.Error("a pinned committee is not drawn as a whole")
	}
}
