package service

import (
	"context"
	"math/rand/v2"

	"github.com/dchess/dchess/internal/problem"
)

// PlayRequest asks for the game after the player's move and the AI's reply.
type PlayRequest struct {
	GameRequest
	// Offer offers a draw, after the move if there is one.
	Offer string `json:"offer" validate:"oneofci=draw" want:"draw, the only offer that there is"`
	// Sealed asks for a new game that only the server can change.
	Sealed bool `json:"sealed"`
	// Orientation is the side at the bottom of the board: if absent the player's, or else the side to move.
	Orientation string `json:"orientation" validate:"side" want:"the side at the bottom, white or black"`
}

func (req *PlayRequest) asksForSeal() bool { return req.Sealed }

// NewGame is Play, but draws a seed if none is given, and by it a Chess960 start.
func (s *Service) NewGame(ctx context.Context, meter Meter, req *NewGameRequest) (*Game, error) {
	return run(ctx, s, meter, req, (*job).newGameFromOpening)
}

// Play runs the clock, makes the player's move and lets the AI reply.
func (s *Service) Play(ctx context.Context, meter Meter, req *PlayRequest) (*Game, error) {
	return run(ctx, s, meter, req, (*job).continueGame)
}

func (j *job) newGame(ctx context.Context, req *PlayRequest) (*Game, error) {
	if j.seal != nil && j.token == nil && req.Seed != nil {
		j.Warn("Ignored seed. A sealed game draws its own, so that it cannot be rehearsed.")
		req.Seed = nil
	}
	j.Uncacheable = j.Uncacheable || req.Seed == nil
	return j.play(ctx, &match{fresh: j.token == nil, seed: valueOr(req.Seed, int64(rand.Uint32()))}, req)
}

func (j *job) continueGame(ctx context.Context, req *PlayRequest) (*Game, error) {
	if j.seal != nil && j.token == nil {
		return nil, problem.InvalidRequest.New("sealed", "Only a new game can be sealed. Start one with sealed=true, and then send its token.")
	}
	return j.play(ctx, &match{seed: valueOr(req.Seed, 0)}, req)
}

func (j *job) play(ctx context.Context, m *match, req *PlayRequest) (*Game, error) {
	m.facing = req.Orientation
	if err := j.setUp(m, &req.GameRequest); err != nil {
		return nil, err
	}
	if err := j.checkOpponent(m, req); err != nil {
		return nil, err
	}
	if j.seal != nil && m.fresh {
		if err := m.checkTerms(); err != nil {
			return nil, err
		}
	}
	if err := j.playTurn(ctx, m, req); err != nil {
		return nil, err
	}
	return j.describeGame(m, req), nil
}

// checkOpponent keeps the AI from moving under a person's name. Two names with
// no strength may be two people, or a player who has named the AI.
func (j *job) checkOpponent(m *match, req *PlayRequest) error {
	if m.levelGiven || m.names[m.colour.Other()] == "" || m.names[m.colour] == "" && m.name == "" {
		return nil
	}
	const choose = "Send level=0 for two people, or a level or elo for the AI to play under one of the names."
	if m.fresh || req.Move != "" || req.Offer != "" || m.aiToMove() && !m.Outcome().Over() {
		return problem.InvalidRequest.New("level", "Both sides have a name but there is no strength, so it is not clear whether the AI plays. %s", choose)
	}
	m.level, m.fixedColour = 0, req.Colour != ""
	j.Warn("Both sides have a name but there is no strength, so state is for two people. %s", choose)
	return nil
}

func (j *job) playTurn(ctx context.Context, m *match, req *PlayRequest) error {
	timed := m.keeper != nil
	j.Uncacheable = j.Uncacheable || timed
	flagFell := timed && m.keeper.Advance(j.moment())
	if j.seal != nil && !j.endedByToken() && !m.Outcome().Over() {
		m.seats.takeFreeSide()
	}
	if err := j.declareEnding(m, &req.GameRequest); err != nil {
		return err
	}
	if timed && m.Outcome().Over() {
		m.keeper.Stop()
	}
	if flagFell && req.Move != "" {
		j.Warn("The move came after the flag fell, so it was not played.")
		return nil
	}
	if j.seal != nil && req.Move != "" && m.takesMove() {
		if err := m.seats.authorise("move", m.turn()); err != nil {
			return err
		}
	}
	if err := j.playMove(m, req.Move); err != nil {
		return err
	}
	if req.Offer != "" {
		if err := j.offerDraw(ctx, m); err != nil {
			return err
		}
	}
	return j.playReply(ctx, m)
}
