package main

import (
	"cmp"
	"flag"
	"fmt"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
)

// version is set by make dist.
var version string

func describeBuild() string {
	var recorded string
	if info, ok := debug.ReadBuildInfo(); ok {
		recorded = info.Main.Version
	}
	return fmt.Sprintf("kernelscope %s %s %s/%s", cmp.Or(version, recorded), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

var (
	// builtByGoRun matches a program in the go command's temporary folder or its cache.
	builtByGoRun = regexp.MustCompile(`[/\\](go-build\d*|[0-9a-f]{64}-d)[/\\]`)
	plainWord    = regexp.MustCompile(`^[\w./:=@+-]+$`)
	windowsWord  = regexp.MustCompile(`^[\w./:=+\\-]+$`)
)

// networkCommand is the command line that started the server, changed to listen on every interface.
func networkCommand(program string, flags *flag.FlagSet, port uint16, system string) string {
	quote := func(word string) string {
		switch {
		case plainWord.MatchString(word), system == "windows" && windowsWord.MatchString(word):
			return word
		case system == "windows":
			return `"` + word + `"`
		}
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	command := quote(program)
	if builtByGoRun.MatchString(program) {
		command = "go run ./cmd/web"
	}
	command += fmt.Sprintf(" -addr 0.0.0.0:%d", port)
	flags.Visit(func(f *flag.Flag) {
		separator := " "
		if _, isSwitch := f.Value.(interface{ IsBoolFlag() bool }); isSwitch {
			separator = "="
		}
		if f.Name != "addr" {
			command += " -" + f.Name + separator + quote(f.Value.String())
		}
	})
	return command
}
