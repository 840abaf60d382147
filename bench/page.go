package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

// inBrowser returns a section that page.bench.js measures in Chromium.
func inBrowser(part string) func(context.Context, *bench) error {
	return func(ctx context.Context, b *bench) error {
		arguments := []string{"web/tests/browser/page.bench.js", part, strconv.Itoa(b.seeds), "http://" + b.server.Address}
		if b.beside != "" {
			source := filepath.Join(b.server.folder, "beside")
			for _, git := range [][]string{{"clone", "-q", "--no-checkout", ".", source}, {"-C", source, "checkout", "-q", b.beside}} {
				if output, err := exec.CommandContext(ctx, "git", git...).CombinedOutput(); err != nil {
					return fmt.Errorf("%w: %s", err, output)
				}
			}
			other, err := startServer(ctx, source)
			if err != nil {
				return err
			}
			defer other.Stop()
			arguments = append(arguments, "http://"+other.Address)
		}
		node := exec.CommandContext(ctx, "node", arguments...)
		node.Stdout, node.Stderr = os.Stdout, os.Stderr
		return node.Run()
	}
}
