package importer

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
)

// maxKinds is the most classes that a column may have and still look like a label.
const maxKinds = 12

// profile sums up a column's values.
type profile struct {
	// quantities counts the words that are numbers with a unit.
	stored, numbers, words, quantities int
	// rises counts the numbers above the last, steps those above it by one, and codes those that are long and not round.
	rises, steps, codes int
	last, least, most   float64
	fractional          bool
	// kinds holds the distinct values, up to one more than maxKinds.
	kinds []string
	// Of the marked numbers, only a decimal point explains pointOnly ones, such as 0.5, and only a comma commaOnly ones.
	marked, pointOnly, commaOnly int
	// largestWhole is the size of the largest value without a mark, and
	// smallestDoubtful that of the smallest such as 1.250, read as a decimal.
	largestWhole, smallestDoubtful float64
}

func (p *profile) add(text string, times int, delimiter string) {
	switch n := parseNumber(text); {
	case n.valid != 0:
		v := n.plain()
		if p.numbers == 0 {
			p.least, p.most = v, v
		} else if v > p.last {
			p.rises, p.steps = p.rises+1, p.steps+one(v == p.last+1)
		}
		p.codes += one(v >= 10_000 && !strings.HasSuffix(text, "00"))
		p.numbers, p.last, p.least, p.most = p.numbers+times, v, min(p.least, v), max(p.most, v)
		p.fractional = p.fractional || v != math.Trunc(v)
		pointOnly := n.valid == point || delimiter == "" && n.ambiguous() && strings.Contains(text, ".")
		p.pointOnly, p.commaOnly, p.marked = p.pointOnly+one(pointOnly), p.commaOnly+one(n.valid == comma), p.marked+one(strings.ContainsAny(text, ".,"))
		if n.ambiguous() {
			p.smallestDoubtful = min(math.Abs(v), cmp.Or(p.smallestDoubtful, math.Inf(1)))
		} else if n.valid == point|comma {
			p.largestWhole = max(p.largestWhole, math.Abs(v))
		}
	case isMissing(text):
		return
	case !isMissingNumber(text):
		p.words, p.quantities = p.words+times, p.quantities+times*one(isQuantity(text))
	}
	if len(p.kinds) <= maxKinds && !slices.Contains(p.kinds, text) {
		if name := className(text); findName(p.kinds, name) < 0 {
			p.kinds = append(p.kinds, name)
		}
	}
}

// numeric allows stray words, so that they are reported rather than the column passed over.
func (c *column) numeric() bool {
	return c.role == feature || c.role < nominal && c.numbers > 0 && c.numbers >= c.words
}

// measured reports whether the column holds measurements, readable or not.
func (c *column) measured() bool {
	return c.numeric() || c.role < nominal && 2*c.quantities > c.words && len(c.kinds) > min(maxKinds, c.words/2)
}

func (t *Table) profileColumns(work *pacer) error {
	for _, r := range t.rows {
		if err := work.did(len(r.text) / 4); err != nil {
			return err
		}
		for i, cell := range r.all() {
			if i < len(t.columns) {
				t.columns[i].stored++
				t.columns[i].add(cell, 1, t.delimiter)
			}
		}
	}
	for i := range t.columns {
		c := &t.columns[i]
		if absent := len(t.rows) - c.stored; absent > 0 {
			c.add(c.absent, absent, t.delimiter)
		}
		// A short run, or one under a name of its own, may be a measurement.
		const longRun = 10
		// R calls the row names that it reads back X.
		c.serial = c.heading == "X" && (i == 0 || i == 1 && t.columns[0].heading == "") && !c.fractional && c.least >= 1 &&
			len(t.rows) >= longRun && !slices.Contains(t.Columns(), "Y") && (i == 1 || c.steps == len(t.rows)-1) && len(t.classes(i).names) == len(t.rows)
		if c.role == feature || c.role == target || c.fractional || containsFold([]string{"x", "y", "x1", "x2"}, c.heading) {
			continue
		}
		varied := len(c.kinds) > 2 || len(t.rows) <= 2
		c.id = c.id || varied && (c.role == rowName || idName.MatchString(clip(c.heading))) || c.heading == "" && c.least <= 1 && c.steps == len(t.rows)-1 && len(t.rows) >= longRun
		// Keys come first, and rise, lie close together or are long codes.
		n, tight := len(t.rows), c.least <= float64(len(t.rows)) && c.most <= 5*float64(len(t.rows))
		keys := n >= longRun && (c.rises == n-1 || i == 0 && tight && len(t.classes(0).names) == n) || 4*c.codes >= 3*n && (c.heading == "" || c.least >= 1e6)
		c.serial = varied && (4*c.steps > 3*(c.numbers-1) && c.steps >= 2 || i == 0 && keys)
	}
	return nil
}

var (
	idName = regexp.MustCompile(`(?i:^(#|№|id|idx|index|no|nr|num|number|row|row[ _.]?names?|obs|serial|key|uuid|unnamed: ?\d+)\.?$` +
		`|[ _.-](id|no|nr)\.?$|^id[ _.-]|^(row|sample|case|record|serial|sample code)[ _.-]?(id|num|number|index)$|^(user|customer|patient|student)id$)` +
		`|[a-z](Id|ID)$|(编号|序号|学号|行号|编码|索引|\p{Han}(?i:id))$`)
	dateName   = regexp.MustCompile(`(?i)(^|[ _.-])(date|datetime|timestamp|year)$|日期|年份`)
	labelNames = strings.Fields("label labels class classes target species category outcome diagnosis 标签 类别 分类 类")
)

func isLabelName(name string) bool { return containsFold(labelNames, name) }

func isYear(v float64) bool { return 1800 <= v && v <= 2100 }
