// Package accept picks a reader's language. It stands apart from package locale
// so that the worker, which is told its language, does without the library's tables.
package accept

import (
	"golang.org/x/text/language"

	"kernelscope/locale"
)

var matcher = language.NewMatcher([]language.Tag{language.English, language.SimplifiedChinese})

// Match picks a language from preferences in falling order of priority, each a
// tag or an Accept-Language header.
func Match(preferences ...string) locale.Lang {
	_, index := language.MatchStrings(matcher, preferences...)
	return locale.Langs[index]
}
