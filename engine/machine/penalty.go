package machine

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"gonum.org/v1/gonum/floats"

	"kernelscope/engine/field"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/solver"
)

const (
	// Above manyPoints, a sample gives the first C.
	manyPoints = 1000
	// Even the roughest trial usually has its ν to within a hundredth.
	roughest = 0.2
	// A laborious trial with manyFree points whose log ν is a farMiss counts as a rough one, since
	// SMO closes that gap far more cheaply than a shortcut's steps on so large a basis.
	manyFree, farMiss = 512, 0.15
	// After a trial with more free points than crowded, the next has about as many, and SMO is the cheaper way.
	crowded = 1024
	// mostLaborious trials are enough for a few of those, and a shortcut that outgrows its basis twice.
	mostLaborious = 6
)

// penaltySearch solves the SVM for one C after another, each from the last's solution.
type penaltySearch struct {
	in       Input
	settings solver.Settings
	started  time.Time
	// leeway is the share by which the wanted ν may be missed.
	wanted, leeway, c float64
	// shortcuts is how many more trials may be abandoned as laborious.
	shortcuts int
	// rough, if positive, is the violation at which a trial stops.
	rough float64
	found solver.Solution
	// abandoned reports that only the coefficients of what was found are valid.
	abandoned bool
	// earlier is the coefficients of the trial before, at earlierC.
	earlier  []float64
	earlierC float64
}

// try solves for a C, and returns the ν that it stands for. If that proves laborious, it tries the C of a shortcut instead.
func (p *penaltySearch) try(ctx context.Context, c float64) (nu float64, err error) {
	posed, settings, before := NuSVM{C: c}.Pose(p.in), p.remaining(), p.found.Iterations
	// Far from the last C, its solution is no better a start than none.
	if p.found.Coef != nil && (p.abandoned || p.found.Violation <= roughest) && math.Abs(math.Log(c/p.c)) < 2 {
		posed.Start, posed.StartPlane = p.predict(c), p.found.Plane
	}
	posed.Hasty, settings.Target = p.shortcuts > 0, max(settings.Target, p.rough)
	if free := p.free(); free > crowded {
		posed.Free = free
	}
	p.earlierC, p.earlier = p.c, p.found.Coef
	p.found, err = solver.Solve(ctx, posed, settings)
	p.c, p.found.Iterations = c, p.found.Iterations+before
	nu = floats.Norm(p.found.Coef, 1) / c / float64(len(p.in.Points))
	if p.abandoned = errors.Is(err, solver.ErrLaborious); !p.abandoned {
		return nu, err
	}
	if p.shortcuts--; p.shortcuts > 0 && p.free() > manyFree && math.Abs(math.Log(nu/p.wanted)) > farMiss && c < p.highest()/2 {
		p.rough = roughest
		return nu, nil
	}
	if err = p.shortcut(ctx); err != nil {
		return 0, err
	}
	return p.try(ctx, p.c)
}

// free counts the coefficients that are on neither bound.
func (p *penaltySearch) free() int {
	return floats.Count(func(a float64) bool { return a != 0 && math.Abs(a) < p.c }, p.found.Coef)
}

// shortcut goes from an abandoned trial to the wanted ν, with C as one more unknown. That costs about one laborious trial.
func (p *penaltySearch) shortcut(ctx context.Context) error {
	posed, sum := NuSVM{C: p.c}.Pose(p.in), p.wanted*float64(len(p.in.Points))
	// No step of the free points could bring the sum down past what is on the bounds.
	if bounded := floats.Count(func(a float64) bool { return math.Abs(a) == p.c }, p.found.Coef); float64(bounded) <= sum {
		posed.Start = p.found.Coef
	}
	found, margin, err := solver.Margin(ctx, posed, sum*p.c, p.c/p.highest(), p.remaining())
	if err != nil {
		return err
	}
	c := p.c / margin
	found.Plane = found.Scaled(1/margin, 0).Plane
	for i, a := range found.Coef {
		found.Coef[i] = a / p.c * c // In this order, one on a bound lands exactly on the new one.
	}
	if found.Converged {
		p.shortcuts, p.rough = 0, 0
	}
	found.Iterations += p.found.Iterations
	p.c, p.found, p.earlier = c, found, nil
	return nil
}

// remaining returns the settings with the time that is left.
func (p *penaltySearch) remaining() solver.Settings {
	settings := p.settings
	if settings.TimeLimit > 0 {
		settings.TimeLimit = max(1, settings.TimeLimit-time.Since(p.started))
	}
	return settings
}

// highest is the C past which the ν-SVM's own margin is thinner than any solver's tolerance for it.
func (p *penaltySearch) highest() float64 { return 1e6 / min(1, p.in.spread()) }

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
func (p *penaltySearch) guess(ctx context.Context) float64 {
	const stride = 7 // An odd stride keeps classes that alternate.
	n, wanted := len(p.in.Points), p.wanted
	sample := &penaltySearch{in: Input{Kernel: p.in.Kernel}, settings: solver.Settings{TimeLimit: p.settings.TimeLimit}, started: p.started, wanted: wanted, leeway: 0.02}
	for i := 0; i < n && n > manyPoints; i += stride {
		sample.in.Points, sample.in.Targets = append(sample.in.Points, p.in.Points[i]), append(sample.in.Targets, p.in.Targets[i])
	}
	if len(sample.in.Points) > 0 && wanted < mostNu(sample.in.Targets) {
		_ = sample.run(ctx) // Even a refusal leaves the nearest C, and the whole search meets any other error again.
	}
	// Where most support vectors are free, the kernel can fit single points, and more of them call for a higher C.
	if 2*sample.free() > floats.Count(func(a float64) bool { return a != 0 }, sample.found.Coef) {
		return 2 * sample.c
	}
	return cmp.Or(sample.c/stride, 25/(float64(n)*wanted*wanted*wanted*p.in.spread()))
}

// run finds the C for the wanted ν.
func (p *penaltySearch) run(ctx context.Context) error {
	const mostTrials = 100
	n, wanted, search := float64(len(p.in.Points)), p.wanted, newSecants(math.Log(p.highest()))
	c := min(p.highest(), p.guess(ctx))
	p.shortcuts = mostLaborious
	// Rough trials are more, and where rows must be evaluated again each costs too much. With few features and points, an exact one is as cheap.
	if _, explicit := kernel.AsExplicit(p.in.Kernel); (n > manyPoints || !explicit) && solver.KeepsEveryRow(len(p.in.Points)) {
		p.rough = roughest
	}
	for range mostTrials {
		nu, err := p.try(ctx, c)
		now := trial{at: math.Log(p.c), miss: math.Log(nu / wanted), rough: p.rough}
		search.note(now)
		topmost := nu > wanted && now.at > search.highest-1e-9
		switch {
		case err != nil:
			return err
		case now.rough == 0 && (math.Abs(nu-wanted) <= p.leeway*wanted+1e-3*min(1/n, wanted) || search.closed()):
			return nil
		case !p.abandoned && p.settings.TimeLimit > 0 && time.Since(p.started) > p.settings.TimeLimit:
			p.found.Converged = false
			return nil
		case now.rough == 0 && topmost:
			return NuSVM{Nu: wanted}.Limit([]Input{p.in}, math.Floor(1000*nu+1)/1000)
		}
		// The next trial is as exact as its miss is likely to be small, and only an exact one can end the search.
		next := search.next()
		if p.rough > 0 {
			p.rough = max(min(p.rough, math.Abs(now.miss)/14), min(roughest, math.Abs(next-now.at)/10))
		}
		if p.rough < solver.Tolerance || topmost || search.closed() {
			p.rough = 0
		}
		c = math.Exp(next)
	}
	p.found.Converged = false
	return nil
}

// centreMargins settles a tie. With no point on it, a class's margin may lie anywhere in a gap
// between points, and a range of C has the same ν. LIBSVM takes the middle of the gap. At the largest ν the
// gap has no end and LIBSVM no answer, so the margin goes on the last point, where a ν just below has it.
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
		} else if math.IsInf(outside[class], 1) {
			outside[class] = inside[class]
		}
	}
	if level := (inside[0] + outside[0] + inside[1] + outside[1]) / 4; level > 0 && geom.Finite(level) {
		p.shortcuts = 0
		_, err = p.try(ctx, min(p.c/level, max(p.c, p.highest())))
	}
	return err
}
