package webpage

import (
	"bytes"
	"compress/gzip"
	"encoding/ascii85"
	"encoding/binary"
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kernelscope/locale"
)

var block = regexp.MustCompile(`^<script type="text/plain" id="part-\w+">([^<"'&]*)</script>\n`)

// read decodes a block with the standard library, whose digits are in the same order.
func read(t rapid.TB, html []byte) []byte {
	match := block.FindSubmatch(html)
	if match == nil {
		t.Fatalf("%.200s is not an inert block", html)
	}
	digits := bytes.Map(func(r rune) rune { return r - '(' + '!' }, bytes.ReplaceAll(match[1], []byte("~"), []byte("<")))
	content := make([]byte, len(digits))
	if _, _, err := ascii85.Decode(content, digits, true); err != nil {
		t.Fatal(err)
	}
	return content[4:][:binary.BigEndian.Uint32(content)]
}

func TestABlockHoldsAnyBytesAsInertText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		content := rapid.SliceOf(rapid.Byte()).Draw(t, "content")
		if got := read(t, Block("any", content)); !bytes.Equal(got, content) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestAnEndingHoldsTheWholeSceneAndItsOptions(t *testing.T) {
	for body, wantOptions := range map[string]string{
		`{"scene": {"C": 3}}`:                             `{"lang":"zh"}`,
		`{"scene": {"C": 3}, "options": {"tab": "tune"}}`: `{"tab":"tune"}`,
	} {
		ending, err := Ending([]byte(body), locale.Chinese)
		if err != nil {
			t.Fatal(err)
		}
		unpacked, err := gzip.NewReader(bytes.NewReader(read(t, ending)))
		if err != nil {
			t.Fatal(err)
		}
		var got struct {
			Scene struct {
				C    float64
				Data struct{ Name string }
			}
			Options json.RawMessage
		}
		if err := json.NewDecoder(unpacked).Decode(&got); err != nil || got.Scene.C != 3 || got.Scene.Data.Name != "circles" || string(got.Options) != wantOptions {
			t.Errorf("%s gave %+v, %s, %v", body, got.Scene, got.Options, err)
		}
	}
}

func TestABadRequestIsRefusedWithItsCause(t *testing.T) {
	for body, cause := range map[string]string{
		`{"scene": {"C": -1}}`:    "C must",
		`{"options": {"tab": 1}}`: "options",
		`{"options": {"tab": "` + strings.Repeat("x", 5000) + `"}}`: "4096 bytes",
	} {
		if _, err := Ending([]byte(body), ""); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40s gave %v", body, err)
		}
	}
}
