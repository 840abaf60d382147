package assets

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"kernelscope/look"
)

// Bundle builds main.js, style.css and what they need from the folder static.
// The style sheets are joined in the order of their names, after the palette.
func Bundle(source fs.FS) (*Set, error) {
	sheets, err := fs.Glob(source, "static/css/*.css")
	if err != nil {
		return nil, err
	}
	made := map[string]string{"palette.css": look.StyleSheet(), "style.css": `@import "palette.css";@import "` + strings.Join(sheets, `";@import "`) + `";`}
	loaders := map[string]api.Loader{".js": api.LoaderJS, ".css": api.LoaderCSS, ".woff2": api.LoaderFile, ".svg": api.LoaderCopy}
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{"static/js/main.js", "style.css", "static/icon.svg"}, EntryNames: "[name]", Outdir: "bundle",
		Bundle: true, Splitting: true, Format: api.FormatESModule, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Engines: []api.Engine{{Name: api.EngineChrome, Version: "111"}, {Name: api.EngineFirefox, Version: "121"}, {Name: api.EngineSafari, Version: "16.4"}},
		Plugins: []api.Plugin{{Name: "embedded", Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
				return api.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: "embedded"}, nil
			})
			build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (_ api.OnLoadResult, err error) {
				content := []byte(made[args.Path])
				if len(content) == 0 {
					content, err = fs.ReadFile(source, args.Path)
				}
				return api.OnLoadResult{Contents: new(string(content)), Loader: loaders[path.Ext(args.Path)]}, err
			})
		}}},
	})
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	set, version := &Set{files: map[string]file{}}, sha256.New()
	for _, output := range result.OutputFiles {
		name := filepath.Base(output.Path)
		set.files[name] = file{output.Contents, sync.OnceValue(func() []byte { return Compress(output.Contents) })}
		if version.Write(output.Contents); path.Ext(name) == ".js" && name != "main.js" {
			set.Chunks = append(set.Chunks, name)
		}
	}
	set.Version = hex.EncodeToString(version.Sum(nil)[:5])
	return set, nil
}
