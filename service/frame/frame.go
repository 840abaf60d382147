// Package frame writes the binary messages that the page draws from.
//
// A message is a Kind byte, the request's id as a little-endian float64, and a
// body. The body is raw DEFLATE of a uint32 length, that much JSON, and a blob.
// Lists of coordinates stay out of the JSON: they are rounded, differenced and
// written to the blob as varints, and the JSON holds a Ref to them.
// static/js/transport/frame.js is the reader.
package frame

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"
	"runtime"
	"slices"
	"sync"

	"kernelscope/engine/geom"
)

// Kind says what a message is.
type Kind byte

// The kinds of message.
const (
	Draft    Kind = iota + 1 // a picture of a model still in training
	Final                    // a picture of the trained model
	Progress                 // a question's answer so far
	Answer                   // its whole answer
)

// Message addresses a body to the request with an id.
func Message(kind Kind, id float64, body []byte) []byte {
	message := append(make([]byte, 0, 9+len(body)), byte(kind))
	return append(binary.LittleEndian.AppendUint64(message, math.Float64bits(id)), body...)
}

// Builder collects the lists of one body. The zero value is ready to use.
type Builder struct{ blob []byte }

// Ref stands in the JSON for a list in the blob. The page reads it as a
// Float32Array of interleaved coordinates or, for paths, as a list of those.
type Ref struct {
	Offset int  `json:"$"`
	Count  int  `json:"n"`
	Dim    int  `json:"dim"`
	Steps  int  `json:"steps"`
	Order  int  `json:"order"`
	Paths  bool `json:"paths,omitempty"`
}

// IsZero lets a field with the option omitzero be left out when its list is empty.
func (r Ref) IsZero() bool { return r.Count == 0 }

// maxUnits bounds a packed value, which is far out of sight by then.
const maxUnits = 64

// pack writes count vectors, each as value(i)·steps rounded and differenced
// order times. It writes one axis after another, which compresses better.
func (b *Builder) pack(count, dim, steps, order int, value func(i int) geom.Vec3) Ref {
	ref := Ref{Offset: len(b.blob), Count: count, Dim: dim, Steps: steps, Order: order}
	rounded := make([]int32, count*dim)
	for i := range count {
		v := value(i)
		for axis := range dim {
			rounded[axis*count+i] = quantise(v[axis], float64(steps))
		}
	}
	blob := slices.Grow(b.blob, 2*len(rounded))
	for axis := range dim {
		column := rounded[axis*count:][:count]
		for range order {
			for i := count - 1; i > 0; i-- {
				column[i] -= column[i-1]
			}
		}
		for _, residue := range column {
			blob = binary.AppendVarint(blob, int64(residue))
		}
	}
	b.blob = blob
	return ref
}

// quantise rounds v·steps. NaN becomes 0.
func quantise(v, steps float64) int32 {
	switch {
	case -maxUnits <= v && v <= maxUnits:
		return int32(math.Floor(v*steps + 0.5))
	case math.IsNaN(v):
		return 0
	}
	return int32(math.Copysign(maxUnits, v) * steps)
}

// Values packs count numbers within ±64, each to the nearest 1/steps.
func (b *Builder) Values(count, steps int, value func(i int) float64) Ref {
	return b.pack(count, 1, steps, 0, func(i int) geom.Vec3 { return geom.Vec3{value(i)} })
}

// packPaths writes the paths' lengths, then all their vertices as one list.
func packPaths[Path ~[]V, V any](b *Builder, paths []Path, dim int, unit func(V) geom.Vec3) Ref {
	offset := len(b.blob)
	for _, path := range paths {
		b.blob = binary.AppendVarint(b.blob, int64(len(path)))
	}
	vertices := slices.Concat(paths...)
	ref := b.pack(len(vertices), dim, pathSteps, 1, func(i int) geom.Vec3 { return unit(vertices[i]) })
	ref.Offset, ref.Count, ref.Paths = offset, len(paths), true
	return ref
}

var compressors = sync.Pool{New: func() any {
	level := flate.BestSpeed
	if runtime.GOOS == "js" {
		level = flate.NoCompression // A worker's messages cross no network.
	}
	w, _ := flate.NewWriter(nil, level) // Only an unknown level fails.
	return w
}}

// Body encodes a value whose Refs came from this builder.
func (b *Builder) Body(value any) ([]byte, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	var body bytes.Buffer
	w := compressors.Get().(*flate.Writer)
	defer compressors.Put(w)
	w.Reset(&body)
	_, textErr := w.Write(append(binary.LittleEndian.AppendUint32(nil, uint32(len(text))), text...))
	// Flushing gives the text and the blob a Huffman code each.
	flushErr := w.Flush()
	_, blobErr := w.Write(b.blob)
	err = errors.Join(textErr, flushErr, blobErr, w.Close())
	return body.Bytes(), err
}
