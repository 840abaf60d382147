package web

import (
	"encoding/json"
	"net/http"
	"runtime"
	"runtime/metrics"

	"kernelscope/service/workload"
)

// Metrics is the state of the process, as /metrics gives it.
type Metrics struct {
	Sockets    int `json:"sockets"`
	Goroutines int `json:"goroutines"`
	// LiveBytes is the heap in use at the last garbage collection.
	LiveBytes uint64 `json:"liveBytes"`
	workload.Usage
}

func (s *Server) metrics(w http.ResponseWriter, _ *http.Request) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	w.Header().Set("Content-Type", "application/json")
	// A client that has left needs no answer.
	_ = json.NewEncoder(w).Encode(Metrics{s.hub.Sockets(), runtime.NumGoroutine(), samples[0].Value.Uint64(), s.service.Pool.Usage()})
}
