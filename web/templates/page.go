// Package templates renders the page. Everything that depends on the scene is
// filled in by the scripts in static/js.
package templates

import (
	lesson "kernelscope/lesson/file"
	"kernelscope/locale"
	"kernelscope/scene"
)

// Edition is what a page is a part of, which decides what it offers.
type Edition string

// The editions.
const (
	Server Edition = "server"
	Site   Edition = "site" // has no classes
	File   Edition = "file" // has no address either, and no imports or exports
)

// Page is what one rendering needs.
type Page struct {
	Edition Edition
	Lang    locale.Lang
	// Root is the application's address relative to the page's, which keeps
	// every link right under a proxy's prefix.
	Root string
	// Static is the address of the static files, relative to Root.
	Static string
	// Modules are the scripts that main.js will need, to fetch at once.
	Modules []string
	Cards   []lesson.Card
	// CardsLater leaves the scripts to fetch the cards when they are wanted.
	CardsLater bool
	// Icon is the address of the icon.
	Icon string
	// Public, if set, is the application's address in the links that are given to others.
	Public string
}

// Boot is the data for the scripts.
func (p Page) Boot() map[string]any {
	cards := p.Cards
	if p.CardsLater {
		cards = []lesson.Card{}
	}
	return map[string]any{
		"edition": p.Edition, "lang": p.Lang, "otherLang": p.otherLang(), "root": p.Root, "public": p.Public,
		"text": p.text(), "lesson": cards, "tables": scene.Tables(),
	}
}

// text is the catalogue. A text that would be untrue in an edition has a twin there, under a prefix.
func (p Page) text() map[string]string {
	text := p.Lang.All()
	for key := range text {
		if twin, found := text["serverless."+key]; found && p.Edition != Server {
			text[key] = twin
		}
		if twin, found := text["single."+key]; found && p.Edition == File {
			text[key] = twin
		}
	}
	return text
}

// lessons groups the cards.
func (p Page) lessons() (groups [][]lesson.Card) {
	for i, card := range p.Cards {
		if i == 0 || card.Lesson != p.Cards[i-1].Lesson {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], card)
	}
	return groups
}

func (p Page) t(key string) string { return p.Lang.Text(key) }

func (p Page) asset(name string) string { return p.Root + p.Static + name }

func (p Page) otherLang() locale.Lang {
	if p.Lang == locale.English {
		return locale.Chinese
	}
	return locale.English
}
