package accept

import (
	"testing"

	"kernelscope/locale"
)

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		query, header string
		want          locale.Lang
	}{
		{"", "", locale.English}, {"", "zh-CN,zh;q=0.9,en;q=0.8", locale.Chinese}, {"", "zh-TW", locale.Chinese}, {"", "de,en;q=0.5", locale.English},
		{"", "en-US,zh;q=0.5", locale.English}, {"en", "zh-CN", locale.English}, {"zh", "en-GB", locale.Chinese}, {"nonsense!", "zh", locale.Chinese},
	} {
		if got := Match(c.query, c.header); got != c.want {
			t.Errorf("lang=%q with %q gave %s", c.query, c.header, got)
		}
	}
}
