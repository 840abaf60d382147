package site

import (
	"context"

	lesson "kernelscope/lesson/file"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service"
	"kernelscope/service/workload"
	"kernelscope/trained"
)

// opening is a picture that is made ahead, so that the page need not wait for the engine.
type opening struct {
	Scene scene.Scene    `json:"scene"`
	View  map[string]any `json:"view"`
	Frame []byte         `json:"frame"`
}

// openings draws what the explorer and the lesson open on.
func (s Source) openings(ctx context.Context) ([]opening, error) {
	first := s.Lesson.Cards(locale.English)[0].Steps[0]
	var all []opening
	served := &service.Service{Pool: workload.NewPool(1), Log: s.Log}
	for i, step := range []lesson.Step{{Scene: scene.Default()}, first} {
		view := step.View()
		// The page leaves out the newer fields where they do not apply.
		asked := map[string]any{"height": view.Height, "upright": view.Upright, "test": view.Test}
		if view.Slack {
			asked["slack"] = true
		}
		if view.Together {
			asked["together"] = true
		} else if step.Scene.Members() > 1 {
			asked["machine"] = view.Machine
		}
		all = append(all, opening{Scene: step.Scene, View: asked})
		// The last picture is the final one.
		if err := served.Stream(ctx, 0, &trained.Subject{Scene: step.Scene}, view, func(picture, _ []byte) { all[i].Frame = picture }); err != nil {
			return nil, err
		}
	}
	return all, nil
}
