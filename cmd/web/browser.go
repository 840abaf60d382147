package main

import (
	"io"
	"log/slog"
	"os"

	"github.com/cli/browser"
	"github.com/mattn/go-isatty"
)

// startedByHand reports whether a person started the program, with no flags.
// A double click opens a terminal on Windows and macOS. On Linux it gives a
// desktop and no terminal.
func startedByHand(args []string, terminal bool, getenv func(string) string) bool {
	clicked := getenv("DISPLAY")+getenv("WAYLAND_DISPLAY") != "" && getenv("XDG_CURRENT_DESKTOP") != "" && getenv("TERM") == ""
	return len(args) == 0 && (terminal || clicked) && getenv("SSH_CONNECTION") == ""
}

// openBrowser shows an address to whoever started the program by hand.
func openBrowser(address string, log *slog.Logger) {
	out := os.Stdout.Fd()
	if !startedByHand(os.Args[1:], isatty.IsTerminal(out) || isatty.IsCygwinTerminal(out), os.Getenv) {
		return
	}
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(address); err != nil {
		log.Info("no browser could be opened", "err", err)
	}
}
