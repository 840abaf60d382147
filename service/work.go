package service

import (
	"context"

	"kernelscope/scene"
	"kernelscope/service/frame"
	"kernelscope/service/questions"
	"kernelscope/service/workload"
	"kernelscope/trained"
)

// Stream trains a scene and sends its drafts, then its final picture with "done".
func (s *Service) Stream(ctx context.Context, id float64, about *trained.Subject, view scene.View, send func(picture, done []byte)) error {
	return s.Pool.Run(ctx, workload.Fitting(about.Scene), func(ctx context.Context) error {
		fit, err := about.Fit(ctx, func(draft *trained.Fit) {
			// A draft that fails is skipped: the final picture reports the cause.
			if message, err := pictureMessage(ctx, frame.Draft, id, draft, view); err == nil {
				send(message, nil)
			}
		})
		if err == nil {
			fit, err = about.Viewed(ctx, fit, view)
		}
		if err != nil {
			return err
		}
		message, err := pictureMessage(ctx, frame.Final, id, fit, view)
		if err != nil {
			return err
		}
		send(message, ending{ID: id, Type: "done", Converged: new(fit.Converged())}.encode())
		return nil
	})
}

func pictureMessage(ctx context.Context, kind frame.Kind, id float64, fit *trained.Fit, view scene.View) ([]byte, error) {
	var b frame.Builder
	picture, err := b.Picture(ctx, fit, view, kind == frame.Draft)
	if err != nil {
		return nil, err
	}
	body, err := b.Body(picture)
	return frame.Message(kind, id, body), err
}

// answer sends a question's progress and then its answer.
func (s *Service) answer(ctx context.Context, r Request, about *subject, view scene.View, send func([]byte)) error {
	inquiry := &questions.Inquiry{
		Subject: about.Subject, View: view, Args: r.Args,
		Progress: func(build func(*frame.Builder) any) {
			var b frame.Builder
			if body, err := b.Body(build(&b)); err == nil {
				send(frame.Message(frame.Progress, r.ID, body))
			}
		},
	}
	body, err := s.answers.Do(ctx, s.Pool, questions.NewKey(r.Ask, about.key, view, r.Args), func() (body []byte, err error) {
		err = s.Pool.Run(ctx, questions.Cost(r.Ask, about.Scene), func(ctx context.Context) error {
			inquiry.Builder = &frame.Builder{}
			answer, err := questions.Table[r.Ask](ctx, inquiry)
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
