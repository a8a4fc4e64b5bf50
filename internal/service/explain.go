package service

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/explain"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/review"
)

// Explanation is a position in facts and words.
type Explanation struct {
	FEN      string         `json:"fen"`
	Turn     string         `json:"turn"`
	Status   game.Status    `json:"status"`
	Summary  string         `json:"summary"`
	Material BySide[int]    `json:"material"`
	Pieces   []Piece        `json:"pieces"`
	Threat   *ExplainedLine `json:"threat,omitempty"`
	Best     *ExplainedLine `json:"best,omitempty"`
	Ideas    []Idea         `json:"ideas"`
	LastMove *ReviewedMove  `json:"last_move,omitempty"`
	Notes
}

// Piece is one man on the board, and what bears on it.
type Piece struct {
	Square    string   `json:"square"`
	Colour    string   `json:"colour"`
	Piece     string   `json:"piece"`
	Attackers []string `json:"attackers"`
	Defenders []string `json:"defenders"`
	Hanging   bool     `json:"hanging"`
	Poisoned  bool     `json:"poisoned,omitempty"`
	PinnedBy  string   `json:"pinned_by,omitempty"`
}

// Idea is a pawn structure or a standard ending, with its plan.
type Idea struct {
	Name    string   `json:"name"`
	Squares []string `json:"squares"`
	Comment string   `json:"comment"`
}

// ExplainedLine is a line of play and its reason.
type ExplainedLine struct {
	Moves []MoveName `json:"moves"`
	Score
	Motifs  []Motif `json:"motifs"`
	Comment string  `json:"comment"`

	numbered string
}

// Explain says what hangs, what is threatened, what is best and why, and how good the last move was.
func (s *Service) Explain(ctx context.Context, meter Meter, req *CoachRequest) (*Explanation, error) {
	return run(ctx, s, meter, req, (*job).explain)
}

func (j *job) explain(ctx context.Context, req *CoachRequest) (*Explanation, error) {
	m, err := j.loadGame(&req.GameRequest)
	if err != nil {
		return nil, err
	}
	var found review.Explanation
	coach := j.coach(req, m)
	err = j.search(ctx, "explain", coach.ExplainNodes(), func(ctx context.Context, limit int) (int, bool) {
		coach.MaxNodes = limit
		found = coach.Explain(ctx, m.Game)
		return found.Nodes, found.Interrupted
	})
	if err != nil {
		return nil, err
	}

	pos := m.Position()
	e := &Explanation{
		FEN: pos.FEN(), Turn: pos.Turn().String(), Status: m.Outcome().Status, Summary: found.Summary,
		Material: bySide(func(side chess.Colour) int { return found.Material[side] }),
		Threat:   describeLine(found.Threat), Best: describeLine(found.Best), Ideas: []Idea{},
	}
	for _, piece := range found.Pieces {
		e.Pieces = append(e.Pieces, describePiece(piece))
	}
	for _, idea := range found.Ideas {
		e.Ideas = append(e.Ideas, Idea{idea.Name, nameSquares(slices.Values(idea.Squares)), idea.Comment})
	}
	timings := review.Timings(m.Game, recordedTag(m, "TimeControl"))
	if ply := m.Ply(); found.LastMove != nil && m.Undo() {
		e.LastMove = new(j.reviewedMove(m.Position(), ply, found.LastMove, timings[ply-1]))
	}
	return e, nil
}

func describePiece(p explain.Piece) Piece {
	piece := Piece{
		Square: p.Square.String(), Colour: p.Piece.Colour().String(), Piece: p.Piece.Kind().String(),
		Attackers: nameSquares(p.Attackers.Squares()), Defenders: nameSquares(p.Defenders.Squares()), Hanging: p.Hanging, Poisoned: p.Poisoned,
	}
	if p.PinnedBy != 0 {
		piece.PinnedBy = p.PinnedBy.First().String()
	}
	return piece
}

func describeLine(found *explain.Line) *ExplainedLine {
	if found == nil {
		return nil
	}
	moves := nameLine(&found.From, found.Moves)
	return &ExplainedLine{moves, scoreOf(found.Score), describeMotifs(found.Motifs), found.Comment, numbered(&found.From, moves...)}
}

// Text writes the summary, and then a line for each thing that there is to say.
func (e *Explanation) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s%s\n", e.WarningLines(), e.Summary)
	if last := e.LastMove; last != nil {
		fmt.Fprintln(&text, strings.TrimSpace(fmt.Sprintf("Last move: %s (%s). %s", last.Numbered, last.Judgement, last.Lesson())))
	}
	for _, p := range e.Pieces {
		if p.Hanging {
			word := map[bool]string{false: "Hanging", true: "Hanging but poisoned"}[p.Poisoned]
			fmt.Fprintf(&text, "%s: the %s %s on %s, attacked from %s.\n", word, p.Colour, p.Piece, p.Square, strings.Join(p.Attackers, " and "))
		}
		if p.PinnedBy != "" {
			fmt.Fprintf(&text, "Pinned: the %s %s on %s, from %s.\n", p.Colour, p.Piece, p.Square, p.PinnedBy)
		}
	}
	if e.Threat != nil {
		fmt.Fprintf(&text, "Threat: %s (%s)\n", e.Threat.Comment, e.Threat.numbered)
	}
	if e.Best != nil {
		fmt.Fprintf(&text, "Best: %s (%s, %s)\n", e.Best.Comment, e.Best.numbered, e.Best.figure())
	}
	for _, idea := range e.Ideas {
		fmt.Fprintf(&text, "Plan: %s\n", idea.Comment)
	}
	return text.String()
}
