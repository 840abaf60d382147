package service

import (
	"fmt"
	"log/slog"
	"testing"

	"kernelscope/engine/kernel"
	"kernelscope/scene"
	"kernelscope/service/workload"
	"kernelscope/trained"
)

// BenchmarkStream is all the server's work for one request, on one core, for profiling.
func BenchmarkStream(b *testing.B) {
	s := &Service{Pool: workload.NewPool(1), Log: slog.Default()}
	for _, n := range []int{200, 2000} {
		for _, family := range kernel.Families {
			b.Run(fmt.Sprint(n, "/", family.Name), func(b *testing.B) {
				b.ReportAllocs()
				generators := scene.Datasets()[:6]
				for i := 0; b.Loop(); i++ {
					about := &trained.Subject{Scene: scene.Scene{Data: generators[i%len(generators)], Kernel: scene.DefaultKernel(family), C: 10}}
					about.Scene.Data.N = n
					if err := s.Stream(b.Context(), 1, about, scene.View{}, func(_, _ []byte) {}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
