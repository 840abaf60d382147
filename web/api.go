package web

import (
	"encoding/json"
	"mime"
	"net/http"

	"kernelscope/locale"
	"kernelscope/web/rooms"
	"kernelscope/web/workload"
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

// reply is a whole response. It is built before anything is written, so that a
// failure can still become a refusal.
type reply struct {
	contentType string
	// filename, if set, makes the reply a download.
	filename string
	content  []byte
}

func jsonReply(value any) (reply, error) {
	content, err := json.Marshal(value)
	return reply{contentType: "application/json", content: content}, err
}

// api makes a handler of a function from a request's body to its reply.
func (s *Server) api(respond func(r *http.Request, body []byte) (reply, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength > workload.MaxRequest {
			s.refuse(w, r, workload.ErrTooLarge)
			return
		}
		var answer reply
		var err error
		if s.pool.Read(r.Context(), r.Body, func(body []byte, refusal error) {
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
		w.Header().Set("Content-Type", answer.contentType)
		if answer.filename != "" {
			w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": answer.filename}))
		}
		_, _ = w.Write(answer.content) // A client that has left needs no answer.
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
