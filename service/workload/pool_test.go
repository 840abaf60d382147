package workload

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"kernelscope/engine/pace"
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

// floor is a pool of two cores, with jobs that are started in order.
type floor struct {
	*Pool
	t             *testing.T
	jobs          sync.WaitGroup
	running, peak atomic.Int64
}

func onFloor(t *testing.T, test func(*testing.T, *floor)) {
	synctest.Test(t, func(t *testing.T) {
		f := &floor{Pool: NewPool(2), t: t}
		test(t, f)
		f.jobs.Wait()
		if usage := f.Usage(); usage != (Usage{}) || len(f.turns.running) > 0 || f.peak.Load() > 2 {
			t.Errorf("%+v remains, %d cores are taken, and %d jobs ran at once", usage, len(f.turns.running), f.peak.Load())
		}
	})
}

// start returns where the time that the job took will be.
func (f *floor) start(ctx context.Context, job Job, length time.Duration) *time.Duration {
	var took time.Duration
	f.jobs.Go(func() { took = f.time(ctx, job, length) })
	synctest.Wait()
	return &took
}

func (f *floor) time(ctx context.Context, job Job, length time.Duration) time.Duration {
	start := time.Now()
	if err := f.Run(ctx, job, work(length, &f.running, &f.peak)); err != nil && ctx.Err() == nil {
		f.t.Error(err)
	}
	return time.Since(start)
}

func (f *floor) as(name string, presents bool) context.Context {
	client := f.Enter(name, func() { f.t.Error("a client was cut off") })
	client.Present(presents)
	return client.In(f.t.Context())
}

var (
	picture   = Training(2000)
	landscape = Job{Survey, 6 << 20}
	png       = Job{File, 25 << 20}
)

func TestQueuedWorkFinishesInTurn(t *testing.T) {
	onFloor(t, func(t *testing.T, f *floor) {
		var took []*time.Duration
		for range 40 {
			took = append(took, f.start(t.Context(), landscape, 200*time.Millisecond))
		}
		f.jobs.Wait()
		// Four at a time on two cores take 400 ms a batch. Crawling together, all would take 4 s.
		for i, d := range took {
			if want := time.Duration(i/4+1) * 400 * time.Millisecond; (*d - want).Abs() > 50*time.Millisecond {
				t.Errorf("job %d ended after %v, want %v", i, *d, want)
			}
		}
	})
}

func TestNoFloodKeepsOthersPicturesWaiting(t *testing.T) {
	for name, flood := range map[string]struct {
		client string
		job    Job
		length time.Duration
	}{
		"landscapes":          {"", landscape, time.Second},
		"figures":             {"hall", png, 300 * time.Millisecond},
		"imports":             {"", Job{File, 250 << 20}, time.Second},
		"small scenes":        {"", Training(400), 100 * time.Millisecond},
		"slow scenes":         {"", Training(20000), 20 * time.Second},
		"one client's panels": {"one", Training(20000), 20 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			onFloor(t, func(t *testing.T, f *floor) {
				for range 12 {
					ctx, cancel := context.WithCancel(f.as(flood.client, false))
					defer cancel()
					f.start(ctx, flood.job, flood.length)
				}
				if name == "slow scenes" {
					// Until each has shown that it is slow, they are as good as anyone's.
					time.Sleep(12 * brief)
				}
				for _, presents := range []bool{false, true} {
					if took := f.time(f.as("", presents), picture, 60*time.Millisecond); took > 200*time.Millisecond {
						t.Errorf("60 ms of work took %v, where presents is %v", took, presents)
					}
				}
			})
		})
	}
}

func TestAPictureDoesNotWaitForJobsThatNeverGiveWay(t *testing.T) {
	onFloor(t, func(t *testing.T, f *floor) {
		var deaf atomic.Int64
		for range 4 {
			f.jobs.Go(func() {
				_ = f.Run(t.Context(), png, func(context.Context) error {
					if deaf.Add(1) > 2 {
						t.Error("more figures are drawn than there are cores")
					}
					defer deaf.Add(-1)
					time.Sleep(time.Second)
					return nil
				})
			})
		}
		synctest.Wait()
		if took := f.time(t.Context(), picture, 60*time.Millisecond); took > 60*time.Millisecond+deafAfter {
			t.Errorf("60 ms of work took %v", took)
		}
	})
}

func TestAPresenterPassesAQueueOfPictures(t *testing.T) {
	onFloor(t, func(t *testing.T, f *floor) {
		for range 50 {
			f.start(t.Context(), picture, 60*time.Millisecond)
		}
		ctx := f.as("", true)
		f.start(ctx, Job{Survey, picture.Bytes}, time.Second)
		if took := f.time(ctx, picture, 60*time.Millisecond); took > 80*time.Millisecond {
			t.Errorf("60 ms of work took %v", took)
		}
	})
}

func TestAClientHasHalfOfAQueue(t *testing.T) {
	onFloor(t, func(t *testing.T, f *floor) {
		for range 30 {
			f.start(f.as("hall", false), png, 100*time.Millisecond)
		}
		if used := f.Usage().Used; used != 50<<20 {
			t.Errorf("one address has %d MB", used>>20)
		}
		if took := f.time(f.as("home", false), png, 100*time.Millisecond); took > 200*time.Millisecond {
			t.Errorf("another's figure took %v", took)
		}
	})
}

func TestASlowJobIsStartedAgainOnlyIfOthersNeedItsRoom(t *testing.T) {
	for jobs, most := range map[int]int64{3: 1, 9: 2} {
		onFloor(t, func(t *testing.T, f *floor) {
			starts := make([]atomic.Int64, jobs)
			for i := range jobs {
				f.jobs.Go(func() {
					if err := f.Run(t.Context(), picture, func(ctx context.Context) error {
						starts[i].Add(1)
						return work(2*time.Second, &f.running, &f.peak)(ctx)
					}); err != nil {
						t.Error(err)
					}
				})
			}
			f.jobs.Wait()
			var got int64
			for i := range starts {
				got = max(got, starts[i].Load())
			}
			if got != most {
				t.Errorf("one of %d jobs started %d times", jobs, got)
			}
		})
	}
}

func TestAWaitIsToldOfOnlyIfItLasts(t *testing.T) {
	onFloor(t, func(t *testing.T, f *floor) {
		told := make([][]bool, 3)
		for i := range told {
			ctx := WithNotice(t.Context(), func(waiting bool) { told[i] = append(told[i], waiting) })
			f.start(ctx, Job{File, 90 << 20}, 100*time.Millisecond)
		}
		f.jobs.Wait()
		if got := fmt.Sprint(told); got != "[[] [] [true false]]" {
			t.Error(got)
		}
	})
}

func TestRandomWorkAllEndsWithinTheBudget(t *testing.T) {
	for seed := range uint64(5) {
		onFloor(t, func(t *testing.T, f *floor) {
			random := rand.New(rand.NewPCG(seed, 0))
			var live atomic.Int64
			const largest = 30 << 20
			for range 80 {
				ctx := f.as(fmt.Sprint(random.IntN(6)), random.IntN(10) == 0)
				ctx, cancel := context.WithTimeout(ctx, time.Duration(random.IntN(40_000))*time.Millisecond)
				job, length := Job{Kind(random.IntN(3)), 1 + random.Int64N(largest)}, time.Duration(random.IntN(700))*time.Millisecond
				f.jobs.Go(func() {
					defer cancel()
					err := f.Run(ctx, job, func(ctx context.Context) error {
						// Each queue may have begun one job when the budget was full.
						if now := live.Add(job.Bytes); now > total+2*largest {
							t.Errorf("seed %d: %d MB are in use", seed, now>>20)
						}
						defer live.Add(-job.Bytes)
						return work(length, &f.running, &f.peak)(ctx)
					})
					if err != nil && ctx.Err() == nil {
						t.Errorf("seed %d: %v", seed, err)
					}
				})
				time.Sleep(time.Duration(random.IntN(10)) * time.Millisecond)
			}
		})
	}
}

func TestAPanicIsLoggedAndKeptFromTheUser(t *testing.T) {
	pool := NewPool(2)
	err := pool.Run(t.Context(), Job{}, func(ctx context.Context) error {
		return pace.Each(ctx, 4, func(int) error { panic("secret") })
	})
	var log strings.Builder
	if told := Explain(slog.New(slog.NewTextHandler(&log, nil)), err); told != ErrInternal || !strings.Contains(log.String(), "secret") {
		t.Errorf("the user was told %q, and the log has %q", told, log.String())
	}
	if len(pool.turns.running) > 0 {
		t.Error("its core is still taken")
	}
}

// BenchmarkRun is what the pool adds to a request on an idle server.
func BenchmarkRun(b *testing.B) {
	pool := NewPool(1)
	for b.Loop() {
		if err := pool.Run(b.Context(), picture, pace.Check); err != nil {
			b.Fatal(err)
		}
	}
}
