package questions

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"kernelscope/service/workload"
)

func TestAClassSharesOneComputationWhichIsThenForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var shared Shared
		pool := workload.NewPool(1)
		var computed atomic.Int64
		var class sync.WaitGroup
		for range 50 {
			class.Go(func() {
				body, err := shared.Do(t.Context(), pool, Key{1}, func() ([]byte, error) {
					time.Sleep(time.Second)
					// The first asker leaves before the answer is ready.
					if computed.Add(1) == 1 {
						return nil, context.Canceled
					}
					return []byte("answer"), nil
				})
				if !errors.Is(err, context.Canceled) && string(body) != "answer" {
					t.Errorf("got %q, %v", body, err)
				}
			})
		}
		class.Wait()
		time.Sleep(sharedFor + time.Second)
		if _, kept := shared.entries.Load(Key{1}); computed.Load() != 2 || kept || pool.Usage().Cached != 0 {
			t.Errorf("computed %d times; kept is %v, and %d bytes remain", computed.Load(), kept, pool.Usage().Cached)
		}
	})
}

func TestAPresenterDoesNotWaitForAFollowersTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var shared Shared
		pool := workload.NewPool(1)
		go func() {
			_, _ = shared.Do(t.Context(), pool, Key{1}, func() ([]byte, error) {
				<-t.Context().Done()
				return nil, context.Canceled
			})
		}()
		synctest.Wait()
		presenter := pool.Enter("", func() {})
		presenter.Present(true)
		body, err := shared.Do(presenter.In(t.Context()), pool, Key{1}, func() ([]byte, error) { return []byte("own"), nil })
		if string(body) != "own" {
			t.Errorf("got %q, %v", body, err)
		}
	})
}
