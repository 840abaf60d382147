//go:build js

// Command exports is package exports as WebAssembly, which a page loads on first use.
package main

import (
	"kernelscope/cmd/worker/host"
	"kernelscope/service/exports"
)

func main() { host.Serve(exports.Calls) }
