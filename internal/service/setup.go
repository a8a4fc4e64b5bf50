package service

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/problem"
)

const defaultLevel = 1

// loadGame sets up a game only to look at it: the player's move is made, but the
// AI stays still and the clock does not run.
func (j *job) loadGame(req *GameRequest) (*match, error) {
	m := &match{seed: valueOr(req.Seed, 0)}
	if err := j.setUp(m, req); err != nil {
		return nil, err
	}
	if err := j.declareEnding(m, req); err != nil {
		return nil, err
	}
	return m, j.playMove(m, req.Move)
}

// setUp brings back the game as it stood before the request.
func (j *job) setUp(m *match, req *GameRequest) (err error) {
	if m.language, err = readLanguage(req.Language); err != nil {
		return err
	}
	if err := j.readStart(m, req); err != nil {
		return err
	}
	m.ClaimDraws = !valueOr(req.AutoDraw, true)
	if err := j.replayMoves(m, req.Moves); err != nil {
		return err
	}
	j.AddWarnings(m.Overrun())
	if req.Ply != nil && !m.Seek(*req.Ply) {
		return problem.InvalidRequest.New("ply", "ply must be from 0 to %d, the half-moves in this game, but it is %d.", m.Len(), *req.Ply)
	}
	j.assignSides(m, req)
	j.readOffer(m, req)
	m.event, m.date = j.printable(req.Event), req.Date
	return j.readClock(m, req)
}

// assignSides says who plays which side.
func (j *job) assignSides(m *match, req *GameRequest) {
	m.name, m.names = j.printable(req.Name), [2]string{j.printable(req.White), j.printable(req.Black)}
	m.level, m.levelGiven = valueOr(req.Level, defaultLevel), req.Level != nil
	if req.Elo != nil && m.level > 0 {
		m.elo, m.levelGiven = *req.Elo, true
		if m.level = m.strength().Level(); valueOr(req.Level, m.level) != m.level {
			j.Warn("Ignored level, as elo beats it. Leave out elo to choose a level.")
		}
	}
	m.colour, m.fixedColour = sideOr(req.Colour, m.turn()), req.Colour != "" || m.level > 0
	if strings.EqualFold(req.Colour, "random") {
		m.colour = sides[pickBySeed(m.seed, len(sides))]
	}
	if j.seal != nil {
		m.seats = newSeating(j.seal, req.Seat, m.colour, m.level == 0)
	}
}

// printable takes out of a name whatever could steer a terminal.
func (j *job) printable(name string) string {
	clean := plaintext.Printable(name)
	if clean != name {
		j.Warn("The name held control characters, which became spaces.")
	}
	return strings.TrimSpace(clean)
}

func readLanguage(code string) (language chess.Language, err error) {
	if code != "" {
		if language, err = chess.ParseLanguage(code); err != nil {
			return language, problem.InvalidRequest.Wrap("language", err)
		}
	}
	return language, nil
}

func (j *job) replayMoves(m *match, list string) error {
	if list == "" {
		return nil
	}
	warnings, err := m.PlayList(list, m.language)
	j.AddWarnings(warnings...)
	if err != nil {
		return m.replayProblem(err)
	}
	return nil
}

// declareEnding ends the game by resignation or agreement, unless it has ended already.
func (j *job) declareEnding(m *match, req *GameRequest) error {
	var tooLate error
	switch {
	case req.Resign != "" && req.Draw:
		return problem.InvalidRequest.New("draw", "A game cannot be both resigned and drawn. Send resign or draw, not both.")
	case req.Resign != "":
		loser := sideOr(req.Resign, m.turn())
		if err := m.seats.authorise("resign", loser); err != nil && !j.endedByToken() {
			return err
		}
		tooLate = m.Resign(loser)
	case req.Draw:
		tooLate = m.draw()
	}
	if tooLate != nil {
		j.Warn("The game was over already, so it is too late to resign or agree a draw.")
	}
	return nil
}

// playMove makes the player's move, if there is one.
func (j *job) playMove(m *match, text string) error {
	if text == "" {
		return nil
	}
	if !m.takesMove() {
		return gameOver("move", m)
	}
	if m.aiToMove() {
		return wrongTurn(m.colour)
	}
	move, warning, err := chess.MoveReader{Language: m.language}.Move(m.Position(), text)
	if err != nil {
		return moveProblem("move", err)
	}
	j.AddWarnings(warning)
	if m.move, err = m.play(move); err != nil {
		return moveProblem("move", err)
	}
	if m.offer.status == offerPending && m.offer.by == m.turn() {
		m.offer.status = offerDeclined
	}
	return nil
}

// takesMove reports whether the game is still on. Chess sites play out a forced
// move that leaves a dead game dead, so a client that relays one may too.
func (m *match) takesMove() bool {
	outcome := m.Outcome()
	return !outcome.Over() || outcome.Status == game.DeadPosition && m.Position().CountMoves() == 1
}
