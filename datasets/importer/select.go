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
	// HeldOut has the points that the file sets aside for testing.
	HeldOut geom.Sample
	// LabelName is empty if the points have no labels.
	XName, YName, LabelName string
	// Classes names the classes in the labels' order, so of two the negative one first.
	Classes []string
	// Legend holds what to call the classes, where the file tells more than
	// Classes does: "Purchased = 1" for 1. Otherwise its names are empty.
	Legend []string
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
	s := &Selection{XName: t.columns[p.x].name, YName: t.columns[p.y].name, Classes: []string{}}
	var classes sorting
	var classesErr error
	if p.label >= 0 {
		classes, classesErr = t.sortClasses(p.label, choice)
		s.LabelName, s.Classes, s.Legend, s.Rest = t.columns[p.label].name, classes.kept, classes.legend, classes.rest
	}
	if len(s.Classes) > 2 {
		s.Sample.Classes, s.HeldOut.Classes = len(s.Classes), len(s.Classes)
	}
	readX, readY := t.numberReader(p.x, stated), t.numberReader(p.y, stated)
	for i, r := range t.rows {
		class := cells(classes.ofRow).at(i)
		place, placed := classes.place[class]
		classless := p.label >= 0 && class == ""
		x, errX := readX(r)
		y, errY := readY(r)
		switch size, summary := max(math.Abs(x), math.Abs(y)), t.summaryWord(i); {
		case classes.partial && !classless && !placed:
			s.OtherClasses++
		case !classless && cmp.Or(errX, errY) != nil:
			// A bad number is told before a bad class, since a stray line makes both.
			return nil, cmp.Or(errX, errY)
		case class != "" && !placed && classesErr == nil:
			return nil, locale.Refuse("error.import.class.unseen", "line", r.line, "value", clip(class), "classes", list(s.Classes))
		case classless || math.IsNaN(size):
			s.Skipped++
		case size > scene.MaxCoordinate:
			return nil, locale.Refuse("error.import.huge", "line", r.line, "value", size, "limit", scene.MaxCoordinate)
		case summary != "":
			return nil, locale.Refuse("error.import.total", "line", r.line, "value", summary)
		default:
			into := &s.Sample
			if t.heldOut[i] && choice.Known == nil {
				into = &s.HeldOut
			}
			if into.Points = append(into.Points, geom.Point{X: x, Y: y}); placed {
				into.Labels = append(into.Labels, into.Label(place))
			}
		}
	}
	if err := cmp.Or(classesErr, s.check(choice.Known != nil)); err != nil {
		return nil, err
	}
	return s, nil
}

// check refuses too many points or too few. Those that only test a model need not have every class.
func (s *Selection) check(onlyTests bool) error {
	if count := max(len(s.Points), len(s.HeldOut.Points)); count > scene.MaxPoints {
		return locale.Refuse("error.import.points", "count", count, "limit", scene.MaxPoints)
	}
	if count := len(s.Points) + len(s.HeldOut.Points); count > scene.MaxWithTest {
		return locale.Refuse("error.test.many", "count", count, "limit", scene.MaxWithTest)
	}
	for class, name := range s.Classes {
		if !onlyTests && !slices.Contains(s.Labels, s.Label(class)) {
			return locale.Refuse("error.import.class.empty", "value", clip(name), "x", clip(s.XName), "y", clip(s.YName))
		}
	}
	if len(s.Points) < 2-one(onlyTests) {
		return locale.Refuse("error.import.points.few", "count", len(s.Points), "x", clip(s.XName), "y", clip(s.YName))
	}
	return nil
}

var summaryWords = []string{"total", "totals", "grand total", "sum", "mean", "average", "合计", "总计", "平均", "平均值"}

// summaryWord returns the word that marks one of the last rows as a sum of the
// others rather than a point.
func (t *Table) summaryWord(index int) string {
	const footerRows = 3
	if index < 2 || index < len(t.rows)-footerRows {
		return ""
	}
	c := t.rows[index].cells()
	i := slices.IndexFunc(c, func(cell string) bool { return containsFold(summaryWords, strings.TrimSuffix(cell, ":")) })
	if i < 0 || i == t.findHeading(NamesColumn) || slices.ContainsFunc(t.rows, func(r row) bool { return r.line != t.rows[index].line && r.at(i, "") == c[i] }) {
		return ""
	}
	return c[i]
}

// numberReader reads a column's numbers, giving NaN for a missing one. The decimal
// mark comes from the column's own values, or else the user, or else the other columns.
func (t *Table) numberReader(column int, stated marks) func(row) (float64, error) {
	own := &t.columns[column]
	var around marks
	for i := range t.columns {
		// Numbers typed as text need not follow a format's own.
		if c := &t.columns[i]; c.numeric() && t.delimiter != "" {
			around |= point*marks(one(c.pointOnly > 0)) | comma*marks(one(c.commaOnly > 0))
		}
	}
	mark := cmp.Or(comma*marks(one(own.commaOnly > own.pointOnly)), point*marks(one(own.pointOnly > 0)), stated, around)
	// 1.250 may be 1250 between semicolons, or beside whole numbers in the hundreds or nearer to it than to 1.25.
	doubtsPoint := t.delimiter == ";" || t.delimiter != "" && t.delimiter != "," && own.largestWhole >= min(100, math.Sqrt(1000)*own.smallestDoubtful)
	return func(r row) (float64, error) {
		text, key := t.cell(r, column), KeyDecimal
		n := parseNumber(text)
		switch {
		case n.valid == 0 && isMissingNumber(text):
			return math.NaN(), nil
		case n.valid == 0:
			key = "error.import.number"
		case mark != 0 && n.valid&mark == 0:
			key = "error.import.mixed"
		case mark == point:
			return n.withPoint, nil
		case mark == comma:
			return n.withComma, nil
		case !n.ambiguous() || mark == 0 && !doubtsPoint && strings.Contains(text, "."):
			return n.plain(), nil
		}
		return 0, locale.Refuse(key, "line", r.line, "value", clip(text), "column", clip(own.name),
			"point", strconv.FormatFloat(n.withPoint, 'f', -1, 64), "comma", strconv.FormatFloat(n.withComma, 'f', -1, 64))
	}
}
