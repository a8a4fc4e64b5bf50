package service

import (
	"context"
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/review"
)

// Explanation is a position in facts and words.
type Explanation struct {
	FEN      string        `json:"fen"`
	Turn     string        `json:"turn"`
	Status   game.Status   `json:"status"`
	Summary  string        `json:"summary"`
	Material BySide[int]   `json:"material"`
	Pieces   []Piece       `json:"pieces"`
	Threat   *Idea         `json:"threat,omitempty"`
	Best     *Idea         `json:"best,omitempty"`
	LastMove *ReviewedMove `json:"last_move,omitempty"`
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
	PinnedBy  string   `json:"pinned_by,omitempty"`
}

// Idea is a line of play and its reason.
type Idea struct {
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
	err = j.search(ctx, "explain", req.coach(0).ExplainNodes(), func(ctx context.Context, limit int) (int, bool) {
		found = req.coach(limit).Explain(ctx, m.Game)
		return found.Nodes, found.Interrupted
	})
	if err != nil {
		return nil, err
	}

	pos := m.Position()
	e := &Explanation{
		FEN: pos.FEN(), Turn: pos.Turn().String(), Status: m.Outcome().Status, Summary: found.Summary,
		Material: bySide(func(side chess.Colour) int { return found.Material[side] }),
		Threat:   describeIdea(found.Threat), Best: describeIdea(found.Best),
	}
	for _, piece := range found.Pieces {
		e.Pieces = append(e.Pieces, describePiece(piece))
	}
	if ply := m.Ply(); found.LastMove != nil && m.Undo() {
		e.LastMove = new(j.reviewedMove(m.Position(), ply, found.LastMove))
	}
	return e, nil
}

func describePiece(p review.Piece) Piece {
	piece := Piece{
		Square: p.Square.String(), Colour: p.Piece.Colour().String(), Piece: p.Piece.Kind().String(),
		Attackers: nameSquares(p.Attackers.Squares()), Defenders: nameSquares(p.Defenders.Squares()), Hanging: p.Hanging,
	}
	if p.PinnedBy != 0 {
		piece.PinnedBy = p.PinnedBy.First().String()
	}
	return piece
}

func describeIdea(found *review.Idea) *Idea {
	if found == nil {
		return nil
	}
	moves := nameLine(&found.From, found.Moves)
	return &Idea{moves, scoreOf(found.Score), describeMotifs(found.Motifs), found.Comment, numbered(&found.From, moves...)}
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
			fmt.Fprintf(&text, "Hanging: the %s %s on %s, attacked from %s.\n", p.Colour, p.Piece, p.Square, strings.Join(p.Attackers, " and "))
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
	return text.String()
}
