package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"time"

	"kernelscope/web/rooms"
)

const (
	mostMemory = 500e6
	mostDelay  = 500 * time.Millisecond
)

// underCrowds puts each crowd on a server of its own. KERNELSCOPE_CROWD picks those whose name holds it.
func underCrowds(ctx context.Context, b *bench) error {
	heading("Memory and fairness",
		"Each load comes from one address, and runs until it has finished or for %v. Meanwhile a bystander, and then a presenter in "+
			"a room that was opened under the load, each ask for a new scene of 2,000 moons under the RBF, and rest for %s. "+
			"The targets are %s and, for the slowest scene, %s.",
		b.lasting, duration(probeGap), megabytes(mostMemory), duration(mostDelay))
	table("Load", "Finished", "Refused", "After", "Peak memory", "Bystander: median", "Slowest", "Presenter: median", "Slowest", "Met")
	for _, c := range crowds {
		if !strings.Contains(c.name, os.Getenv("KERNELSCOPE_CROWD")) {
			continue
		}
		if err := underCrowd(ctx, c, b.lasting); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
	}
	return nil
}

func underCrowd(ctx context.Context, c crowd, lasting time.Duration) error {
	s, err := startServer(ctx, ".")
	if err != nil {
		return err
	}
	defer s.Stop()
	ctx, disperse := context.WithCancel(ctx)
	defer disperse()
	t := &throng{address: s.Address}
	if err := c.gather(ctx, t); err != nil {
		return err
	}
	start := time.Now()
	during, over := context.WithTimeout(ctx, lasting)
	defer over()
	go func() {
		defer over()
		t.run(ctx)
	}()
	bystander, presenter, err := probe(during, s)
	if failure := t.failure.Load(); failure != nil {
		err = errors.Join(err, *failure)
	}
	if err != nil {
		return err
	}
	peak, slowest := s.PeakMemory(), max(quantile(bystander, 1, totalTime), quantile(presenter, 1, totalTime))
	row(c.name, fmt.Sprint(t.finished.Load(), " of ", len(t.requests)), t.refused.Load(), time.Since(start), megabytes(peak),
		quantile(bystander, 0.5, totalTime), quantile(bystander, 1, totalTime), quantile(presenter, 0.5, totalTime), quantile(presenter, 1, totalTime),
		map[bool]string{true: "yes", false: "**no**"}[0 < peak && peak <= mostMemory && slowest <= mostDelay && t.refused.Load() == 0])
	return nil
}

// probe times a bystander's and a presenter's scenes until ctx ends, and at least once.
func probe(ctx context.Context, s *server) (bystander, presenter []outcome, err error) {
	time.Sleep(probeGap) // for the load to arrive
	var keys rooms.Keys
	if err := s.call(http.MethodPost, "/api/rooms", &keys); err != nil {
		return nil, nil, err
	}
	desk, err := dial(s.Address, "")
	if err != nil {
		return nil, nil, err
	}
	defer desk.close()
	lectern, err := dial(s.Address, "room="+keys.Code+"&seat="+keys.Seat)
	if err != nil {
		return nil, nil, err
	}
	defer lectern.close()
	lectern.token = keys.Token
	for seed := 1000; ; seed += 2 {
		own, ownErr := desk.draw(moons(2000, defaultRBF, 10, seed))
		shown, shownErr := lectern.draw(moons(2000, defaultRBF, 10, seed+1))
		bystander, presenter = append(bystander, own), append(presenter, shown)
		if err := errors.Join(ownErr, shownErr); err != nil || sleepUntil(ctx, time.Now().Add(probeGap)) != nil {
			return bystander, presenter, err
		}
	}
}
