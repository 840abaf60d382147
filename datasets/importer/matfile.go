package importer

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"math"
	"strconv"
	"strings"

	"kernelscope/locale"
)

// A version 5 MAT-file is a header and then elements, each a tag and its data.
const (
	matHeader, matTag                          = 128, 8
	miSingle, miDouble, miMatrix, miCompressed = 7, 9, 14, 15
	maxVariables                               = 1000
)

// matSizes holds the bytes of a number, by the type of its element.
var matSizes = map[int]int{1: 1, 2: 1, 3: 2, 4: 2, 5: 4, 6: 4, miSingle: 4, miDouble: 8, 12: 8, 13: 8}

var (
	errMATDamaged = locale.Refuse("error.import.mat.damaged")
	errMATSize    = locale.Refuse("error.import.mat.size", "limit", maxUnpackedBytes>>20, "count", maxVariables)
)

// variable has no rows unless it is a full, real, numeric matrix.
type variable struct {
	name        string
	rows, count int
	// value counts down the columns.
	value func(i int) string
}

// matOrder returns a MAT-file's byte order, or nil for any other file.
func matOrder(content []byte) binary.ByteOrder {
	mark := content[min(len(content), matHeader-4):min(len(content), matHeader)]
	return map[string]binary.ByteOrder{"\x00\x01IM": binary.LittleEndian, "\x01\x00MI": binary.BigEndian}[string(mark)]
}

// cutElement returns type 0 for one that is cut short.
func cutElement(order binary.ByteOrder, b []byte) (kind int, data, rest []byte) {
	if len(b) < matTag {
		return 0, nil, nil
	}
	first, size := order.Uint32(b), int64(order.Uint32(b[4:]))
	switch small := first >> 16; {
	case small > 0 && small <= 4: // The data is within the tag.
		return int(first & 0xffff), b[4 : 4+small], b[matTag:]
	case small > 0 || size > int64(len(b)-matTag):
		return 0, nil, nil
	case first == miCompressed: // It alone has no padding.
		return miCompressed, b[matTag:][:size], b[matTag+size:]
	}
	return int(first), b[matTag:][:size], b[min(int64(len(b)), matTag+(size+7)&^7):]
}

// openVariable returns the next variable's data, inflated, or nil if it is damaged.
func openVariable(order binary.ByteOrder, b []byte) (data io.Reader, size int, rest []byte) {
	kind, packed, rest := cutElement(order, b)
	if kind == miMatrix {
		return bytes.NewReader(packed), len(packed), rest
	}
	var tag struct{ Kind, Size uint32 }
	if data, err := zlib.NewReader(bytes.NewReader(packed)); err == nil && binary.Read(data, order, &tag) == nil {
		return data, int(min(tag.Size, maxUnpackedBytes+1)), rest
	}
	return nil, 0, nil
}

func readVariables(work *pacer, content []byte) (all []variable, names []string, err error) {
	order, room := matOrder(content), maxUnpackedBytes
	for rest, count := content[matHeader:], 1; len(rest) > 0; count++ {
		reader, size, after := openVariable(order, rest)
		if rest, room = after, room-size; reader == nil {
			return nil, nil, errMATDamaged
		} else if room < 0 || count > maxVariables {
			return nil, nil, errMATSize
		}
		// Asking for more than there is makes zlib check its sum.
		data := bytes.NewBuffer(make([]byte, 0, size+matTag+bytes.MinRead))
		_, err := data.ReadFrom(io.LimitReader(reader, int64(size+matTag)))
		v, ok := parseVariable(order, data.Bytes())
		if err != nil || !ok {
			return nil, nil, errMATDamaged
		} else if err := work.did(size); err != nil {
			return nil, nil, err
		} else if v.name != "" { // MATLAB keeps its objects' contents in a nameless one.
			all, names = append(all, v), append(names, v.name)
		}
	}
	if all == nil {
		err = locale.Refuse("error.import.empty")
	}
	return all, names, err
}

func parseVariable(order binary.ByteOrder, b []byte) (v variable, ok bool) {
	const firstNumeric, lastNumeric, opaque, complexFlag = 6, 15, 17, 0x800
	_, flags, b := cutElement(order, b)
	_, shape, b := cutElement(order, b)
	_, name, b := cutElement(order, b)
	kind, data, _ := cutElement(order, b)
	if len(flags) < 4 {
		return v, false
	}
	class := order.Uint32(flags) & 0xff
	if class == opaque { // A table or a string has no shape before its name.
		name = shape
	}
	v.name = tidyName(clip(strings.ToValidUTF8(string(name), "?")))
	if class < firstNumeric || class > lastNumeric || order.Uint32(flags)&complexFlag != 0 || len(shape) > 8 {
		return v, true
	}
	// MATLAB stores numbers in the smallest type that holds them, whatever their class.
	size := matSizes[kind]
	if len(shape) < 8 || size == 0 || uint64(order.Uint32(shape))*uint64(order.Uint32(shape[4:])) != uint64(len(data)/size) {
		return v, false
	}
	v.rows, v.count = int(order.Uint32(shape))*one(len(data) >= size), len(data)/size
	v.value = func(i int) string {
		var word [8]byte
		copy(word[(8-size)*one(order == binary.BigEndian):], data[i*size:][:size])
		switch bits, spare := order.Uint64(word[:]), 64-8*size; kind {
		case miDouble:
			return strconv.FormatFloat(math.Float64frombits(bits), 'g', -1, 64)
		case miSingle:
			return strconv.FormatFloat(float64(math.Float32frombits(uint32(bits))), 'g', -1, 32)
		case 1, 3, 5, 12: // Signed.
			return strconv.FormatInt(int64(bits<<spare)>>spare, 10)
		default:
			return strconv.FormatUint(bits, 10)
		}
	}
	return v, true
}
