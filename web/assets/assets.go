// Package assets bundles the static files and serves them, compressed once and cached for good.
package assets

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"path"
	"strings"
)

// Types are listed here because the system's own table may call a script text/plain.
var types = map[string]string{
	".js":    "text/javascript; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
}

// Set is a tree of static files.
type Set struct {
	// Version changes whenever any file does. It is part of every file's address.
	Version string
	// Chunks are the scripts other than main.js.
	Chunks []string
	files  map[string]file
}

type file struct {
	content []byte
	gzipped func() []byte
}

// ServeHTTP serves the route's {name}, from the address of a {version}.
func (s *Set) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	f, ok := s.files[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	// A page from before an upgrade still gets its files, but must not keep them.
	caching := "no-store"
	if r.PathValue("version") == s.Version {
		caching = "public, max-age=31536000, immutable"
	}
	w.Header().Set("Cache-Control", caching)
	Write(w, r, types[path.Ext(name)], f.content, f.gzipped)
}

// Write sends content, or its gzipped form to a client that takes it.
func Write(w http.ResponseWriter, r *http.Request, contentType string, content []byte, gzipped func() []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Add("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
		content = gzipped()
	}
	_, _ = w.Write(content) // A client that has left needs no answer.
}

// Compress returns content in gzip format.
func Compress(content []byte) []byte {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	// Writing to memory cannot fail.
	_, _ = w.Write(content)
	_ = w.Close()
	return compressed.Bytes()
}
