//go:build js

// Command imports is package imports as WebAssembly, which a page loads on first use.
package main

import (
	"kernelscope/cmd/worker/host"
	"kernelscope/service/imports"
)

func main() { host.Serve(imports.Calls) }
