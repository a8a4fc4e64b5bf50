package service

import (
	"context"
	"time"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/search"
)

// aiTurn returns the position shown as the AI sees it.
func (m *match) aiTurn(limit int) player.Turn {
	turn := player.TurnIn(m.Game, m.seed)
	turn.MaxNodes = limit
	return turn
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
	err := j.search(ctx, "move", m.strength().Nodes(), func(ctx context.Context, limit int) (int, bool) {
		choice = j.think(ctx, m, m.aiTurn(limit))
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
func (j *job) think(ctx context.Context, m *match, turn player.Turn) player.Choice {
	if m.keeper == nil {
		return m.strength().Choose(ctx, turn)
	}
	clock, began := m.keeper.Clock(), j.moment()
	plan, started := game.NewPlan(clock.Remaining[m.turn()], clock.Increment, 0), time.Now()
	turn.Progress = func(soFar search.Result) bool {
		return plan.AllowsAnotherDepth(soFar.Lines[0].Moves[0], time.Since(started))
	}
	ctx, cancel := context.WithTimeout(ctx, plan.Limit)
	defer cancel()
	choice := m.strength().Choose(ctx, turn)
	m.keeper.Thought(began, j.moment())
	return choice
}

// offerDraw has the AI answer the offer, and ends the game if it accepts.
func (j *job) offerDraw(ctx context.Context, m *match) error {
	switch {
	case m.Outcome().Over():
		j.Warn("Ignored the offer of a draw, as the game is over.")
		return nil
	case m.level == 0:
		j.Warn("Ignored the offer of a draw, as there is no AI to answer it. If both players agree, send draw=true.")
		return nil
	}
	err := j.search(ctx, "offer", player.DrawNodes, func(ctx context.Context, limit int) (int, bool) {
		m.offer = new(player.AnswerDraw(ctx, m.aiTurn(limit), m.colour.Other()))
		return m.offer.Nodes, m.offer.Interrupted
	})
	if err != nil || !m.offer.Accepted {
		return err
	}
	if m.keeper != nil {
		m.keeper.Stop()
	}
	return m.AgreeDraw()
}
