package render

import (
	"image"
	"image/draw"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/dchess/dchess/engine/chess"
)

const (
	barColour, nameColour = 0x2b2926, 0xf4f1ea
	// No bar has room for more of a name than this.
	maxNameRunes = 128
)

// typeface returns Go Medium, which has the Latin, Greek and Cyrillic
// alphabets in 157 KB. Parsing it reads only a few small tables.
func typeface() *opentype.Font {
	face, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic("render: " + err.Error()) // the font is compiled in
	}
	return face
}

// drawableName returns what can be drawn of a name, and whether that has all its
// letters. A name that loses most of them gives way to the name of its side.
func drawableName(name string, colour chess.Colour) (shown string, whole bool) {
	face := typeface()
	runes := []rune(norm.NFC.String(name))
	var text strings.Builder
	kept, lost := 0, 0
	for _, r := range runes[:min(len(runes), maxNameRunes)] {
		drawn := nearestGlyphs(face, r)
		text.WriteString(drawn)
		switch {
		case !unicode.IsLetter(r):
		case drawn == "":
			lost++
		default:
			kept++
		}
	}
	shown = strings.Join(strings.Fields(text.String()), " ")
	if shown == "" || lost > kept {
		shown = colour.Title()
	}
	return shown, lost == 0
}

// nearestGlyphs returns r if the font has it, or else what it has of r's
// parts: ễ becomes ê, and 𝓜 becomes M.
func nearestGlyphs(face *opentype.Font, r rune) string {
	has := func(r rune) bool {
		index, err := face.GlyphIndex(nil, r)
		return err == nil && index != 0 && unicode.IsPrint(r) && r != unicode.ReplacementChar
	}
	switch {
	case unicode.IsSpace(r):
		return " "
	case has(r):
		return string(r)
	}
	for parts := []rune(norm.NFKD.String(string(r))); len(parts) > 0; parts = parts[:len(parts)-1] {
		if text := norm.NFC.String(string(parts)); !strings.ContainsFunc(text, func(r rune) bool { return !has(r) }) {
			return text
		}
	}
	return ""
}

// bars paints the bars above and below the board, with the scores or with only
// room for them. With no names and no result they have no height.
func (g GIF) bars(opts *Options, scored bool) (bars [2]*image.RGBA) {
	const barsPerBoard, leastHeight = 14, 14
	names, scores := g.names(), g.scores()
	area := image.Rect(0, 0, opts.size(), 0)
	if names != [2]string{} || scores != [2]string{} {
		area.Max.Y = max(opts.size()/barsPerBoard, leastHeight)
	}
	for i, colour := range [2]chess.Colour{opts.Orientation.Other() & 1, opts.Orientation & 1} {
		if bars[i] = image.NewRGBA(area); !area.Empty() {
			name, _ := drawableName(names[colour], colour)
			paintBar(bars[i], name, scores[colour], scored)
		}
	}
	return bars
}

func paintBar(bar *image.RGBA, name, score string, scored bool) {
	const letterShare, baselinePercent, pixelsAsPoints = 0.58, 70, 72
	draw.Draw(bar, bar.Rect, image.NewUniform(rgb(barColour)), image.Point{}, draw.Src)
	height := bar.Rect.Dy()
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: letterShare * float64(height), DPI: pixelsAsPoints}) // never fails
	left, right := fixed.I(height/3), fixed.I(bar.Rect.Dx()-height/3)
	pen := font.Drawer{Dst: bar, Src: image.NewUniform(rgb(nameColour)), Face: face, Dot: fixed.P(0, height*baselinePercent/100)}
	if score != "" {
		if pen.Dot.X = right - pen.MeasureString(score); scored {
			pen.DrawString(score)
		}
		right -= pen.MeasureString(" " + score)
	}
	for runes := []rune(name); len(runes) > 0 && pen.MeasureString(name) > right-left; {
		runes = runes[:len(runes)-1]
		name = string(runes) + "…"
	}
	pen.Dot.X = left
	pen.DrawString(name)
}
