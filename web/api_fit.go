package web

import (
	"context"
	"encoding/json"
	"net/http"

	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/locale"
	"kernelscope/scene"
)

// sceneRequest is the body of the routes that take a scene.
type sceneRequest struct {
	Scene json.RawMessage `json:"scene"`
	View  json.RawMessage `json:"view"`
}

func (r sceneRequest) parse() (scene.Scene, scene.View, error) {
	parsed, err := scene.Parse(r.Scene)
	if err != nil {
		return scene.Scene{}, scene.View{}, err
	}
	view, err := scene.ParseView(r.View)
	return parsed, view, err
}

// withFit trains a scene and builds a reply from it, as one job of the pool.
func (s *Server) withFit(ctx context.Context, wanted scene.Scene, build func(context.Context, *scene.Fit) (reply, error)) (answer reply, err error) {
	err = s.pool.Run(ctx, wanted.Data.Size(), func(ctx context.Context) error {
		fit, err := wanted.Train(ctx)
		if err == nil {
			answer, err = build(ctx, fit)
		}
		return err
	})
	return answer, err
}

type fitResponse struct {
	Points    [][3]float64   `json:"points"`
	Alpha     []float64      `json:"alpha"`
	B         float64        `json:"b"`
	Converged bool           `json:"converged"`
	Decision  []float64      `json:"decision"`
	Window    [4]float64     `json:"window"`
	Boundary  [][][2]float64 `json:"boundary"`
	Lift      liftResponse   `json:"lift"`
	Report    scene.Report   `json:"report"`
}

type liftResponse struct {
	Kind     picture.Kind `json:"kind"`
	Points   []geom.Vec3  `json:"points"`
	Normal   geom.Vec3    `json:"normal"`
	Offset   float64      `json:"offset"`
	HasPlane bool         `json:"hasPlane"`
}

// fit answers POST /api/fit.
func (s *Server) fit(r *http.Request, body []byte) (reply, error) {
	var request struct {
		sceneRequest
		Probes json.RawMessage `json:"probes"`
	}
	if err := scene.DecodeRequest(body, &request); err != nil {
		return reply{}, err
	}
	wanted, view, err := request.parse()
	if err != nil {
		return reply{}, err
	}
	probes, err := parseProbes(request.Probes)
	if err != nil {
		return reply{}, err
	}
	return s.withFit(r.Context(), wanted, func(ctx context.Context, fit *scene.Fit) (reply, error) {
		response, err := describe(ctx, fit, view)
		if err == nil {
			response.Decision, err = decide(ctx, fit, probes)
		}
		if err != nil {
			return reply{}, err
		}
		return jsonReply(response)
	})
}

func parseProbes(text []byte) ([]geom.Point, error) {
	if text == nil || string(text) == "null" {
		return nil, nil
	}
	rows, err := scene.ParseRows("probes", text, 2, maxProbes)
	probes := make([]geom.Point, len(rows))
	for i, row := range rows {
		probes[i] = geom.Point{X: row[0], Y: row[1]}
	}
	return probes, err
}

// maxProbes allows for a 512×512 grid.
const maxProbes = 512 * 512

func decide(ctx context.Context, fit *scene.Fit, probes []geom.Point) ([]float64, error) {
	decisions, err := fit.Model.Decisions(ctx, probes)
	for i, f := range decisions {
		if !geom.Finite(f) {
			return nil, locale.Refuse("error.probe", "index", i, "x", probes[i].X, "y", probes[i].Y)
		}
	}
	return append([]float64{}, decisions...), err
}

func describe(ctx context.Context, fit *scene.Fit, view scene.View) (*fitResponse, error) {
	drawn, err := fit.Draw(ctx, view)
	if err != nil {
		return nil, err
	}
	m, w, lift := fit.Model, drawn.Window, drawn.Lift
	response := &fitResponse{
		Points: scene.Own(m.Sample, scene.Names{}).Points, Alpha: m.Alpha, B: m.B, Converged: m.Converged,
		Window:   [4]float64{w.XMin, w.XMax, w.YMin, w.YMax},
		Boundary: make([][][2]float64, len(drawn.Boundary.Lines)),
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
