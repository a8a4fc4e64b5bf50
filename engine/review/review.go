// Package review judges every move of a game.
package review

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

// Move is the verdict on one half-move.
type Move struct {
	Played, Best chess.Move
	// Score is that after the move, from White's side.
	Score search.Score
	// Mates says that the move won the game, by mate or a third check.
	Mates     bool
	Judgement Judgement
	// Comment is one sentence on what is wrong with a mistake or a blunder.
	Comment string
	// Line starts with Best. It is there only if the move is at fault.
	Line []chess.Move
}

// Review is the verdict on a game.
type Review struct {
	Moves []Move
	// Accuracy is each side's, by [chess.Colour], from 0 to 100.
	Accuracy [2]float64
	Nodes    int
	// Interrupted says that the context ended first, so some verdicts are hasty.
	Interrupted bool
}

// maxLine is the most half-moves of a better line that are shown.
const maxLine = 8

// Game reviews the moves played from start, as far as they are legal. Unless
// it is interrupted, the same game gets the same review.
func Game(ctx context.Context, start *chess.Position, moves []chess.Move) Review {
	s := newStudy(start, moves)
	s.examine(ctx)

	r := Review{Moves: make([]Move, len(s.moves)), Nodes: s.nodes, Interrupted: s.interrupted}
	var losses [2][]float64
	for ply := range s.moves {
		turn := s.turn(ply)
		r.Moves[ply] = turn.verdict()
		if mover := turn.before.pos.Turn(); turn.isChoice() {
			losses[mover] = append(losses[mover], turn.loss())
		}
	}
	r.Accuracy = [2]float64{accuracy(losses[chess.White]), accuracy(losses[chess.Black])}
	return r
}

func (t turn) verdict() Move {
	m := Move{
		Played: t.played, Best: t.before.line[0], Score: t.after.score,
		Mates: t.after.lost, Judgement: t.judgement(),
	}
	if t.after.pos.Turn() == chess.Black {
		m.Score = -m.Score
	}
	if m.Mates {
		m.Best = m.Played
	}
	if m.Judgement >= Inaccuracy {
		m.Line = t.before.line[:min(len(t.before.line), maxLine)]
	}
	if m.Judgement >= Mistake {
		m.Comment = t.explain()
	}
	return m
}
