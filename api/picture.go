package api

import (
	"bytes"
	"image/color"
	"strings"

	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
)

// pixelsPerNode is how much of a PNG is drawn in the time of one search node.
const pixelsPerNode = 20

func answerSVG(x *exchange) error {
	// An SVG that is opened by itself is a document, which needs no rights at all.
	x.w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
	return x.draw(render.SVG{}, typeSVG, 0)
}

func answerPNG(x *exchange) error {
	size := x.params.Int(params.Size)
	return x.draw(render.PNG{}, typePNG, size*size/pixelsPerNode)
}

func (x *exchange) draw(renderer render.Renderer, contentType []string, nodes int) error {
	if err := x.study(); err != nil {
		return err
	}
	options, err := x.pictureOptions()
	if err != nil {
		return err
	}
	if err := x.labour(nodes); err != nil {
		return err
	}
	picture := bytes.NewBuffer(x.body)
	if err := renderer.Render(picture, x.match.Position(), options); err != nil {
		return err
	}
	x.body = picture.Bytes()
	return x.succeedWithFile(contentType)
}

func (x *exchange) pictureOptions() (options render.Options, err error) {
	p := &x.params
	options.LastMove = x.match.lastMove()
	options.Size, options.HideCoordinates = p.Int(params.Size), !p.Bool(params.Coordinates)
	options.Orientation, _ = p.Side(params.Colour)
	if orientation, ok := p.Side(params.Orientation); ok {
		options.Orientation = orientation
	}
	if options.Light, err = squareColour(p, params.Light); err != nil {
		return options, err
	}
	if options.Dark, err = squareColour(p, params.Dark); err != nil {
		return options, err
	}
	if options.Arrows, err = arrows(p); err != nil {
		return options, err
	}
	options.Highlights, err = highlights(p)
	return options, err
}

func squareColour(p *params.Values, n params.Name) (shade color.Color, err error) {
	if p.Has(n) {
		if shade, err = render.ParseHexColour(p.Text(n)); err != nil {
			return nil, params.Refuse(n, p.Text(n))
		}
	}
	return shade, nil
}

func arrows(p *params.Values) (arrows []render.Arrow, err error) {
	for _, word := range p.Words(params.Arrows) {
		arrow, ok := parseArrow(word)
		if !ok {
			return nil, params.Refuse(params.Arrows, word)
		}
		if arrows = append(arrows, arrow); len(arrows) > render.MaxArrows {
			return nil, params.Refuse(params.Arrows, p.Text(params.Arrows))
		}
	}
	return arrows, nil
}

// parseArrow reads e2e4 or e2-e4, and so that any move in UCI will do, e7e8q.
func parseArrow(word string) (render.Arrow, bool) {
	word = strings.Replace(word, "-", "", 1)
	if len(word) == len("e7e8q") && strings.ContainsAny(word[4:], "qrbnQRBN") {
		word = word[:4]
	}
	from, fromOK := chess.ParseSquare(word[:len(word)/2])
	to, toOK := chess.ParseSquare(word[len(word)/2:])
	return render.Arrow{From: from, To: to}, fromOK && toOK
}

func highlights(p *params.Values) (squares chess.Bitboard, err error) {
	for _, word := range p.Words(params.Highlight) {
		square, ok := chess.ParseSquare(word)
		if !ok {
			return 0, params.Refuse(params.Highlight, word)
		}
		squares |= square.Bitboard()
	}
	return squares, nil
}
