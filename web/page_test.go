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

func TestThePagePreloadsWhatItsFirstPictureNeeds(t *testing.T) {
	page := call(t, http.MethodGet, "/", "").Body.String()
	for _, module := range []string{"core/frame.js", "flat/paint.js"} {
		address := regexp.MustCompile(`modulepreload" href="\.(/[^"]*` + module + `)"`).FindStringSubmatch(page)
		if address == nil {
			t.Fatalf("%s is not preloaded", module)
		}
		headers := call(t, http.MethodGet, address[1], "", "Accept-Encoding", "gzip").Header()
		if headers.Get("Content-Encoding") != "gzip" || !strings.Contains(headers.Get("Cache-Control"), "immutable") {
			t.Errorf("%s comes with %v", module, headers)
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
