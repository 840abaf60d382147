package pace_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"go.uber.org/goleak"

	"kernelscope/engine/pace"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type governor struct {
	cores  int
	yields atomic.Int64
}

func (g *governor) Yield()     { g.yields.Add(1) }
func (g *governor) Cores() int { return g.cores }

func TestEachRunsEveryTaskOnceAfterAYield(t *testing.T) {
	for _, cores := range []int{0, 1, 4} {
		for _, n := range []int{0, 1, 100} {
			g, runs := &governor{cores: cores}, make([]int, n)
			err := pace.Each(pace.With(t.Context(), g), n, func(i int) error { runs[i]++; return nil })
			if err != nil || g.yields.Load() != int64(n) {
				t.Errorf("%d tasks on %d cores: error %v after %d yields", n, cores, err, g.yields.Load())
			}
			for i, count := range runs {
				if count != 1 {
					t.Errorf("task %d ran %d times", i, count)
				}
			}
		}
	}
}

func TestEachUsesTheGovernorsCores(t *testing.T) {
	const cores = 3
	var running atomic.Int64
	var together sync.WaitGroup
	together.Add(cores)
	err := pace.Each(pace.With(t.Context(), &governor{cores: cores}), 50, func(i int) error {
		if running.Add(1) > cores {
			return errors.New("too many tasks at once")
		}
		defer running.Add(-1)
		if i < cores { // These finish only if they run at once.
			together.Done()
			together.Wait()
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}

func TestEachStopsAtAnErrorOrCancellation(t *testing.T) {
	failure := errors.New("failure")
	for _, want := range []error{failure, context.Canceled} {
		ctx, cancel := context.WithCancel(pace.With(t.Context(), &governor{cores: 1}))
		ran := 0
		err := pace.Each(ctx, 100, func(i int) error {
			if ran++; i < 4 {
				return nil
			}
			if errors.Is(want, failure) {
				return failure
			}
			cancel()
			return nil
		})
		cancel()
		if !errors.Is(err, want) || ran != 5 {
			t.Errorf("got %v after %d tasks, want %v after 5", err, ran, want)
		}
	}
}

func TestEachRaisesAPanicOnTheCaller(t *testing.T) {
	defer func() {
		if got := recover(); got != "broken" {
			t.Errorf("recovered %v", got)
		}
	}()
	_ = pace.Each(pace.With(t.Context(), &governor{cores: 4}), 8, func(int) error { panic("broken") })
}
