package service

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/engine/player"
)

// match is the game that a request describes, with who plays it and how.
type match struct {
	*game.Game
	record *pgn.Record // if the game came as PGN
	plies  int         // in that record's main line

	language chess.Language

	name        string       // the player's
	names       [2]string    // by colour
	colour      chess.Colour // the player's
	fixedColour bool         // colour does not follow the side to move
	level       int
	levelGiven  bool
	elo         int // which beats level, if it is not 0
	seed        int64
	keeper      *game.Timekeeper // if there is a clock
	facing      string           // the side that the request wants at the bottom of the board, if any
	fresh       bool             // a new game was asked for
	seats       seating
	event, date string // for the PGN

	move, reply played
	offer       drawOffer
}

// played is a move with the position it was made in. The zero value is no move.
type played struct {
	chess.Move
	before chess.Position
}

func (p *played) made() bool { return p.Move != chess.NoMove }

func (m *match) turn() chess.Colour { return m.Position().Turn() }

func (m *match) undone() bool { return m.Ply() < m.Len() }

func (m *match) aiToMove() bool { return m.level > 0 && m.turn() != m.colour }

func (m *match) strength() player.Strength {
	if m.elo > 0 {
		return player.AtElo(m.elo)
	}
	return player.AtLevel(m.level)
}

// caller returns the side of whoever sent the request. If that is not known, it is the side that was to move.
func (m *match) caller() (side chess.Colour, known bool) {
	if len(m.seats.people) > 1 {
		if side, known = m.seats.side(); !known {
			side = m.turn()
		}
		return side, known
	}
	return m.colour, m.fixedColour
}

// orientation is the side that the board faces.
func (m *match) orientation() chess.Colour {
	if side, known := m.caller(); known {
		return sideOr(m.facing, side)
	}
	return sideOr(m.facing, m.turn())
}

// lastMove returns the move that led to the position shown, or NoMove.
func (m *match) lastMove() chess.Move {
	if moves := m.Moves(); len(moves) > 0 {
		return moves[len(moves)-1]
	}
	return chess.NoMove
}

// lastPlayed is lastMove with the position before it.
func (m *match) lastPlayed() played {
	switch {
	case m.reply.made():
		return m.reply
	case m.move.made():
		return m.move
	}
	shown := m.Current()
	defer m.GoTo(shown)
	m.Undo()
	return played{shown.Move(), *m.Position()}
}

// play makes a move in place of any that were undone, and presses the clock.
func (m *match) play(move chess.Move) (played, error) {
	p := played{move, *m.Position()}
	if m.keeper != nil {
		return p, m.keeper.Play(move)
	}
	m.Truncate()
	return p, m.Play(move)
}
