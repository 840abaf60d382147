package workload

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"kernelscope/engine/pace"
	"kernelscope/scene"
)

// These tests run on synctest's clock, where a sleep stands for so much work.

func work(length time.Duration, running, peak *atomic.Int64) func(context.Context) error {
	return func(ctx context.Context) error {
		for range length / time.Millisecond {
			if err := pace.Check(ctx); err != nil {
				return err
			}
			if now := running.Add(1); now > peak.Load() {
				peak.Store(now)
			}
			time.Sleep(time.Millisecond)
			running.Add(-1)
		}
		return nil
	}
}

func TestAShortJobOvertakesLongOnesWhichShareTheCores(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, start := NewPool(2), time.Now()
		var running, peak atomic.Int64
		var long sync.WaitGroup
		for range 10 {
			long.Go(func() {
				err := pool.Run(t.Context(), 20000, work(time.Second, &running, &peak))
				if took := time.Since(start); err != nil || took < 4900*time.Millisecond || took > 5100*time.Millisecond {
					t.Errorf("a tenth of ten seconds' work on two cores ended after %v: %v", took, err)
				}
			})
		}
		time.Sleep(time.Second)
		asked := time.Now()
		err := pool.Run(t.Context(), 200, work(20*time.Millisecond, &running, &peak))
		if waited := time.Since(asked) - 20*time.Millisecond; err != nil || waited > quantum {
			t.Errorf("the short job waited %v: %v", waited, err)
		}
		long.Wait()
		if peak.Load() != 2 {
			t.Errorf("%d jobs ran at once on 2 cores", peak.Load())
		}
	})
}

func TestOverloadIsRefusedAndCancellingFreesEverything(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(2)
		ctx, cancel := context.WithCancel(t.Context())
		var running, peak, busy atomic.Int64
		var jobs sync.WaitGroup
		const room, asking = largeBytes / maxJobBytes, 30
		for range asking {
			jobs.Go(func() {
				if errors.Is(pool.Run(ctx, 20000, work(time.Hour, &running, &peak)), ErrBusy) {
					busy.Add(1)
				}
			})
		}
		time.Sleep(patience + time.Second)
		if err := pool.Run(ctx, 200, work(time.Millisecond, &running, &peak)); err != nil || busy.Load() != asking-room {
			t.Errorf("%d large jobs were refused, and a small one got %v", busy.Load(), err)
		}
		cancel()
		jobs.Wait()
		if pool.turns.free != 2 || len(pool.turns.waiting) != 0 || !pool.large.TryAcquire(largeBytes) {
			t.Errorf("%d cores are free and %d jobs wait, or memory is still held", pool.turns.free, len(pool.turns.waiting))
		}
	})
}

func TestAPanicIsLoggedAndKeptFromTheUser(t *testing.T) {
	pool := NewPool(2)
	err := pool.Run(t.Context(), 2, func(ctx context.Context) error {
		return pace.Each(ctx, 4, func(int) error { panic("secret") })
	})
	var log strings.Builder
	if told := Explain(slog.New(slog.NewTextHandler(&log, nil)), err); told != ErrInternal || !strings.Contains(log.String(), "secret") {
		t.Errorf("the user was told %q, and the log has %q", told, log.String())
	}
	if pool.turns.free != 2 {
		t.Errorf("%d cores are free", pool.turns.free)
	}
}

func TestReadTakesUpToTheLimit(t *testing.T) {
	for size, want := range map[int]error{0: nil, smallRequest: nil, scene.MaxRequest: nil, scene.MaxRequest + 1: ErrTooLarge} {
		used := false
		err := NewPool(1).Read(t.Context(), strings.NewReader(strings.Repeat("x", size)), func(content []byte, refusal error) {
			used = true
			if !errors.Is(refusal, want) || len(content) != size {
				t.Errorf("%d bytes gave %d and %v", size, len(content), refusal)
			}
		})
		if err != nil || !used {
			t.Errorf("%d bytes: used is %v, with %v", size, used, err)
		}
	}
}
