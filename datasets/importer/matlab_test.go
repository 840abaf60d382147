package importer

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// matWriter writes MAT-files as MATLAB does, with the small form wherever it fits.
type matWriter struct {
	order      binary.ByteOrder
	compressed bool
}

func (w matWriter) bytes(value any) []byte {
	b, _ := binary.Append(nil, w.order, value)
	return b
}

func (w matWriter) element(kind uint32, data []byte) []byte {
	b := w.bytes([]uint32{kind, uint32(len(data))})
	if len(data) > 0 && len(data) <= 4 {
		b = w.bytes(uint32(len(data))<<16 | kind)
	}
	b = append(b, data...)
	return append(b, make([]byte, -len(b)&7)...)
}

// matrix writes a variable of the class double, whatever type stores its values.
func (w matWriter) matrix(name string, rows, columns int, values any) string {
	kind := slices.Index(strings.Fields("- int8 uint8 int16 uint16 int32 uint32 float32 - float64 - - int64 uint64"), fmt.Sprintf("%T", values)[2:])
	b := w.element(14, slices.Concat(w.element(6, w.bytes([]uint32{6, 0})), w.element(5, w.bytes([]int32{int32(rows), int32(columns)})),
		w.element(1, []byte(name)), w.element(uint32(kind), w.bytes(values))))
	if !w.compressed {
		return string(b)
	}
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	_, _ = z.Write(b)
	_ = z.Close()
	return string(w.bytes([]uint32{15, uint32(packed.Len())})) + packed.String()
}

func (w matWriter) file(variables ...string) string {
	return fmt.Sprintf("%-124s%s", "MATLAB 5.0 MAT-file", w.bytes([]uint16{0x100, 'M'<<8 | 'I'})) + strings.Join(variables, "")
}

var (
	matWriters = []matWriter{{binary.LittleEndian, false}, {binary.LittleEndian, true}, {binary.BigEndian, false}, {binary.BigEndian, true}}
	matX       = []float64{1.5, 0, -0.25, -2, 1234.5, 4}
)

func TestMATLayouts(t *testing.T) {
	for _, w := range matWriters {
		x, y := w.matrix("X", 3, 2, matX), w.matrix("y", 3, 1, []uint8{0, 1, 0})
		others := w.matrix("Xval", 4, 2, make([]float64, 8)) + w.matrix("yval", 4, 1, []uint8{1, 0, 1, 0})
		for _, c := range []struct{ variables, names string }{
			{x + y, "X1|X2|y"},
			{others + y + x, "X1|X2|y"},
			{w.matrix("X", 2, 3, []float32{1.5, -2, 0, 1234.5, -0.25, 4}) + w.matrix("Y", 1, 3, []int8{-1, 1, -1}), "X1|X2|Y"},
			{w.matrix("data", 3, 3, append(slices.Clone(matX), 1, 2, 1)) + w.matrix("C", 1, 1, []uint8{1}), "data1|data2|data3"},
			{w.matrix("label", 3, 1, []int16{-300, 2, -300}) + w.matrix("y", 1, 3, matX[3:]) + w.matrix("x", 3, 1, matX[:3]), "x|y|label"},
			{w.matrix("more", 4, 2, make([]float64, 8)) + w.matrix("X_train", 3, 2, matX) + w.matrix("y_train", 3, 1, []int64{-5, 3, -5}), "X_train1|X_train2|y_train"},
			{w.matrix("Xval", 3, 2, make([]uint8, 6)) + w.matrix("yval", 3, 1, []uint8{1, 1, 1}) + x + w.matrix("y", 3, 1, []uint32{1, 1 << 31, 1}), "X1|X2|y"},
		} {
			if s := mustLoad(t, w.file(c.variables), Choice{}); points(s) != threePoints || names(s) != c.names {
				t.Errorf("%v: got %s named %s, want %s", w, points(s), names(s), c.names)
			}
		}
	}
}

func TestUnusableMATFiles(t *testing.T) {
	w := matWriters[1]
	x, y := w.matrix("X", 3, 2, matX), w.matrix("y", 3, 1, []uint8{0, 1, 0})
	for _, c := range [][3]string{
		{fixture(t, "scipy-sparse.mat"), "mat.layout", "“X”"},
		{w.file(x, w.matrix("y", 4, 1, []uint8{0, 1, 0, 1})), "mat.layout", "“X”, “y”"},
		{w.file(x, y[:len(y)-1]), "mat.damaged", ""},
		{w.file(x, y[:len(y)-1]+"!"), "mat.damaged", ""},
		{w.file(w.matrix("X", 1<<30, 2, matX), y), "mat.damaged", ""},
		{w.file(w.matrix("X", 1<<15, 1<<10, make([]uint8, 1<<25))), "mat.size", "32 MB"},
		{w.file(strings.Repeat(y, maxVariables+1)), "mat.size", "1000"},
		{w.file(), "empty", ""},
	} {
		_, err := load(c[0], Choice{})
		wantRefusal(t, err, c[1], c[2])
	}
}

func TestDamageGivesPointsOrARefusal(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	files := []string{fixture(t, "cases/records.json"), fixture(t, "cases/orange-three-line-header.tab"), fixture(t, "scipy-sparse.mat")}
	for _, w := range matWriters {
		files = append(files, w.file(w.matrix("X", 3, 2, matX), w.matrix("y", 3, 1, []uint8{0, 1, 0})))
	}
	for range 5000 {
		content := []byte(oneOf(r, files...))
		for range 1 + r.IntN(3) {
			content[r.IntN(len(content))] = oneOf(r, 0, 1, 2, 8, 255, '"', '}', byte(r.IntN(256)))
		}
		Cost(content)
		checkAnyFile(t, string(content[:len(content)-oneOf(r, 0, 0, r.IntN(len(content)))]), Choice{})
	}
}
