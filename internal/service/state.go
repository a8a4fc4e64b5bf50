package service

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/internal/params"
)

// A Query is a state, open or sealed, that can be written as the query of a link.
type Query interface{ Query() string }

// State is the parameters that bring a game back. People store it, so a member
// never changes its meaning.
type State struct {
	BoardState
	Language string `json:"language,omitempty"`
	Name     string `json:"name,omitempty"`
	White    string `json:"white,omitempty"`
	Black    string `json:"black,omitempty"`
	Colour   string `json:"colour,omitempty"`
	Level    int    `json:"level"`
	Elo      int    `json:"elo,omitempty"`
	Seed     *int64 `json:"seed,omitempty"`
	Ply      *int   `json:"ply,omitempty"`
	Clock    string `json:"clock,omitempty"`
	WhiteMS  *int64 `json:"white_ms,omitempty"`
	BlackMS  *int64 `json:"black_ms,omitempty"`
	ClockAt  int64  `json:"clock_at,omitempty"`
	Resign   string `json:"resign,omitempty"`
	Draw     bool   `json:"draw,omitempty"`
	Offered  string `json:"offered,omitempty"`
	AutoDraw *bool  `json:"auto_draw,omitempty"`
	Event    string `json:"event,omitempty"`
	Date     string `json:"date,omitempty"`
}

// BoardState is the part of a State that sets out the pieces: a position, and the moves from it.
type BoardState struct {
	Variant string `json:"variant,omitempty"`
	FEN     string `json:"fen,omitempty"`
	Moves   string `json:"moves,omitempty"`
}

func boardState(start *chess.Position, line []chess.Move) (s BoardState) {
	variant := start.Variant()
	if variant != chess.Standard {
		s.Variant = variant.String()
	}
	if variant.Shuffled() || *start != chess.Start(variant) {
		s.FEN = start.FEN()
	}
	moves := make([]byte, 0, len(line)*len("e2e4,"))
	for _, move := range line {
		// How a move is written in UCI depends only on the variant.
		moves = append(start.AppendUCI(moves, move), ',')
	}
	s.Moves = string(moves[:max(len(moves)-1, 0)])
	return s
}

func (m *match) state(outcome game.Outcome) State {
	s := State{BoardState: boardState(m.Start(), m.Line())}
	s.Language, s.Name, s.Level, s.Elo, s.Seed = m.language.String(), m.name, m.level, m.elo, &m.seed
	s.White, s.Black, s.Event, s.Date = m.names[chess.White], m.names[chess.Black], m.event, m.date
	if m.fixedColour {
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
	claimed := m.ClaimDraws && (outcome.Status == game.ThreefoldRepetition || outcome.Status == game.FiftyMoves)
	s.Draw = claimed || outcome.Status == game.AgreedDraw
	if m.offer.status == offerPending && !outcome.Over() {
		s.Offered = m.offer.by.String()
	}
	if m.ClaimDraws {
		s.AutoDraw = new(false)
	}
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
func (s *State) Query() string { return queryOf(s) }

func queryOf(state any) string {
	var room [512]byte
	return string(params.AppendQuery(room[:0], state))
}
