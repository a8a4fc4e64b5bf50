package api

import (
	"errors"
	"fmt"

	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/api/internal/problem"
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
)

// match is the game that a request describes, with who plays it and how.
type match struct {
	*game.Game
	record *pgn.Record // if the game came as PGN
	plies  int         // in that record's main line

	name   string
	colour chess.Colour // the player's
	seated bool         // colour is fixed, rather than following the side to move
	level  int
	seed   uint32
	clock  clock
	fresh  bool // /new asked for it

	move, reply played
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

// orientation is the side that the board faces.
func (m *match) orientation() chess.Colour {
	if m.seated {
		return m.colour
	}
	return m.turn()
}

// lastMove returns the move that led to the position shown, or NoMove.
func (m *match) lastMove() chess.Move {
	if moves := m.Moves(); len(moves) > 0 {
		return moves[len(moves)-1]
	}
	return chess.NoMove
}

// study sets up the game for a route that only looks at it: the player's move
// is made, but the AI stays still and the clocks do not run.
func (x *exchange) study() error {
	x.match.seed = uint32(x.params.Int64(params.Seed))
	if err := x.setUp(); err != nil {
		return err
	}
	return x.playMove()
}

// setUp brings back the game as it stood before the request's move.
func (x *exchange) setUp() error {
	if err := x.readStart(); err != nil {
		return err
	}
	if err := x.replayMoves(); err != nil {
		return err
	}
	m, p := &x.match, &x.params
	if p.Has(params.Ply) && !m.Seek(p.Int(params.Ply)) {
		return problem.InvalidRequest.New("ply", "ply must be from 0 to %d, the half-moves in this game, but it is %d.", m.Len(), p.Int(params.Ply))
	}
	m.name, m.level = p.Text(params.Player), p.Int(params.Level)
	if m.colour, m.seated = p.Side(params.Colour); !m.seated {
		m.colour, m.seated = m.turn(), m.level > 0
	}
	if err := x.readClock(); err != nil {
		return err
	}
	return x.readEnding()
}

// maxMoveWarnings keeps a game of a thousand null moves from earning a thousand warnings.
const maxMoveWarnings = 5

func (x *exchange) replayMoves() error {
	text, m := x.params.Text(params.Moves), &x.match
	if text == "" {
		return nil
	}
	plies := 0
	for range chess.SplitMoves(text) {
		if plies++; m.Len()+plies > game.MaxPlies {
			return tooLong(params.Moves)
		}
	}
	const moveAndReply = 2
	m.Grow(plies + moveAndReply)
	warnings := 0
	for move := range chess.SplitMoves(text) {
		warning, err := m.PlayText(move)
		if err != nil {
			return m.replayProblem(err)
		}
		if warning == "" {
			continue
		}
		if warnings++; warnings <= maxMoveWarnings {
			x.params.Warn("Half-move %d: %s", m.Ply(), warning)
		}
	}
	if warnings > maxMoveWarnings {
		x.params.Warn("%d more of the moves had warnings.", warnings-maxMoveWarnings)
	}
	return nil
}

func (m *match) replayProblem(err error) error {
	p := moveProblem(params.Moves, err)
	if errors.Is(err, game.ErrOver) {
		p = gameOver(params.Moves, m.Outcome())
	}
	p.Ply = m.Ply() + 1
	p.Detail = fmt.Sprintf("In moves, at half-move %d (%s's move %d): %s", p.Ply, sideName(m.turn()), m.Position().MoveNumber(), p.Detail)
	return p
}

// readEnding ends the game by resignation or agreement, unless it has ended already.
func (x *exchange) readEnding() error {
	loser, resigns := x.params.Side(params.Resign)
	agreed := x.params.Bool(params.Draw)
	var tooLate error
	switch {
	case resigns && agreed:
		return problem.InvalidRequest.New("draw", "A game cannot be both resigned and drawn. Send resign or draw, not both.")
	case resigns:
		tooLate = x.match.Resign(loser)
	case agreed:
		tooLate = x.match.AgreeDraw()
	}
	if tooLate != nil {
		x.params.Warn("The game was over already, so it is too late to resign or agree a draw.")
	}
	return nil
}

// playMove makes the player's move, if there is one.
func (x *exchange) playMove() error {
	if !x.params.Has(params.Move) {
		return nil
	}
	m := &x.match
	if outcome := m.Outcome(); outcome.Over() {
		return gameOver(params.Move, outcome)
	}
	if m.aiToMove() {
		return wrongTurn(m.colour)
	}
	move, warning, err := m.Position().ParseMove(x.params.Text(params.Move))
	if err != nil {
		return moveProblem(params.Move, err)
	}
	x.params.AddWarnings(warning)
	m.move = played{move, *m.Position()}
	m.Truncate()
	if err := m.Play(move); err != nil {
		return moveProblem(params.Move, err)
	}
	return nil
}
