package assets

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

var staticImport = regexp.MustCompile(`(?m)^(?:import|}).*"(\.[^"]+\.js)";$`)

// Imported lists the given modules and all that they import, so that a page can
// ask for them at once and not one level at a time.
func (s *Set) Imported(modules ...string) []string {
	for i := 0; i < len(modules); i++ {
		for _, match := range staticImport.FindAllSubmatch(s.files[modules[i]].content, -1) {
			if name := path.Join(path.Dir(modules[i]), string(match[1])); !slices.Contains(modules, name) {
				modules = append(modules, name)
			}
		}
	}
	return modules
}

// Under lists the files whose names start with a prefix, in lexical order.
func (s *Set) Under(prefix string) []string {
	return slices.DeleteFunc(slices.Clone(s.names), func(name string) bool { return !strings.HasPrefix(name, prefix) })
}
