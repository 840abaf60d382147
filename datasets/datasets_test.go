package datasets

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"kernelscope/engine/geom"
)

// Links depend on these exact points, so a failure here is never mended by a new digest.
func TestGeneratorsNeverChange(t *testing.T) {
	digests := map[string]string{
		"blobs":        "f5bb8da79dc6b96c",
		"circles":      "590d7a8e938d4019",
		"xor":          "5db650a01d8a7e43",
		"moons":        "db26b7c59f1f01c8",
		"spirals":      "0bfb876c026f6050",
		"checkerboard": "437e95f2afb5723a",
		"line":         "8fc40f7919b4f303",
		"unbalanced":   "475c20481bec03c4",
		"three":        "992afe9cf9fb80a2",
		"five":         "6099d47641e760a7",
		"sine":         "e5d633f5defe54c5",
		"ripple":       "be01560e578b94fd",
		"outliers":     "c65c5d6f18632282",
	}
	for _, g := range slices.Concat(Generators, Special) {
		text := fmt.Sprint(g.Noise)
		for _, s := range []geom.Sample{g.Train(500, g.Noise, 1), g.Test(200, g.Noise, 1), g.Train(50, 0.4, -7)} {
			text += fmt.Sprintf(" {%v %v}", s.Points, s.Labels)
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))); got != digests[g.Name] {
			t.Errorf("%s now has the digest %s", g.Name, got)
		}
	}
}

func TestNoiselessPointsAreOfTheirShapesClass(t *testing.T) {
	near := func(a, b float64) bool { return math.Abs(a-b) < 1e-3 }
	belongs := map[string]func(p geom.Point, label float64) bool{
		"blobs": func(p geom.Point, label float64) bool { return label*(p.X+p.Y) > 0.4 },
		"circles": func(p geom.Point, label float64) bool {
			return near(math.Hypot(p.X, p.Y), map[float64]float64{1: 0.4, -1: 1}[label])
		},
		"xor":   func(p geom.Point, label float64) bool { return label*p.X*p.Y > 0 },
		"moons": func(p geom.Point, label float64) bool { return near(math.Hypot(1.5*p.X-label/2, 1.5*p.Y-label/4), 1) },
		"spirals": func(p geom.Point, label float64) bool {
			return near(math.Cos(math.Atan2(p.Y, p.X)-3*math.Pi*math.Hypot(p.X, p.Y)), label)
		},
		"checkerboard": func(p geom.Point, label float64) bool {
			return label*math.Sin(2*math.Pi*p.X)*math.Sin(2*math.Pi*p.Y) > 0
		},
	}
	for _, g := range Generators {
		sample := g.Train(400, 0, 3)
		for i, p := range sample.Points {
			if !belongs[g.Name](p, sample.Labels[i]) {
				t.Fatalf("%s: %v is not of class %v", g.Name, p, sample.Labels[i])
			}
		}
	}
}

func TestSamplesAreCentredBoundedAndGrowByAdding(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		g := Generators[random.IntN(len(Generators))]
		noise, seed := math.Pow(10, 3*random.Float64()-2), random.Int64()
		sample := g.Train(2000, noise, seed)
		var mean geom.Point
		for _, p := range sample.Points {
			mean.X, mean.Y = mean.X+p.X/2000, mean.Y+p.Y/2000
			if max(math.Abs(p.X), math.Abs(p.Y)) > Reach {
				t.Fatalf("%s with noise %v reaches %v", g.Name, noise, p)
			}
		}
		if math.Hypot(mean.X, mean.Y) > 0.07 {
			t.Errorf("%s with noise %v is centred on %v", g.Name, noise, mean)
		}
		if !slices.Equal(g.Train(31, noise, seed).Points, sample.Points[:31]) {
			t.Errorf("%s moves its points when n grows", g.Name)
		}
		if slices.Contains(sample.Points, g.Test(1, noise, seed).Points[0]) {
			t.Errorf("%s tests on a training point", g.Name)
		}
	}
}

func TestSpecialSamplesKeepTheirShapeUnderNoise(t *testing.T) {
	for _, g := range Special {
		for _, noise := range []float64{g.Noise, 0.5, 10} {
			plain, noisy := g.Train(600, 0, 5), g.Train(600, noise, 5)
			if noisy.ClassCount() != g.Classes || !slices.Equal(g.Train(31, noise, 5).Points, noisy.Points[:31]) {
				t.Errorf("%s has %d classes, or moves its points when n grows", g.Name, noisy.ClassCount())
			}
			for i, p := range noisy.Points {
				offLine := g.Name == "line" && math.Float64bits(p.Y) != 0
				if max(math.Abs(p.X), math.Abs(p.Y)) > Reach || offLine || g.Classes == 0 && p.X != plain.Points[i].X {
					t.Fatalf("%s with noise %v moves %v to %v", g.Name, noise, plain.Points[i], p)
				}
			}
		}
	}
}

func TestAParabolaSeparatesTheLine(t *testing.T) {
	g, _ := Find("line")
	sample := g.Train(2000, g.Noise, 1)
	for i, p := range sample.Points {
		if sample.Labels[i]*(0.25-p.X*p.X) <= 0 {
			t.Fatalf("%v is of class %v", p, sample.Labels[i])
		}
	}
}
