package templates

import (
	"regexp"
	"strings"
	"testing"

	"kernelscope/locale"
)

func TestAnEditionSpeaksOfNothingThatItLacks(t *testing.T) {
	// These texts belong to classes, HTTP and links, which the editions below never show.
	unshown := regexp.MustCompile(`^(class|poll|share|link|error\.(room|page))\.`)
	for edition, lacks := range map[Edition]string{Site: "server", File: "server|Share|Export"} {
		for key, text := range (Page{Edition: edition, Lang: locale.English}).text() {
			if regexp.MustCompile(lacks).MatchString(text) && !unshown.MatchString(key) && key != "export.title" {
				t.Errorf("in a %s, %s says %q", edition, key, text)
			}
		}
	}
}

func TestEveryTwinHasItsText(t *testing.T) {
	all := locale.English.All()
	for key := range all {
		if prefix, rest, _ := strings.Cut(key, "."); (prefix == "serverless" || prefix == "single") && all[rest] == "" {
			t.Errorf("%s stands in for nothing", key)
		}
	}
}
