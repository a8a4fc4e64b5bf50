package render_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"
	"os"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
)

func ExampleText() {
	pos := chess.Start(chess.Standard)
	if err := (render.Text{}).Render(os.Stdout, &pos, render.Options{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 8 ♜ ♞ ♝ ♛ ♚ ♝ ♞ ♜   Black (solid)
	// 7 ♟ ♟ ♟ ♟ ♟ ♟ ♟ ♟
	// 6 · · · · · · · ·
	// 5 · · · · · · · ·
	// 4 · · · · · · · ·
	// 3 · · · · · · · ·
	// 2 ♙ ♙ ♙ ♙ ♙ ♙ ♙ ♙
	// 1 ♖ ♘ ♗ ♕ ♔ ♗ ♘ ♖   White (hollow)
	//   a b c d e f g h
}

func ExamplePNG() {
	pos := chess.Start(chess.Standard)
	e2, _ := chess.ParseSquare("e2")
	e4, _ := chess.ParseSquare("e4")
	opts := render.Options{Size: 320, Arrows: []render.Arrow{{From: e2, To: e4}}}

	var file bytes.Buffer
	if err := (render.PNG{}).Render(&file, &pos, opts); err != nil {
		log.Fatal(err)
	}
	config, err := png.DecodeConfig(&file)
	fmt.Println(config.Width, config.Height, err)
	// Output: 320 320 <nil>
}
