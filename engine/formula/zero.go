package formula

import "strings"

// AtZeroY rewrites a map's formula for y = 0, as a regression's kernel sees it. No function has a y in its name.
func AtZeroY(source string) string {
	source = strings.Join(strings.Fields(source), "") + ")"
	// A last term in y alone goes, unless its sign follows an operator and so is no sum's.
	for _, term := range []string{"+y)", "-y)", "+y^2)", "-y^2)"} {
		if before, after, found := strings.Cut(source, term); found && strings.TrimRight(before, "+-*/^(") == before && before != "" {
			source = before + ")" + after
		}
	}
	return strings.ReplaceAll(source[:len(source)-1], "y", "0")
}
