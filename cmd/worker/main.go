//go:build js

// Command worker is the service as WebAssembly: pictures, questions and the light calls.
package main

import (
	"context"
	"maps"

	"kernelscope/cmd/worker/host"
	"kernelscope/export/webpage"
	"kernelscope/service"
)

func main() {
	calls := maps.Clone(service.Core)
	// The page has the rest of a web page, and joins the two.
	calls["ending"] = func(_ context.Context, _ *service.Service, c service.Call) (service.Reply, error) {
		ending, err := webpage.Ending(c.Body, "")
		return service.Reply{Name: webpage.Name, ContentType: webpage.ContentType, Content: ending}, err
	}
	host.Serve(calls)
}
