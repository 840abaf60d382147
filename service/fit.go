package service

import (
	"context"
	"encoding/json"
	"slices"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/machine"
	"kernelscope/engine/picture"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/workload"
	"kernelscope/trained"
)

// probeBytes is what a probe costs on its way into the reply.
const probeBytes = 128

type fitResponse struct {
	Points scene.Rows `json:"points"`
	Alpha  []float64  `json:"alpha"`
	expansion
	Slack     []float64        `json:"slack,omitempty"`
	Predicted []float64        `json:"predicted,omitzero"`
	Machines  []memberResponse `json:"machines,omitempty"`
	Converged bool             `json:"converged"`
	Window    [4]float64       `json:"window"`
	Boundary  [][][2]float64   `json:"boundary"`
	Resolved  bool             `json:"resolved"`
	Lift      liftResponse     `json:"lift"`
	Report    trained.Report   `json:"report"`
}

type expansion struct {
	Coef     []float64 `json:"coef"`
	B        float64   `json:"b"`
	Decision []float64 `json:"decision"`
}

type memberResponse struct {
	// Classes has nil for the rest.
	Classes [2]*int `json:"classes"`
	expansion
}

type liftResponse struct {
	Kind     picture.Kind `json:"kind"`
	Points   []geom.Vec3  `json:"points"`
	Normal   geom.Vec3    `json:"normal"`
	Offset   float64      `json:"offset"`
	HasPlane bool         `json:"hasPlane"`
}

func fitScene(ctx context.Context, s *Service, c Call) (Reply, error) {
	var request struct {
		SceneRequest
		Probes json.RawMessage `json:"probes"`
	}
	wanted, view, err := request.Read(ctx, s.Pool, c.Body, &request)
	var probes []geom.Point
	if err == nil {
		err = s.Pool.Decode(ctx, len(request.Probes), func() (err error) {
			probes, err = parseProbes(request.Probes)
			request.Probes = nil
			return err
		})
	}
	if err != nil {
		return Reply{}, err
	}
	defer s.Pool.Client(ctx).Hold(16 * int64(len(probes)))()
	job := workload.Fitting(wanted)
	job.Bytes += probeBytes * int64(len(probes)) * int64(1+wanted.Members()/2)
	return s.Run(ctx, job, func(ctx context.Context) (Reply, error) {
		about := &trained.Subject{Scene: wanted}
		fit, err := about.Fit(ctx, nil)
		if err == nil {
			fit, err = about.Viewed(ctx, fit, view)
		}
		if err != nil {
			return Reply{}, err
		}
		response, err := describe(ctx, fit, view)
		if err == nil {
			err = response.decide(ctx, fit.Model, probes)
		}
		if err != nil {
			return Reply{}, err
		}
		return JSON(response)
	})
}

func parseProbes(text []byte) ([]geom.Point, error) {
	if text == nil || string(text) == "null" {
		return nil, nil
	}
	rows, err := scene.ParseRows("probes", text, 2, scene.MaxProbes)
	probes := make([]geom.Point, len(rows))
	for i, row := range rows {
		probes[i] = geom.Point{X: row[0], Y: row[1]}
	}
	return probes, err
}

// decide fills in each machine's expansion, with its f at the probes.
func (r *fitResponse) decide(ctx context.Context, m *engine.Model, probes []geom.Point) error {
	scores := map[*engine.Model][]float64{}
	for _, member := range m.Members() {
		decisions, err := member.Decisions(ctx, probes)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(decisions, func(f float64) bool { return !geom.Finite(f) }); i >= 0 {
			return locale.Refuse("error.probe", "index", i, "x", probes[i].X, "y", probes[i].Y)
		}
		own := memberResponse{[2]*int{&member.Pair[0], &member.Pair[1]}, expansion{member.Coef, member.B, decisions}}
		if member.Pair[0] == engine.Rest {
			own.Classes[0] = nil
		}
		if scores[member] = decisions; member == m {
			r.expansion = own.expansion
		}
		if m.Committee != nil {
			r.Machines = append(r.Machines, own)
		}
	}
	if task := m.Traits.Task; task == machine.Classify || task == machine.Detect {
		r.Predicted, _ = m.Decide(func(member *engine.Model) ([]float64, error) { return scores[member], nil }) // Only the scores could fail.
	}
	return nil
}

func describe(ctx context.Context, fit *trained.Fit, view scene.View) (*fitResponse, error) {
	drawn, err := fit.Draw(ctx, view)
	if err != nil {
		return nil, err
	}
	m, w, lift := fit.Model, drawn.Window, drawn.Lift
	response := &fitResponse{
		Points: scene.RowsOf(m.Sample), Alpha: m.Alpha, Converged: fit.Converged(),
		Window:   [4]float64{w.XMin, w.XMax, w.YMin, w.YMax},
		Boundary: make([][][2]float64, len(drawn.Borders())),
		Resolved: !drawn.Unresolved,
		Lift:     liftResponse{lift.Kind, lift.Points, lift.Normal, lift.Offset, lift.HasPlane},
	}
	for i, line := range drawn.Borders() {
		for _, p := range line {
			response.Boundary[i] = append(response.Boundary[i], [2]float64{p.X, p.Y})
		}
	}
	response.Report, err = fit.Report(ctx)
	for i, score := range response.Report.Train.Scores {
		if m.Bounded() {
			response.Slack = append(response.Slack, m.Slack(i, score))
		}
	}
	return response, err
}
