package api

import (
	"strconv"

	"github.com/dchess/dchess/api/internal/jsonw"
	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// state is the parameters that bring a game back, in the order they are written.
type state []setting

// maxSettings is room for any state.
const maxSettings = 16

// setting is one parameter: text, or without that a number.
type setting struct {
	name   params.Name
	text   string
	number int64
}

func (s state) text(name params.Name, text string) state {
	if text == "" {
		return s
	}
	return append(s, setting{name: name, text: text})
}

func (s state) number(name params.Name, number int64) state {
	return append(s, setting{name: name, number: number})
}

var usualStarts = [...]chess.Position{
	chess.Standard:   chess.Start(chess.Standard),
	chess.ThreeCheck: chess.Start(chess.ThreeCheck),
}

// board adds the position that a line of moves starts from, and the line.
func (s state) board(start *chess.Position, line []chess.Move) state {
	variant := start.Variant()
	if variant != chess.Standard {
		s = s.text(params.Variant, variant.String())
	}
	if *start != usualStarts[variant] {
		s = s.text(params.FEN, start.FEN())
	}
	var room [256]byte
	moves := room[:0]
	for _, move := range line {
		// How a move is written in UCI depends only on the variant.
		moves = append(start.AppendUCI(moves, move), ',')
	}
	return s.text(params.Moves, string(moves[:max(len(moves)-1, 0)]))
}

// game adds all that holds for the whole game, whichever ply is shown.
func (s state) game(m *match) state {
	s = s.board(m.Start(), m.Line()).text(params.Player, m.name)
	if m.seated {
		s = s.text(params.Colour, m.colour.String())
	}
	return s.number(params.Level, int64(m.level)).number(params.Seed, int64(m.seed))
}

// at adds the ply to show and the clock.
func (s state) at(m *match, ply int, clock game.Clock) state {
	if ply < m.Len() {
		s = s.number(params.Ply, int64(ply))
	}
	if !m.clock.timed {
		return s
	}
	s = s.text(params.Clock, clock.String())
	for side, name := range timeLeft {
		s = s.number(name, clock.Remaining[side].Milliseconds())
	}
	if !clock.Since.IsZero() {
		s = s.number(params.ClockAt, clock.Since.UnixMilli())
	}
	return s
}

// ending adds an outcome that neither the board nor the clock shows.
func (s state) ending(outcome game.Outcome) state {
	switch outcome.Status {
	case game.Resigned:
		winner, _ := outcome.Result.Winner()
		return s.text(params.Resign, winner.Other().String())
	case game.AgreedDraw:
		return s.text(params.Draw, "true")
	}
	return s
}

func (s state) appendJSON(dst []byte) []byte {
	dst = append(dst, '{')
	for _, setting := range s {
		switch name := setting.name.String(); {
		case setting.name == params.Draw:
			dst = jsonw.Bool(dst, name, true)
		case setting.text != "":
			dst = jsonw.Text(dst, name, setting.text)
		default:
			dst = jsonw.Int(dst, name, setting.number)
		}
	}
	return append(dst, '}')
}

// appendQuery writes nothing that JSON would need to escape.
func (s state) appendQuery(dst []byte) []byte {
	for i, setting := range s {
		if i > 0 {
			dst = append(dst, '&')
		}
		dst = append(append(dst, setting.name.String()...), '=')
		if setting.text != "" {
			dst = appendEscaped(dst, setting.text)
		} else {
			dst = strconv.AppendInt(dst, setting.number, 10)
		}
	}
	return dst
}

// readable marks what a link may hold as it is. Commas and slashes keep moves and FEN legible.
var readable = func() (marks [256]bool) {
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.,/" {
		marks[c] = true
	}
	return marks
}()

func appendEscaped(dst []byte, text string) []byte {
	const hex = "0123456789ABCDEF"
	plain := 0
	for i := range len(text) {
		if c := text[i]; !readable[c] {
			dst = append(append(dst, text[plain:i]...), '%', hex[c>>4], hex[c&0xf])
			plain = i + 1
		}
	}
	return append(dst, text[plain:]...)
}
