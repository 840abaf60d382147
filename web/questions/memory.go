package questions

import (
	"context"
	"sync"

	"kernelscope/scene"
)

// Memory keeps what one connection has computed about one scene, so that
// turning the view or dragging a probe trains nothing again.
type Memory struct{ values sync.Map }

// Recall returns the value kept under a name, computing it on first use.
func Recall[T any](m *Memory, name string, compute func() (T, error)) (T, error) {
	if kept, ok := m.values.Load(name); ok {
		return kept.(T), nil
	}
	value, err := compute()
	if err == nil {
		m.values.Store(name, value)
	}
	return value, err
}

// Fit returns the scene's trained model. While it trains, show gets drafts.
func (m *Memory) Fit(ctx context.Context, s scene.Scene, show func(*scene.Fit)) (*scene.Fit, error) {
	return Recall(m, "fit", func() (*scene.Fit, error) { return s.TrainShowing(ctx, show) })
}
