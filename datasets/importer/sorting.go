package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kernelscope/locale"
	"kernelscope/scene"
)

// sorting says what becomes of each class of a label column.
type sorting struct {
	labelling
	// kept names the classes of the result, in the labels' order, and place has each class's position among them.
	kept  []string
	place map[string]int
	// rest says that the first is all the other classes.
	rest bool
	// partial says that the classes with no place are left out. Otherwise there are none to be.
	partial bool
	legend  []string
}

// sortClasses returns all that it can, even with an error.
func (t *Table) sortClasses(column int, choice Choice) (sorting, error) {
	s := sorting{labelling: t.classes(column), place: map[string]int{}}
	if choice.Known != nil {
		s.kept, s.legend = choice.Known, make([]string, len(choice.Known))
		s.matchKnown(t.spellings(column, s.ofRow))
		return s, nil
	}
	sides, err := s.sides(choice)
	if err != nil {
		return s, err
	}
	s.kept = s.names
	if sides.positive != "" {
		s.kept, s.rest, s.partial = []string{sides.negative, sides.positive}, sides.negative == "", sides.negative != "" && len(s.names) > 2
	}
	for _, name := range s.names {
		if i := slices.Index(s.kept, name); i >= 0 || s.rest {
			s.place[name] = max(0, i)
		}
	}
	s.legend = t.legend(column, s)
	s.kept[0] = cmp.Or(s.kept[0], s.others(sides.positive))
	return s, nil
}

// matchKnown places each class among the known ones, under any name that an import or the page gives it.
func (s sorting) matchKnown(spelled map[string]string) {
	known, bare := make([]string, len(s.kept)), make([]string, len(s.kept))
	for i, name := range s.kept {
		_, value, _ := strings.Cut(name, " = ")
		known[i], bare[i] = className(name), value
	}
	rest := len(known) == 2 && known[0] == strings.Replace(known[1], " = ", " ≠ ", 1)
	for _, lang := range locale.Langs {
		rest = rest || len(known) == 2 && known[0] == lang.Text("import.not", "name", known[1])
		numbers := map[string]string{lang.Text("class.negative"): "-1", lang.Text("class.positive"): "1"}
		for class := range scene.MaxClasses {
			numbers[lang.Text("class.numbered", "number", class)] = strconv.Itoa(class)
		}
		for i, name := range known {
			bare[i] = cmp.Or(bare[i], numbers[name])
		}
	}
	for _, name := range s.ofRow {
		if _, done := s.place[name]; done || name == "" {
			continue
		}
		i := findName(known, cmp.Or(spelled[name], name))
		if i < 0 {
			i = findName(bare, name)
		}
		if i < 0 && !rest {
			return // The first stranger ends the import.
		}
		s.place[name] = max(0, i)
	}
}
