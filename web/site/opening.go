package site

import (
	"context"

	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service"
	"kernelscope/service/workload"
	"kernelscope/trained"
)

// opening is a picture that is made ahead, so that the page need not wait for the engine.
type opening struct {
	Scene scene.Scene     `json:"scene"`
	View  map[string]bool `json:"view"`
	Frame []byte          `json:"frame"`
}

// openings draws what the explorer and the lesson open on.
func (s Source) openings(ctx context.Context) ([]opening, error) {
	first := s.Lesson.Cards(locale.English)[0].Steps[0]
	all := []opening{
		{Scene: scene.Default(), View: map[string]bool{"height": false, "upright": true, "test": false}},
		{Scene: first.Scene, View: map[string]bool{"height": first.Show["lift"] == "height", "upright": first.Show["lift"] == "", "test": first.Show["test"] == "1"}},
	}
	served := &service.Service{Pool: workload.NewPool(1), Log: s.Log}
	for i, o := range all {
		view := scene.View{Height: o.View["height"], Upright: o.View["upright"], Test: o.View["test"], Camera: scene.DefaultCamera}
		// The last picture is the final one.
		if err := served.Stream(ctx, 0, &trained.Subject{Scene: o.Scene}, view, func(picture, _ []byte) { all[i].Frame = picture }); err != nil {
			return nil, err
		}
	}
	return all, nil
}
