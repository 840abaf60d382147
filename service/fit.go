package service

import (
	"context"
	"encoding/json"

	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/workload"
	"kernelscope/trained"
)

// probeBytes is what a probe costs on its way into the reply.
const probeBytes = 128

type fitResponse struct {
	Points    scene.Rows     `json:"points"`
	Alpha     []float64      `json:"alpha"`
	Coef      []float64      `json:"coef"`
	B         float64        `json:"b"`
	Converged bool           `json:"converged"`
	Decision  []float64      `json:"decision"`
	Window    [4]float64     `json:"window"`
	Boundary  [][][2]float64 `json:"boundary"`
	Resolved  bool           `json:"resolved"`
	Lift      liftResponse   `json:"lift"`
	Report    trained.Report `json:"report"`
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
	job := workload.Training(wanted.Data.Size())
	job.Bytes += probeBytes * int64(len(probes))
	return s.Run(ctx, job, func(ctx context.Context) (Reply, error) {
		fit, err := trained.Train(ctx, wanted)
		if err != nil {
			return Reply{}, err
		}
		response, err := describe(ctx, fit, view)
		if err == nil {
			response.Decision, err = decide(ctx, fit, probes)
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

func decide(ctx context.Context, fit *trained.Fit, probes []geom.Point) ([]float64, error) {
	decisions, err := fit.Model.Decisions(ctx, probes)
	for i, f := range decisions {
		if !geom.Finite(f) {
			return nil, locale.Refuse("error.probe", "index", i, "x", probes[i].X, "y", probes[i].Y)
		}
	}
	return append([]float64{}, decisions...), err
}

func describe(ctx context.Context, fit *trained.Fit, view scene.View) (*fitResponse, error) {
	drawn, err := fit.Draw(ctx, view)
	if err != nil {
		return nil, err
	}
	m, w, lift := fit.Model, drawn.Window, drawn.Lift
	response := &fitResponse{
		Points: scene.RowsOf(m.Sample), Alpha: m.Alpha, Coef: m.Coef, B: m.B, Converged: m.Converged,
		Window:   [4]float64{w.XMin, w.XMax, w.YMin, w.YMax},
		Boundary: make([][][2]float64, len(drawn.Boundary.Lines)),
		Resolved: !drawn.Unresolved,
		Lift:     liftResponse{lift.Kind, lift.Points, lift.Normal, lift.Offset, lift.HasPlane},
	}
	for i, line := range drawn.Boundary.Lines {
		for _, p := range line {
			response.Boundary[i] = append(response.Boundary[i], [2]float64{p.X, p.Y})
		}
	}
	response.Report, err = fit.Report(ctx)
	return response, err
}
