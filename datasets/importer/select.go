package importer

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"kernelscope/engine/geom"
	"kernelscope/locale"
	"kernelscope/scene"
)

// Selection is the points taken from a table, in the file's order and units.
type Selection struct {
	geom.Sample
	XName, YName, LabelName string
	// Classes names the negative class and the positive one.
	Classes [2]string
	// Legend holds what to call the classes, where the file tells more than
	// Classes does: "Purchased = 1" for 1. Otherwise its names are empty.
	Legend [2]string
	// Rest says that the negative side is all other classes, the first few of
	// which Classes[0] then lists.
	Rest bool
	// Skipped counts the rows with a missing value in a chosen column.
	Skipped int
	// OtherClasses counts the rows of classes that were not chosen.
	OtherClasses int
}

// Select takes points from the table. Each row becomes a point, is counted in
// Skipped or OtherClasses, or causes a refusal.
func (t *Table) Select(choice Choice) (*Selection, error) {
	stated, known := map[string]marks{"": 0, "point": point, ".": point, "comma": comma, ",": comma}[choice.Decimal]
	if !known {
		return nil, locale.Refuse("error.import.decimal", "value", clip(choice.Decimal))
	}
	p, err := t.pick(choice)
	if err != nil {
		return nil, err
	}
	s := &Selection{XName: t.columns[p.x].name, YName: t.columns[p.y].name, LabelName: t.columns[p.label].name}
	x, y := t.coordinate(p.x, stated), t.coordinate(p.y, stated)
	ofRow, classes := t.classes(p.label)
	// A bad number is told before a bad class, since a stray line makes both.
	sides, sidesErr := chooseSides(s.LabelName, classes, choice)

	for i, r := range t.rows {
		class := ofRow[i]
		if class == "" {
			s.Skipped++
			continue
		}
		if sides.negative != "" && class != sides.negative && class != sides.positive {
			s.OtherClasses++
			continue
		}
		px, hasX, errX := x.read(r)
		py, hasY, errY := y.read(r)
		if err := cmp.Or(errX, errY); err != nil {
			return nil, err
		}
		if !hasX || !hasY {
			s.Skipped++
			continue
		}
		if size := max(math.Abs(px), math.Abs(py)); size > scene.MaxCoordinate {
			return nil, locale.Refuse("error.import.huge", "line", r.line, "value", size, "limit", scene.MaxCoordinate)
		}
		if word, ok := t.summaryWord(i); ok {
			return nil, locale.Refuse("error.import.total", "line", r.line, "value", word)
		}
		label := -1.0
		if class == sides.positive {
			label = 1
		}
		s.Points, s.Labels = append(s.Points, geom.Point{X: px, Y: py}), append(s.Labels, label)
	}
	if sidesErr != nil {
		return nil, sidesErr
	}
	s.Classes, s.Rest = [2]string{sides.negative, sides.positive}, sides.negative == ""
	if s.Rest {
		s.Classes[0] = others(classes, sides.positive)
	}
	s.Legend = t.legend(p.label, ofRow, sides)
	if len(s.Points) > scene.MaxPoints {
		return nil, locale.Refuse("error.import.points", "count", len(s.Points), "limit", scene.MaxPoints)
	}
	for i, label := range []float64{-1, 1} {
		if !slices.Contains(s.Labels, label) {
			return nil, locale.Refuse("error.import.class.empty", "value", clip(s.Classes[i]), "x", clip(s.XName), "y", clip(s.YName))
		}
	}
	return s, nil
}

var summaryWords = []string{"total", "totals", "grand total", "sum", "mean", "average", "合计", "总计", "平均", "平均值"}

// summaryWord returns the word that marks one of the last rows as a sum of the
// others rather than a point.
func (t *Table) summaryWord(index int) (string, bool) {
	const footerRows = 3
	if index < 2 || index < len(t.rows)-footerRows {
		return "", false
	}
	for column, word := range t.rows[index].all() {
		if containsFold(summaryWords, strings.TrimSuffix(word, ":")) && column != t.namesColumn() {
			return word, !slices.ContainsFunc(t.rows, func(r row) bool { return r.line != t.rows[index].line && t.cell(r, column) == word })
		}
	}
	return "", false
}

// coordinate reads one column's numbers.
type coordinate struct {
	table  *Table
	column int
	// mark is the column's decimal mark: none if nothing shows it, and both if
	// the other columns disagree.
	mark marks
}

// coordinate takes the decimal mark from the column's own values, or else from
// the user, or else from the other columns.
func (t *Table) coordinate(column int, stated marks) coordinate {
	own := &t.columns[column]
	mark := own.marks()
	if mark == point|comma {
		mark = point
		if own.commaOnly > own.pointOnly {
			mark = comma
		}
	}
	var around marks
	for i := range t.columns {
		if c := &t.columns[i]; c.numeric() {
			around |= c.marks()
		}
	}
	if t.syntax == pointCertain {
		around = 0 // Numbers typed as text need not follow the format's own.
	}
	return coordinate{t, column, cmp.Or(mark, stated, around)}
}

// doubtsPoint reports whether a point that nothing settles may mark thousands.
func (c coordinate) doubtsPoint() bool {
	syntax, own := c.table.syntax, &c.table.columns[c.column]
	// Whole numbers go with 1.250 read as 1250 if they are in the hundreds, or nearer in ratio to it than to 1.25.
	return syntax == pointDoubtful || syntax == pointLikely && own.largestWhole >= min(100, math.Sqrt(1000)*own.smallestDoubtful)
}

func (c coordinate) read(r row) (value float64, present bool, err error) {
	text := c.table.cell(r, c.column)
	refuse := func(key string, pairs ...any) (float64, bool, error) {
		pairs = append(pairs, "line", r.line, "value", clip(text), "column", clip(c.table.columns[c.column].name))
		return 0, false, locale.Refuse(key, pairs...)
	}
	switch n := parseNumber(text); {
	case n.valid == 0 && isMissingNumber(text):
		return 0, false, nil
	case n.valid == 0:
		return refuse("error.import.number")
	case c.mark != 0 && n.valid&c.mark == 0:
		return refuse("error.import.mixed")
	case c.mark == point:
		return n.withPoint, true, nil
	case c.mark == comma:
		return n.withComma, true, nil
	case !n.ambiguous() || c.mark == 0 && !c.doubtsPoint() && strings.Contains(text, "."):
		return n.plain(), true, nil
	default:
		return refuse(KeyDecimal, "point", strconv.FormatFloat(n.withPoint, 'f', -1, 64), "comma", strconv.FormatFloat(n.withComma, 'f', -1, 64))
	}
}
