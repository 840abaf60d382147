package file

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kernelscope/lesson"
)

// Each of the built-in lesson's cards is moved in turn: whole, and then one of its lines.
func TestWrongIndentationIsReportedAtItsLine(t *testing.T) {
	lines := slices.Collect(strings.Lines(string(firstSource)))
	check := func(from, to, by int) {
		t.Helper()
		moved := slices.Clone(lines)
		for i := from; i < to; i++ {
			moved[i] = strings.Repeat(" ", max(by, 0)) + strings.TrimPrefix(lines[i], strings.Repeat(" ", max(-by, 0)))
		}
		indent := len(lines[from]) - len(strings.TrimLeft(lines[from], " "))
		place, hint := fmt.Sprintf("my.yaml:%d: ", from+1), fmt.Sprintf("indent it by %d spaces, not %d", indent, indent+by)
		_, err := Parse("my.yaml", []byte(strings.Join(moved, "")))
		if err == nil || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), hint) {
			t.Errorf("lines %d to %d moved by %d gave %v, want %s… %s", from+1, to, by, err, place, hint)
		}
	}
	var starts []int
	for i, line := range lines {
		if strings.HasPrefix(line, "  - id:") {
			starts = append(starts, i)
		}
	}
	if len(starts) < 5 {
		t.Fatal("too few cards were found")
	}
	shifts := []int{-2, -1, 1, 2, 4}
	for n, start := range starts {
		for k, by := range shifts {
			// The ends of the list differ most, so they get every shift.
			if n > 0 && n < len(starts)-1 && k != n%len(shifts) {
				continue
			}
			check(start, append(starts, len(lines))[n+1], by)
			line := start + (n+k)%4
			check(line, line+1, by)
		}
	}
}

func TestCardsMayBeIndentedUnalike(t *testing.T) {
	source := head + "  -   id: two # a note\n      title: \"Two\"# another\n      steps:\n      - text: Hi\n"
	if _, err := Parse("my.yaml", []byte(source)); err != nil {
		t.Fatal(err)
	}
	if _, err := Parse("my.yaml", []byte(source+"        scnee: {}\n")); err == nil || !strings.HasPrefix(err.Error(), `my.yaml:10:9: "scnee"`) {
		t.Errorf("a misspelling gave %v", err)
	}
}

func TestBrokenYAMLIsReportedAtItsLine(t *testing.T) {
	next := strings.Count(string(firstSource), "\n") + 1
	for tail, hint := range map[string]string{
		"      - text: a: b":        "in quotes if it holds a colon",
		"\t- text: Hi":              "indent with spaces",
		"      - text: \"Hi\" you":  "closing quote",
		"      - text: \"Hi":        "close every quote",
		"      - text: {en: Hi":     "close every quote and bracket",
		"      - text: **Hi** you":  "starts with {, [ or *",
		"      - text: \xc4\xe3 hi": "UTF-8",
		"   - name: x":              "indent this line like",
	} {
		_, err := Parse("my.yaml", []byte(string(firstSource)+tail+"\n      - text: More\n      - text: The end\n"))
		if err == nil || !strings.HasPrefix(err.Error(), fmt.Sprintf("my.yaml:%d: ", next)) || !strings.Contains(err.Error(), hint) {
			t.Errorf("%q at line %d gave %v, want %q", tail, next, err, hint)
		}
	}
}

var firstSource, _ = lesson.Files.ReadFile(lesson.Order[0])
