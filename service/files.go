package service

import (
	"cmp"
	"context"
	"encoding/json"

	"kernelscope/export"
	"kernelscope/export/figure"
	"kernelscope/scene"
	"kernelscope/trained"
)

// sceneRequest is the body of the calls that take a scene.
type sceneRequest struct {
	Scene json.RawMessage `json:"scene"`
	View  json.RawMessage `json:"view"`
}

// read fills a request that holds r, and returns r's scene and view.
func (r *sceneRequest) read(body []byte, request any) (s scene.Scene, v scene.View, err error) {
	if err = scene.DecodeRequest(body, request); err == nil {
		s, err = scene.Parse(r.Scene)
	}
	if err == nil {
		v, err = scene.ParseView(r.View)
	}
	return s, v, err
}

func (s *Service) figure(ctx context.Context, c Call) (export.File, error) {
	var body sceneRequest
	wanted, view, err := body.read(c.Body, &body)
	_, bare := c.Params["bare"]
	request := figure.Request{
		Panes:  cmp.Or(figure.Panes(c.Params["view"]), figure.Both),
		Format: cmp.Or(figure.Format(c.Params["format"]), figure.SVG),
		View:   view, Lang: c.Lang, Bare: bare,
	}
	if err = cmp.Or(err, request.Check()); err != nil {
		return export.File{}, err
	}
	return s.run(ctx, wanted.Data.Size(), func(ctx context.Context) (export.File, error) {
		content, err := figure.Render(ctx, &trained.Subject{Scene: wanted}, request)
		name := "kernelscope-" + string(request.Panes) + "." + string(request.Format)
		return export.File{Name: name, ContentType: request.Format.ContentType(), Content: content}, err
	})
}

func (s *Service) export(ctx context.Context, c Call) (export.File, error) {
	var body sceneRequest
	wanted, _, err := body.read(c.Body, &body)
	if err != nil {
		return export.File{}, err
	}
	return s.run(ctx, wanted.Data.Size(), func(ctx context.Context) (export.File, error) {
		return export.Write(ctx, wanted, cmp.Or(c.Params["format"], "csv"), c.Lang)
	})
}
