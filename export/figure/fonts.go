package figure

import (
	"cmp"
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// cjkFile has all of GBK's hanzi, with kana and hangul. fonts/LICENSE says how it was made.
//
//go:embed fonts/wqy-microhei.ttf
var cjkFile []byte

var (
	regularFont = lazyFont(liberationsansregular.TTF)
	boldFont    = lazyFont(liberationsansbold.TTF)
	cjkFont     = lazyFont(cjkFile)
)

func lazyFont(file []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		parsed, err := sfnt.Parse(file)
		if err != nil {
			panic(err) // The file is embedded, so this is a fault of the build.
		}
		return parsed
	})
}

// em is the size at which glyphs are read: large, so that rounding does not show.
const em fixed.Int26_6 = 2048

// glyph is a character in one of the fonts. Its lengths are in ems.
type glyph struct {
	font                 *sfnt.Font
	index                sfnt.GlyphIndex
	advance, scale, rise float64
}

const (
	plainDigits       = "0123456789−"
	superscriptDigits = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
	subscriptDigits   = "₀₁₂₃₄₅₆₇₈₉₋"
)

// spellings stand in for characters that the fonts leave blank or draw badly.
var spellings = map[rune]string{
	'‖': "||", '℃': "°C", '℉': "°F", 'Ⅴ': "V", 'Ⅹ': "X", '∼': "~", '‾': "¯",
	'₹': "INR", '₽': "RUB", '₺': "TRY", '₸': "KZT", '₼': "AZN", '₾': "GEL", '₿': "BTC",
	'฿': "THB", '៛': "KHR", '৳': "BDT", '֏': "AMD", '؋': "AFN", '﷼': "rial",
}

// findGlyphs returns the glyphs that show a text.
func findGlyphs(buffer *sfnt.Buffer, text string, bold bool) (glyphs []glyph) {
	for _, r := range text {
		for _, part := range cmp.Or(spellings[r], string(r)) {
			glyphs = append(glyphs, findGlyph(buffer, part, bold))
		}
	}
	return glyphs
}

// findGlyph takes a character from the first font that has it, or else gives
// the empty box. The fonts lack some superscripts and subscripts, so all are built alike.
func findGlyph(buffer *sfnt.Buffer, r rune, bold bool) glyph {
	g := glyph{font: regularFont(), scale: 1}
	if bold {
		g.font = boldFont()
	}
	if plain := swap(r, superscriptDigits, plainDigits); plain != r {
		r, g.scale, g.rise = plain, 0.68, 0.36
	} else if plain := swap(r, subscriptDigits, plainDigits); plain != r {
		r, g.scale, g.rise = plain, 0.68, -0.15
	}
	// A lookup that fails gives index 0, which is the box, and no advance.
	if g.index, _ = g.font.GlyphIndex(buffer, r); g.index == 0 {
		if index, _ := cjkFont().GlyphIndex(buffer, r); index != 0 {
			g.font, g.index = cjkFont(), index
		}
	}
	advance, _ := g.font.GlyphAdvance(buffer, g.index, em, font.HintingNone)
	g.advance = g.scale * float64(advance) / float64(em)
	return g
}

// swap returns the character of to that stands where r does in from, or else r.
func swap(r rune, from, to string) rune {
	if before, _, found := strings.Cut(from, string(r)); found {
		return []rune(to)[len([]rune(before))]
	}
	return r
}

// printable puts text on one line, composes its accents, and drops what has no
// shape or is not allowed in XML.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && r != '\u3000':
			return ' '
		case !unicode.IsGraphic(r):
			return -1
		}
		return r
	}, norm.NFC.String(text))
}
