package importer

import (
	"slices"
	"strings"
)

// NamesColumn heads a column that says in words what the column "label" says in numbers.
const NamesColumn = "label_name"

// Words for yes and for no, in lower case.
var (
	affirmatives = strings.Fields("+ yes y true t positive pos ja j wahr positiv oui vrai sí si sì sim tak ano evet igen kyllä да так 是 有 真 正 正例 正类 阳性 好瓜 はい 예")
	negatives    = strings.Fields("- − – no n false f negative neg nein nee nej nei falsch negativ non faux não nie ne hayır nem ei нет ні 否 无 假 负 反例 负例 负类 阴性 坏瓜 いいえ 아니오")
	negations    = []string{"not ", "not_", "not-", "non-", "non", "no ", "no_", "no-", "un", "nicht ", "kein ", "非 ", "非", "不", "未"}
)

// NaturalPositive returns the one of two classes that a reader would call
// positive, as + is beside − and spam beside not spam, or "" if neither is.
func NaturalPositive(a, b string) string {
	for _, pair := range [][2]string{{a, b}, {b, a}} {
		yes, no := strings.ToLower(pair[0]), strings.ToLower(pair[1])
		negated := slices.ContainsFunc(negations, func(prefix string) bool { return no == prefix+yes })
		if negated || slices.Contains(affirmatives, yes) && slices.Contains(negatives, no) {
			return pair[0]
		}
	}
	return ""
}

// legend names classes that are bare numbers or truth values, from NamesColumn
// or after their own column.
func (t *Table) legend(label int, ofRow []string, s sides) (names [2]string) {
	isBare := func(class string) bool { return isNumber(class) || containsFold([]string{"true", "false"}, class) }
	heading := t.columns[label].heading
	switch {
	case !isBare(s.positive) || s.negative != "" && !isBare(s.negative) || !isWord(heading):
		return names
	case strings.EqualFold(heading, "label"):
		return t.spelledOut(ofRow, s)
	case s.negative == "":
		return [2]string{heading + " ≠ " + s.positive, heading + " = " + s.positive}
	}
	return [2]string{heading + " = " + s.negative, heading + " = " + s.positive}
}

// spelledOut returns the two sides' names in NamesColumn, if each has just one.
func (t *Table) spelledOut(ofRow []string, s sides) (names [2]string) {
	column := t.findHeading(NamesColumn)
	if column < 0 || s.negative == "" {
		return names
	}
	for i, r := range t.rows {
		if side := slices.Index([]string{s.negative, s.positive}, ofRow[i]); side >= 0 {
			name := tidyName(t.cell(r, column))
			if names[side] != "" && names[side] != name {
				return [2]string{}
			}
			names[side] = name
		}
	}
	return names
}
