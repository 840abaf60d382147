package assets

import (
	"io/fs"

	"github.com/evanw/esbuild/pkg/api"
)

// The oldest browsers that run the page. The bundle is built for them, and
// static/js/browser-check.js asks for the feature that sets each.
const (
	OldestChrome  = "111"
	OldestFirefox = "121"
	OldestSafari  = "16.4"
)

var oldestEngines = []api.Engine{
	{Name: api.EngineChrome, Version: OldestChrome},
	{Name: api.EngineFirefox, Version: OldestFirefox},
	{Name: api.EngineSafari, Version: OldestSafari},
	{Name: api.EngineIOS, Version: OldestSafari},
}

// BrowserCheck is the script that tells older browsers so, and BrowserStyle is how that looks.
const (
	BrowserCheck = "browser-check.js"
	BrowserStyle = "browsers.css"
)

// buildBrowserCheck builds those two, in a syntax that any browser reads.
func buildBrowserCheck(source fs.FS) (map[string][]byte, error) {
	return build(source, nil, api.BuildOptions{
		EntryPoints: []string{"static/js/" + BrowserCheck, "static/css/" + BrowserStyle}, Format: api.FormatIIFE, Target: api.ES5,
	})
}
