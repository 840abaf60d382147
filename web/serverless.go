package web

import (
	"context"
	"maps"
	"slices"
	"sync"

	"kernelscope/export/webpage"
	"kernelscope/locale"
	"kernelscope/service"
	"kernelscope/service/exports"
	"kernelscope/service/workload"
	"kernelscope/web/site"
)

// pageBytes is the memory that writing a web page takes, beside that of reading its scene.
const pageBytes = 6 << 20

var errNoEngine = locale.Refuse("error.page.engine")

// WriteSite writes the application into a folder, as a static site.
func WriteSite(ctx context.Context, folder string, config Config) error {
	if err := config.complete(); err != nil {
		return err
	}
	return config.site().Write(ctx, folder)
}

func (c *Config) site() site.Source {
	return site.Source{Static: embedded, Lesson: c.Lesson, Public: c.public(), Log: c.Log}
}

// shell is what every exported web page begins with. It is made when first needed.
type shell struct {
	mu      sync.Mutex
	content []byte
}

func (s *shell) get(config Config) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.content == nil {
		content, err := config.site().Shell(context.Background())
		if err != nil {
			config.Log.Error("cannot export a web page", "err", err)
			return nil, errNoEngine
		}
		s.content = content
	}
	return s.content, nil
}

// exports adds the format html to the service's own.
func (s *Server) exports() service.Calls {
	calls := maps.Clone(exports.Calls)
	calls["export"] = func(ctx context.Context, served *service.Service, c service.Call) (service.Reply, error) {
		if c.Params["format"] != "html" {
			return exports.Calls["export"](ctx, served, c)
		}
		var asked locale.Lang
		if c.Params["lang"] != "" {
			asked = c.Lang
		}
		reply, err := served.Run(ctx, workload.Job{Kind: workload.File, Bytes: pageBytes + 8*int64(len(c.Body))}, func(context.Context) (service.Reply, error) {
			ending, err := webpage.Ending(c.Body, asked)
			return service.Reply{Name: webpage.Name, ContentType: webpage.ContentType, Content: ending}, err
		})
		if err != nil {
			return reply, err
		}
		beginning, err := s.shell.get(s.config)
		reply.Content = slices.Concat(beginning, reply.Content)
		return reply, err
	}
	return calls
}
