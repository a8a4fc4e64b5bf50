package service

import (
	"strconv"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// State is the parameters that bring a game back. People store it, so a member
// never changes its meaning.
type State struct {
	Variant  string `json:"variant,omitempty"`
	FEN      string `json:"fen,omitempty"`
	Moves    string `json:"moves,omitempty"`
	Language string `json:"language,omitempty"`
	Name     string `json:"name,omitempty"`
	White    string `json:"white,omitempty"`
	Black    string `json:"black,omitempty"`
	Colour   string `json:"colour,omitempty"`
	Level    int    `json:"level"`
	Elo      int    `json:"elo,omitempty"`
	Seed     uint32 `json:"seed"`
	Ply      *int   `json:"ply,omitempty"`
	Clock    string `json:"clock,omitempty"`
	WhiteMS  *int64 `json:"white_ms,omitempty"`
	BlackMS  *int64 `json:"black_ms,omitempty"`
	ClockAt  int64  `json:"clock_at,omitempty"`
	Resign   string `json:"resign,omitempty"`
	Draw     bool   `json:"draw,omitempty"`
}

// A Setting is one member of a State: text, or without that a number or true.
type Setting struct {
	Name, Text string
	Number     int64
	True       bool
}

// MaxSettings is room for any State.
const MaxSettings = 18

// AppendSettings appends the members that the state has, in order, so that a
// link and JSON are written from one list.
func (s *State) AppendSettings(list []Setting) []Setting {
	list = s.appendBoard(list)
	list = appendText(list, "language", s.Language)
	list = appendText(list, "name", s.Name)
	list = appendText(list, "white", s.White)
	list = appendText(list, "black", s.Black)
	list = appendText(list, "colour", s.Colour)
	list = append(list, Setting{Name: "level", Number: int64(s.Level)})
	if s.Elo != 0 {
		list = append(list, Setting{Name: "elo", Number: int64(s.Elo)})
	}
	list = append(list, Setting{Name: "seed", Number: int64(s.Seed)})
	if s.Ply != nil {
		list = append(list, Setting{Name: "ply", Number: int64(*s.Ply)})
	}
	if s.Clock != "" {
		list = append(list, Setting{Name: "clock", Text: s.Clock},
			Setting{Name: "white_ms", Number: *s.WhiteMS}, Setting{Name: "black_ms", Number: *s.BlackMS})
	}
	if s.ClockAt != 0 {
		list = append(list, Setting{Name: "clock_at", Number: s.ClockAt})
	}
	if list = appendText(list, "resign", s.Resign); s.Draw {
		list = append(list, Setting{Name: "draw", True: true})
	}
	return list
}

func (s *State) appendBoard(list []Setting) []Setting {
	return appendText(appendText(appendText(list, "variant", s.Variant), "fen", s.FEN), "moves", s.Moves)
}

func appendText(list []Setting, name, text string) []Setting {
	if text == "" {
		return list
	}
	return append(list, Setting{Name: name, Text: text})
}

// boardState is a State of no more than a position and the moves from it.
func boardState(t *texts, start *chess.Position, line []chess.Move) (s State) {
	variant := start.Variant()
	if variant != chess.Standard {
		s.Variant = variant.String()
	}
	if variant.Shuffled() || *start != usualStarts[variant] {
		s.FEN = t.keep(start.AppendFEN(t.draft))
	}
	moves := t.draft
	for _, move := range line {
		// How a move is written in UCI depends only on the variant.
		moves = append(start.AppendUCI(moves, move), ',')
	}
	s.Moves = t.keep(moves[:max(len(moves)-1, 0)])
	return s
}

var usualStarts = func() (starts []chess.Position) {
	for _, variant := range chess.Variants() {
		starts = append(starts, chess.Start(variant))
	}
	return starts
}()

func (m *match) state(t *texts, outcome game.Outcome) State {
	s := boardState(t, m.Start(), m.Line())
	s.Language, s.Name, s.Level, s.Elo, s.Seed = m.language.String(), m.name, m.level, m.elo, m.seed
	s.White, s.Black = m.names[chess.White], m.names[chess.Black]
	if m.seated {
		s.Colour = m.colour.String()
	}
	s.show(m, m.Ply())
	if m.keeper != nil {
		s.setClock(m.keeper.Clock())
	}
	// These are the endings that neither the board nor the clock shows.
	if winner, _ := outcome.Result.Winner(); outcome.Status == game.Resigned {
		s.Resign = winner.Other().String()
	}
	s.Draw = outcome.Status == game.AgreedDraw
	return s
}

func (s *State) show(m *match, ply int) {
	if s.Ply = nil; ply < m.Len() {
		s.Ply = new(ply)
	}
}

func (s *State) setClock(clock game.Clock) {
	s.Clock, s.ClockAt = clock.String(), 0
	s.WhiteMS, s.BlackMS = new(clock.Remaining[chess.White].Milliseconds()), new(clock.Remaining[chess.Black].Milliseconds())
	if !clock.Since.IsZero() {
		s.ClockAt = clock.Since.UnixMilli()
	}
}

// Query returns the state as the query of a link.
func (s *State) Query() string { return string(s.appendQuery(nil)) }

func (s *State) appendQuery(dst []byte) []byte {
	var room [MaxSettings]Setting
	return appendQuery(dst, s.AppendSettings(room[:0]))
}

// appendQuery writes nothing that JSON would need to escape.
func appendQuery(dst []byte, settings []Setting) []byte {
	for i, setting := range settings {
		if i > 0 {
			dst = append(dst, '&')
		}
		switch dst = append(append(dst, setting.Name...), '='); {
		case setting.Text != "":
			dst = appendEscaped(dst, setting.Text)
		case setting.True:
			dst = append(dst, "true"...)
		default:
			dst = strconv.AppendInt(dst, setting.Number, 10)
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
