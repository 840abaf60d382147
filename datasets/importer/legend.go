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
// or, if they are two, after their own column. The names of others are empty.
func (t *Table) legend(label int, s sorting) []string {
	isWordy := func(class string) bool {
		return class != "" && !isNumber(class) && !containsFold([]string{"true", "false"}, class)
	}
	heading, names := t.columns[label].heading, make([]string, len(s.kept))
	switch {
	case slices.ContainsFunc(s.kept, isWordy) || !isWord(heading):
	case strings.EqualFold(heading, "label") && s.rest:
	case strings.EqualFold(heading, "label"):
		spelled := t.spellings(label, s.ofRow)
		for i, class := range s.kept {
			names[i] = spelled[class]
		}
	case s.rest:
		return []string{heading + " ≠ " + s.kept[1], heading + " = " + s.kept[1]}
	case len(s.kept) == 2:
		return []string{heading + " = " + s.kept[0], heading + " = " + s.kept[1]}
	}
	return names
}

// spellings returns each class's name in NamesColumn, if each has just one.
func (t *Table) spellings(label int, ofRow []string) map[string]string {
	column, names := t.findHeading(NamesColumn), map[string]string{}
	if column < 0 || column == label {
		return nil
	}
	for i, r := range t.rows {
		name := tidyName(t.cell(r, column))
		if earlier := names[ofRow[i]]; ofRow[i] != "" && earlier != "" && earlier != name {
			return nil
		}
		names[ofRow[i]] = name
	}
	return names
}
