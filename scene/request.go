package scene

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"kernelscope/locale"
)

// DecodeRequest reads the JSON object that carries a scene into a struct, and
// refuses anything malformed, unknown or left over.
func DecodeRequest(text []byte, request any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(request)
	if err == nil {
		if _, err = decoder.Token(); errors.Is(err, io.EOF) {
			return nil
		}
		return locale.Refuse("error.json", "offset", decoder.InputOffset())
	}
	if refusal, ok := errors.AsType[*locale.Error](err); ok {
		return refusal
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return locale.Refuse("error.json", "offset", syntax.Offset)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mistyped.Field == "" {
			return locale.Refuse("error.json.object")
		}
		return locale.Refuse("error.json.type", "field", mistyped.Field, "found", excerpt(mistyped.Value))
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return locale.Refuse("error.json.field", "field", excerpt(name))
	}
	return locale.Refuse("error.json", "offset", len(text))
}
