package api

import (
	"errors"

	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/api/internal/problem"
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
)

// refuse answers with the problem that err holds. Any other error is our own
// fault, and only the log learns of it.
func (x *exchange) refuse(err error) {
	p, ok := errors.AsType[*problem.Error](err)
	if !ok {
		x.Logger.Error("request failed", "path", x.route.path, "error", err)
		p = problem.Internal.New("", "We blundered: the fault is ours, not yours. Your game is safe in its link.")
	}
	if x.status != 0 {
		return // part of another answer has gone already
	}
	p.Type, p.Warnings = x.PublicURL+"/docs#"+p.Code, x.params.Warnings
	p.Detail += x.advice(p)

	h := x.w.Header()
	h["Cache-Control"], h["Content-Type"] = noStore, typeProblem
	if x.format == formatText || x.writeJSON(p) != nil {
		h["Content-Type"] = typeText
		x.body = append(append(x.body[:0], p.Detail...), '\n')
	}
	if x.bodyUnread {
		x.refuseAndDrain(p.Status)
	} else {
		x.send(p.Status)
	}
}

// positionProblem explains why a FEN or bitboard was not taken.
func positionProblem(field params.Name, err error) error {
	if _, ok := errors.AsType[*chess.TurnError](err); ok {
		return problem.InvalidRequest.New("turn", "%s", err)
	}
	return problem.InvalidPosition.New(field.String(), "%s", err)
}

func pgnProblem(err error) error {
	switch {
	case errors.Is(err, game.ErrTooLong), errors.Is(err, pgn.ErrTooDeep):
		return problem.TooLarge.New("pgn", "%s", err)
	case errors.Is(err, pgn.ErrNoSuchGame):
		return problem.InvalidRequest.New("game", "%s", err)
	case errors.Is(err, pgn.ErrVariantConflict):
		return problem.InvalidRequest.New("variant", "%s", err)
	}
	return problem.InvalidPGN.New("pgn", "%s", err)
}

// moveProblem explains why a move was not played.
func moveProblem(field params.Name, err error) *problem.Error {
	if errors.Is(err, game.ErrTooLong) {
		return tooLong(field)
	}
	if illegal, ok := errors.AsType[*chess.IllegalMoveError](err); ok {
		return illegalMove(field, string(illegal.Reason), err.Error(), illegal.Suggestions)
	}
	if ambiguous, ok := errors.AsType[*chess.AmbiguousMoveError](err); ok {
		p := problem.AmbiguousMove.New(field.String(), "%s", err)
		p.Suggestions = ambiguous.Suggestions
		return p
	}
	return problem.InvalidMove.New(field.String(), "%s", err)
}

func illegalMove(field params.Name, reason, detail string, suggestions []string) *problem.Error {
	p := problem.IllegalMove.New(field.String(), "%s", detail)
	p.Reason, p.Suggestions = reason, append([]string{}, suggestions...)
	return p
}

func wrongTurn(player chess.Colour) error {
	detail := "Not so fast: you play " + sideName(player) + ", and it is " + sideName(player.Other()) +
		"'s turn. Leave out move to let the AI play, or set level=0 to move for both sides."
	return illegalMove(params.Move, "wrong_turn", detail, nil)
}

func tooLong(field params.Name) *problem.Error {
	return problem.TooLarge.New(field.String(),
		"A game can hold %d half-moves and no more. To play on, send its fen in place of moves.", game.MaxPlies)
}

func gameOver(field params.Name, outcome game.Outcome) *problem.Error {
	advice := "Go back with links.undo, or start afresh at /new."
	switch {
	case field == params.Moves:
		advice = "Leave out the moves from there on."
	case outcome.Status == game.Timeout:
		advice = "Start afresh at /new, or leave out the clock to play on."
	case outcome.Status == game.Resigned, outcome.Status == game.AgreedDraw:
		advice = "Start afresh at /new, or leave out resign and draw to play on."
	}
	return problem.GameOver.New(field.String(), "The game is over. %s %s", describeEnd(outcome), advice)
}
