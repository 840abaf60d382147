// Package service is Kernelscope behind any transport: a request goes in and
// messages come out. It knows no socket and no HTTP.
//
// A Session streams pictures and answers questions, the newest first. Call
// serves what has one whole answer: a fit, an import, a figure or an export.
package service

import (
	"context"
	"encoding/json"
	"log/slog"

	"kernelscope/export"
	"kernelscope/locale"
	"kernelscope/service/questions"
	"kernelscope/service/workload"
)

// Service is what all clients share.
type Service struct {
	Pool    *workload.Pool
	Log     *slog.Logger
	answers questions.Shared
}

// Call is a request with one answer. Its parameters are those that docs/api.md gives as a query.
type Call struct {
	Params map[string]string
	Lang   locale.Lang
	Body   []byte
}

// Calls holds the calls by name. A reply without a Name is no download.
var Calls = map[string]func(*Service, context.Context, Call) (export.File, error){
	"fit": (*Service).fit, "import": (*Service).importFile, "preview": (*Service).previewFile,
	"figure": (*Service).figure, "export": (*Service).export,
}

// JSON returns a value as a reply.
func JSON(value any) (export.File, error) {
	content, err := json.Marshal(value)
	return export.File{ContentType: "application/json", Content: content}, err
}

// run builds a reply as one job of the pool, on so many points.
func (s *Service) run(ctx context.Context, points int, build func(context.Context) (export.File, error)) (reply export.File, err error) {
	err = s.Pool.Run(ctx, points, func(ctx context.Context) (err error) {
		reply, err = build(ctx)
		return err
	})
	return reply, err
}
