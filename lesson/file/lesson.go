// Package file reads the guided lesson from its YAML file, and checks what
// its cards claim against real models.
package file

import (
	"context"
	"os"
	"sync"

	"kernelscope/lesson"
	"kernelscope/locale"
	"kernelscope/scene"
)

// BuiltIn returns the lesson that ships with Kernelscope.
var BuiltIn = sync.OnceValues(func() (*Lesson, error) { return Parse("lesson.yaml", lesson.Source) })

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
	file  string
	cards map[locale.Lang][]Card
}

// Cards returns the lesson in a language.
func (l *Lesson) Cards(lang locale.Lang) []Card { return l.cards[lang] }

// Card is one idea, told in steps.
type Card struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Steps []Step `json:"steps"`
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
	line   int // in the file
}
