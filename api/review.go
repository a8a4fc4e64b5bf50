package api

import (
	"bytes"
	"context"
	"fmt"

	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/review"
)

type gameReview struct {
	Accuracy struct {
		White float64 `json:"white"`
		Black float64 `json:"black"`
	} `json:"accuracy"`
	Moves    []reviewedMove `json:"moves"`
	Warnings []string       `json:"warnings,omitempty"`
}

type reviewedMove struct {
	Ply int `json:"ply"`
	moveName
	score
	Best      moveName   `json:"best"`
	Judgement string     `json:"judgement"`
	Comment   string     `json:"comment,omitempty"`
	Line      []moveName `json:"line,omitempty"`
}

func answerReview(x *exchange) error {
	if !x.params.Has(params.Move) {
		x.params.Forget(params.Ply) // a review is of the whole game
	}
	if err := x.study(); err != nil {
		return err
	}
	m := &x.match
	var verdict review.Review
	err := x.search("review", review.Nodes(m.Ply()), func(ctx context.Context) (int, bool) {
		verdict = review.Game(ctx, m.Start(), m.Moves())
		return verdict.Nodes, verdict.Interrupted
	})
	if err != nil {
		return err
	}
	if m.Ply() == 0 {
		x.params.Warn("There are no moves to review. Send a game as moves or pgn.")
	}
	switch x.format {
	case formatPGN:
		verdict.Annotate(m.Game)
		return x.succeedWithPGN()
	case formatText:
		x.body = appendReviewText(x.body, *m.Start(), &verdict)
		return x.succeedWithText()
	}
	answer := describeReview(*m.Start(), &verdict)
	answer.Warnings = x.params.Warnings
	return x.succeedWithJSON(answer)
}

func describeReview(pos chess.Position, verdict *review.Review) (answer gameReview) {
	answer.Accuracy.White = verdict.Accuracy[chess.White]
	answer.Accuracy.Black = verdict.Accuracy[chess.Black]
	answer.Moves = make([]reviewedMove, len(verdict.Moves))
	for i, move := range verdict.Moves {
		answer.Moves[i] = reviewedMove{
			Ply: i + 1, moveName: nameMove(&pos, move.Played), score: moveScore(&pos, move), Best: nameMove(&pos, move.Best),
			Judgement: move.Judgement.String(), Comment: move.Comment, Line: nameLine(pos, move.Line),
		}
		pos.Play(move.Played)
	}
	return answer
}

func moveScore(before *chess.Position, move review.Move) score {
	if move.Mates {
		return wonBy(before.Turn())
	}
	return scoreOf(move.Score)
}

// appendReviewText writes a line for each move, and the accuracy last, where a terminal shows it.
func appendReviewText(dst []byte, pos chess.Position, verdict *review.Review) []byte {
	for _, move := range verdict.Moves {
		dst = fmt.Appendf(dst, "%-14s %6s  %-10s  ", appendLine(nil, pos, move.Played), moveScore(&pos, move), move.Judgement)
		if move.Comment != "" {
			dst = appendAll(dst, move.Comment, " ")
		}
		if move.Judgement >= review.Inaccuracy {
			dst = appendAll(dst, "Best was ", pos.SAN(move.Best), ".")
		}
		dst = append(bytes.TrimRight(dst, " "), '\n')
		pos.Play(move.Played)
	}
	return fmt.Appendf(dst, "Accuracy: White %.1f%%, Black %.1f%%\n", verdict.Accuracy[chess.White], verdict.Accuracy[chess.Black])
}
