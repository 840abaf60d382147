package frame

import (
	"fmt"
	"testing"

	"kernelscope/scene"
	"kernelscope/trained"
)

// The browser's tests read frames back and compare them with the API's answers.

func TestAPictureOf200PointsIsUnder20KB(t *testing.T) {
	kernels := []string{`"map"`, `"linear"`, `"poly","degree":8`, `"tanh","gamma":10`}
	for _, sigma := range []float64{0.02, 0.035, 0.06, 0.1, 0.4} {
		kernels = append(kernels, fmt.Sprint(`"rbf","sigma":`, sigma))
	}
	largest := 0
	for _, dataset := range []string{"circles", "xor", "checkerboard"} {
		for _, kernel := range kernels {
			text := fmt.Sprintf(`{"data":{"name":%q,"noise":0.2},"kernel":{"name":%s},"C":10000}`, dataset, kernel)
			size := bodySize(t, text)
			if largest = max(largest, size); size >= 20000 {
				t.Errorf("%s takes %d bytes", text, size)
			}
		}
	}
	t.Logf("the largest takes %d bytes", largest)
}

func bodySize(t *testing.T, text string) int {
	t.Helper()
	parsed, err := scene.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	fit, err := trained.Train(t.Context(), parsed)
	if err != nil {
		t.Fatal(err)
	}
	var b Builder
	picture, err := b.Picture(t.Context(), fit, scene.View{Test: true}, false)
	if err != nil {
		t.Fatal(err)
	}
	body, err := b.Body(picture)
	if err != nil {
		t.Fatal(err)
	}
	return len(body)
}
