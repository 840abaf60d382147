package file

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/lesson"
	"kernelscope/locale"
	"kernelscope/scene"
)

var (
	idPattern  = regexp.MustCompile(`^[a-z0-9-]{1,40}$`)
	cardFields = []string{"id", "title", "steps"}
	stepFields = []string{"text", "scene", "show", "stage", "controls", "choices", "answer", "challenge", "goal", "claims"}
)

// Parse reads a lesson. An error starts with the file's name and the place of the mistake.
func Parse(file string, source []byte) (*Lesson, error) {
	lines := slices.Collect(strings.Lines(string(source)))
	cards, found := read(lines)
	if found != nil {
		return nil, misindentation(lines, found).in(file)
	}
	for _, translation := range cards {
		for i := range translation {
			translation[i].file = file
		}
	}
	return &Lesson{cards: cards}, nil
}

func read(lines []string) (map[locale.Lang][]Card, *mistake) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(strings.Join(lines, "")), &document); err != nil {
		return nil, syntaxMistake(lines, err)
	}
	if len(document.Content) == 0 {
		return nil, &mistake{line: 1, err: errors.New("the file is empty")}
	}
	cards := map[locale.Lang][]Card{}
	for _, lang := range locale.Langs {
		r := &reader{lang: lang}
		if cards[lang] = r.cards(document.Content[0]); r.mistake != nil {
			return nil, r.mistake
		}
	}
	return cards, nil
}

func (r *reader) cards(root *yaml.Node) []Card {
	var cards []Card
	top, title := r.fields(root, "cards", "lesson"), ""
	if top["lesson"] != nil {
		title = r.scalar(r.translated(top["lesson"]))
	}
	for _, node := range r.list(r.need(root, top, "cards"), 1) {
		fields := r.fields(node, cardFields...)
		id := r.need(node, fields, "id")
		card := Card{ID: r.scalar(id), Lesson: title, Title: r.scalar(r.translated(r.need(node, fields, "title")))}
		if !idPattern.MatchString(card.ID) {
			r.fail(id, "an id is up to 40 small letters, digits and hyphens")
		}
		if slices.ContainsFunc(cards, func(other Card) bool { return other.ID == card.ID }) {
			r.fail(id, "another card has the id %q", card.ID)
		}
		step := Step{Scene: scene.Default(), Show: map[string]string{}}
		steps := r.list(r.need(node, fields, "steps"), 1)
		for i, node := range steps {
			step = r.step(node, step)
			if i == len(steps)-1 && (step.Choices != nil || step.Goal != nil) {
				r.fail(node, "a prediction or a goal needs a step after it that shows the answer")
			}
			card.Steps = append(card.Steps, step)
		}
		cards = append(cards, card)
	}
	return cards
}

// step reads a step, which keeps the scene and the options of the one before
// except where it changes them.
func (r *reader) step(node *yaml.Node, before Step) Step {
	fields := r.fields(node, stepFields...)
	step := Step{Scene: before.Scene, Show: maps.Clone(before.Show), Controls: []string{}, line: node.Line}
	if given := fields["scene"]; given != nil {
		step.Scene = r.scene(given, before.Scene)
	}
	if given := fields["show"]; given != nil {
		r.show(given, step.Show)
	}
	if tab := step.Show["tab"]; tab != "" && !step.Scene.Offers(tab) {
		r.fail(cmp.Or(fields["show"], fields["scene"], node), "the panel %q is not offered for this step's machine and classes; choose another tab, or default", tab)
	}
	if given := fields["stage"]; given != nil {
		if step.Stage = given.Value; !slices.Contains([]string{"input", "lift", "pictures"}, step.Stage) {
			r.fail(given, "stage takes input, lift or pictures")
		}
	}
	if given := fields["controls"]; given != nil {
		step.Controls = r.controls(given, step.Scene)
	}
	step.Text = r.prose(r.need(node, fields, "text"), &step)
	if fields["choices"] != nil || fields["answer"] != nil {
		for _, choice := range r.list(r.need(node, fields, "choices"), 2) {
			step.Choices = append(step.Choices, r.prose(choice, &step))
		}
		if len(step.Choices) > lesson.MaxChoices {
			r.fail(fields["choices"], "a prediction has at most %d choices, not %d", lesson.MaxChoices, len(step.Choices))
		}
		answer := r.need(node, fields, "answer")
		number, _ := strconv.Atoi(answer.Value)
		if step.Answer = number - 1; number < 1 || number > len(step.Choices) {
			r.fail(answer, "the answer is the right choice's number, from 1 to %d", len(step.Choices))
		}
	}
	if given := fields["challenge"]; given != nil {
		step.Line = true
		k, _ := step.Scene.Kernel.Build() // The scene has been checked.
		if r.scalar(given) != "line" || !slices.Equal(kernel.TraitsOf(k).Features, []string{"x", "y"}) || step.Scene.Standardize || !hasStreet(step.Scene) {
			r.fail(given, "the one challenge is \"line\", for an SVM of two classes under the linear kernel without standardize; write others as a goal")
		}
	}
	step.Goal, step.claims = r.conditions(fields["goal"], &step), r.conditions(fields["claims"], &step)
	return step
}

func hasStreet(s scene.Scene) bool {
	_, bounded := s.Machine.Build().(machine.Bounded)
	return bounded && s.Machine.Task() == machine.Classify && s.Data.ClassCount() == 2
}

// scene replaces the given fields of the scene before.
func (r *reader) scene(node *yaml.Node, before scene.Scene) scene.Scene {
	fields := map[string]any{"data": before.Data, "kernel": before.Kernel, "machine": before.Machine, "C": before.C, "standardize": before.Standardize}
	for name, given := range r.fields(node, slices.Sorted(maps.Keys(fields))...) {
		var value any
		if err := given.Decode(&value); err != nil {
			r.fail(given, "%w", err)
		}
		fields[name] = value
	}
	text, err := json.Marshal(fields)
	parsed := before
	if err == nil {
		parsed, err = scene.Parse(text)
	}
	if err != nil {
		r.fail(node, "%w", err)
	}
	return parsed
}

// show reads a step's options, which are those that a presenter would lead.
func (r *reader) show(node *yaml.Node, shown map[string]string) {
	var names []string
	for _, o := range scene.Options {
		if o.Scope == scene.Led || o.Scope == scene.HandsOn {
			names = append(names, o.Name)
		}
	}
	fields := r.fields(node, names...)
	for _, o := range scene.Options {
		if given := fields[o.Name]; given != nil && given.Value == "default" {
			delete(shown, o.Name)
		} else if given != nil {
			shown[o.Name] = strings.ReplaceAll(r.scalar(given), " ", "")
			if err := o.Check(shown[o.Name]); err != nil {
				r.fail(given, "%w, or default", err)
			}
		}
	}
}

// controlsOf names the controls that the page has for a scene.
func controlsOf(s scene.Scene) []string {
	names := slices.Concat([]string{"data", "kernel", "machine", "standardize"}, s.Kernel.Controls(), slices.Sorted(maps.Keys(s.Machine.Params)))
	add := func(applies bool, more ...string) {
		if applies {
			names = append(names, more...)
		}
	}
	family := s.Machine.Family()
	add(s.Data.Generated(), "n", "noise", "seed")
	add(!s.Data.Measured(), "test")
	add(family.Penalised, "C")
	add(family.Hardens, "hard")
	add(family.Weighs, "weights")
	add(s.Machine.Threshold != 0, "threshold")
	add(s.Members() > 1, "strategy", "member")
	return names
}

func (r *reader) controls(node *yaml.Node, s scene.Scene) []string {
	known := controlsOf(s)
	names := []string{}
	for _, item := range r.list(node, 0) {
		if names = append(names, item.Value); !slices.Contains(known, item.Value) {
			r.fail(item, "%q is no control of this scene, which has %s", item.Value, strings.Join(known, ", "))
		}
	}
	return names
}

func (r *reader) prose(node *yaml.Node, in *Step) []Node {
	node = r.translated(node)
	paragraphs, err := parseProse(r.scalar(node))
	if err != nil {
		r.fail(node, "%w", err)
	}
	for _, name := range quoted(paragraphs) {
		in.uses = append(in.uses, use{figure: name, line: node.Line, column: node.Column})
	}
	return paragraphs
}

func (r *reader) conditions(node *yaml.Node, in *Step) []lesson.Condition {
	if node == nil {
		return nil
	}
	var conditions []lesson.Condition
	for _, item := range r.list(node, 1) {
		condition, err := parseCondition(r.scalar(item))
		if err != nil {
			r.fail(item, "%w", err)
		}
		conditions = append(conditions, condition)
		in.uses = append(in.uses, use{figure: condition.Figure, tested: true, line: item.Line, column: item.Column})
	}
	return conditions
}
