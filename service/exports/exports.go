// Package exports serves figures, data and scripts. It is apart from package
// service because its fonts and templates are large.
package exports

import (
	"cmp"
	"context"

	"kernelscope/export"
	"kernelscope/export/figure"
	"kernelscope/service"
	"kernelscope/trained"
)

// Calls holds this package's calls by name.
var Calls = service.Calls{"figure": drawFigure, "export": writeExport}

func drawFigure(ctx context.Context, s *service.Service, c service.Call) (service.Reply, error) {
	var body service.SceneRequest
	wanted, view, err := body.Read(c.Body, &body)
	_, bare := c.Params["bare"]
	request := figure.Request{
		Panes:  cmp.Or(figure.Panes(c.Params["view"]), figure.Both),
		Format: cmp.Or(figure.Format(c.Params["format"]), figure.SVG),
		View:   view, Lang: c.Lang, Bare: bare,
	}
	if err = cmp.Or(err, request.Check()); err != nil {
		return service.Reply{}, err
	}
	return s.Run(ctx, wanted.Data.Size(), func(ctx context.Context) (service.Reply, error) {
		content, err := figure.Render(ctx, &trained.Subject{Scene: wanted}, request)
		name := "kernelscope-" + string(request.Panes) + "." + string(request.Format)
		return service.Reply{Name: name, ContentType: request.Format.ContentType(), Content: content}, err
	})
}

func writeExport(ctx context.Context, s *service.Service, c service.Call) (service.Reply, error) {
	var body service.SceneRequest
	wanted, _, err := body.Read(c.Body, &body)
	if err != nil {
		return service.Reply{}, err
	}
	return s.Run(ctx, wanted.Data.Size(), func(ctx context.Context) (service.Reply, error) {
		file, err := export.Write(ctx, wanted, cmp.Or(c.Params["format"], "csv"), c.Lang)
		return service.Reply(file), err
	})
}
