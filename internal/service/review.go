package service

import (
	"context"
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/review"
)

// ReviewRequest asks for a verdict on every move of a game.
type ReviewRequest struct {
	GameRequest
}

// Review is that verdict.
type Review struct {
	Accuracy BySide[float64] `json:"accuracy"`
	Moves    []ReviewedMove  `json:"moves"`
	Notes

	match   *match
	verdict review.Review
}

// ReviewedMove is the verdict on one half-move, with the score after it.
type ReviewedMove struct {
	Ply int `json:"ply"`
	MoveName
	Score
	Best      MoveName   `json:"best"`
	Judgement string     `json:"judgement"`
	Comment   string     `json:"comment,omitempty"`
	Line      []MoveName `json:"line,omitempty"`

	number string // with the move, as in "12... Nf6"
}

// Review judges the whole game, whichever ply it shows.
func (s *Service) Review(ctx context.Context, meter Meter, req *ReviewRequest) (*Review, error) {
	j := &job{Service: s, meter: meter}
	answer, err := j.review(ctx, req)
	return finish(j, answer, err)
}

func (j *job) review(ctx context.Context, req *ReviewRequest) (*Review, error) {
	whole := req.GameRequest
	if whole.Move == "" {
		whole.Ply.Given = false
	}
	m, err := j.study(&whole)
	if err != nil {
		return nil, err
	}
	var verdict review.Review
	err = j.search(ctx, "review", review.Nodes(m.Ply()), func(ctx context.Context, _ int) (int, bool) {
		verdict = review.Game(ctx, m.Start(), m.Moves())
		return verdict.Nodes, verdict.Interrupted
	})
	if err != nil {
		return nil, err
	}
	if m.Ply() == 0 {
		j.Warn("There are no moves to review. Send a game as moves or pgn.")
	}
	return m.describeReview(verdict), nil
}

func (m *match) describeReview(verdict review.Review) *Review {
	pos, t := *m.Start(), borrowTexts()
	defer t.release()
	r := &Review{Moves: make([]ReviewedMove, len(verdict.Moves)), match: m, verdict: verdict}
	r.Accuracy = bySide(func(side chess.Colour) float64 { return verdict.Accuracy[side] })
	for i, move := range verdict.Moves {
		r.Moves[i] = t.reviewedMove(&pos, i+1, &move)
		pos.Play(move.Played)
	}
	return r
}

func (t *texts) reviewedMove(before *chess.Position, ply int, move *review.Move) ReviewedMove {
	r := ReviewedMove{
		Ply: ply, MoveName: t.name(before, move.Played), Score: scoreOf(move.Score), Best: t.name(before, move.Best),
		Judgement: move.Judgement.String(), Comment: move.Comment, Line: t.names(before, move.Line),
	}
	if r.number = numbered(before, r.MoveName); move.Mates {
		r.Score = wonBy(before.Turn())
	}
	return r
}

// Text writes a line for each move, and the accuracy last, where a terminal shows it.
func (r *Review) Text() string {
	var text strings.Builder
	text.WriteString(r.warningLines())
	for _, move := range r.Moves {
		line := fmt.Sprintf("%-14s %6s  %-10s  ", move.number, move.figure(), move.Judgement)
		if move.Comment != "" {
			line += move.Comment + " "
		}
		if len(move.Line) > 0 {
			line += "Best was " + move.Best.SAN + "."
		}
		fmt.Fprintln(&text, strings.TrimRight(line, " "))
	}
	fmt.Fprintf(&text, "Accuracy: White %.1f%%, Black %.1f%%\n", r.Accuracy.White, r.Accuracy.Black)
	return text.String()
}

// AppendPGN appends the game with glyphs, scores and the better lines.
func (r *Review) AppendPGN(dst []byte) []byte {
	r.verdict.Annotate(r.match.Game)
	return r.match.asRecord().Append(dst)
}
