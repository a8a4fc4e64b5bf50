package service

import (
	"iter"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/review"
)

// ReviewedMove is the verdict on one half-move, with the score after it.
type ReviewedMove struct {
	Ply int `json:"ply"`
	MoveName
	Score
	Best       MoveName     `json:"best"`
	Judgement  string       `json:"judgement"`
	Comment    string       `json:"comment,omitempty"`
	Line       []MoveName   `json:"line,omitempty"`
	FEN        string       `json:"fen"`
	Loss       float64      `json:"loss"`
	Phase      review.Phase `json:"phase"`
	Label      review.Label `json:"label,omitempty"`
	Cause      review.Cause `json:"cause,omitempty"`
	Refutation []MoveName   `json:"refutation,omitempty"`
	Motifs     []Motif      `json:"motifs,omitempty"`
	Puzzle     string       `json:"puzzle,omitempty"`
	Hint       string       `json:"hint,omitempty"`
	BestChance float64      `json:"best_chance,omitempty"`
	Seconds    *float64     `json:"seconds,omitempty"`
	ClockMS    *int64       `json:"clock_ms,omitempty"`

	// Numbered is the move as people write it, "12... Nf6", and Mover is who made it.
	Numbered string       `json:"-"`
	Mover    chess.Colour `json:"-"`
	// AvoidableLoss and Timing are for a player's report.
	AvoidableLoss float64       `json:"-"`
	Timing        review.Timing `json:"-"`
}

// Motif is a tactic, with the squares that take part.
type Motif struct {
	Name    string   `json:"name"`
	Squares []string `json:"squares"`
}

func (s *Service) reviewedMove(before *chess.Position, ply int, move *review.Move, timing review.Timing) ReviewedMove {
	after := before.After(move.Played)
	r := ReviewedMove{
		Ply: ply, MoveName: nameMove(before, move.Played), Score: scoreOf(move.Score), Best: nameMove(before, move.Best),
		Judgement: move.Judgement.String(), Comment: move.Comment, Line: nameLine(before, move.Line),
		FEN: after.FEN(), Loss: move.Loss, Phase: move.Phase, Label: move.Label, Cause: move.Cause,
		Refutation: nameLine(after, move.Refutation), Motifs: describeMotifs(move.Motifs), Mover: before.Turn(),
		Hint: move.Hint, BestChance: move.BestChance, AvoidableLoss: move.AvoidableLoss(), Timing: timing,
	}
	if timing.Spent != review.Unknown {
		r.Seconds = new(float64(timing.Spent.Milliseconds()) / 1000)
	}
	if timing.Left != review.Unknown {
		r.ClockMS = new(timing.Left.Milliseconds())
	}
	if r.Numbered = numbered(before, r.MoveName); move.Mates {
		r.Score = wonBy(before.Turn())
	}
	if len(move.Solution) > 0 {
		r.Puzzle = s.link("/puzzle", "token="+s.pack(unsolved(before, move.Solution, "")))
	}
	return r
}

func (r *ReviewedMove) praised() bool { return r.Label == review.Brilliant || r.Label == review.Great }

// Lesson says what is wrong with a fault and what was better. It is "" for a sound move.
func (r *ReviewedMove) Lesson() string {
	words := strings.FieldsFunc(r.Comment, func(c rune) bool { return c == ' ' || c == ',' || c == '.' || c == ':' })
	if r.Cause == "" || slices.Contains(words, r.Best.SAN) {
		return r.Comment
	}
	return strings.TrimSpace(r.Comment + " Best was " + r.Best.SAN + ".")
}

func describeMotifs(found []review.Motif) []Motif {
	motifs := make([]Motif, len(found))
	for i, motif := range found {
		motifs[i] = Motif{string(motif.Name), nameSquares(slices.Values(motif.Squares))}
	}
	return motifs
}

func nameSquares(squares iter.Seq[chess.Square]) []string {
	names := []string{}
	for square := range squares {
		names = append(names, square.String())
	}
	return names
}
