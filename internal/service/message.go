package service

import (
	"cmp"

	"github.com/dchess/dchess/engine/game"
)

// message says what just happened, and what happens next. latest is the request's last move, if it made any.
func (m *match) message(outcome game.Outcome, latest string) (text string) {
	called := m.called()
	if m.fresh && !m.move.made() && !outcome.Over() {
		text = "The pieces are set. "
	}
	switch {
	case m.offer.words != "":
		text += m.offer.words + " "
	case m.offer.status == offerDeclined:
		text += called[m.offer.by.Other()] + " declines the draw. "
	}
	if latest != "" && (m.offer.words == "" || m.offer.status != offerAccepted) {
		text += called[m.turn().Other()] + " plays " + latest + ". "
	}
	if outcome.Over() {
		return text + describeEnd(outcome, called) + m.farewell(outcome)
	}
	if outcome.Status == game.Check {
		text += "Check! "
	}
	if m.CanClaimDraw() {
		text += "A draw can be claimed. "
	} else if m.offer.status == offerPending {
		text += called[m.offer.by] + " offers a draw. "
	}
	switch side, known := m.caller(); {
	case m.aiToMove() && m.undone():
		return text + called[m.turn()] + " to move, but the AI waits while moves are undone."
	case known && m.turn() == side:
		return text + "Your move" + m.byName() + "."
	case !known && m.name != "" && m.names[m.turn()] == "":
		return text + called[m.turn()] + " to move" + m.byName() + "."
	}
	return text + called[m.turn()] + " to move."
}

// byName addresses the player at the end of a sentence.
func (m *match) byName() string {
	side, _ := m.caller()
	if name := cmp.Or(m.name, m.names[side]); name != "" {
		return ", " + name
	}
	return ""
}

// farewell is what the AI says as it shakes hands.
func (m *match) farewell(outcome game.Outcome) string {
	switch winner, decided := outcome.Result.Winner(); {
	case m.level == 0, m.record != nil && !m.move.made():
		return ""
	case !decided:
		return " Honours even" + m.byName() + "."
	case winner == m.colour:
		return " Well played" + m.byName() + "!"
	}
	return " Fancy a rematch" + m.byName() + "?"
}

// describeEnd says how a finished game ended.
func describeEnd(outcome game.Outcome, called [2]string) string {
	side, decided := outcome.Result.Winner()
	winner, loser := called[side], called[side.Other()]
	switch outcome.Status {
	case game.Checkmate:
		return "Checkmate! " + winner + " wins."
	case game.ThreeChecks:
		return "That is the third check! " + winner + " wins."
	case game.KingOfTheHill:
		return "The king has reached the hill! " + winner + " wins."
	case game.Resigned:
		return loser + " resigns, so " + winner + " wins."
	case game.Timeout:
		if decided {
			return loser + " has run out of time, so " + winner + " wins."
		}
		return "Time has run out, but the other side has nothing to mate with: a draw."
	case game.Stalemate:
		return "Stalemate! No legal move and no check, so it is a draw."
	case game.InsufficientMaterial:
		return "Neither side has the pieces left to win, so it is a draw."
	case game.DeadPosition:
		return "Neither side can ever give mate from here, so it is a draw."
	case game.ThreefoldRepetition:
		return "The same position for the third time, so it is a draw."
	case game.FiftyMoves:
		return "Fifty moves each with no capture or pawn move, so it is a draw."
	case game.FivefoldRepetition:
		return "The same position for the fifth time, so it is a draw with no claim."
	case game.SeventyFiveMoves:
		return "Seventy-five moves each with no capture or pawn move, so it is a draw with no claim."
	case game.AgreedDraw:
		return "A draw is agreed."
	case game.Ongoing, game.Check:
	}
	return ""
}
