package service

import (
	"context"
	"time"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/internal/problem"
)

// aiTurn returns the position shown as the AI sees it.
func (j *job) aiTurn(m *match, limit int) player.Turn {
	turn := player.TurnIn(m.Game, uint32(m.seed))
	turn.MaxNodes, turn.Tables, turn.Explorer = limit, j.Tables, j.Explorer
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
	err := j.searchForAI(ctx, "move", m.strength().Nodes(), func(ctx context.Context, limit int) (int, bool) {
		choice = j.think(ctx, m, j.aiTurn(m, limit))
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
	plan, began, started := m.keeper.Plan(), j.moment(), time.Now()
	turn.Progress = func(soFar search.Result) bool {
		return plan.AllowsAnotherDepth(soFar.Lines[0].Moves[0], time.Since(started))
	}
	ctx, cancel := context.WithTimeout(ctx, plan.Limit)
	defer cancel()
	choice := m.strength().Choose(ctx, turn)
	m.keeper.Thought(began, j.moment())
	return choice
}

// searchForAI is search, except that in a sealed game the player cannot weaken the
// AI: not by spending its nodes on an offer first, nor by cutting its thinking short.
func (j *job) searchForAI(ctx context.Context, kind string, nodes int, run searcher) error {
	if j.seal == nil {
		return j.search(ctx, kind, nodes, run)
	}
	j.searched = 0
	cutShort := false
	err := j.search(ctx, kind, nodes, func(ctx context.Context, limit int) (int, bool) {
		nodes, interrupted := run(ctx, limit)
		cutShort = interrupted && ctx.Err() != nil
		return nodes, interrupted
	})
	if cutShort {
		j.Warnings = nil // they are about a reply that will not be given
		return problem.Busy.New("", "The AI had no time to finish thinking, and in a sealed game it plays only its best. Send the request again.")
	}
	return err
}
