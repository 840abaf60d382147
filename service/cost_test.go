package service_test

import (
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"kernelscope/locale"
	"kernelscope/service"
	"kernelscope/service/exports"
	"kernelscope/service/workload"
)

func liveHeap() int64 {
	runtime.GC()
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64())
}

// BenchmarkCost sets what the budget is charged for some of the costliest jobs beside
// their peak live heap, which is sampled by collecting over and over. Run it with -benchtime 1x.
func BenchmarkCost(b *testing.B) {
	for _, n := range []int{200, 400, 1000, 2000, 20000} {
		hard := fmt.Sprintf(`{"data":{"name":"spirals","n":%d,"noise":0.5},"kernel":{"name":"rbf","sigma":0.05},"C":10000}`, n)
		for _, ask := range []string{"", "landscape", "recording", "gram"} {
			measureCost(b, fmt.Sprint(n, "/ask=", ask), func(ctx context.Context, s *service.Service) {
				session := s.Open(locale.English, func(service.Message) {})
				session.Begin(ctx, service.Request{Ask: ask, Scene: []byte(hard)}, nil)
				session.Wait()
			})
		}
		for _, format := range []string{"png", "pdf", "svg"} {
			measureCost(b, fmt.Sprint(n, "/", format), func(ctx context.Context, s *service.Service) {
				body := fmt.Appendf(nil, `{"scene":{"data":{"name":"spirals","n":%d},"kernel":{"name":"rbf"}}}`, n)
				if _, err := exports.Calls["figure"](ctx, s, service.Call{Params: map[string]string{"format": format}, Body: body}); err != nil && ctx.Err() == nil {
					b.Error(err)
				}
			})
		}
	}
}

func measureCost(b *testing.B, name string, job func(context.Context, *service.Service)) {
	b.Run(name, func(b *testing.B) {
		var peak, charged int64
		for b.Loop() {
			// As a presenter's, a landscape is charged its estimate, and not a whole place among the long jobs.
			s := &service.Service{Pool: workload.NewPool(1), Log: slog.Default()}
			client := s.Pool.Enter("", func() {})
			client.Present(true)
			ctx, cancel := context.WithTimeout(client.In(b.Context()), 2*time.Second)
			runtime.GC() // Pools are emptied by the second collection.
			before := liveHeap()
			go func() {
				defer cancel()
				job(ctx, s)
			}()
			for ctx.Err() == nil || s.Pool.Usage().Used > 0 {
				charged = max(charged, s.Pool.Usage().Used)
				peak = max(peak, liveHeap()-before)
			}
		}
		b.ReportMetric(float64(peak)/1e6, "peak-MB")
		b.ReportMetric(float64(charged)/1e6, "charged-MB")
	})
}
