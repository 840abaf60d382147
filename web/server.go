// Package web is Kernelscope's HTTP server: its pages, its API and its socket.
package web

import (
	"embed"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"strings"

	"kernelscope/locale"
	"kernelscope/web/assets"
	"kernelscope/web/lesson"
	"kernelscope/web/rooms"
	"kernelscope/web/socket"
	"kernelscope/web/templates"
	"kernelscope/web/workload"
)

//go:embed static
var embedded embed.FS

// Config is how to serve. Only Log is required.
type Config struct {
	Log *slog.Logger
	// PublicURL is where users reach the server, if that is through a proxy.
	PublicURL *url.URL
	// Lesson replaces the built-in one.
	Lesson *lesson.Lesson
	// Listener is the address that is served.
	Listener netip.AddrPort
	// NetworkCommand starts the server again where other devices can reach it.
	NetworkCommand string
	// Metrics serves /metrics.
	Metrics bool
}

// Server is an http.Handler. The caller must Close it.
type Server struct {
	http.Handler
	config Config
	assets *assets.Set
	// modules are the scripts that the first picture needs.
	modules []string
	pool    *workload.Pool
	hub     *socket.Hub
	rooms   rooms.Registry
}

// New returns a server.
func New(config Config) (*Server, error) {
	static, err := fs.Sub(embedded, "static")
	if err != nil {
		return nil, err
	}
	if config.Lesson == nil {
		if config.Lesson, err = lesson.BuiltIn(); err != nil {
			return nil, err
		}
	}
	s := &Server{config: config, pool: workload.NewPool(runtime.GOMAXPROCS(0))}
	if s.assets, err = assets.Load(static); err != nil {
		return nil, err
	}
	s.assets.Join(templates.StyleSheet)
	s.modules = s.assets.Imported("js/main.js")
	sameOrigin := http.NewCrossOriginProtection()
	sameOrigin.SetDenyHandler(s.refusing(errOrigin))
	var origin, prefix string
	if public := config.PublicURL; public != nil {
		origin, prefix = public.Scheme+"://"+public.Host, strings.TrimSuffix(public.Path, "/")
		if err := sameOrigin.AddTrustedOrigin(origin); err != nil {
			return nil, err
		}
	}
	s.hub = socket.NewHub(socket.Config{Pool: s.pool, Log: config.Log, Rooms: &s.rooms, Origin: origin})
	s.Handler = secured(sameOrigin.Handler(underPrefix(prefix, logged(config.Log, s.routes()))))
	return s, nil
}

func (s *Server) routes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.page)
	mux.HandleFunc("GET /lesson", s.page)
	mux.HandleFunc("GET /r/{code}", s.page)
	mux.Handle("GET /static/{version}/{name...}", s.assets)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	mux.HandleFunc("GET /ws", func(w http.ResponseWriter, r *http.Request) {
		if err := s.hub.Serve(w, r, language(r), clientOf(r)); err != nil {
			s.refuse(w, r, err)
		}
	})
	mux.Handle("POST /api/fit", s.api(s.fit))
	mux.Handle("POST /api/import", s.api(s.importFile))
	mux.Handle("POST /api/preview", s.api(s.previewFile))
	mux.Handle("POST /api/figure", s.api(s.figure))
	mux.Handle("POST /api/export", s.api(s.export))
	mux.Handle("POST /api/rooms", s.api(s.openRoom))
	mux.Handle("POST /api/rooms/end", s.api(s.endRoom))
	mux.Handle("POST /api/rooms/invite", s.api(s.invite))
	if s.config.Metrics {
		mux.HandleFunc("GET /metrics", s.metrics)
	}
	mux.Handle("/api/", s.refusing(errRoute))
	return mux
}

// Close ends every socket and the work that it started.
func (s *Server) Close() { s.hub.Close() }

// language is the one that the address asks for, or else the browser's.
func language(r *http.Request) locale.Lang {
	return locale.Match(r.URL.Query().Get("lang"), r.Header.Get("Accept-Language"))
}
