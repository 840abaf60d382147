package main

import (
	"flag"
	"strings"
	"testing"
)

func TestTheNetworkCommandKeepsTheProgramPortAndFlags(t *testing.T) {
	for _, c := range []struct {
		program, system string
		args            []string
		want            string
	}{
		{"/tmp/go-build123/b001/exe/web", "linux", nil, "go run ./cmd/web -addr 0.0.0.0:9000"},
		{"/cache/ab/" + strings.Repeat("ab", 32) + "-d/web", "linux", []string{"-addr", "localhost:9000"}, "go run ./cmd/web -addr 0.0.0.0:9000"},
		{"./kernelscope", "darwin", []string{"-metrics", "-file", "Ada's talk"}, `./kernelscope -addr 0.0.0.0:9000 -file 'Ada'\''s talk' -metrics=true`},
		{`C:\tools\kernelscope.exe`, "windows", []string{`-file=my talk`}, `C:\tools\kernelscope.exe -addr 0.0.0.0:9000 -file "my talk"`},
	} {
		flags := flag.NewFlagSet("", flag.ContinueOnError)
		flags.String("addr", "", "")
		flags.String("file", "", "")
		flags.Bool("metrics", false, "")
		if err := flags.Parse(c.args); err != nil {
			t.Fatal(err)
		}
		if got := networkCommand(c.program, flags, 9000, c.system); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}
