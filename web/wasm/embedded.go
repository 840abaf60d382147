//go:build dist

package wasm

import (
	"embed"
	"log/slog"
)

//go:embed built
var built embed.FS

// Load returns a module.
func Load(name string, _ *slog.Logger) (Module, error) { return read(built, "built/"+name) }
