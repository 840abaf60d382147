package file

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"kernelscope/engine/geom"
	"kernelscope/lesson"
	"kernelscope/locale"
	"kernelscope/trained"
)

func builtIn(t *testing.T) *Lesson {
	t.Helper()
	parsed, err := BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestEveryBuiltInCardIsTrue(t *testing.T) {
	if err := builtIn(t).Verify(t.Context()); err != nil {
		t.Fatal(err)
	}
}

func TestNoChallengeStartsSolved(t *testing.T) {
	challenges := 0
	for _, card := range builtIn(t).Cards(locale.English) {
		for _, step := range card.Steps {
			if step.Goal == nil {
				continue
			}
			challenges++
			if figures, err := step.figures(t.Context()); err != nil || check(step.Goal, figures) == nil {
				t.Errorf("%s meets its goal before the student does anything", card.ID)
			}
		}
	}
	if challenges == 0 {
		t.Error("the lesson has no goals")
	}
}

// outline writes nodes as tag(children), which is short enough to compare by eye.
func outline(nodes ...Node) string {
	var text strings.Builder
	for _, node := range nodes {
		if inner := node.Text + outline(node.Children...); node.Tag == "" {
			text.WriteString(inner)
		} else {
			text.WriteString(node.Tag + "(" + inner + ")")
		}
	}
	return text.String()
}

func TestEveryBuiltInTextIsTranslated(t *testing.T) {
	for _, card := range builtIn(t).Cards(locale.Chinese) {
		texts := []string{card.Title}
		for _, step := range card.Steps {
			texts = append(texts, outline(step.Text...))
			for _, choice := range step.Choices {
				texts = append(texts, outline(choice...))
			}
		}
		for _, text := range texts {
			if !strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
				t.Errorf("%s: %q has no Chinese", card.ID, text)
			}
		}
	}
}

func TestProse(t *testing.T) {
	for source, want := range map[string]string{
		`$(-a) - b$`:                  "p(math(mo(()mrow(mo(−)mi(a))mo())mo(−)mi(b)))",
		"One.\n\nTwo <b>.":            "p(One.)p(Two <b>.)",
		`**{train}** for \$5`:         "p(strong(figure(train)) for $5)",
		`$x_i^2 - 1.5$`:               "p(math(msup(msub(mi(x)mi(i))mn(2))mo(−)mn(1.5)))",
		`$\frac{a+b}\sqrt 2 \cdot σ$`: "p(math(mfrac(mrow(mi(a)mo(+)mi(b))msqrt(mn(2)))mo(⋅)mi(σ)))",
	} {
		nodes, err := parseProse(source)
		if got := outline(nodes...); err != nil || got != want {
			t.Errorf("%s gave %s, %v; want %s", source, got, err, want)
		}
	}
}

const head = "cards:\n  - id: one\n    title: One\n    steps:\n      - text: Hello\n"

func TestAStepKeepsWhatItDoesNotChange(t *testing.T) {
	parsed, err := Parse("my.yaml", []byte(head+`        scene: {data: {name: xor}, C: 1e3}
        show: {rise: 0, test: 1}
      - text: {zh: 你好}
        scene: {kernel: {name: rbf}}
        show: {rise: default}
`))
	if err != nil {
		t.Fatal(err)
	}
	step := parsed.Cards(locale.English)[0].Steps[1]
	if s := step.Scene; s.Data.Name != "xor" || s.C != 1000 || s.Kernel.Name != "rbf" {
		t.Errorf("the scene is %+v", s)
	}
	if !reflect.DeepEqual(step.Show, map[string]string{"test": "1"}) || outline(step.Text...) != "p(你好)" {
		t.Errorf("the step shows %v and says %s", step.Show, outline(step.Text...))
	}
}

func TestAMistakeIsReportedWithItsPlace(t *testing.T) {
	for tail, want := range map[string]string{
		"        scnee: {}": `my.yaml:6:9: "scnee" is unknown`,
		"        scene: {kernel: {name: rbf, sigma: -1}}":                  "my.yaml:6:16: kernel.sigma must be positive",
		"        scene: {kernel: {map: [x, y, x+]}}":                       "my.yaml:6:16: kernel.map, formula 3",
		"        scene: {kernel: {map: [x, y, log(x)]}}":                   `my.yaml:5: card "one"`,
		"        controls: [sigma]":                                        `my.yaml:6:20: "sigma" is no control`,
		"        show: {tab: matrix}":                                      "my.yaml:6:21: tab takes probe",
		"        claims: [train > 5]":                                      `my.yaml:6:18: "train > 5" is not a condition`,
		"        claims: [train <= 50]":                                    `my.yaml:5: card "one": "train <= 50" is false`,
		"        goal: [wrong >= 9]\n      - text: Still right":            `my.yaml:7: card "one": "wrong >= 9" is false`,
		"        choices: [a, b]\n        answer: 3":                       "my.yaml:7:17: the answer is",
		"        choices: [a, b]\n        answer: 1":                       "my.yaml:5:9: a prediction or a goal needs a step after it",
		"        challenge: line":                                          "my.yaml:6:20: the one challenge",
		"      - text: It is {sigma}":                                      "my.yaml:6:15: {sigma} is no figure",
		"      - text: So $x^$":                                            "my.yaml:6:15: in the formula $x^$",
		"      - text: So $x":                                              "my.yaml:6:15: a formula has no closing $",
		"      - show: {rise: 0}":                                          `my.yaml:6:9: "text" is missing`,
		"  - id: one\n    title: Again\n    steps: [{text: Hi}]":           "my.yaml:6:9: another card has the id",
		"        scene: {machine: {name: pca}}\n        show: {tab: tune}": `my.yaml:7:15: the panel "tune" is not offered`,
		"        show: {tab: support}\n      - text: Now three\n        scene: {data: {name: three}}": `my.yaml:8:16: the panel "support" is not offered`,
		"        scene: {data: {name: three}}\n        show: {member: 3}":                             `my.yaml:5: card "one"`,
		"        scene: {machine: {name: ridge}}\n        controls: [C]":                              `my.yaml:7:20: "C" is no control`,
		"        scene: {machine: {name: ridge}}\n        claims: [train >= 5]":                       `my.yaml:7:18: "train" is no figure`,
		"        scene: {kernel: {name: linear}, machine: {name: svr}}\n        challenge: line":      "my.yaml:7:20: the one challenge",
		"        scene: {kernel: {name: linear}, machine: {hard: true}}":                              `my.yaml:5: card "one": No plane separates`,
		"        claims: [C = 10]":                  `my.yaml:6:18: "C" is no figure`,
		"      - text: {en: Fine, zh: '{r2_test}'}": "my.yaml:6:30: {r2_test} is no figure",
		"        goal: [train >= 5]\n      - text: Other\n        scene: {machine: {name: pca}}": `my.yaml:7: card "one": this step's model has no train`,
		"      - text: a: b": "my.yaml:6: mapping values are not allowed",
		"        choices: [" + strings.Repeat("a, ", 101) + "]\n        answer: 1": "my.yaml:6:18: a prediction has at most 100 choices, not 101",
	} {
		parsed, err := Parse("my.yaml", []byte(head+tail))
		if err == nil {
			err = parsed.Verify(t.Context())
		}
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s\ngave %v\nwant %s", tail, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(head + "        scene: &s {C: 2}\n      - text: $\\frac{a}{b_1}$ **{train}**\n        scene: *s\n")
	f.Fuzz(func(t *testing.T, source string) {
		parsed, err := Parse("my.yaml", []byte(source))
		if err != nil && !strings.HasPrefix(err.Error(), "my.yaml:") {
			t.Errorf("the error has no place: %v", err)
		}
		if err == nil && len(parsed.Cards(locale.Chinese)[0].Steps) == 0 {
			t.Error("a card has no steps")
		}
	})
}

func TestNoLineBeatsTheSVM(t *testing.T) {
	first := builtIn(t).Cards(locale.English)[0].Steps[0]
	fit, err := trained.Train(t.Context(), first.Scene)
	if err != nil {
		t.Fatal(err)
	}
	margin, _ := fit.Model.Margin()
	random, widest := rand.New(rand.NewPCG(1, 2)), 0.0
	for range 20000 {
		from := geom.Point{X: random.NormFloat64() / 4, Y: random.NormFloat64() / 4}
		widest = max(widest, lesson.MeasureStreet(fit.Model.Sample, from, geom.Point{X: random.NormFloat64(), Y: random.NormFloat64()}).Width)
	}
	if widest > margin*1.0001 || widest < margin*0.98 {
		t.Errorf("the widest of many lines is %v wide, and the SVM's margin %v", widest, margin)
	}
}
