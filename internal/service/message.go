package service

import (
	"cmp"

	"github.com/dchess/dchess/engine/game"
)

func appendAll(dst []byte, texts ...string) []byte {
	for _, text := range texts {
		dst = append(dst, text...)
	}
	return dst
}

// appendMessage says what just happened, and what happens next.
func (m *match) appendMessage(dst []byte, outcome game.Outcome) []byte {
	called := m.called()
	if m.fresh && !m.move.made() && !outcome.Over() {
		dst = append(dst, "The pieces are set. "...)
	}
	if m.offer != nil {
		dst = appendAll(dst, m.offer.Words, " ")
	}
	latest := &m.reply
	if !latest.made() {
		latest = &m.move
	}
	if latest.made() && (m.offer == nil || !m.offer.Accepted) {
		dst = appendAll(dst, called[latest.before.Turn()], " plays ")
		dst = append(latest.before.AppendSAN(dst, latest.Move), ". "...)
	}
	if outcome.Over() {
		return m.appendFarewell(append(dst, describeEnd(outcome, called)...), outcome)
	}
	if outcome.Status == game.Check {
		dst = append(dst, "Check! "...)
	}
	switch {
	case m.aiToMove() && m.undone():
		return appendAll(dst, called[m.turn()], " to move, but the AI waits while moves are undone.")
	case m.seated && m.turn() == m.colour:
		return append(m.appendName(append(dst, "Your move"...)), '.')
	case !m.seated && m.name != "" && m.names[m.turn()] == "":
		return append(m.appendName(appendAll(dst, called[m.turn()], " to move")), '.')
	}
	return appendAll(dst, called[m.turn()], " to move.")
}

func (m *match) appendName(dst []byte) []byte {
	if name := cmp.Or(m.name, m.names[m.colour]); name != "" {
		return appendAll(dst, ", ", name)
	}
	return dst
}

// appendFarewell is what the AI says as it shakes hands.
func (m *match) appendFarewell(dst []byte, outcome game.Outcome) []byte {
	if m.level == 0 || m.record != nil && !m.move.made() {
		return dst
	}
	switch winner, decided := outcome.Result.Winner(); {
	case !decided:
		return append(m.appendName(append(dst, " Honours even"...)), '.')
	case winner == m.colour:
		return append(m.appendName(append(dst, " Well played"...)), '!')
	}
	return append(m.appendName(append(dst, " Fancy a rematch"...)), '?')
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
	case game.AgreedDraw:
		return "A draw is agreed."
	case game.Ongoing, game.Check:
	}
	return ""
}
