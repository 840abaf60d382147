// Package exports serves figures, data and scripts. It is apart from package
// service because its fonts and templates are large.
package exports

import (
	"cmp"
	"context"

	"kernelscope/export"
	"kernelscope/export/figure"
	"kernelscope/scene"
	"kernelscope/service"
	"kernelscope/service/workload"
	"kernelscope/trained"
)

// Calls holds this package's calls by name.
var Calls = service.Calls{"figure": drawFigure, "export": writeExport}

func drawFigure(ctx context.Context, s *service.Service, c service.Call) (service.Reply, error) {
	var body service.SceneRequest
	wanted, view, err := body.Read(ctx, s.Pool, c.Body, &body)
	_, bare := c.Params["bare"]
	request := figure.Request{
		Panes:  cmp.Or(figure.Panes(c.Params["view"]), figure.Both),
		Format: cmp.Or(figure.Format(c.Params["format"]), figure.SVG),
		View:   view, Lang: c.Lang, Bare: bare,
	}
	if err = cmp.Or(err, request.Check()); err != nil {
		return service.Reply{}, err
	}
	return s.Run(ctx, figureCost(wanted, request), func(ctx context.Context) (service.Reply, error) {
		content, err := figure.Render(ctx, &trained.Subject{Scene: wanted}, request)
		name := "kernelscope-" + string(request.Panes) + "." + string(request.Format)
		return service.Reply{Name: name, ContentType: request.Format.ContentType(), Content: content}, err
	})
}

// figureCost adds a PNG's pixels to the model. A bare figure stands in for a pane, so someone is watching for it.
func figureCost(s scene.Scene, r figure.Request) workload.Job {
	job := workload.Fitting(s)
	if r.Bare {
		job.Bytes += 3 << 20
		return job
	}
	job.Kind = workload.File
	if r.Format == figure.PNG {
		job.Bytes += 20 << 20
	}
	return job
}

func writeExport(ctx context.Context, s *service.Service, c service.Call) (service.Reply, error) {
	var body service.SceneRequest
	wanted, _, err := body.Read(ctx, s.Pool, c.Body, &body)
	if err != nil {
		return service.Reply{}, err
	}
	return s.Run(ctx, workload.Fitting(wanted), func(ctx context.Context) (service.Reply, error) {
		file, err := export.Write(ctx, wanted, cmp.Or(c.Params["format"], "csv"), c.Lang)
		return service.Reply(file), err
	})
}
