package figure

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/encoding/simplifiedchinese"
	"pgregory.net/rapid"

	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/locale"
)

func TestFontsCoverGBKAndTheCatalogue(t *testing.T) {
	text := "σγπνξελ≤±₀₂₃₉√‖−×·…⁻⁰⁹₁℃°µé，。（）《》“”、≠$¢£¥€₩₪₫₱₦₴₡₲₵₭₮₨￥₹₽₺₸₼₾₿฿៛৳֏؋﷼"
	for _, family := range kernel.Families {
		text += family.Notation
	}
	for _, family := range machine.Families {
		text += family.Title.En + family.Title.Zh
	}
	var all strings.Builder
	for _, lang := range locale.Langs {
		for key, entry := range lang.All() {
			if group, _, _ := strings.Cut(key, "."); slices.Contains([]string{"figure", "figures", "legend", "axis", "space", "verdict", "machine"}, group) {
				all.WriteString(entry)
			}
		}
	}
	encoder := simplifiedchinese.GBK.NewEncoder()
	for r := rune(0x4e00); r <= 0xfaff; r++ {
		if _, err := encoder.String(string(r)); err == nil && unicode.Is(unicode.Han, r) {
			all.WriteRune(r)
		}
	}
	var buffer sfnt.Buffer
	for _, r := range text + all.String() {
		g := findGlyphs(&buffer, string(r), false)[0]
		if segments, err := g.font.LoadGlyph(&buffer, g.index, em, nil); g.index == 0 || err != nil || len(segments) == 0 && r != ' ' {
			t.Errorf("%q has no outline: %v", r, err)
		}
	}
}

func TestTextKeepsToItsWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.SampledFrom([]rune("Wi 核。\n\x00")), 0, 200, -1).Draw(t, "text")
		width := rapid.Float64Range(30, 400).Draw(t, "width")
		lines := axisFace.wrap(text, width)
		for _, line := range append(lines, axisFace.shorten(text, width)) {
			if axisFace.width(strings.TrimSpace(line)) > width+1e-9 {
				t.Fatalf("%q is too wide", line)
			}
		}
		if squeeze := strings.NewReplacer(" ", "").Replace; squeeze(strings.Join(lines, "")) != squeeze(printable(text)) {
			t.Fatalf("%q lost something", lines)
		}
	})
}
