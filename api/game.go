package api

import (
	"context"

	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
)

func answerGame(x *exchange) error {
	x.match.seed = uint32(x.params.Int64(params.Seed))
	return x.playTurn()
}

// playTurn answers with the game after the player's move and the AI's reply.
func (x *exchange) playTurn() error {
	if err := x.setUp(); err != nil {
		return err
	}
	m := &x.match
	if !x.runClock() {
		if x.params.Has(params.Move) {
			x.params.Warn("The move came after the flag fell, so it was not played.")
		}
		return x.writeGame()
	}
	if err := x.playMove(); err != nil {
		return err
	}
	if m.move.made() {
		m.pressClock(m.move.before.Turn())
	}
	if err := x.playReply(); err != nil {
		return err
	}
	return x.writeGame()
}

// playReply lets the AI move, if it is its turn.
func (x *exchange) playReply() error {
	m := &x.match
	if !m.aiToMove() || m.undone() || m.Outcome().Over() {
		return nil
	}
	if m.Len() == game.MaxPlies {
		x.params.Warn("The AI cannot reply. %s", tooLong(params.Moves))
		return nil
	}
	var choice player.Choice
	err := x.search("move", player.Nodes(m.level), func(ctx context.Context) (int, bool) {
		ctx, finish := x.aiThinks(ctx)
		defer finish()
		choice = player.Choose(ctx, m.Position(), m.Hashes(), m.level, m.seed)
		return choice.Nodes, choice.Interrupted
	})
	if err != nil {
		return err
	}
	m.reply = played{choice.Move, *m.Position()}
	if err := m.Play(choice.Move); err != nil {
		return err
	}
	m.pressClock(m.reply.before.Turn())
	return nil
}

func (x *exchange) writeGame() error {
	switch x.format {
	case formatText:
		x.body = x.appendGameText(x.body)
		return x.succeed(typeText)
	case formatPGN:
		x.match.dropUndone()
		return x.succeedWithPGN()
	}
	x.body = x.appendGameJSON(x.body)
	return x.succeed(typeJSON)
}
