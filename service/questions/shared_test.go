package questions

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAClassSharesOneComputationWhichIsThenForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var shared Shared
		var computed atomic.Int64
		var class sync.WaitGroup
		for range 50 {
			class.Go(func() {
				body, err := shared.Do(t.Context(), Key{1}, func() ([]byte, error) {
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
		shared.mu.Lock()
		defer shared.mu.Unlock()
		if computed.Load() != 2 || len(shared.entries) != 0 || shared.bytes != 0 {
			t.Errorf("computed %d times; %d entries and %d bytes remain", computed.Load(), len(shared.entries), shared.bytes)
		}
	})
}
