package questions

import (
	"context"
	"sync/atomic"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/engine/picture"
	"kernelscope/engine/trick"
	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/trained"
)

// spot is a point in the user's units and as the kernel sees it.
type spot struct {
	At     [2]float64 `json:"at"`
	Scaled [2]float64 `json:"scaled"`
}

func spotOf(m *engine.Model, p geom.Point) spot {
	scaled := m.Scaler.Apply(p)
	return spot{[2]float64{p.X, p.Y}, [2]float64{scaled.X, scaled.Y}}
}

type keptLift struct {
	model   *engine.Model
	options picture.Options
	lift    *picture.Lift
}

// liftOf returns a fit's 3D view. Only the latest is kept, since views are countless.
func liftOf(ctx context.Context, in *Inquiry, fit *trained.Fit) (*picture.Lift, error) {
	slot, _ := trained.Recall(in.Subject, "lift", func() (*atomic.Pointer[keptLift], error) { // This cannot fail.
		return &atomic.Pointer[keptLift]{}, nil
	})
	options := fit.Options(in.heldView(fit.Model.Points))
	options.Draft, options.Slack = true, false
	if kept := slot.Load(); kept != nil && kept.model == fit.Model && kept.options == options {
		return kept.lift, nil
	}
	drawn, err := picture.Draw(ctx, fit.Model, options)
	if err != nil {
		return nil, err
	}
	slot.Store(&keptLift{fit.Model, options, &drawn.Lift})
	return &drawn.Lift, nil
}

type pointAnswer struct {
	spot
	terms
	verdict
	Index int `json:"index"`
	// Own is the place of its class, if points are drawn by class.
	Own    *int         `json:"own,omitempty"`
	Kind   picture.Kind `json:"kind"`
	Lifted geom.Vec3    `json:"lifted"`
	// Share is absent if no one machine that saw the point is on show.
	Share *share `json:"share,omitempty"`
	// Supports counts the machines on show that it is a support vector of.
	Supports int `json:"supports"`
}

// share is a point's part in one machine.
type share struct {
	Coef    float64 `json:"coef"`
	AtCap   bool    `json:"atCap"`
	Measure float64 `json:"measure"`
	Slack   float64 `json:"slack"`
	Role    string  `json:"role,omitempty"`
}

type pointArgs struct {
	scene.Variant
	Index int
}

// pointDetails describes a training point, or answers null if the model has no such point.
func pointDetails(ctx context.Context, in *Inquiry, args pointArgs) (any, error) {
	fit, err := in.viewed(ctx, &args.Variant, "", nil)
	if err != nil {
		return nil, err
	}
	m, i := fit.Model, args.Index
	if i < 0 || i >= len(m.Points) {
		return nil, nil
	}
	lift, err := liftOf(ctx, in, fit)
	if err != nil {
		return nil, err
	}
	scores, err := m.Scores(ctx)
	if err != nil {
		return nil, err
	}
	answer := pointAnswer{spot: spotOf(m, m.Points[i]), terms: termsOf(m), Index: i, Kind: lift.Kind, Lifted: lift.Points[i]}
	answer.verdict, _ = verdictAt(m, m.Points[i]) // Training refuses an f that is undefined at a point.
	answer.Score = trick.Clean(scores[i], trick.Size(m, scores))
	if fit.Labelled() {
		answer.Own = new(geom.Class(m.Labels[i]))
	}
	for _, member := range m.Members() {
		if (fit.Together || member == m) && member.Bounded() && member.Coef[i] != 0 {
			answer.Supports++
		}
	}
	if fit.Together {
		answer.Pair = nil
	} else if score := answer.Score; trick.Seen(m, i) {
		answer.Share = &share{m.Coef[i], m.AtBound(i), trick.Measure(m, i, score), m.Slack(i, score), roleName(m, trick.RoleOf(m, i, score))}
	}
	return answer, nil
}

const (
	listedVotes = 40
	shadeCells  = 128
	shadeSteps  = 100
)

// heat is a square of values, each a share of the largest.
type heat struct {
	Shares  frame.Ref `json:"shares"`
	Largest float64   `json:"largest"`
}

func packHeat(b *frame.Builder, shares []float64, largest float64) *heat {
	return &heat{b.Values(len(shares), shadeSteps, func(i int) float64 { return shares[i] }), largest}
}

type ballot struct {
	verdict
	Lifted geom.Vec3    `json:"lifted"`
	Drop   *trick.Drop  `json:"drop,omitempty"`
	Bias   float64      `json:"bias"`
	Count  int          `json:"count"`
	Votes  []trick.Vote `json:"votes"` // the largest
	Rest   float64      `json:"rest"`  // the sum of the others
	// Base is set if the votes are the features'. Then Bias is f at this training point.
	Base *int `json:"base,omitempty"`
}

type probeAnswer struct {
	spot
	terms
	Ballot *ballot `json:"ballot,omitempty"` // absent where f is undefined
	Shade  *heat   `json:"shade,omitempty"`
}

type probeArgs struct {
	At    *[2]float64
	Shade bool
}

// probeVotes takes f apart at a new point. One that is not in the window is put near the boundary, and in regression any is put on the curve.
func probeVotes(ctx context.Context, in *Inquiry, fit *trained.Fit, args probeArgs) (any, error) {
	m, view := fit.Model, in.heldView(fit.Model.Points)
	var p geom.Point
	var err error
	if args.At != nil {
		p = geom.Point{X: args.At[0], Y: args.At[1]}
	}
	regresses := m.Traits.Task == machine.Regress
	if regresses {
		p.Y = view.Window.YMin
	}
	if args.At == nil || !view.Window.Contains(p) {
		if p, err = trick.NearBoundary(ctx, m); err != nil {
			return nil, err
		}
	}
	lift, err := liftOf(ctx, in, fit)
	if err != nil {
		return nil, err
	}
	if y := m.Decision(p); regresses && geom.Finite(y) {
		p.Y = y
	}
	answer := probeAnswer{spot: spotOf(m, p), terms: termsOf(m)}
	if answer.Ballot, err = ballotAt(ctx, fit, lift, p); err != nil || !args.Shade {
		return answer, err
	}
	shares, largest, err := trick.Similarity(ctx, m, p, *view.Window, shadeCells)
	answer.Shade = packHeat(in.Builder, shares, largest)
	return answer, err
}

func ballotAt(ctx context.Context, fit *trained.Fit, lift *picture.Lift, p geom.Point) (*ballot, error) {
	m := fit.Model
	votes, err := trick.Votes(ctx, m, p)
	v, defined := verdictAt(m, p)
	b := &ballot{verdict: v, Lifted: lift.At(p), Bias: m.B}
	if byFeature, base, ok := trick.FeatureVotes(m, p); ok {
		votes, b.Base, b.Bias = byFeature, &base, m.Decision(m.Points[base])
	}
	listed := min(listedVotes, len(votes))
	b.Count, b.Votes, b.Rest = len(votes), votes[:listed], trick.Total(votes[listed:])
	if err != nil || !defined || !geom.Finite(trick.Total(votes), b.Lifted[0], b.Lifted[1], b.Lifted[2]) {
		return nil, err
	}
	if drop, ok := trick.DropToPlane(lift, b.Lifted, b.Score); ok && !fit.Together && !lift.Standing {
		b.Drop = &drop
	}
	return b, nil
}
