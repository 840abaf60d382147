package importer

import (
	"regexp"
	"slices"
	"strings"
)

// Orange puts a row of types and a row of flags below the names, or both before each name, as in cD#kind.
var (
	orangeType   = regexp.MustCompile(`^(c|continuous|d|discrete|s|string|text|t|time|basket|\S+( \S+)+)?$`)
	orangeFlags  = regexp.MustCompile(`^((class|meta|ignore|weight|[cmiw]|\S+=\S*)( +|$))*$`)
	orangePrefix = regexp.MustCompile(`^([cmi]?)([CDST]?)#(.+)`)
)

// orangeRows finds the types and flags, and the place of the names above them.
func (l layout) orangeRows(start int) (top int, types, flags cells) {
	top = slices.IndexFunc(l.sample[1:max(1, min(len(l.sample)-1, start+1))], func(c cells) bool {
		return (slices.Contains(c, "c") || slices.Contains(c, "continuous")) && c.count(orangeType.MatchString) == len(c)
	})
	if top < 0 || l.sample[top].filled() < 3 {
		return 0, nil, nil
	} else if flags = l.sample[top+2]; flags.count(orangeFlags.MatchString) < len(flags) {
		flags = nil // A row without flags is empty, and so is gone.
	}
	return top, l.sample[top+1], flags
}

// declare takes what Orange says of a column.
func (c *column) declare(kind, flags string) {
	if match := orangePrefix.FindStringSubmatch(c.heading); match != nil && match[1]+match[2] != "" {
		flags, kind, c.heading = match[1], strings.ToLower(match[2]), match[3]
	}
	if kind != "" && kind != "c" && kind != "continuous" {
		c.role = nominal
		c.declareClasses(kind)
	}
	for flag := range strings.FieldsSeq(flags) {
		if flag == "class" || flag == "c" {
			c.role = target
		} else if !strings.Contains(flag, "=") {
			c.id = true
		}
	}
}
