// Package wasm gives the service as WebAssembly. A binary from make dist holds
// it. Any other builds it with the Go toolchain, once for each version.
package wasm

import (
	"io/fs"
)

// The modules. Each but the engine is in the folder of its name under cmd/worker.
const (
	Engine  = "engine"
	Imports = "imports"
	Exports = "exports"
)

// Names lists the modules.
var Names = []string{Engine, Imports, Exports}

// Module is a compiled program.
type Module struct {
	Gzipped []byte
	// Runtime is the script that runs it, from the toolchain that compiled it.
	Runtime []byte
}

func read(folder fs.FS, name string) (m Module, err error) {
	if m.Gzipped, err = fs.ReadFile(folder, name+".wasm.gz"); err == nil {
		m.Runtime, err = fs.ReadFile(folder, name+".js")
	}
	return m, err
}
