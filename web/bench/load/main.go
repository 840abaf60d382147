// Command load measures the server under a hall full of students. It builds the
// real server, runs it on loopback, prints a Markdown table and stops.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"time"

	"kernelscope/web/bench/child"
)

const (
	// grace is how long after the last change its picture may still arrive.
	grace = 10 * time.Second
	// rest is how long the server is left alone before it is compared with its start.
	rest = 6 * time.Second
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run() error {
	followers := flag.Int("followers", 1000, "followers in the room")
	stalled := flag.Int("stalled", 50, "how many of them never read")
	explorers := flag.Int("explorers", 200, "students who explore alone")
	duration := flag.Duration("duration", 30*time.Second, "how long each of the two loads lasts")
	flag.Parse()
	if *stalled < 0 || *followers <= *stalled || *explorers < 1 || *duration < time.Second {
		return errors.New("want at least one reading follower, one explorer and one second")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	process, err := child.Start(ctx)
	if err != nil {
		return err
	}
	defer process.Stop()
	s := &server{process}

	before, err := s.usage()
	if err != nil {
		return err
	}
	fmt.Printf("%s, %s/%s, %d cores, %v a load.\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), *duration)
	fmt.Println("| Load | Median | 95% | 99% | Slowest | Ended on the last scene | Update, mean and largest | Server's processor time | Peak resident so far |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- | --- | --- |")
	for _, load := range []struct {
		name string
		run  func() (*results, error)
	}{
		{
			fmt.Sprintf("%d followers, %d never reading, %d changes a second", *followers, *stalled, time.Second/presenterGap),
			func() (*results, error) { return lecture(ctx, s, *followers, *stalled, *duration) },
		},
		{
			fmt.Sprintf("%d explorers, %d changes a second each", *explorers, time.Second/explorerGap),
			func() (*results, error) { return lab(ctx, s, *explorers, *duration) },
		},
	} {
		busy := s.ProcessorTime()
		measured, err := load.run()
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %s | %s | %s |\n", load.name, measured, seconds(s.ProcessorTime()-busy), megabytes(s.PeakMemory()))
	}

	if err := sleepUntil(ctx, time.Now().Add(rest)); err != nil {
		return err
	}
	after, err := s.usage()
	if err != nil {
		return err
	}
	fmt.Println("\n| Idle | Sockets | Goroutines | Live heap | Resident |\n| --- | --- | --- | --- | --- |")
	fmt.Printf("| Before anyone came | %s |\n| %v after everyone left | %s |\n", before, rest, after)
	return nil
}

func sleepUntil(ctx context.Context, moment time.Time) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(time.Until(moment)):
		return nil
	}
}

// unknown stands for a figure that only Linux gives.
const unknown = "not measured"

func megabytes(bytes uint64) string {
	if bytes == 0 {
		return unknown
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
}

func seconds(d time.Duration) string {
	if d == 0 {
		return unknown
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}
