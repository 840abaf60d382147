package main

import "testing"

func TestTheBrowserOpensOnlyForAPersonWhoGaveNoFlags(t *testing.T) {
	type env = map[string]string
	for name, c := range map[string]struct {
		args     []string
		terminal bool
		env      env
		want     bool
	}{
		"a terminal":                 {nil, true, env{"TERM": "xterm"}, true},
		"a double click on Windows":  {nil, true, nil, true},
		"a double click on Linux":    {nil, false, env{"WAYLAND_DISPLAY": "wayland-0", "XDG_CURRENT_DESKTOP": "GNOME"}, true},
		"a flag":                     {[]string{"-metrics"}, true, nil, false},
		"a service":                  {nil, false, nil, false},
		"a test with a display":      {nil, false, env{"DISPLAY": ":99"}, false},
		"a script on a desktop":      {nil, false, env{"DISPLAY": ":0", "XDG_CURRENT_DESKTOP": "KDE", "TERM": "xterm"}, false},
		"another machine's terminal": {nil, true, env{"SSH_CONNECTION": "set"}, false},
	} {
		if got := startedByHand(c.args, c.terminal, func(key string) string { return c.env[key] }); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
