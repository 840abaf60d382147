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
	stored, numbers, words int
	// quantities counts the words that are numbers with a unit.
	quantities int
	fractional bool
	// kinds holds the distinct values, up to one more than maxKinds.
	kinds []string
	// Only a decimal point explains pointOnly values, such as 0.5, and only a
	// decimal comma explains commaOnly ones.
	pointOnly, commaOnly int
	// largestWhole is the size of the largest value without a mark, and
	// smallestDoubtful that of the smallest such as 1.250, read as a decimal.
	largestWhole, smallestDoubtful float64
	// counts says that the values go up in ones from 0 or 1.
	counts bool
	last   float64
	// id says that the column surely identifies rows, and serial that it may.
	id, serial bool
}

func (p *profile) add(text string, times int, syntax syntax) {
	n := parseNumber(text)
	if n.valid == 0 {
		if isMissing(text) {
			return
		}
		if !isMissingNumber(text) {
			p.words += times
		}
		if isQuantity(text) {
			p.quantities += times
		}
	} else {
		v := n.plain()
		p.counts = p.numbers == 0 && (v == 0 || v == 1) || p.counts && v == p.last+1
		p.numbers, p.last = p.numbers+times, v
		p.fractional = p.fractional || v != math.Trunc(v)
		switch {
		case n.valid == point || syntax == pointCertain && n.ambiguous() && strings.Contains(text, "."):
			p.pointOnly++
		case n.valid == comma:
			p.commaOnly++
		case n.ambiguous():
			p.smallestDoubtful = min(math.Abs(v), cmp.Or(p.smallestDoubtful, math.Inf(1)))
		default:
			p.largestWhole = max(p.largestWhole, math.Abs(v))
		}
	}
	if len(p.kinds) <= maxKinds && !slices.Contains(p.kinds, text) {
		if name := className(text); !slices.Contains(p.kinds, name) {
			p.kinds = append(p.kinds, name)
		}
	}
}

// marks returns the decimal marks that the values show.
func (p *profile) marks() marks {
	var m marks
	if p.pointOnly > 0 {
		m |= point
	}
	if p.commaOnly > 0 {
		m |= comma
	}
	return m
}

// suggestsThousands reports whether the column's whole numbers are of a size to
// go with 1.250 read as 1250: in the hundreds, or nearer in ratio to it than to 1.25.
func (p *profile) suggestsThousands() bool {
	return p.largestWhole >= min(100, math.Sqrt(1000)*p.smallestDoubtful)
}

// numeric allows stray words, so that they are reported rather than the column passed over.
func (c *column) numeric() bool {
	return c.role == feature || c.role != nominal && c.numbers > 0 && c.numbers >= c.words
}

// measured reports whether the column holds measurements, readable or not.
func (c *column) measured() bool {
	return c.numeric() || c.role != nominal && 2*c.quantities > c.words && len(c.kinds) > min(maxKinds, c.words/2)
}

func (t *Table) profileColumns(work *pacer) error {
	for _, r := range t.rows {
		if err := work.did(len(r.cells)); err != nil {
			return err
		}
		for i, cell := range r.cells {
			if position := r.position(i); position < len(t.columns) {
				t.columns[position].stored++
				t.columns[position].add(cell, 1, t.syntax)
			}
		}
	}
	for i := range t.columns {
		c := &t.columns[i]
		if absent := len(t.rows) - c.stored; absent > 0 {
			c.add(c.absent, absent, t.syntax)
		}
		if c.role == feature || c.fractional {
			continue
		}
		// A short run, or one under a name of its own, may be a measurement.
		const longRun = 10
		counts := c.counts && c.numbers >= 3 && c.words == 0
		varied := len(c.kinds) > 2 || len(t.rows) <= 2
		c.id = varied && (c.role == rowName || isIDName(c.heading)) || counts && c.heading == "" && c.numbers >= longRun
		c.serial = !containsFold([]string{"x", "y", "x1", "x2"}, c.heading) && (counts || i == 0 && (t.looksLikeKeys(i) || c.heading == "" && t.looksLikeCodes(i)))
	}
	return nil
}

// looksLikeKeys reports whether a column holds different whole numbers that are
// in order, close together or long codes of one length.
func (t *Table) looksLikeKeys(column int) bool {
	const fewest, codeLength = 8, 6
	if len(t.rows) < fewest {
		return false
	}
	keys := make([]float64, len(t.rows))
	length := len(t.cell(t.rows[0], column))
	codes := length >= codeLength
	for i, r := range t.rows {
		text := t.cell(r, column)
		if !isDigits(text) {
			return false
		}
		keys[i], codes = parseNumber(text).plain(), codes && len(text) == length
	}
	ordered := slices.IsSorted(keys)
	slices.Sort(keys)
	dense := keys[0] <= float64(len(keys)) && keys[len(keys)-1] <= 5*float64(len(keys))
	return (ordered || dense || codes) && len(slices.Compact(keys)) == len(t.rows)
}

// looksLikeCodes reports whether a column holds whole numbers that are mostly
// long, different and, unlike prices, not round.
func (t *Table) looksLikeCodes(column int) bool {
	const codeLength = 5
	codes := map[string]bool{}
	for _, r := range t.rows {
		text := t.cell(r, column)
		if !isDigits(text) {
			return false
		}
		if len(text) >= codeLength && !strings.HasSuffix(text, "00") {
			codes[text] = true
		}
	}
	return 4*len(codes) >= 3*len(t.rows)
}

var (
	idName = regexp.MustCompile(`(?i:^(#|№|id|idx|index|no|nr|num|number|row|rownames?|obs|serial|key|uuid|unnamed: ?\d+)\.?$` +
		`|[ _.-](id|no|nr)\.?$|^id[ _.-]|^(row|sample|case|record|serial|sample code)[ _.-]?(id|num|number|index)$|^(user|customer|patient|student)id$)` +
		`|[a-z](Id|ID)$|(编号|序号|学号|行号|编码|索引|\p{Han}(?i:id))$`)
	dateName   = regexp.MustCompile(`(?i)(^|[ _.-])(date|datetime|timestamp)$|日期`)
	labelNames = []string{
		"label", "labels", "class", "classes", "target", "species", "category", "outcome", "diagnosis",
		"标签", "类别", "分类", "类",
	}
)

func isIDName(name string) bool { return idName.MatchString(clip(name)) }

func isLabelName(name string) bool { return containsFold(labelNames, name) }
