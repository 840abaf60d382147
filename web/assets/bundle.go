package assets

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"kernelscope/look"
)

// Bundle builds main.js, style.css and what they need from the folder static.
func Bundle(source fs.FS) (*Set, error) {
	outputs, err := build(source, nil, api.BuildOptions{
		EntryPoints: []string{"static/js/main.js", "style.css", "static/icon.svg"}, Splitting: true, Format: api.FormatESModule,
	})
	if err != nil {
		return nil, err
	}
	check, err := buildBrowserCheck(source)
	if err != nil {
		return nil, err
	}
	outputs[BrowserCheck] = check[BrowserCheck]
	set, version := &Set{files: map[string]file{}}, sha256.New()
	for _, name := range slices.Sorted(maps.Keys(outputs)) {
		content := outputs[name]
		set.files[name] = file{content, sync.OnceValue(func() []byte { return Compress(content) })}
		if version.Write(content); path.Ext(name) == ".js" && name != "main.js" && name != BrowserCheck {
			set.Chunks = append(set.Chunks, name)
		}
	}
	set.Version = hex.EncodeToString(version.Sum(nil)[:5])
	return set, nil
}

// FontFolder stands for the fonts' folder in the style sheet of a page with no server.
const FontFolder = "FONT_FOLDER/"

// Serverless builds the files of a page with no server, by name. They are plain
// scripts, since such a page unpacks them itself and cannot import one from another.
func Serverless(source fs.FS) (map[string][]byte, error) {
	const three = "static/third_party/three.js"
	files, err := buildBrowserCheck(source)
	if err != nil {
		return nil, err
	}
	for global, entries := range map[string][]string{
		"three":       {three},
		"kernelscope": {"static/js/serverless.js"},
		"":            {"static/js/launcher.js", "static/js/worker.js", "static/js/offline.js", "style.css", "static/icon.svg"},
	} {
		// The library is a script apart, so that the first picture does not wait for it.
		standIns := map[string]string{three: "module.exports = three"}
		if global == "three" {
			standIns = nil
		}
		outputs, err := build(source, standIns, api.BuildOptions{EntryPoints: entries, GlobalName: global, Format: api.FormatIIFE, PublicPath: FontFolder})
		if err != nil {
			return nil, err
		}
		maps.Copy(files, outputs)
	}
	return files, nil
}

// build bundles from the source, but for the files that have stand-ins.
// style.css is the style sheets in the order of their names, after the palette.
func build(source fs.FS, standIns map[string]string, options api.BuildOptions) (map[string][]byte, error) {
	sheets, err := fs.Glob(source, "static/css/*.css")
	if err != nil {
		return nil, err
	}
	made := map[string]string{"palette.css": look.StyleSheet(), "style.css": `@import "palette.css";@import "` + strings.Join(sheets, `";@import "`) + `";`}
	maps.Copy(made, standIns)
	loaders := map[string]api.Loader{".js": api.LoaderJS, ".css": api.LoaderCSS, ".woff2": api.LoaderFile, ".svg": api.LoaderCopy}
	options.EntryNames, options.Outdir, options.Bundle, options.Charset = "[name]", "bundle", true, api.CharsetUTF8
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	if options.Target == api.DefaultTarget {
		options.Engines = oldestEngines
	}
	options.Plugins = []api.Plugin{{Name: "embedded", Setup: func(build api.PluginBuild) {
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
	}}}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	outputs := map[string][]byte{}
	for _, output := range result.OutputFiles {
		outputs[filepath.Base(output.Path)] = output.Contents
	}
	return outputs, nil
}
