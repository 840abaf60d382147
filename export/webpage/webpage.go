// Package webpage writes the data inside a web page that needs no other file.
// Such a page is a shell, the same for every scene, and then an ending.
package webpage

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"

	"kernelscope/locale"
	"kernelscope/scene"
)

// How a web page is downloaded.
const (
	Name        = "kernelscope.html"
	ContentType = "text/html; charset=utf-8"
)

// Ending returns the end of the page that opens on a request's scene and options.
// A language, if given, is the page's when the request has no options.
func Ending(body []byte, lang locale.Lang) ([]byte, error) {
	var request struct {
		Scene   json.RawMessage   `json:"scene"`
		View    json.RawMessage   `json:"view"`
		Options map[string]string `json:"options"`
	}
	if err := scene.DecodeRequest(body, &request); err != nil {
		return nil, err
	}
	wanted, err := scene.Parse(request.Scene)
	if err != nil {
		return nil, err
	}
	if request.Options == nil {
		request.Options = map[string]string{}
		if lang != "" {
			request.Options["lang"] = string(lang)
		}
	}
	options, _ := json.Marshal(request.Options) // Strings always have a form.
	if len(options) > scene.MaxOptions {
		return nil, locale.Refuse("error.page.options", "limit", scene.MaxOptions)
	}
	state, err := json.Marshal(map[string]any{"scene": wanted, "options": json.RawMessage(options)})
	return append(Block("scene", Compress(state)), "</body></html>\n"...), err
}

// Compress returns content in gzip format, as small as it can.
func Compress(content []byte) []byte {
	var compressed bytes.Buffer
	// The level is a known one, and writing to memory cannot fail.
	w, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression)
	_, _ = w.Write(content)
	_ = w.Close()
	return compressed.Bytes()
}

// Block is an element that holds a part of the page, which static/js/state/parts.js reads.
// The content follows its length in base 85, which is a sixteenth shorter than base 64.
// The digits run from ( to |, with ~ for <, so none means anything to HTML.
func Block(name string, content []byte) []byte {
	block := append(make([]byte, 0, len(content)/4*5+128), `<script type="text/plain" id="part-`+name+`">`...)
	word := func(value uint32) {
		var digits [5]byte
		for i := 4; i >= 0; i, value = i-1, value/85 {
			if digits[i] = '(' + byte(value%85); digits[i] == '<' {
				digits[i] = '~'
			}
		}
		block = append(block, digits[:]...)
	}
	word(uint32(len(content)))
	for i := 0; i < len(content); i += 4 {
		var four [4]byte
		copy(four[:], content[i:])
		word(binary.BigEndian.Uint32(four[:]))
	}
	return append(block, "</script>\n"...)
}
