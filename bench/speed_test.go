package main

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"kernelscope/scene"
)

func TestQuantileIsTheNearestRank(t *testing.T) {
	items := []int{50, 10, 40, 20, 30}
	for share, want := range map[float64]int{0: 10, 0.5: 30, 0.8: 40, 0.95: 50, 1: 50} {
		if got := quantile(items, share, func(v int) int { return v }); got != want {
			t.Errorf("quantile %v is %d, want %d", share, got, want)
		}
	}
}

func TestGeometricMean(t *testing.T) {
	if got := geometricMean([]float64{2, 4, 64}); math.Abs(got-8) > 1e-12 {
		t.Errorf("got %v, want 8", got)
	}
}

// A repeated scene would be answered from memory, and flatter the figures.
func TestSweepsSendValidScenesOnce(t *testing.T) {
	seen := map[scene.Key]bool{}
	for _, s := range slices.Concat(randomScenes(2000, thorough.smallScenes), cornerScenes(2000)) {
		text, err := json.Marshal(s)
		if err == nil {
			s, err = scene.Parse(text)
		}
		if err != nil || seen[s.Key()] {
			t.Fatalf("%s is repeated or refused: %v", text, err)
		}
		seen[s.Key()] = true
	}
}

func TestCornersHoldTheHardestPolynomial(t *testing.T) {
	if !slices.ContainsFunc(cornerScenes(2000), func(s scene.Scene) bool {
		return s.Kernel.Params["degree"] == 8 && s.C == 1e4 && s.Data.Noise == 0.5
	}) {
		t.Error("no corner has degree 8, C = 10⁴ and the most noise")
	}
}
