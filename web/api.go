package web

import (
	"context"
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"sync/atomic"
	"time"

	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service"
	"kernelscope/service/workload"
	"kernelscope/web/rooms"
)

const (
	// requestBytes is what a call costs beside its body, even while it waits.
	requestBytes = 32 << 10
	// The server's own time limits would count the wait for a turn, so calls have these.
	longestWait = 10 * time.Minute
	replyLimit  = 2 * time.Minute
)

var (
	errOrigin = locale.Refuse("error.origin")
	errRoute  = locale.Refuse("error.route")
	errUnread = locale.Refuse("error.unread")
)

// statuses holds the refusals that are not a plain 400.
var statuses = map[*locale.Error]int{
	errOrigin:            http.StatusForbidden,
	errNoEngine:          http.StatusNotImplemented,
	errRoute:             http.StatusNotFound,
	workload.ErrTooLarge: http.StatusRequestEntityTooLarge,
	workload.ErrBusy:     http.StatusTooManyRequests,
	workload.ErrInternal: http.StatusInternalServerError,
	rooms.ErrToken:       http.StatusForbidden,
	rooms.ErrUnknown:     http.StatusNotFound,
	rooms.ErrEnded:       http.StatusGone,
	rooms.ErrFull:        http.StatusTooManyRequests,
	rooms.ErrTooMany:     http.StatusTooManyRequests,
}

// call carries one of the service's calls over HTTP.
func (s *Server) call(calls service.Calls, name string) http.Handler {
	return s.api(func(r *http.Request, body []byte) (service.Reply, error) {
		c := service.Call{Params: map[string]string{}, Lang: language(r), Body: body}
		for name, values := range r.URL.Query() {
			c.Params[name] = values[0]
		}
		return calls[name](r.Context(), s.service, c)
	})
}

// api makes a handler of a function from a request's body to its reply,
// which is built before anything is written, so that a failure can still become a refusal.
func (s *Server) api(respond func(r *http.Request, body []byte) (service.Reply, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength > scene.MaxRequest {
			s.refuse(w, r, workload.ErrTooLarge)
			return
		}
		// Setting a deadline fails only where there is no connection to hold up.
		conn := http.NewResponseController(w)
		_ = conn.SetReadDeadline(time.Now().Add(longestWait))
		_ = conn.SetWriteDeadline(time.Time{})
		ctx, cancel := context.WithCancelCause(r.Context())
		defer cancel(nil)
		var replying atomic.Bool
		client := s.service.Pool.Enter(clientOf(r), func() {
			cancel(workload.ErrBusy)
			_ = conn.SetReadDeadline(time.Now())
			if replying.Load() {
				_ = conn.SetWriteDeadline(time.Now())
			}
		})
		defer client.Leave()
		client.Hold(requestBytes)
		r = r.WithContext(client.In(ctx))

		answer, err := s.answer(r, respond)
		_ = conn.SetWriteDeadline(time.Now().Add(replyLimit))
		if ctx.Err() != nil {
			// A connection that was cut can carry no more requests.
			w.Header().Set("Connection", "close")
		}
		if err != nil {
			s.refuse(w, r, err)
			return
		}
		replying.Store(true)
		client.Hold(int64(cap(answer.Content)))
		w.Header().Set("Content-Type", answer.ContentType)
		if answer.Name != "" {
			w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": answer.Name}))
		}
		_, _ = w.Write(answer.Content) // A client that has left needs no answer.
	})
}

func (s *Server) answer(r *http.Request, respond func(*http.Request, []byte) (service.Reply, error)) (reply service.Reply, err error) {
	if s.service.Pool.Read(r.Context(), r.Body, r.ContentLength, func(body []byte, refusal error) {
		if err = refusal; err == nil {
			reply, err = respond(r, body)
		}
	}) != nil {
		return reply, errUnread
	}
	if err != nil && errors.Is(context.Cause(r.Context()), workload.ErrBusy) {
		err = workload.ErrBusy
	}
	return reply, err
}

func (s *Server) refusing(err error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.refuse(w, r, err) })
}

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	if _, refused := errors.AsType[*locale.Error](err); !refused && r.Context().Err() != nil {
		return
	}
	refusal := workload.Explain(s.config.Log, err)
	status, special := statuses[refusal]
	if !special {
		status = http.StatusBadRequest
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]string{"error": refusal.In(language(r)), "code": refusal.Key})
}
