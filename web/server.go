// Package web is Kernelscope's HTTP server: its pages, its API and its socket.
package web

import (
	"embed"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"strings"
	"sync"

	lesson "kernelscope/lesson/file"
	"kernelscope/locale"
	"kernelscope/locale/accept"
	"kernelscope/service"
	"kernelscope/service/imports"
	"kernelscope/service/workload"
	"kernelscope/web/assets"
	"kernelscope/web/rooms"
	"kernelscope/web/socket"
)

//go:embed static
var embedded embed.FS

var bundled = sync.OnceValues(func() (*assets.Set, error) { return assets.Bundle(embedded) })

// Config is how to serve. Only Log is required.
type Config struct {
	Log *slog.Logger
	// PublicURL is where users reach the server, if that is through a proxy.
	PublicURL *url.URL
	// Lesson replaces the built-in ones.
	Lesson *lesson.Lesson
	// Listener is the address that is served.
	Listener netip.AddrPort
	// NetworkCommand starts the server again where other devices can reach it.
	NetworkCommand string
	// Metrics serves /metrics.
	Metrics bool
}

func (c *Config) complete() (err error) {
	if c.Lesson == nil {
		c.Lesson, err = lesson.BuiltIn()
	}
	return err
}

// public is the root of the links that are given to others, or "" for the page's own.
func (c *Config) public() string {
	if c.PublicURL == nil {
		return ""
	}
	return c.PublicURL.String() + "/"
}

// Server is an http.Handler. The caller must Close it.
type Server struct {
	http.Handler
	config  Config
	assets  *assets.Set
	service *service.Service
	hub     *socket.Hub
	rooms   rooms.Registry
	shell   shell
}

// New returns a server.
func New(config Config) (*Server, error) {
	static, err := bundled()
	if err != nil {
		return nil, err
	}
	if err := config.complete(); err != nil {
		return nil, err
	}
	s := &Server{config: config, assets: static, service: &service.Service{Pool: workload.NewPool(runtime.GOMAXPROCS(0)), Log: config.Log}}

	sameOrigin := http.NewCrossOriginProtection()
	sameOrigin.SetDenyHandler(s.refusing(errOrigin))
	var origin, prefix string
	if public := config.PublicURL; public != nil {
		origin, prefix = public.Scheme+"://"+public.Host, strings.TrimSuffix(public.Path, "/")
		if err := sameOrigin.AddTrustedOrigin(origin); err != nil {
			return nil, err
		}
	}
	s.hub = socket.NewHub(socket.Config{Service: s.service, Rooms: &s.rooms, Origin: origin})
	s.Handler = secured(sameOrigin.Handler(underPrefix(prefix, logged(config.Log, s.routes()))))
	return s, nil
}

func (s *Server) routes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.page)
	mux.HandleFunc("GET /lesson", s.page)
	mux.HandleFunc("GET /lesson/{$}", toLesson)
	mux.HandleFunc("GET /lesson.json", s.lessons)
	mux.HandleFunc("GET /teaching/{$}", s.teaching)
	mux.HandleFunc("GET /r/{code}", s.page)
	mux.Handle("GET /static/{version}/{name...}", s.assets)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	proxy := newProxyWatch(s.config)
	mux.HandleFunc("GET /ws", func(w http.ResponseWriter, r *http.Request) {
		proxy.inspect(r)
		if err := s.hub.Serve(w, r, language(r), clientOf(r)); err != nil {
			s.refuse(w, r, err)
		}
	})
	for _, calls := range []service.Calls{service.Core, imports.Calls, s.exports()} {
		for name := range calls {
			mux.Handle("POST /api/"+name, s.call(calls, name))
		}
	}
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
	return accept.Match(r.URL.Query().Get("lang"), r.Header.Get("Accept-Language"))
}
