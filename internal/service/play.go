package service

import (
	"context"
	"math/rand/v2"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
)

// PlayRequest asks for the game after the player's move and the AI's reply.
type PlayRequest struct {
	GameRequest
	// New throws the dice: it draws a seed if none is given, and by it a Chess960 start.
	New bool
	// OfferDraw offers the AI a draw, after the move if there is one.
	OfferDraw bool
	// Bitboards asks for them in place of the board as text.
	Bitboards bool
	Style     render.Style
	// Orientation is the side at the bottom of the board: if absent the player's, or else the side to move.
	Orientation Optional[chess.Colour]
}

// Play runs the clock, makes the player's move and lets the AI reply.
func (s *Service) Play(ctx context.Context, meter Meter, req *PlayRequest) (*Game, error) {
	j := &job{Service: s, meter: meter}
	answer, err := j.play(ctx, req)
	return finish(j, answer, err)
}

func (j *job) play(ctx context.Context, req *PlayRequest) (*Game, error) {
	m := &match{fresh: req.New, seed: req.Seed.Value, facing: req.Orientation}
	if req.New && !req.Seed.Given {
		m.seed, j.Momentary = rand.Uint32(), true
	}
	if err := j.setUp(m, &req.GameRequest); err != nil {
		return nil, err
	}
	if err := j.playTurn(ctx, m, req); err != nil {
		return nil, err
	}
	return j.describeGame(m, req), nil
}

func (j *job) playTurn(ctx context.Context, m *match, req *PlayRequest) error {
	timed := m.keeper != nil
	j.Momentary = j.Momentary || timed
	flagFell := timed && m.keeper.Advance(j.moment())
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
	if err := j.playMove(m, req.Move); err != nil {
		return err
	}
	if req.OfferDraw {
		if err := j.offerDraw(ctx, m); err != nil {
			return err
		}
	}
	return j.playReply(ctx, m)
}
