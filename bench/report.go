package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// heading starts a section, with a paragraph on its method.
func heading(title, method string, values ...any) {
	fmt.Printf("\n## %s\n\n%s\n", title, fmt.Sprintf(method, values...))
}

// table starts a table, whose rows are printed as they are measured.
func table(columns ...string) {
	fmt.Printf("\n| %s |\n|%s\n", strings.Join(columns, " | "), strings.Repeat(" --- |", len(columns)))
}

func row(cells ...any) {
	for _, cell := range cells {
		if d, ok := cell.(time.Duration); ok {
			cell = duration(d)
		}
		fmt.Printf("| %v ", cell)
	}
	fmt.Println("|")
}

// targets starts the table that target adds to.
func targets() { table("Measure", "Measured", "Target", "Met") }

func target(measure string, measured any, goal string, met bool) {
	verdict := "**no**"
	if met {
		verdict = "yes"
	}
	row(measure, measured, goal, verdict)
}

func timeTarget(measure string, measured, most time.Duration) {
	target(measure, measured, "within "+duration(most), measured <= most)
}

// memoryTarget reports the server's peak memory since it started.
func memoryTarget(s *server) {
	peak := s.PeakMemory()
	target("Peak memory of the server", megabytes(peak), "within 500 MB", 0 < peak && peak <= 500e6)
}

func megabytes(bytes uint64) string {
	if bytes == 0 {
		return "not measured on this system"
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
}

func duration(d time.Duration) string {
	if d >= 999500*time.Microsecond {
		return fmt.Sprintf("%.3g s", d.Seconds())
	}
	return fmt.Sprintf("%.3g ms", 1000*d.Seconds())
}

func kilobytes(bytes int) string { return fmt.Sprintf("%.1f kB", float64(bytes)/1000) }

func times(ratio float64) string { return fmt.Sprintf("%.1f×", ratio) }

// quantile returns the least measure that the given share of the items do not exceed.
func quantile[Item any, Measure ~int | ~int64](items []Item, share float64, of func(Item) Measure) Measure {
	measures := make([]Measure, len(items))
	for i, item := range items {
		measures[i] = of(item)
	}
	slices.Sort(measures)
	return measures[max(1, int(math.Ceil(share*float64(len(items)))))-1]
}

func totalTime(o outcome) time.Duration { return o.total }
func firstTime(o outcome) time.Duration { return o.first }
func frameBytes(o outcome) int          { return o.bytes }

func unconverged(outcomes []outcome) []outcome {
	return slices.DeleteFunc(slices.Clone(outcomes), func(o outcome) bool { return o.converged })
}

func convergenceTarget(measure string, outcomes []outcome) {
	failures := len(unconverged(outcomes))
	target(measure, fmt.Sprintf("%d of %d", len(outcomes)-failures, len(outcomes)), "all", failures == 0)
}

func geometricMean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += math.Log(v)
	}
	return math.Exp(sum / float64(len(values)))
}
