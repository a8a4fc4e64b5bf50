package params

import (
	"image/color"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
	"github.com/dchess/dchess/internal/service"
)

// PictureRequest is for the parameters of ForPicture or ForGIF.
func (v *Values) PictureRequest(format service.PictureFormat) (req *service.PictureRequest, err error) {
	req = &service.PictureRequest{GameRequest: v.game(), Format: format, Orientation: optional[chess.Colour](v, Orientation)}
	req.Delay = time.Duration(v.numbers[Delay]) * time.Millisecond
	options := &req.Options
	options.Size, options.HideCoordinates = v.number(Size), v.switchedOff(Coordinates)
	if options.Light, err = v.shade(Light); err != nil {
		return nil, err
	}
	if options.Dark, err = v.shade(Dark); err != nil {
		return nil, err
	}
	if options.Arrows, err = v.arrows(); err != nil {
		return nil, err
	}
	options.Highlights, err = v.highlights()
	return req, err
}

func (v *Values) shade(n Name) (shade color.Color, err error) {
	if v.Has(n) {
		if shade, err = render.ParseHexColour(v.texts[n]); err != nil {
			return nil, Refuse(n, v.texts[n])
		}
	}
	return shade, nil
}

func (v *Values) arrows() (arrows []render.Arrow, err error) {
	for word := range v.Words(Arrows) {
		arrow, ok := parseArrow(word)
		if !ok {
			return nil, Refuse(Arrows, word)
		}
		if arrows = append(arrows, arrow); len(arrows) > render.MaxArrows {
			return nil, Refuse(Arrows, v.texts[Arrows])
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

func (v *Values) highlights() (squares chess.Bitboard, err error) {
	for word := range v.Words(Highlight) {
		square, ok := chess.ParseSquare(word)
		if !ok {
			return 0, Refuse(Highlight, word)
		}
		squares |= square.Bitboard()
	}
	return squares, nil
}
