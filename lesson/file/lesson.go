// Package file reads the guided lesson from its YAML file, and checks what
// its cards claim against real models.
package file

import (
	"context"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"kernelscope/lesson"
	"kernelscope/locale"
	"kernelscope/scene"
)

// firstCards are the built-in cards that links of version 1 can name.
var firstCards = strings.Fields("street support lift new-point xor moons cost trick rbf not-a-kernel overfit scale tune")

// BuiltIn returns the lessons that ship with Kernelscope, one after another.
var BuiltIn = sync.OnceValues(func() (*Lesson, error) {
	all := &Lesson{cards: map[locale.Lang][]Card{}}
	for _, file := range lesson.Order {
		source, err := lesson.Files.ReadFile(file)
		if err != nil {
			return nil, err
		}
		parsed, err := Parse(file, source)
		if err != nil {
			return nil, err
		}
		for lang, cards := range parsed.cards {
			for _, card := range cards {
				if !slices.Contains(firstCards, card.ID) {
					card.Since = 2
				}
				all.cards[lang] = append(all.cards[lang], card)
			}
		}
	}
	return all, nil
})

// Load reads a lecturer's own lesson, and verifies it.
func Load(ctx context.Context, file string) (*Lesson, error) {
	source, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	parsed, err := Parse(file, source)
	if err != nil {
		return nil, err
	}
	return parsed, parsed.Verify(ctx)
}

// Lesson is a list of cards in each language. Only the words differ between them.
type Lesson struct {
	cards map[locale.Lang][]Card
}

// Cards returns the lesson in a language.
func (l *Lesson) Cards(lang locale.Lang) []Card { return l.cards[lang] }

// Card is one idea, told in steps.
type Card struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Steps []Step `json:"steps"`
	// Lesson is the title of the card's file, if it has one.
	Lesson string `json:"lesson,omitempty"`
	// Since is the version of links that first had the card, if not the first.
	Since int `json:"since,omitempty"`

	file string
}

// Step is what one press of the clicker shows.
type Step struct {
	Text  []Node      `json:"text"`
	Scene scene.Scene `json:"scene"`
	// Show holds the page's options, as a link does.
	Show map[string]string `json:"show"`
	// Stage arranges the page: "input" has that picture alone, "lift" puts the
	// lift first on a phone, and "pictures" hides an open tab's panel.
	Stage string `json:"stage,omitempty"`
	// Controls names the controls that stay live.
	Controls []string `json:"controls"`
	// Choices make the step a prediction, which the next step reveals.
	Choices [][]Node `json:"choices,omitempty"`
	// Answer is the index of the right choice.
	Answer int `json:"answer"`
	// Line makes the step a challenge to place a line with a wide margin.
	Line bool `json:"line,omitempty"`
	// Goal makes the step a challenge, which the next step's scene must meet.
	Goal []lesson.Condition `json:"goal,omitempty"`

	claims []lesson.Condition
	uses   []use
	line   int // in the file
}

// use is a place in the file that names a figure. Only a model can tell whether it has that.
type use struct {
	figure       string
	tested       bool // in a condition, where a setting will not do
	line, column int
}

// View is how the page asks for the step's pictures.
func (s Step) View() scene.View {
	v := scene.View{
		Height: s.Show["lift"] == "height", Upright: s.Show["lift"] == "", Slack: s.Show["slack"] == "1",
		Test: s.Show["test"] == "1" || len(s.Scene.Data.HeldOut) > 0, Camera: scene.DefaultCamera,
	}
	if s.Scene.Members() > 1 {
		member, err := strconv.Atoi(s.Show["member"])
		v.Machine, v.Together = member, err != nil
	}
	return v
}
