package main

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"kernelscope/scene"
)

const (
	hogs = 10
	// probeGap spreads the probes over the hogs' fits, from their start on.
	probeGap = 250 * time.Millisecond
)

// hardest returns a scene at the limits of what is accepted. No two are alike.
func hardest(serial int) scene.Scene {
	widths := []float64{0.005, 0.02, 0.05}
	s := moons(scene.MaxPoints, setting{"rbf", "sigma", widths[serial%len(widths)]}, scene.Penalty.Max, serial)
	s.Data.Noise = scene.Noise.SliderMax
	return s
}

func underLoad(ctx context.Context, b *bench) error {
	if err := underHogs(ctx, b); err != nil {
		return err
	}
	return underCrowds(ctx, b)
}

func underHogs(ctx context.Context, b *bench) error {
	heading("Under load",
		"%d connections each hold a scene of 20,000 overlapping points, with σ from 0.005 to 0.05 and C = 10⁹, and send "+
			"another if it ends. Meanwhile one more asks for the default scene %d times, %s apart, each time with a new seed.",
		hogs, b.probes, duration(probeGap))
	var (
		holders          sync.WaitGroup
		serial, refusals atomic.Int64
	)
	lost := make(chan error, hogs)
	// Closing the sockets, which is deferred later and so happens first, ends the holders.
	defer holders.Wait()
	for range hogs {
		hog, err := dial(b.server.Address, "")
		if err != nil {
			return err
		}
		defer hog.close()
		holders.Go(func() {
			for {
				_, err := hog.draw(hardest(int(serial.Add(1))))
				if r, ok := errors.AsType[*refusal](err); ok && r.code == "error.busy" {
					refusals.Add(1)
				} else if err != nil {
					lost <- err
					return
				}
			}
		})
	}

	var outcomes []outcome
	for probe := range b.probes {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case err := <-lost:
			return err
		case <-time.After(probeGap):
		}
		s := scene.Default()
		s.Data.Seed += int64(probe)
		o, err := b.socket.draw(s)
		if err != nil {
			return err
		}
		outcomes = append(outcomes, o)
	}
	targets()
	row("The default scene: median", quantile(outcomes, 0.5, totalTime), "", "")
	timeTarget("The default scene: slowest", quantile(outcomes, 1, totalTime), 250*time.Millisecond)
	row("Hard scenes refused as busy", refusals.Load(), "", "")
	memoryTarget(b.server)
	return nil
}
