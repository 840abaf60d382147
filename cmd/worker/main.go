//go:build js

// Command worker is the service as WebAssembly: pictures, questions and the light calls.
package main

import (
	"context"

	"kernelscope/cmd/worker/host"
	"kernelscope/export/webpage"
	"kernelscope/service"
)

func main() {
	// The page has the rest of a web page, and joins the two.
	host.Serve(service.Calls{"ending": func(_ context.Context, _ *service.Service, c service.Call) (service.Reply, error) {
		ending, err := webpage.Ending(c.Body, "")
		return service.Reply{Name: webpage.Name, ContentType: webpage.ContentType, Content: ending}, err
	}})
}
