package importer

import (
	"fmt"
	"testing"
)

func TestRowNamesThatRSavedTwiceAreNoCoordinate(t *testing.T) {
	for header, want := range map[string]string{`"","X","x1","x2","y"`: "x1", `"","X","len","wt","sp"`: "len", `"","X","Y","wt","sp"`: "X"} {
		text := header + "\n"
		for i := range 30 {
			text += fmt.Sprintf("\"%d\",%d,%d.5,%d.25,%d\n", i+1, 1+i*7%31, i*3%17, i*5%19, i%2)
		}
		table, err := Read(t.Context(), "r.csv", []byte(text), Choice{})
		if err != nil {
			t.Fatal(err)
		}
		if chosen, err := table.Select(Choice{}); err != nil || chosen.XName != want {
			t.Errorf("%s: x is %q, want %q; %v", header, chosen.XName, want, err)
		}
	}
}
