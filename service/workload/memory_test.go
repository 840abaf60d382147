package workload

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"kernelscope/scene"
)

func TestCachesGiveWayToWorkTheStalestFirst(t *testing.T) {
	pool := NewPool(1)
	var dropped []int
	var all []*Cache
	for i := range 10 {
		all = append(all, pool.Cache(func() { dropped = append(dropped, i) }))
		all[i].Use(10 << 20)
	}
	all[1].Use(0)
	all[2].Close()
	all[2].Use(10 << 20)
	err := pool.Run(t.Context(), Job{File, total - 55<<20}, func(context.Context) error { return nil })
	if err != nil || !slices.Equal(dropped, []int{0, 3, 4, 5}) || pool.Usage().Cached != 50<<20 {
		t.Errorf("dropped %v, leaving %+v: %v", dropped, pool.Usage(), err)
	}
}

func TestWhoeverHoldsMostIsCutOff(t *testing.T) {
	pool := NewPool(1)
	var cut []string
	enter := func(name string) *Client { return pool.Enter("", func() { cut = append(cut, name) }) }
	hoarder, reader := enter("hoarder"), enter("reader")
	unread := hoarder.Hold(mostHeld - 10)
	for range 5 {
		reader.Hold(10)()
	}
	if len(cut) > 0 {
		t.Fatal("cut within the limit:", cut)
	}
	reader.Hold(11)
	unread()
	if !slices.Equal(cut, []string{"hoarder"}) || pool.Usage().Used != 11 {
		t.Errorf("cut %v, leaving %+v", cut, pool.Usage())
	}
	if reader.Leave(); pool.Usage().Used != 0 {
		t.Errorf("%+v remains", pool.Usage())
	}
}

func TestReadTakesUpToTheLimit(t *testing.T) {
	for size, want := range map[int]error{0: nil, smallRequest: nil, scene.MaxRequest: nil, scene.MaxRequest + 1: ErrTooLarge} {
		for _, declared := range []int64{-1, int64(size)} {
			used := false
			err := NewPool(1).Read(t.Context(), strings.NewReader(strings.Repeat("x", size)), declared, func(content []byte, refusal error) {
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
}

// upload sends pieces with a gap before each, and then ends or stalls. It returns how long Read took.
func upload(t *testing.T, pool *Pool, pieces int, gap time.Duration, ends bool) (time.Duration, error) {
	r, w := io.Pipe()
	client := pool.Enter("hall", func() { w.CloseWithError(io.ErrUnexpectedEOF) })
	defer client.Leave()
	sent := make(chan struct{})
	defer func() { <-sent }()
	go func() {
		defer close(sent)
		for range pieces {
			time.Sleep(gap)
			if _, err := w.Write(make([]byte, piece)); err != nil {
				return
			}
		}
		if ends {
			_ = w.Close()
		}
	}()
	start := time.Now()
	err := pool.Read(client.In(t.Context()), r, -1, func([]byte, error) {})
	return time.Since(start), err
}

func TestAStalledSenderIsCutOffAndASlowOneIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct {
			pieces    int
			gap, took time.Duration
			ends, cut bool
		}{
			{1, 0, stallLimit, false, true},
			{20, 0, stallLimit, false, true},
			{12, 7 * time.Second, 84 * time.Second, true, false},
			{500, 7 * time.Second, 56*time.Second + readLimit, true, true},
		} {
			if took, err := upload(t, NewPool(1), c.pieces, c.gap, c.ends); took != c.took || (err != nil) != c.cut {
				t.Errorf("%+v took %v: %v", c, took, err)
			}
		}
	})
}

func TestStalledSendersGiveWayToOneThatWaits(t *testing.T) {
	onFloor(t, func(t *testing.T, f *floor) {
		for range 8 {
			f.jobs.Go(func() { _, _ = upload(t, f.Pool, 20, 0, false) })
		}
		synctest.Wait()
		if took, err := upload(t, f.Pool, 20, 0, true); err != nil || took > stallGrace {
			t.Errorf("it took %v: %v", took, err)
		}
	})
}
