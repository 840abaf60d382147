package web

import (
	"encoding/json"
	"mime"
	"net/http"

	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service"
	"kernelscope/service/workload"
	"kernelscope/web/rooms"
)

var (
	errOrigin = locale.Refuse("error.origin")
	errRoute  = locale.Refuse("error.route")
	errUnread = locale.Refuse("error.unread")
)

// statuses holds the refusals that are not a plain 400.
var statuses = map[*locale.Error]int{
	errOrigin:            http.StatusForbidden,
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
		var answer service.Reply
		var err error
		if s.service.Pool.Read(r.Context(), r.Body, func(body []byte, refusal error) {
			if err = refusal; err == nil {
				answer, err = respond(r, body)
			}
		}) != nil {
			err = errUnread
		}
		if err != nil {
			s.refuse(w, r, err)
			return
		}
		w.Header().Set("Content-Type", answer.ContentType)
		if answer.Name != "" {
			w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": answer.Name}))
		}
		_, _ = w.Write(answer.Content) // A client that has left needs no answer.
	})
}

func (s *Server) refusing(err error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.refuse(w, r, err) })
}

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	if r.Context().Err() != nil {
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
