package importer

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/locale"
	"kernelscope/scene"
)

func load(content string, choice Choice) (*Selection, error) {
	table, err := Read(context.Background(), "data", []byte(content), choice)
	if err != nil {
		return nil, err
	}
	return table.Select(choice)
}

func mustLoad(t *testing.T, content string, choice Choice) *Selection {
	t.Helper()
	s, err := load(content, choice)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// points spells a selection's training points as "x y label", or "x y".
func points(s *Selection) string { return spell(s.Sample) }

func spell(sample geom.Sample) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(scene.RowsOf(sample)), "[]"), "] [", "; ")
}

func names(s *Selection) string { return s.XName + "|" + s.YName + "|" + s.LabelName }

var placeholder = regexp.MustCompile(`\{[a-z]+\}`)

// wantRefusal checks the key, that the English says each part, and that every language is filled in.
func wantRefusal(t *testing.T, err error, key string, parts ...string) {
	t.Helper()
	refusal, ok := errors.AsType[*locale.Error](err)
	if !ok || refusal.Key != "error.import."+key {
		t.Fatalf("got %v, want the refusal %s", err, key)
	}
	for _, part := range parts {
		if !strings.Contains(refusal.Error(), part) {
			t.Errorf("%q does not say %q", refusal, part)
		}
	}
	for _, lang := range locale.Langs {
		if text := refusal.In(lang); text == refusal.Key || placeholder.MatchString(text) {
			t.Errorf("%s: %q is not filled in", lang, text)
		}
	}
}

const (
	threePoints = "1.5 -2 -1; 0 1234.5 1; -0.25 4 -1"
	named       = "a|b|kind"
	unnamed     = "x1|x2|x3"
	body        = "1.5,-2,no\n0,1234.5,yes\n-0.25,4,no\n"
	clean       = "a,b,kind\n" + body
	arffHeader  = "@relation r\n@attribute a numeric\n@attribute b numeric\n@attribute kind {no,yes}\n@data\n"
)

var spellings = map[string]struct{ content, names string }{
	"clean":                 {clean, named},
	"no header":             {body, unnamed},
	"mark and line endings": {"\ufeffa,b,kind\r\n1.5,-2,no\r0,1234.5,yes\n-0.25,4,no\x1a", named},
	"decimal commas":        {"a;b;kind\n1,5;-2;no\n0;1.234,5;yes\n-0,25;4;no", named},
	"quoted decimal commas": {"\"a\",b,kind\n\"1,5\",-2,no\n0, \"1\u00a0234,5\" ,yes\n\"-0,25\",4,no", named},
	"commas and spaces":     {"1,5 -2,0 0,0\n0,0 1234,5 1,0\n-0,25 4,0 0,0", unnamed},
	"thousands":             {"a\tb\tkind\n1.5\t−2\tclass 0\n０\t1,234.5\tclass 1\n-2.5e-1\t+4\tclass 0", named},
	"declared separator":    {"sep=;\r\n" + strings.ReplaceAll(clean, ",", ";"), named},
	"full-width commas":     {strings.ReplaceAll(clean, ",", "，"), named},
	"aligned by spaces":     {"    a       b  kind\n  1.5      -2  no \n    0  1234.5  yes\n-0.25       4  no\n", named},
	"names with spaces":     {"Trial one\nsepal length  sepal width   the class\n1.5  -2  no\n0 1234.5 yes\n-0.25  4  no", "sepal length|sepal width|the class"},
	"a printed data frame":  {"   sepal length  width  kind\n0  1.5  -2  no\n1  0  1234.5  yes\n2  -0.25  4  no", "sepal length|width|kind"},
	"aligned by tabs":       {"a\tb\tkind\n1.5\t\t-2\tno\n0\t1234.5\tyes\n-0.25\t\t4\tno\n", named},
	"trailing delimiters":   {"a,b,kind\n1.5,-2,no,\n,,\n \n0,1234.5,yes,,\n-0.25,4,no\n,,,\n", named},
	"titles":                {"\"Trial\" one, spring, 2024\nRows,3,\n\n" + clean, named},
	"title and no header":   {"Results of 2023 and 2024\n1.5 -2 0\n0 1234.5 1\n-0.25 4 0", unnamed},
	"groups above names":    {"size,size,result\n" + clean, named},
	"units below names":     {"a,b,kind\ncm,[g],\n" + body, "a (cm)|b (g)|kind"},
	"comment header":        {"# made by a script\n# a b kind\n1.5 -2 0\n# halfway\n0 1234.5 1\n-0.25 4 0", named},
	"hash on the header":    {"#" + clean + "#end,of file\n", named},
	"numbers as names":      {"2019,2020,class\n" + body, "2019|2020|class"},
	"a class as a name":     {"a,b,yes\n" + body, "a|b|yes"},
	"guarded names":         {"'=a,'-b,label\n" + body, "=a|-b|label"},
	"repeated names":        {"a,a,kind\n" + body, "a|a (2)|kind"},
	"quotes in names":       {"\"a, \"\"1\"\"\",\"b\nc\",5\" kind\n" + body, `a, "1"|b c|5" kind`},
	"label first":           {"kind,a,b\n0,1.5,-2\n1.0,0,1234.5\n+0,-0.25,4", named},
	"R's row names":         {"\"a\" \"b\" \"kind\"\n\"1\" 1.5 -2 \"no\"\n\"2\" 0 1234.5 \"yes\"\n\"3\" -0.25 4 \"no\"", named},
	"Markdown":              {"```\n| a | b | kind |\n|---|---|---|\n| 1.5 | -2 | no |\n| 0 | 1234.5 | yes |\n| -0.25 | 4 | no |\n```", named},
	"LIBSVM":                {"# note\n-1 1:1.5 2:-2\n+1 qid:3 2:1234.5 # one\n-1.0 2:4 1:-0.25 \n", "x1|x2|label"},
	"LIBSVM from zero":      {"0 0:1.5 1:-2\n1 1:1234.5\n0 0:-0.25 1:4", "x0|x1|label"},
	"LIBSVM, huge index":    {"0 1:1.5 2:-2 2000000000:1\n1 2:1234.5\n0 1:-0.25 2:4", "x1|x2|label"},
	"ARFF": {
		"% note\n@RELATION r\n@ATTRIBUTE 'a\\'s size' REAL\n@attribute colour {1,2,3}\n@attribute \"b\" integer % note\n@attribute kind{no,'yes, 1%'}\n" +
			"@DATA\n1.5,1,-2,no % note\n%\n0,?,1234.5,'yes, 1%'\n-0.25, 3, 4, \"no\"", "a's size|b|kind",
	},
	"sparse ARFF": {arffHeader + "{0 1.5, 1 -2}\n{1 1234.5,2 'yes'}\n{0 -0.25, 1 4, 2 no}", named},
	"KEEL": {
		"@relation r\n@attribute kind integer [0, 1]\n@attribute a real[-1,2]\n@attribute b real [-2,2000]\n@attribute c {p,q}\n@inputs a, b, c\n@outputs kind\n" +
			"@data\n0, 1.5, -2, p\n\n1, 0, 1234.5, p\n0, -0.25, 4, q", named,
	},
}

func TestEverySpellingGivesTheSamePoints(t *testing.T) {
	for name, c := range spellings {
		t.Run(name, func(t *testing.T) {
			s := mustLoad(t, c.content, Choice{})
			if points(s) != threePoints || names(s) != c.names || s.Skipped != 0 {
				t.Errorf("got %s named %s with %d skipped, want names %s", points(s), names(s), s.Skipped, c.names)
			}
		})
	}
}

func TestEncodings(t *testing.T) {
	const gbk = "\xc3\xdc\xb6\xc8,b,kind\n" + body
	if s := mustLoad(t, gbk, Choice{Encoding: "gbk"}); s.XName != "密度" {
		t.Errorf("GBK: got %q", s.XName)
	}
	_, err := load(gbk, Choice{})
	wantRefusal(t, err, "encoding", "UTF-8", "gbk")

	var little, big string
	for _, c := range clean {
		little, big = little+string(c)+"\x00", big+"\x00"+string(c)
	}
	for content, encoding := range map[string]string{"\xff\xfe" + little: "", "\xfe\xff" + big: "gbk", little: "utf-16le", "\ufffd\n" + clean: ""} {
		if s := mustLoad(t, content, Choice{Encoding: encoding}); points(s) != threePoints {
			t.Errorf("%q: got %s", content, points(s))
		}
	}
	_, err = load(little, Choice{})
	wantRefusal(t, err, "encoding")

	for _, label := range Encodings {
		if _, err := decode(nil, label); err != nil {
			t.Error(err)
		}
	}
}

func TestRefusals(t *testing.T) {
	const three = clean + "1,2,maybe\n"
	for name, c := range map[string]struct {
		content string
		choice  Choice
		key     string
		says    string
	}{
		"oversized":            {strings.Repeat("1", scene.MaxRequest+1), Choice{}, "size", "10 MB"},
		"too many points":      {strings.Repeat("1,2,a\n3,4,b\n", scene.MaxPoints/2) + "1,2,a", Choice{}, "points", "20001"},
		"too many rows":        {strings.Repeat("1,2,a\n", maxRows+1), Choice{}, "rows", "200000"},
		"too many columns":     {strings.Repeat("1,", maxColumns+1), Choice{}, "columns.many", "16384"},
		"old Excel":            {"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", Choice{}, "format", ".xls"},
		"empty":                {"\n \n", Choice{}, "empty", ""},
		"header only":          {"a,b,kind\n", Choice{}, "empty", ""},
		"one column":           {"a\n1\n3", Choice{}, "columns.few", "has 1"},
		"one column and label": {"a,label\n1.5,0\n3,1\n2,1", Choice{}, "columns.default", "labelled=no"},
		"one column and words": {"a,b\n1.5,p\n3,q\n2,q", Choice{}, "columns.default", "“b”"},
		"one unlabelled point": {"a,b\n1,2\n3,NA", Choice{}, "points.few", "“b”"},
		"unknown labelled":     {clean, Choice{Labelled: "false"}, "header", "labelled: “false”"},
		"class not trained on": {three, Choice{Known: []string{"no", "yes"}}, "class.unseen", "Line 5: this test point is of the class “maybe”"},
		"class only held out":  {"a,b,kind,held_out\n1,2,p,no\n3,1,q,no\n2,2,r,yes", Choice{}, "class.unseen", "“r”"},
		"only an ID to spare":  {"id,a,kind\n7,1.5,no\n3,2.5,yes\n9,1,no", Choice{}, "columns.default", "“id”"},
		"bad byte":             {clean + "1,2,n\xe9", Choice{}, "encoding", "Line 5"},
		"bad byte after mark":  {"\ufeff" + clean + "1,2,n\xe9", Choice{}, "encoding", "Line 5"},
		"bad GBK":              {clean + "1,2,\x81\n", Choice{Encoding: "gbk"}, "encoding", "GBK"},
		"unknown encoding":     {clean, Choice{Encoding: "morse"}, "encoding.unknown", "morse"},
		"stray word":           {"title\r\n\r\na,\"b\r\nb\",kind\r\n" + body + "1,tall,no", Choice{}, "number", "Line 8: “tall”"},
		"stray word first":     {"tall,2,no\n" + body, Choice{}, "number", "Line 1: “tall”"},
		"two words first":      {"a,b,kind\ntall,wide,no\n" + body, Choice{}, "number", "Line 2: “tall”"},
		"words beside a class": {"a,b,kind\ntall,wide,0\n1,2,1\n3,4,0", Choice{}, "number", "Line 2: “tall”"},
		"words under a header": {"x,y,label\ntall,wide,odd\n" + body, Choice{}, "number", "Line 2: “tall”"},
		"brackets first":       {"(1.5),(2),0\n1,2,1\n3,4,0\n5,6,1", Choice{}, "number", "Line 1: “(1.5)”"},
		"units in cells":       {"sex,a,b,ok\nf,1.5,2 kg,0\nm,2,3 kg,1\nm,7,5 kg,0", Choice{}, "number", "Line 2: “2 kg”"},
		"infinity":             {clean + "inf,2,no", Choice{}, "number", "“inf”"},
		"overflow":             {clean + "1e999,2,no", Choice{}, "number", "“1e999”"},
		"total row":            {"name,a,b,ok\np,1.5,2,0\nq,2,3,1\nTotal,3.5,5,1", Choice{}, "total", "Line 4"},
		"ambiguous comma":      {"a\tb\tkind\n1\t1,234\tno\n2\t15\tyes", Choice{}, "ambiguous", "Line 2: “1,234”"},
		"ambiguous point":      {"a;b;kind\n1;19.000;no\n2;15;yes", Choice{}, "ambiguous", "19000"},
		"thousands in tabs":    {"a\tb\tkind\n780\t1\tno\n1.250\t2\tyes", Choice{}, "ambiguous", "Line 3: “1.250”"},
		"thousands in spaces":  {"1.020 1 no\n-85 2 yes", Choice{}, "ambiguous", "1020"},
		"thousands in bars":    {"45.000|1|no\n950|2|yes", Choice{}, "ambiguous", "45000"},
		"unknown header":       {clean, Choice{Header: "maybe"}, "header", "maybe"},
		"names taken as data":  {clean, Choice{Header: "no"}, "number", "Line 1: “a”"},
		"mixed marks":          {"a;b;kind\n1.5;1;no\n2,5;2;yes\n0.5;4;no", Choice{}, "mixed", "Line 3: “2,5”"},
		"unknown mark":         {clean, Choice{Decimal: "dash"}, "decimal", "dash"},
		"unclosed quote":       {clean + "1,2,\"no\n3,4,yes", Choice{}, "quote", "Line 5"},
		"short row":            {clean + "1,no", Choice{}, "width", "Line 5"},
		"long row":             {body + "1,5,2,no", Choice{}, "width", "Line 4"},
		"bare decimal commas":  {"a,b,kind\n1,5,2,5,0\n3,5,4,5,1", Choice{}, "width", "Line 2"},
		"unknown column":       {clean, Choice{Y: "4"}, "column", "y: there is no column “4”"},
		"column twice":         {clean, Choice{X: "a", Y: "1"}, "column.twice", "“a”"},
		"eleven classes":       {manyClasses(11), Choice{}, "classes.many", "11 classes, and the limit is 10"},
		"only a negative":      {three, Choice{Negative: "no"}, "class.negative", "3 classes"},
		"one class":            {"1,2,no\n3,4,no", Choice{}, "classes.one", "“no”"},
		"no class":             {"a,b,label\n1,2,\n3,4,?", Choice{}, "classes.none", "“label”"},
		"unknown class":        {clean, Choice{Positive: "sure"}, "class", "“sure”"},
		"class twice":          {clean, Choice{Positive: "no", Negative: "no"}, "class.twice", "“no”"},
		"class without points": {"a,b,kind\n1,2,no\n3,NA,yes\n5,6,no", Choice{}, "class.empty", "“yes”"},
		"LIBSVM pair":          {"1 1:2 2:3\n\n0 1:2 b:3", Choice{}, "libsvm", "Line 3: “b:3”"},
		"LIBSVM repeat":        {"1 1:2 2:3\n0 1:2 1:3", Choice{}, "index.twice", "Line 2"},
		"ARFF type":            {"@relation r\n@attribute a relational", Choice{}, "arff", "Line 2"},
		"ARFF width":           {arffHeader + "1,2", Choice{}, "width", "Line 6"},
		"ARFF index":           {arffHeader + "{3 1}", Choice{}, "arff", "Line 6"},
		"ARFF open brace":      {arffHeader + "{0 1,", Choice{}, "arff", "Line 6"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := load(c.content, c.choice)
			wantRefusal(t, err, c.key, c.says)
		})
	}
}

func TestDecimalMark(t *testing.T) {
	for _, c := range []struct {
		content, decimal string
		want             float64
	}{
		{"1,234\t2\tno\n5\t3\tyes", "point", 1234},
		{"1,234\t2\tno\n5\t3\tyes", "comma", 1.234},
		{"1,234\t2\tno\n5,5\t3\tyes", "point", 1.234},
		{"1,234\t2.5\tno\n5\t3\tyes", "", 1234},
		{"1.234;2,5;no\n5;3;yes", "", 1234},
		{"1.234;0.125;no\n5;3;yes", "", 1.234},
		{"1.234,2,no\n5,3,yes", "", 1.234},
		{"1.250\t2\tno\n780\t3\tyes", "comma", 1250},
		{"1.250\t2\tno\n2.375\t3\tyes\n3\t5\tno", "", 1.25},
		{"1.250\t2.5\tno\n780\t3\tyes", "", 1.25},
		{"1.250,2,no\n780,3,yes", "", 1.25},
		{"1'234.5;2;no\n5;3;yes", "", 1234.5},
		{"12,34,567\t2\tno\n5\t3\tyes", "", 1234567},
	} {
		if got := mustLoad(t, c.content, Choice{Decimal: c.decimal}).Points[0].X; got != c.want {
			t.Errorf("%q with %q: got %v, want %v", c.content, c.decimal, got, c.want)
		}
	}
}

func TestMissingValuesCountOnlyInChosenColumns(t *testing.T) {
	s := mustLoad(t, "#N/A,1,1,+\n,,1,-\n1,2,NA,+\n3,?,1,-\nnan,4,1,+\n5,6,1,\n-,6,1,+\n7,8,,-\n", Choice{X: "1", Y: "2"})
	if points(s) != "1 2 -1; 7 8 1" || s.Skipped != 6 {
		t.Errorf("got %s with %d skipped", points(s), s.Skipped)
	}
}

func TestClasses(t *testing.T) {
	const three = "1,1,9\n2,4,10.0\n3,9,+2\n4,16,1e1\n"
	for _, c := range []struct {
		content string
		choice  Choice
		want    string
	}{
		{"1,1,10\n2,4,9", Choice{}, "[9 10] [1 -1] false 0"},
		{"1,1,b\n2,4,a", Choice{Positive: "A"}, "[b a] [-1 1] false 0"},
		{"1,1,b\n2,4,a", Choice{Negative: "b"}, "[b a] [-1 1] false 0"},
		{"1,1,\u00e9\n2,4,e\u0301\n3,9,None", Choice{}, "[None é] [1 1 -1] false 0"},
		{"x,y,c\n1,2,class\n3,4,other\n5,6,other", Choice{}, "[class other] [-1 1 1] false 0"},
		{three, Choice{Positive: "10"}, "[2, 9 10] [-1 1 -1 1] true 0"},
		{three, Choice{Positive: "2.0", Negative: "9"}, "[9 2] [-1 1] false 2"},
	} {
		s := mustLoad(t, c.content, c.choice)
		if got := fmt.Sprint(s.Classes, s.Labels, s.Rest, s.OtherClasses); got != c.want {
			t.Errorf("%q with %+v: got %s, want %s", c.content, c.choice, got, c.want)
		}
	}
}

func TestDefaultColumns(t *testing.T) {
	// Each letter makes a column: n counts, k holds keys, m and i measure, b and
	// w have two classes, t has three, s is free text, y holds years, r counts
	// and restarts, c is a coded category and f names two things.
	makers := map[rune]func(row int) any{
		'n': func(row int) any { return row + 1 },
		'k': func(row int) any { return 15_600_000 + row*7919%10_007 },
		'm': func(row int) any { return float64(row*37%41) / 8 },
		'i': func(row int) any { return 18 + row*7%23 },
		'b': func(row int) any { return row % 2 },
		'w': func(row int) any { return []string{"f", "m"}[row/3%2] },
		't': func(row int) any { return []string{"p", "q", "r"}[row%3] },
		'y': func(row int) any { return 1990 + row*7%30 },
		'r': func(row int) any { return row%15 + 1 },
		'c': func(row int) any { return row * 3 % 5 },
		'f': func(row int) any { return []string{"bar", "bun"}[row%2] },
		's': func(row int) any { return fmt.Sprint("note ", row) },
	}
	for _, c := range []struct{ header, kinds, want string }{
		{"", "nmib", "x2|x3|x4"},
		{"", "kmib", "x2|x3|x4"},
		{"0,1,2", "mib", "0|1|2"},
		{",0,1,2", "nmib", "0|1|2"},
		{"User ID,sex,age,pay,bought,note", "iwimbs", "age|pay|bought"},
		{"bought,pay,age,sex,User ID", "bmiwk", "pay|age|bought"},
		{"height,weight,sex", "mmw", "height|weight|sex"},
		{"#,a,b,ok", "nmmw", "a|b|ok"},
		{"编号,密度,含糖率,好瓜", "immw", "密度|含糖率|好瓜"},
		{"PassengerId,lived,flag,age,fare", "ibbim", "age|fare|lived"},
		{"species,a,b,sex", "tmmw", "a|b|species"},
		{"sex,a,b,kind", "wmmt", "a|b|kind"},
		{"z,y,x,c", "mmmb", "x|y|c"},
		{"day,a,c", "nmb", "day|a|c"},
		{"when,a,b,c", "ymmb", "a|b|c"},
		{"trial,a,b,c", "rmmb", "a|b|c"},
		{"colour,a,b,c", "cimb", "a|b|c"},
		{"food,a,b,salt", "fiib", "a|b|food"},
		{"who,a,b,bought", "wiib", "a|b|bought"},
		{"y,a,b,flag", "bmmb", "a|b|y"},
		{"ok,a,b,split", "bmmw", "a|b|ok"},
		{"step,date,a,b,c", "nimmb", "a|b|c"},
	} {
		content := c.header
		for row := range 40 {
			content += "\n"
			for _, kind := range c.kinds {
				content += fmt.Sprint(makers[kind](row), ",")
			}
		}
		table, err := Read(t.Context(), "data", []byte(content), Choice{})
		if err != nil {
			t.Fatal(err)
		}
		if p := table.Preview(Choice{}); p.X+"|"+p.Y+"|"+p.Label != c.want || p.RowCount != 40 {
			t.Errorf("%q, %s: got %s|%s|%s of %d rows, want %s", c.header, c.kinds, p.X, p.Y, p.Label, p.RowCount, c.want)
		}
	}
}

func TestPreviewServesARefusedChoice(t *testing.T) {
	table, err := Read(t.Context(), "data", []byte("Survey\nid,a,b,kind\n1,1.5,2,p\n2,0.5,NA,q\n3,2.5,7,r\n4,3,1,p"), Choice{})
	if err != nil {
		t.Fatal(err)
	}
	want := Preview{
		Columns:  []Column{{"id", true, true}, {"a", true, false}, {"b", true, false}, {"kind", false, false}},
		Rows:     [][]string{{"1", "1.5", "2", "p"}, {"2", "0.5", "NA", "q"}, {"3", "2.5", "7", "r"}, {"4", "3", "1", "p"}},
		RowCount: 4, TitleLines: 1, Header: "yes", X: "b", Y: "a", Label: "kind",
		Classes: []Class{{"p", 2}, {"q", 1}, {"r", 1}}, ClassCount: 3,
	}
	if got := table.Preview(Choice{X: "B", Y: "nowhere"}); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestACurrencyIsAUnit(t *testing.T) {
	table, err := Read(t.Context(), "data", []byte("town,sex,age,pay,bought\n,,-,$,-\nAyr,m,19,900,0\nEly,f,35,700,1\n"), Choice{})
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(table.Columns()); got != "[town sex age pay ($) bought]" {
		t.Errorf("got %s", got)
	}
}
