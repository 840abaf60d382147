package formula

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// A last term in y alone, and y as a name.
	yTerm = regexp.MustCompile(`[+-]y(\^[1-9]\d*)?(\)|$)`)
	yName = regexp.MustCompile(`\by\b`)
)

// AtZeroY rewrites a formula for y = 0, as a regression's kernel sees it.
func AtZeroY(source string) string {
	source = strings.Join(strings.Fields(source), "")
	for _, at := range slices.Backward(yTerm.FindAllStringSubmatchIndex(source, -1)) {
		// After an operator or a bracket, the sign is no sum's.
		if at[0] > 0 && !strings.Contains("+-*/^(", source[at[0]-1:at[0]]) {
			source = source[:at[0]] + source[at[4]:]
		}
	}
	return yName.ReplaceAllString(source, "0")
}
