package scene

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// mutations returns a text, and many that differ from it in a character or two.
func mutations(text string) [][]byte {
	const marks = `[]{}",:\ -e1n`
	r, all := rand.New(rand.NewPCG(1, 2)), [][]byte{[]byte(text)}
	for range 5000 {
		changed := []byte(text)
		for range 1 + r.IntN(2) {
			at := r.IntN(len(changed))
			changed = slices.Replace(changed, at, at+r.IntN(2), []byte(marks)[r.IntN(len(marks)):][:r.IntN(2)]...)
		}
		all = append(all, changed)
	}
	return all
}

func TestObjectsAreSplitAsTheDecoderSplitsThem(t *testing.T) {
	for _, text := range mutations(" {\"a\" : [[1,2],[\"]\\\"\"]] ,\n\"\\u0062\":{\"c\":\"}\",\"\":null},\"a\":-12345.678e9,\"d\":\"\\\\\"} ") {
		var want map[string]json.RawMessage
		valid := json.Unmarshal(text, &want) == nil
		got, ok := splitObject(text)
		if valid && (!ok || !reflect.DeepEqual(got, want)) {
			t.Fatalf("%s gives %q, want %q", text, got, want)
		}
		// A fault is either found here, or left in a field for its reader. A repeated name hides the first.
		if _, err := json.Marshal(got); !valid && ok && err == nil && bytes.Count(text, []byte(`"a"`)) < 2 {
			t.Fatalf("%s is taken for %q", text, got)
		}
	}
}

func TestRowsAreReadAsTheDecoderReadsThem(t *testing.T) {
	for _, text := range mutations("[[0.30000000000000004, -1E-7,1] ,\n[],[12345678901234567890,1e308 ]]") {
		var want Rows
		err := json.Unmarshal(text, &want)
		got, ok := scanRows(text, 3, 3)
		if json.Valid(text) && ok != (err == nil) || err == nil && !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%s gives %v and %t, want %v and %v", text, got, ok, want, err)
		}
	}
	for _, text := range []string{"", "null", "[null]", "[[null]]", "[[NaN]]", "[[Inf]]", `[["1"]]`, "[[1,]]", "[[1],]", "[[1]", "[[1]]]", "[[1 2]]", "[[[1]]]"} {
		if rows, ok := scanRows([]byte(text), 1, 1); ok {
			t.Errorf("%q is taken for %v", text, rows)
		}
	}
}
