package web

import (
	"cmp"
	"context"
	"net/http"

	"kernelscope/figure"
	"kernelscope/scene"
	"kernelscope/scene/export"
)

func decodeScene(body []byte) (scene.Scene, scene.View, error) {
	var request sceneRequest
	if err := scene.DecodeRequest(body, &request); err != nil {
		return scene.Scene{}, scene.View{}, err
	}
	return request.parse()
}

// figure answers POST /api/figure.
func (s *Server) figure(r *http.Request, body []byte) (reply, error) {
	wanted, view, err := decodeScene(body)
	if err != nil {
		return reply{}, err
	}
	query := r.URL.Query()
	request := figure.Request{
		Panes:  cmp.Or(figure.Panes(query.Get("view")), figure.Both),
		Format: cmp.Or(figure.Format(query.Get("format")), figure.SVG),
		View:   view, Lang: language(r), Bare: query.Has("bare"),
	}
	if err := request.Check(); err != nil {
		return reply{}, err
	}
	return s.withFit(r.Context(), wanted, func(ctx context.Context, fit *scene.Fit) (reply, error) {
		content, err := figure.Render(ctx, fit, request)
		return reply{request.Format.ContentType(), "kernelscope-" + string(request.Panes) + "." + string(request.Format), content}, err
	})
}

// export answers POST /api/export.
func (s *Server) export(r *http.Request, body []byte) (reply, error) {
	wanted, _, err := decodeScene(body)
	if err != nil {
		return reply{}, err
	}
	var file export.File
	err = s.pool.Run(r.Context(), wanted.Data.Size(), func(ctx context.Context) (err error) {
		file, err = export.Write(ctx, wanted, cmp.Or(r.URL.Query().Get("format"), "csv"), language(r))
		return err
	})
	return reply{file.ContentType, file.Name, file.Content}, err
}
