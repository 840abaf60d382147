//go:build !purego

package vec

import "testing"

// A processor with AVX-512 would otherwise never try the loops of one without.
func TestNarrowBlocksAgreeWithSimpleLoops(t *testing.T) {
	defer func(was bool) { eightWide = was }(eightWide)
	eightWide = false
	TestBlocksAgreeWithSimpleLoops(t)
	TestSearchesAgreeWithSimpleLoops(t)
	TestAddProductAgainstItsDefinition(t)
}
