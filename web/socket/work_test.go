package socket

import (
	"fmt"
	"log/slog"
	"testing"

	"kernelscope/scene"
	"kernelscope/web/workload"
)

// BenchmarkStream is all the server's work for one request, on one core, for profiling.
func BenchmarkStream(b *testing.B) {
	hub := &Hub{Config: Config{Pool: workload.NewPool(1), Log: slog.Default()}}
	for _, n := range []int{200, 2000} {
		for _, family := range scene.Families {
			b.Run(fmt.Sprint(n, "/", family.Name), func(b *testing.B) {
				b.ReportAllocs()
				generators := scene.Datasets()[:6]
				for i := 0; b.Loop(); i++ {
					about := &subject{scene: scene.Scene{Data: generators[i%len(generators)], Kernel: family.Kernel(), C: 10}}
					about.scene.Data.N = n
					if err := hub.stream(b.Context(), 1, about, scene.View{}, func(_, _ []byte) {}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
