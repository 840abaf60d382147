package machine

import (
	"cmp"
	"context"
	"math"
	"time"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/param"
	"kernelscope/engine/solver"
	"kernelscope/locale"
)

var nuFamily = Family{
	Name: "nu-svm", Title: locale.Words{En: "ν-SVM", Zh: "ν-支持向量机"}, Params: []param.Param{share(0.5)},
	Build: func(s Spec) Machine { return NuSVM{Nu: s.Params["nu"]} },
}

func share(initial float64) param.Param {
	return param.Param{
		Name: "nu", Label: locale.Words{En: "Share", Zh: "比例"}, Symbol: "ν",
		Default: initial, Min: 1e-6, Max: 1, SliderMin: 0.01, SliderMax: 1,
	}
}

// NuSVM is the ν-SVM with its margins at ±1. That is the SVM whose C makes Σα = νnC.
type NuSVM struct {
	Nu float64
	// C is that penalty, once it has been found.
	C float64
}

// Traits implements Machine.
func (NuSVM) Traits() Traits { return Traits{Task: Classify, Edge: 1, Definite: true} }

// Pose implements Bounded.
func (m NuSVM) Pose(in Input) solver.Problem {
	in.C, in.Weights = cmp.Or(m.C, math.MaxFloat64), nil
	return SVM{}.Pose(in)
}

// Learn implements Machine.
func (m NuSVM) Learn(ctx context.Context, in Input, s solver.Settings) (Result, error) {
	if m.C > 0 {
		return solve(ctx, m, in, s)
	}
	if most := mostNu(in.Targets); m.Nu > most+1e-12 {
		return Result{}, locale.Refuse("error.machine.nu.large", "value", m.Nu, "nearest", math.Floor(1000*most+1e-9)/1000)
	}
	if s.Rows == nil {
		s.Rows = new(solver.Rows)
		defer s.Rows.Release()
	}
	search := &penaltySearch{in: in, settings: s, started: time.Now(), leeway: 2e-5}
	err := search.run(ctx, m.Nu)
	if err == nil {
		err = search.centreMargins(ctx)
	}
	return Result{Solution: search.found, Settled: NuSVM{m.Nu, search.c}}, err
}

const (
	// Above manyPoints, a sample gives the first C, and the first trials are rough.
	manyPoints = 1000
	// Even the roughest trial usually has its ν to within a hundredth.
	roughest = 0.2
)

// penaltySearch solves the SVM for one C after another, each from the last's solution.
type penaltySearch struct {
	in       Input
	settings solver.Settings
	started  time.Time
	// leeway is the share by which ν may be missed.
	leeway, c float64
	// rough, if positive, is the violation at which a trial stops.
	rough float64
	found solver.Solution
	// earlier is the coefficients of the trial before, at earlierC.
	earlier  []float64
	earlierC float64
}

// try solves for a C, and returns the ν that it stands for.
func (p *penaltySearch) try(ctx context.Context, c float64) (nu float64, err error) {
	posed, settings, before := NuSVM{C: c}.Pose(p.in), p.settings, p.found.Iterations
	// Far from the last C, its solution is no better a start than none.
	if p.found.Coef != nil && p.found.Violation <= roughest && math.Abs(math.Log(c/p.c)) < 2 {
		posed.Start = p.predict(c)
	}
	settings.Target = max(settings.Target, p.rough)
	p.earlierC, p.earlier = p.c, p.found.Coef
	if settings.TimeLimit > 0 {
		settings.TimeLimit = max(1, settings.TimeLimit-time.Since(p.started))
	}
	p.found, err = solver.Solve(ctx, posed, settings)
	p.c, p.found.Iterations = c, p.found.Iterations+before
	return floats.Norm(p.found.Coef, 1) / c / float64(len(p.in.Points)), err
}

// predict returns a feasible start for a C. A coefficient on a bound is in proportion to C,
// and one that stays free is a straight line in C, which the last two trials give.
func (p *penaltySearch) predict(c float64) []float64 {
	start, extra := make([]float64, len(p.found.Coef)), make([]float64, len(p.found.Coef))
	var sums [2]float64 // of the extras of each sign, which must cancel
	side := func(extra float64) int { return geom.Class(math.Copysign(1, extra)) }
	for i, a := range p.found.Coef {
		label := p.in.Targets[i]
		free := func(a, c float64) bool { return 0 < label*a && label*a < c }
		if start[i] = a / p.c * c; p.earlier == nil || !free(a, p.c) || !free(p.earlier[i], p.earlierC) {
			continue
		}
		if along := a + (a-p.earlier[i])*(c-p.c)/(p.c-p.earlierC); free(along, c) {
			extra[i] = along - start[i]
			sums[side(extra[i])] += math.Abs(extra[i])
		}
	}
	for i, e := range extra {
		if e != 0 {
			start[i] += e * min(sums[0], sums[1]) / sums[side(e)]
		}
	}
	return start
}

// guess returns a first C. Of many points a sample gives a close one, since nC sets the balance of margin and slack.
func (p *penaltySearch) guess(ctx context.Context, wanted float64) float64 {
	const stride = 7 // An odd stride keeps classes that alternate.
	n := len(p.in.Points)
	sample := &penaltySearch{in: Input{Kernel: p.in.Kernel}, settings: solver.Settings{TimeLimit: p.settings.TimeLimit}, started: p.started, leeway: 0.02}
	for i := 0; i < n && n > manyPoints; i += stride {
		sample.in.Points, sample.in.Targets = append(sample.in.Points, p.in.Points[i]), append(sample.in.Targets, p.in.Targets[i])
	}
	if len(sample.in.Points) > 0 && wanted < mostNu(sample.in.Targets) {
		_ = sample.run(ctx, wanted) // Even a refusal leaves the nearest C, and the whole search meets any other error again.
	}
	return cmp.Or(sample.c/stride, 25/(float64(n)*wanted*wanted*wanted*p.in.spread()))
}

// mostNu is twice the smaller class's share.
func mostNu(targets []float64) float64 {
	return 1 - math.Abs(floats.Sum(targets))/float64(len(targets))
}

// run finds the C for a ν. Log ν falls with log C, nearly in a line, so secants are quick.
func (p *penaltySearch) run(ctx context.Context, wanted float64) error {
	const mostTrials, longestStep, lastStep, usualSlope = 100, 5, 3, -0.35
	// Past this C, the ν-SVM's own margin is thinner than any solver's tolerance for it.
	n, highest := float64(len(p.in.Points)), math.Log(1e6/min(1, p.in.spread()))
	low, high := math.Inf(-1), math.Inf(1)
	at := min(highest, math.Log(p.guess(ctx, wanted)))
	lastAt, lastMiss, overshot := math.NaN(), math.NaN(), false
	// Rough trials are more, and where rows must be evaluated again each costs too much.
	if n > manyPoints && solver.KeepsEveryRow(len(p.in.Points)) {
		p.rough = roughest
	}
	for range mostTrials {
		nu, err := p.try(ctx, math.Exp(at))
		miss, rough := math.Log(nu/wanted), p.rough
		// The next trial is as exact as its miss is likely to be small, and only an exact one can end the search.
		if p.rough = min(rough, math.Abs(miss)/14); p.rough < solver.Tolerance || at >= highest && nu > wanted {
			p.rough = 0
		}
		switch {
		case err != nil:
			return err
		case rough == 0 && (math.Abs(nu-wanted) <= p.leeway*wanted+1e-3*min(1/n, wanted) || high-low < 1e-6):
			return nil
		case p.settings.TimeLimit > 0 && time.Since(p.started) > p.settings.TimeLimit:
			p.found.Converged = false
			return nil
		case rough == 0 && nu > wanted && at >= highest:
			return locale.Refuse("error.machine.nu.small", "value", wanted, "nearest", min(math.Floor(1000*nu+1)/1000, mostNu(p.in.Targets)))
		case rough > 0:
			// It may be on the wrong side, so it brackets nothing.
			overshot = overshot || nu < wanted
		case nu > wanted:
			low = at
		default:
			high = at
		}
		slope := (miss - lastMiss) / (at - lastAt)
		if math.IsNaN(slope) {
			slope = usualSlope
		}
		next := at + max(-longestStep, min(longestStep, -miss/min(slope, -1e-12)))
		if bracketed := geom.Finite(low, high); bracketed && (next <= low || next >= high || math.Abs(miss) > 0.7*math.Abs(lastMiss)) {
			next = (low + high) / 2
		} else if !bracketed && !overshot && nu > wanted && next > highest-lastStep {
			next = highest // Trials are dearest up there, and this one can settle a refusal.
		}
		lastAt, lastMiss, at = at, miss, min(next, highest)
	}
	p.found.Converged = false
	return nil
}

// centreMargins settles a tie. With no point on it, a class's margin may lie anywhere in a gap
// between points, and a range of C has the same ν. LIBSVM takes the middle of the gap.
func (p *penaltySearch) centreMargins(ctx context.Context) error {
	const loose = 2e-3
	var terms []field.Term
	var pinned [2]bool
	for i, a := range p.found.Coef {
		if part := math.Abs(a) / p.c; loose < part && part < 1-loose {
			pinned[geom.Class(p.in.Targets[i])] = true
		}
		if a != 0 {
			terms = append(terms, field.Term{Centre: p.in.Points[i], Weight: a})
		}
	}
	if pinned[0] && pinned[1] || !p.found.Converged || p.found.Plane != nil {
		return nil
	}
	scores, err := field.Values(ctx, field.Sum(p.in.Kernel, terms, p.found.B), p.in.Points)
	if err != nil {
		return err
	}
	inside, outside := [2]float64{math.Inf(-1), math.Inf(-1)}, [2]float64{math.Inf(1), math.Inf(1)}
	for i, label := range p.in.Targets {
		if class := geom.Class(label); math.Abs(p.found.Coef[i]) > p.c/2 {
			inside[class] = max(inside[class], label*scores[i])
		} else {
			outside[class] = min(outside[class], label*scores[i])
		}
	}
	for class, held := range pinned {
		if held {
			inside[class], outside[class] = 1, 1
		}
	}
	if level := (inside[0] + outside[0] + inside[1] + outside[1]) / 4; level > 0 && geom.Finite(level) {
		_, err = p.try(ctx, p.c/level)
	}
	return err
}
