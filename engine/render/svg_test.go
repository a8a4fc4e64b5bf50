package render_test

import (
	"encoding/xml"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
)

type svgElement struct {
	ID   string `xml:"id,attr"`
	Href string `xml:"http://www.w3.org/1999/xlink href,attr"`
	Fill string `xml:"fill,attr"`
	Data string `xml:"d,attr"`
	X    int    `xml:"x,attr"`
	Y    int    `xml:"y,attr"`
}

type svgDocument struct {
	XMLName     xml.Name     `xml:"http://www.w3.org/2000/svg svg"`
	Width       int          `xml:"width,attr"`
	Description string       `xml:"desc"`
	Defined     []svgElement `xml:"defs>g"`
	Pieces      []svgElement `xml:"use"`
	Paths       []svgElement `xml:"path"`
	Glows       []svgElement `xml:"rect"`
}

func drawing(t *testing.T, pos *chess.Position, opts render.Options) svgDocument {
	t.Helper()
	var doc svgDocument
	if err := xml.Unmarshal(draw(t, render.SVG{}, pos, opts), &doc); err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestSVGDefinesEachPieceOnceAndUsesItOnItsSquares(t *testing.T) {
	pos := position(t, start, chess.Standard)
	doc := drawing(t, pos, render.Options{Size: 200})
	if len(doc.Defined) != 12 || len(doc.Pieces) != 32 || len(doc.Glows) != 0 || doc.Width != 200 || doc.Description != pos.FEN() {
		t.Fatalf("got %+v", doc)
	}
	for _, piece := range doc.Pieces {
		if !slices.Contains(doc.Defined, svgElement{ID: piece.Href[1:], Fill: "url(" + piece.Href[:6] + "-shading)"}) {
			t.Errorf("%s is not defined", piece.Href)
		}
	}
}

func TestSVGTurnsPiecesAndCheckWithTheBoard(t *testing.T) {
	pos := position(t, "4k3/8/8/8/8/8/8/K3R3 b - - 0 1", chess.Standard)
	for orientation, at := range map[chess.Colour][2]int{chess.White: {400, 0}, chess.Black: {300, 700}} {
		doc := drawing(t, pos, render.Options{Orientation: orientation})
		if !slices.Contains(doc.Pieces, svgElement{Href: "#black-king", X: at[0], Y: at[1]}) ||
			!slices.Equal(doc.Glows, []svgElement{{Fill: "url(#check)", X: at[0], Y: at[1]}}) {
			t.Errorf("for %s: pieces %v, glows %v", orientation, doc.Pieces, doc.Glows)
		}
	}
}

func TestSVGDrawsSquaresInTheColoursAskedForAndArrowsLast(t *testing.T) {
	doc := drawing(t, position(t, twoKings, chess.Standard), render.Options{
		Light: color.White, Dark: color.NRGBA{0x12, 0x34, 0x56, 0x80}, HideCoordinates: true,
		Arrows: []render.Arrow{{From: square("e2"), To: square("e4")}},
	})
	if len(doc.Paths) != 3 {
		t.Fatalf("got %v, want light squares, dark squares and arrows", doc.Paths)
	}
	if light, dark := doc.Paths[0], doc.Paths[1]; light.Fill != "#ffffff" || dark.Fill != "#123456" || !strings.Contains(dark.Data, "M0 700h") {
		t.Errorf("squares: %v and %v", light, dark)
	}
	if tip := "450.0 450.0"; !strings.Contains(doc.Paths[2].Data, tip) {
		t.Errorf("the arrow %q does not reach the middle of e4", doc.Paths[2].Data)
	}
}
