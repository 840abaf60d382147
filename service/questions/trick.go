package questions

import (
	"context"
	"sync/atomic"

	"kernelscope/engine"
	"kernelscope/engine/geom"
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

var roleNames = map[engine.Role]string{
	engine.Outside: "outside", engine.OnMargin: "on", engine.Inside: "inside", engine.Misclassified: "wrong",
}

type pointAnswer struct {
	spot
	Index  int          `json:"index"`
	Label  float64      `json:"label"`
	Kind   picture.Kind `json:"kind"`
	Lifted geom.Vec3    `json:"lifted"`
	Alpha  float64      `json:"alpha"`
	AtC    bool         `json:"atC"`
	Score  float64      `json:"score"`
	Role   string       `json:"role"`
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
	return pointAnswer{
		spot: spotOf(m, m.Points[i]), Index: i, Label: m.Labels[i], Kind: lift.Kind, Lifted: lift.Points[i],
		Alpha: m.Alpha[i], AtC: m.AtBound(i), Score: scores[i], Role: roleNames[m.Role(i, scores[i])],
	}, nil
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
	Score  float64      `json:"score"`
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
	Ballot *ballot `json:"ballot,omitempty"` // absent where f is undefined
	Shade  *heat   `json:"shade,omitempty"`
}

type probeArgs struct {
	At    *[2]float64
	Shade bool
}

// probeVotes classifies a new point. One that is not in the window is put near the boundary.
func probeVotes(ctx context.Context, in *Inquiry, fit *trained.Fit, args probeArgs) (any, error) {
	m, view := fit.Model, in.heldView(fit.Model.Points)
	var p geom.Point
	var err error
	if args.At != nil {
		p = geom.Point{X: args.At[0], Y: args.At[1]}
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
	answer := probeAnswer{spot: spotOf(m, p)}
	if answer.Ballot, err = ballotAt(ctx, m, lift, p); err != nil || !args.Shade {
		return answer, err
	}
	shares, largest, err := trick.Similarity(ctx, m, p, *view.Window, shadeCells)
	answer.Shade = packHeat(in.Builder, shares, largest)
	return answer, err
}

func ballotAt(ctx context.Context, m *engine.Model, lift *picture.Lift, p geom.Point) (*ballot, error) {
	votes, err := trick.Votes(ctx, m, p)
	b := &ballot{Score: m.Decision(p), Lifted: lift.At(p), Bias: m.B}
	if byFeature, base, ok := trick.FeatureVotes(m, p); ok {
		votes, b.Base, b.Bias = byFeature, &base, m.Decision(m.Points[base])
	}
	listed := min(listedVotes, len(votes))
	b.Count, b.Votes, b.Rest = len(votes), votes[:listed], trick.Total(votes[listed:])
	if err != nil || !geom.Finite(b.Score, trick.Total(votes), b.Lifted[0], b.Lifted[1], b.Lifted[2]) {
		return nil, err
	}
	if drop, ok := trick.DropToPlane(lift, b.Lifted, b.Score); ok {
		b.Drop = &drop
	}
	return b, nil
}
