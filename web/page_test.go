package web

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestThePageSpeaksTheBrowsersLanguageUnlessTheLinkSaysOtherwise(t *testing.T) {
	for path, want := range map[string]string{"/": "输入空间</h2>", "/lesson": `lang="zh-Hans"`, "/?lang=en": "Input space</h2>"} {
		if page := call(t, http.MethodGet, path, "", "Accept-Language", "zh-CN,en;q=0.5"); !strings.Contains(page.Body.String(), want) {
			t.Errorf("%s lacks %s", path, want)
		}
	}
}

func TestThePageAsksForEveryScriptAtOnce(t *testing.T) {
	named := map[string]string{}
	for _, address := range regexp.MustCompile(`"\.(/static/\w+/([^"]+))"`).FindAllStringSubmatch(call(t, http.MethodGet, "/", "").Body.String(), -1) {
		named[address[2]] = call(t, http.MethodGet, address[1], "").Body.String()
		headers := call(t, http.MethodGet, address[1], "", "Accept-Encoding", "gzip").Header()
		if headers.Get("Content-Encoding") != "gzip" || !strings.Contains(headers.Get("Cache-Control"), "immutable") {
			t.Errorf("%s comes with %v", address[1], headers)
		}
	}
	imports := regexp.MustCompile(`"\./([^"]+\.js)"`).FindAllStringSubmatch(named["main.js"], -1)
	if len(imports) == 0 || !strings.Contains(named["style.css"], "-webkit-") {
		t.Fatal("main.js imports nothing, or the style sheet has no prefixes")
	}
	for _, imported := range imports {
		if named[imported[1]] == "" {
			t.Errorf("%s is not preloaded", imported[1])
		}
	}
}

func TestOnlyAnEmbedLinkCanBeFramed(t *testing.T) {
	for path, guarded := range map[string]bool{"/": true, "/?embed=1": false} {
		policy := call(t, http.MethodGet, path, "").Header().Get("Content-Security-Policy")
		if strings.Contains(policy, "frame-ancestors") != guarded || !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %s", path, policy)
		}
	}
}

func TestTheExplorerLeavesTheLessonsTextForLater(t *testing.T) {
	for path, has := range map[string]bool{"/?lang=en": false, "/?lang=en&card=xor": true, "/lesson?lang=en": true, "/lesson.json?lang=en": true} {
		if strings.Contains(call(t, http.MethodGet, path, "").Body.String(), "Drag the two handles") != has {
			t.Errorf("whether %s has the cards should be %v", path, has)
		}
	}
}

func TestASitesLessonLinkOpensOnTheServer(t *testing.T) {
	if got := call(t, http.MethodGet, "/lesson/?card=xor", "").Header().Get("Location"); got != "../lesson?card=xor" {
		t.Errorf("it leads to %q", got)
	}
}

func TestTheTeachersPageIsServedWithItsStyle(t *testing.T) {
	page := call(t, http.MethodGet, "/teaching/", "").Body.String()
	_, rest, _ := strings.Cut(page, `rel="stylesheet" href="..`)
	sheet, _, _ := strings.Cut(rest, `"`)
	if !strings.Contains(page, `href="../lesson/?card=xor"`) || !strings.Contains(call(t, http.MethodGet, sheet, "").Body.String(), "#manual") {
		t.Errorf("the page is %s", page)
	}
}
