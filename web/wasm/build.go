//go:build !dist

package wasm

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"kernelscope"
	"kernelscope/export/webpage"
)

// keptFor is how long the cache holds the modules of other versions.
const keptFor = 3 * 24 * time.Hour

// uninlined are the packages that take little of a picture's time, or spend it in others' loops.
// Compiled without inlining, they leave room for the points in a web page's 4 MB.
var uninlined = []string{
	"kernelscope/trained", "kernelscope/lesson", "kernelscope/locale", "kernelscope/look", "kernelscope/scene", "kernelscope/service",
	"kernelscope/service/questions", "kernelscope/service/workload", "kernelscope/engine/dense", "kernelscope/engine/machine",
	"kernelscope/engine/trick", "kernelscope/engine/tune", "gonum.org/v1/gonum/blas/...", "gonum.org/v1/gonum/mat", "gonum.org/v1/gonum/lapack/...",
	"compress/flate", "fmt", "reflect", "time", "os", "syscall", "context", "strings", "io/...",
}

// Load returns a module from the user's cache folder, where it builds it if need be.
func Load(name string, log *slog.Logger) (Module, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return Module{}, err
	}
	cache = filepath.Join(cache, "kernelscope", "wasm")
	folder := filepath.Join(cache, fmt.Sprintf("%s-%x", name, fingerprint()[:10]))
	if m, err := read(os.DirFS(folder), name); err == nil {
		return m, nil
	}
	log.Info("compiling for the browser, which can take a few minutes the first time", "module", name)
	m, err := compile(name)
	if err != nil {
		return m, fmt.Errorf("compiling for the browser needs Go, or else a binary from make dist: %w", err)
	}
	older, _ := os.ReadDir(cache) // There are none the first time.
	for _, entry := range older {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.RemoveAll(filepath.Join(cache, entry.Name())) // The next build tries again.
		}
	}
	return m, m.Save(folder, name)
}

// Save writes the module into a folder. Each file appears whole, since another process may be reading.
func (m Module) Save(folder, name string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for ending, content := range map[string][]byte{".wasm.gz": m.Gzipped, ".js": m.Runtime} {
		draft := filepath.Join(folder, fmt.Sprint(os.Getpid()))
		if err := os.WriteFile(draft, content, 0o644); err != nil {
			return err
		}
		if err := os.Rename(draft, filepath.Join(folder, name+ending)); err != nil {
			return err
		}
	}
	return nil
}

// fingerprint changes with the sources, but for their tests, and with the version of Go and its flags.
func fingerprint() []byte {
	hash := sha256.New()
	hash.Write(fmt.Append(nil, runtime.Version(), uninlined))
	// Embedded files can always be read.
	_ = fs.WalkDir(kernelscope.Sources, ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && !strings.HasSuffix(name, "_test.go") {
			content, _ := kernelscope.Sources.ReadFile(name)
			hash.Write(fmt.Appendf(nil, "%q %x", name, sha256.Sum256(content)))
		}
		return nil
	})
	return hash.Sum(nil)
}

func compile(name string) (m Module, err error) {
	folder, err := os.MkdirTemp("", "kernelscope")
	if err != nil {
		return m, err
	}
	defer func() { err = cmp.Or(err, os.RemoveAll(folder)) }()
	if err := os.CopyFS(folder, kernelscope.Sources); err != nil {
		return m, err
	}
	program := "./cmd/worker"
	if name != Engine {
		program += "/" + name
	}
	// With -trimpath, Go's own cache serves any folder.
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", "module.wasm"}
	for _, pattern := range uninlined {
		build = append(build, "-gcflags="+pattern+"=-l")
	}
	if _, err := runGo(folder, append(build, program)...); err != nil {
		return m, err
	}
	root, err := runGo(folder, "env", "GOROOT")
	if err != nil {
		return m, err
	}
	if m.Runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return m, err
	}
	compiled, err := os.ReadFile(filepath.Join(folder, "module.wasm"))
	m.Gzipped = webpage.Compress(compiled)
	return m, err
}

func runGo(folder string, args ...string) (string, error) {
	var complaint bytes.Buffer
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = folder, &complaint
	// The user's flags, such as -race, are for the program on this machine.
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=readonly")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%w %s", err, &complaint)
	}
	return strings.TrimSpace(string(output)), nil
}
