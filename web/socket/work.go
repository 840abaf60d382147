package socket

import (
	"context"

	"kernelscope/scene"
	"kernelscope/web/frame"
	"kernelscope/web/questions"
)

// stream trains a scene and sends its drafts, then its final picture with "done".
func (h *Hub) stream(ctx context.Context, id float64, about *subject, view scene.View, send func(picture, done []byte)) error {
	return h.Pool.Run(ctx, about.scene.Data.Size(), func(ctx context.Context) error {
		fit, err := about.memory.Fit(ctx, about.scene, func(draft *scene.Fit) {
			// A draft that fails is skipped: the final picture reports the cause.
			if message, err := pictureMessage(ctx, frame.Draft, id, draft, view); err == nil {
				send(message, nil)
			}
		})
		if err != nil {
			return err
		}
		message, err := pictureMessage(ctx, frame.Final, id, fit, view)
		if err != nil {
			return err
		}
		send(message, ending{ID: id, Type: "done", Converged: &fit.Model.Converged}.encode())
		return nil
	})
}

func pictureMessage(ctx context.Context, kind frame.Kind, id float64, fit *scene.Fit, view scene.View) ([]byte, error) {
	var b frame.Builder
	picture, err := b.Picture(ctx, fit, view, kind == frame.Draft)
	if err != nil {
		return nil, err
	}
	body, err := b.Body(picture)
	return frame.Message(kind, id, body), err
}

// answer sends a question's progress and then its answer.
func (h *Hub) answer(ctx context.Context, r request, about *subject, view scene.View, send func([]byte)) error {
	question, _ := questions.Find(r.Ask)
	inquiry := &questions.Inquiry{
		Scene: about.scene, View: view, Args: r.Args, Builder: &frame.Builder{}, Memory: &about.memory,
		Progress: func(build func(*frame.Builder) any) {
			var b frame.Builder
			if body, err := b.Body(build(&b)); err == nil {
				send(frame.Message(frame.Progress, r.ID, body))
			}
		},
	}
	body, err := h.answers.Do(ctx, questions.NewKey(r.Ask, about.key, view, r.Args), func() (body []byte, err error) {
		err = h.Pool.Run(ctx, about.scene.Data.Size(), func(ctx context.Context) error {
			answer, err := question(ctx, inquiry)
			if err == nil {
				body, err = inquiry.Builder.Body(answer)
			}
			return err
		})
		return body, err
	})
	if err == nil {
		send(frame.Message(frame.Answer, r.ID, body))
	}
	return err
}
