package assets

import (
	"maps"
	"path"
	"regexp"
	"slices"
)

var staticImport = regexp.MustCompile(`(?m)^(?:import|}).*"(\.[^"]+\.js)";$`)

// Imported lists a module and all that it imports, so that a page can
// ask for them at once and not one level at a time.
func (s *Set) Imported(module string) []string {
	modules := []string{module}
	for i := 0; i < len(modules); i++ {
		for _, match := range staticImport.FindAllSubmatch(s.files[modules[i]].content, -1) {
			if name := path.Join(path.Dir(modules[i]), string(match[1])); !slices.Contains(modules, name) {
				modules = append(modules, name)
			}
		}
	}
	return modules
}

// Join adds a file made of all those in its folder, in lexical order, which saves a request for each.
func (s *Set) Join(name string) {
	var joined []byte
	for _, part := range slices.Sorted(maps.Keys(s.files)) {
		if path.Dir(part) == path.Dir(name) {
			joined = append(joined, s.files[part].content...)
		}
	}
	s.add(name, joined)
}
