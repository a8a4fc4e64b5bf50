package service

import (
	"context"
	"math/rand/v2"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/render"
)

// PlayRequest asks for the game after the player's move and the AI's reply.
type PlayRequest struct {
	GameRequest
	// New throws the dice: it draws a seed if none is given, and by it a Chess960 start.
	New bool
	// Bitboards asks for them in place of the board as text.
	Bitboards bool
	Style     render.Style
}

// Play runs the clock, makes the player's move and lets the AI reply.
func (s *Service) Play(ctx context.Context, meter Meter, req *PlayRequest) (*Game, error) {
	j := &job{Service: s, meter: meter}
	answer, err := j.play(ctx, req)
	return finish(j, answer, err)
}

func (j *job) play(ctx context.Context, req *PlayRequest) (*Game, error) {
	m := &match{fresh: req.New, seed: req.Seed.Value}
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
	return j.playReply(ctx, m)
}

// playReply lets the AI move, if it is its turn.
func (j *job) playReply(ctx context.Context, m *match) error {
	if !m.aiToMove() || m.undone() || m.Outcome().Over() {
		return nil
	}
	if m.Len() == game.MaxPlies {
		j.Warn("The AI cannot reply. %s", tooLong("moves"))
		return nil
	}
	var choice player.Choice
	err := j.search(ctx, "move", player.Nodes(m.level), func(ctx context.Context, _ int) (int, bool) {
		choice = j.think(ctx, m)
		return choice.Nodes, choice.Interrupted
	})
	if err != nil {
		return err
	}
	m.reply, err = m.play(choice.Move)
	return err
}

// think chooses the AI's move. On a clock it keeps to the time plan, and pays
// for its search but not for the wait before it.
func (j *job) think(ctx context.Context, m *match) player.Choice {
	if m.keeper != nil {
		clock, began := m.keeper.Clock(), j.moment()
		plan := game.NewPlan(clock.Remaining[m.turn()], clock.Increment, 0)
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, plan.Limit)
		defer cancel()
		defer func() { m.keeper.Thought(began, j.moment()) }()
	}
	return player.Choose(ctx, m.Position(), m.Hashes(), m.level, m.seed)
}
