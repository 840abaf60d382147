// Command bench measures the real server and its page against their targets, and
// prints Markdown tables. Run it from the repository, on a quiet machine:
//
//	go run ./bench [-only SECTION] [-quick] [-beside COMMIT]
//
// The baseline needs scikit-learn, whose interpreter KERNELSCOPE_PYTHON names.
// The page and the worker need Node and Chromium, as their tests do.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// section is one table. Each gets a fresh server, which has seen no scene and
// whose peak memory is its own.
type section struct {
	name string
	run  func(context.Context, *bench) error
}

var sections = []section{
	{"baseline", againstBaseline},
	{"solver", solverAlone},
	{"sweep", sweeps},
	{"general", generalPath},
	{"machines", machinesAgainstBaseline},
	{"options", everyOption},
	{"hardest", hardestCommittees},
	{"large", large},
	{"datasets", defaultScenes},
	{"landscape", landscapes},
	{"load", underLoad},
	{"class", wholeClass},
	{"opening", inBrowser("opening")},
	{"site", inBrowser("site")},
	{"drag", inBrowser("drag")},
	{"worker", inWorker},
}

// effort is how many measurements to take.
type effort struct {
	seeds int
	// smallScenes and largeScenes are the random scenes at 200 and 2,000 points.
	smallScenes, largeScenes int
	// cornerStride thins the sliders' corners.
	cornerStride int
	// probes are the default scenes asked for under load.
	probes int
	// lasting is how long each load of a class goes on.
	lasting time.Duration
}

var (
	thorough = effort{seeds: 5, smallScenes: 1000, largeScenes: 200, cornerStride: 1, probes: 40, lasting: 30 * time.Second}
	quick    = effort{seeds: 1, smallScenes: 60, largeScenes: 15, cornerStride: 11, probes: 8, lasting: 2 * time.Second}
)

// bench is what a section measures with.
type bench struct {
	effort
	server *server
	socket *socket
	// beside is a commit whose page is measured in the same run, or empty.
	beside string
	// baseline is measured by the first section that needs it.
	baseline *baseline
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() error {
	var names []string
	for _, s := range sections {
		names = append(names, s.name)
	}
	only := flag.String("only", "", "run one `SECTION`: "+strings.Join(names, ", "))
	brief := flag.Bool("quick", false, "take a few measurements only, to check that it works")
	beside := flag.String("beside", "", "time the page of another `COMMIT` too")
	flag.Parse()
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q; see -help", flag.Arg(0))
	}
	if *only != "" && !slices.Contains(names, *only) {
		return fmt.Errorf("no section is called %q; there are %s", *only, strings.Join(names, ", "))
	}
	b := &bench{effort: thorough, beside: *beside}
	if *brief {
		b.effort = quick
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	fmt.Printf("%s on %s/%s with %d cores. Client and server share them, over loopback.\n",
		runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	// A section that fails, say for want of Python, does not keep the rest from running.
	var failures error
	for _, s := range sections {
		if (*only == "" || *only == s.name) && ctx.Err() == nil {
			if err := b.measure(ctx, s); err != nil {
				failures = errors.Join(failures, fmt.Errorf("%s: %w", s.name, err))
			}
		}
	}
	return failures
}

func (b *bench) measure(ctx context.Context, s section) (err error) {
	if b.server, err = startServer(ctx, "."); err != nil {
		return err
	}
	defer b.server.Stop()
	if b.socket, err = dial(b.server.Address, ""); err != nil {
		return err
	}
	defer b.socket.close()
	// A page has always drawn something before a slider moves. No section times this scene.
	warmUp := moons(200, setting{"rbf", "sigma", 1}, 3, -1)
	if _, err := b.socket.draw(warmUp); err != nil {
		return err
	}
	return s.run(ctx, b)
}
