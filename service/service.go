// Package service is Kernelscope behind any transport: a request goes in and
// messages come out. It knows no socket and no HTTP.
//
// A Session streams pictures and answers questions, the newest first. Calls
// serve what has one whole answer: a fit, an import, a figure or an export.
package service

import (
	"context"
	"encoding/json"

	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service/questions"
	"kernelscope/service/workload"
)

// Service is what all clients share.
type Service struct {
	Pool    *workload.Pool
	Log     workload.Logger
	answers questions.Shared
}

// Call is a request with one answer. Its parameters are those that docs/api.md gives as a query.
type Call struct {
	Params map[string]string
	Lang   locale.Lang
	Body   []byte
}

// Reply is a call's answer. One without a Name is no download.
type Reply struct {
	Name, ContentType string
	Content           []byte
}

// Calls holds calls by name.
type Calls map[string]func(context.Context, *Service, Call) (Reply, error)

// Core holds this package's calls. Packages imports and exports have the rest.
var Core = Calls{"fit": fitScene}

// SceneRequest is the body of the calls that take a scene.
type SceneRequest struct {
	Scene json.RawMessage `json:"scene"`
	View  json.RawMessage `json:"view"`
}

// Read fills a request that holds r, and returns r's scene and view.
func (r *SceneRequest) Read(ctx context.Context, pool *workload.Pool, body []byte, request any) (s scene.Scene, v scene.View, err error) {
	err = pool.Decode(ctx, len(body), func() (err error) {
		if err = scene.DecodeRequest(body, request); err == nil {
			s, err = scene.Parse(r.Scene)
		}
		if err == nil {
			v, err = scene.ParseView(r.View)
		}
		*r = SceneRequest{} // The call may wait long for its turn.
		return err
	})
	return s, v, err
}

// JSON returns a value as a reply.
func JSON(value any) (Reply, error) {
	content, err := json.Marshal(value)
	return Reply{ContentType: "application/json", Content: content}, err
}

// Run builds a reply as one job of the pool.
func (s *Service) Run(ctx context.Context, job workload.Job, build func(context.Context) (Reply, error)) (reply Reply, err error) {
	err = s.Pool.Run(ctx, job, func(ctx context.Context) (err error) {
		reply, err = build(ctx)
		return err
	})
	return reply, err
}
