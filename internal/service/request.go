package service

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
)

// GameRequest describes a game, and is part of every request that is about one.
// Text is as the user typed it. The zero value is a new game at level 1.
type GameRequest struct {
	TokenParams

	// Where the game starts.
	FEN      string `json:"fen" want:"a position in FEN"`
	Bitboard string `json:"bitboard" bind:"list" want:"hexadecimal words joined by -"`
	PGN      string `json:"pgn" bind:"verbatim" want:"the text of a PGN"`
	Game     *int   `json:"game" validate:"min=1,max=1000000" want:"the number of a game in the PGN, counting from 1"`
	Variant  string `json:"variant" want:"the name of a variant, such as chess960"`
	Number   *int   `json:"number" validate:"min=0,max=959" want:"a Chess960 start from 0 to 959"`
	Turn     string `json:"turn" validate:"side"`

	// What has been played.
	Moves    string `json:"moves" bind:"list" want:"moves such as \"e4,e5\" or [\"e4\", \"e5\"]"`
	Move     string `json:"move" want:"one move, such as \"e4\""`
	Language string `json:"language" want:"the code of a language, such as de"`
	Ply      *int   `json:"ply" validate:"min=0,max=2000" want:"a count of half-moves, from 0 to the number played"`
	Resign   string `json:"resign" validate:"side" want:"the side that gives up, white or black"`
	Draw     bool   `json:"draw"`
	Offered  string `json:"offered" validate:"side" want:"the side whose offer of a draw stands, white or black"`
	AutoDraw *bool  `json:"auto_draw"`

	// Who plays.
	Name   string `json:"name" validate:"max=64"`
	White  string `json:"white" validate:"max=64"`
	Black  string `json:"black" validate:"max=64"`
	Colour string `json:"colour" validate:"side=random"`
	Level  *int   `json:"level" validate:"min=0,max=10" want:"a whole number from 1 (gentle) to 10 (merciless), or 0 for no AI"`
	Elo    *int   `json:"elo" validate:"min=600,max=2600" want:"a rating from 600 to 2600"`
	Seed   *int64 `json:"seed" validate:"min=0,max=4294967295"`

	// For the PGN.
	Event string `json:"event" validate:"max=128"`
	Date  string `json:"date" validate:"pgndate" want:"a day such as 2027-03-01"`

	// The clock.
	Clock   string `json:"clock" want:"a time control, such as \"5m+3s\""`
	WhiteMS *int64 `json:"white_ms" validate:"min=0,max=1000000000000" want:"the milliseconds left, a whole number from 0 to 10^12"`
	BlackMS *int64 `json:"black_ms" validate:"min=0,max=1000000000000" want:"the milliseconds left, a whole number from 0 to 10^12"`
	ClockAt *int64 `json:"clock_at" validate:"min=0,max=9007199254740991" want:"a Unix time in milliseconds"`

	// How a board is shown, in the answers that have one.
	Render *bool  `json:"render"`
	Style  string `json:"style" validate:"oneofci=unicode ascii ansi"`
}

// valueOr returns a parameter that may have been left out.
func valueOr[T any](given *T, fallback T) T {
	if given == nil {
		return fallback
	}
	return *given
}

// sideOr returns the side that a parameter names, if it names one.
func sideOr(name string, fallback chess.Colour) chess.Colour {
	if side, ok := chess.ParseColour(name); ok {
		return side
	}
	return fallback
}

var styles = map[string]render.Style{"": render.Unicode, "unicode": render.Unicode, "ascii": render.ASCII, "ansi": render.ANSI}

func styleOf(name string) render.Style { return styles[strings.ToLower(name)] }
