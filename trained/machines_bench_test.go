package trained_test

import (
	"fmt"
	"testing"

	"kernelscope/scene"
	"kernelscope/trained"
)

func BenchmarkMachines(b *testing.B) {
	for _, chosen := range []string{`"svm"`, `"svm","hard":true`, `"nu-svm"`, `"logistic"`, `"perceptron"`, `"svr"`, `"ridge"`, `"one-class"`, `"pca"`} {
		for _, k := range []string{"rbf", "poly", "laplacian"} {
			for _, n := range []int{200, 2000} {
				s, _ := scene.Parse(fmt.Appendf(nil, `{"data":{"name":"moons","n":%d,"noise":0.25},"kernel":{"name":%q},"machine":{"name":%s}}`, n, k, chosen))
				b.Run(fmt.Sprint(chosen, k, n), func(b *testing.B) {
					var err error
					for b.Loop() {
						_, err = trained.Train(b.Context(), s)
					}
					if err != nil {
						b.Log(err)
					}
				})
			}
		}
	}
}
