//go:build purego

package vec

import "testing"

func TestPureGoLeavesTheAssemblyOut(t *testing.T) {
	if accelerated {
		t.Error("the assembly is in use")
	}
}
