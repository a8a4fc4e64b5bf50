package service

import (
	"errors"
	"fmt"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/internal/problem"
)

// The engine's errors know nothing of parameters. These add the advice that
// names them, which holds at every transport; a transport adds what names its routes or tools.

// positionProblem explains why a FEN or bitboard was not taken.
func positionProblem(field string, err error) error {
	if clash, ok := errors.AsType[*chess.TurnError](err); ok {
		return problem.InvalidRequest.New("turn", "The position says that %s is to move, but turn says %s. Leave turn out, or make them agree.",
			clash.Turn.Title(), clash.Turn.Other().Title())
	}
	return withVariantAdvice(problem.InvalidPosition.Wrap(field, err))
}

func withVariantAdvice(p *problem.Error) *problem.Error {
	if position, ok := errors.AsType[*chess.PositionError](p.Cause); ok {
		if variant, ok := position.Variant(); ok {
			p.Detail += fmt.Sprintf(" Set variant=%s, or leave the checks out.", variant)
		}
	}
	return p
}

func pgnProblem(err error) *problem.Error {
	switch {
	case errors.Is(err, game.ErrTooLong), errors.Is(err, pgn.ErrTooDeep):
		return problem.TooLarge.Wrap("pgn", err)
	case errors.Is(err, pgn.ErrNoSuchGame):
		return problem.InvalidRequest.Wrap("game", err)
	case errors.Is(err, pgn.ErrVariantConflict):
		return problem.InvalidRequest.Wrap("variant", err)
	}
	return withVariantAdvice(problem.InvalidPGN.Wrap("pgn", err))
}

// moveProblem explains why a move was not played.
func moveProblem(field string, err error) *problem.Error {
	if errors.Is(err, game.ErrTooLong) {
		return tooLong(field)
	}
	if illegal, ok := errors.AsType[*chess.IllegalMoveError](err); ok {
		return illegalMove(field, string(illegal.Reason), err.Error(), illegal.Suggestions)
	}
	if ambiguous, ok := errors.AsType[*chess.AmbiguousMoveError](err); ok {
		p := problem.AmbiguousMove.Wrap(field, err)
		p.Suggestions = ambiguous.Suggestions
		return p
	}
	p := problem.InvalidMove.Wrap(field, err)
	if invalid, ok := errors.AsType[*chess.InvalidMoveError](err); ok && invalid.Several() && field == "move" {
		p.Detail += " A list of moves goes in moves."
	}
	return p
}

// replayProblem explains why one of the moves so far was not played.
func (m *match) replayProblem(err error) error {
	p := moveProblem("moves", err)
	switch {
	case errors.Is(err, game.ErrTooLong):
		return p
	case errors.Is(err, game.ErrOver):
		p = problem.GameOver.New("moves", "%s Leave out the moves from there on.", &OverError{Outcome: m.Outcome()})
	}
	p.Ply = m.Ply() + 1
	p.Detail = fmt.Sprintf("In moves, at half-move %d (%s's move %d): %s", p.Ply, m.turn().Title(), m.Position().MoveNumber(), p.Detail)
	return p
}

func illegalMove(field, reason, detail string, suggestions []string) *problem.Error {
	p := problem.IllegalMove.New(field, "%s", detail)
	p.Reason, p.Suggestions = reason, append([]string{}, suggestions...)
	return p
}

func wrongTurn(player chess.Colour) error {
	detail := "Not so fast: you play " + player.Title() + ", and it is " + player.Other().Title() +
		"'s turn. Leave out move to let the AI play, or set level=0 to move for both sides."
	return illegalMove("move", "wrong_turn", detail, nil)
}

func tooLong(field string) *problem.Error {
	return problem.TooLarge.New(field,
		"A game can hold %d half-moves and no more. To play on, send its fen in place of moves.", game.MaxPlies)
}

// OverError is the cause of refusing a move in a finished game. The way back
// or to a new game is each transport's to tell.
type OverError struct {
	game.Outcome
	// Sealed says that there is no way back.
	Sealed bool
}

func (e *OverError) Error() string { return "The game is over. " + describeEnd(e.Outcome, sideNames) }

func gameOver(field string, m *match) error {
	return problem.GameOver.Wrap(field, &OverError{m.Outcome(), m.seats.seal != nil})
}
