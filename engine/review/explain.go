package review

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// An Explanation is a position in facts and words.
type Explanation struct {
	// Summary is a few short sentences.
	Summary string
	// Material is each side's, by [chess.Colour], where a pawn is 1 and a queen 9.
	Material [2]int
	// Pieces are all on the board, from a1 to h8.
	Pieces []Piece
	// Threat is what the other side would do with a free move. It is nil if that
	// gains nothing, in check, and once the game is over.
	Threat *Idea
	// Best is nil once the game is over.
	Best *Idea
	// LastMove is the verdict on the move that led here, or nil if none did.
	LastMove *Move
	Nodes    int
	// Interrupted says that the context ended first, so the ideas are hasty.
	Interrupted bool
}

// A Piece is one man on the board, and what bears on it.
type Piece struct {
	Square chess.Square
	Piece  chess.Piece
	// Attackers and Defenders bear on its square directly, pinned or not.
	Attackers, Defenders chess.Bitboard
	// PinnedBy holds the piece that pins it to its king, if one does.
	PinnedBy chess.Bitboard
	// Hanging says that taking it wins material.
	Hanging bool
}

// An Idea is a line of play and its reason.
type Idea struct {
	// From is where Moves start. For a threat, the side to move has passed.
	From  chess.Position
	Moves []chess.Move
	// Score is from White's side.
	Score   search.Score
	Motifs  []Motif
	Comment string
}

// The shares of an explanation's nodes, in percent. The rest are for glances.
const (
	bestShare     = 30
	lastMoveShare = 25
	threatShare   = 12
)

// Explain describes the current position of a game, which it does not change.
func (c Coach) Explain(ctx context.Context, g *game.Game) Explanation {
	budget := c.ExplainNodes()
	searcher := search.Borrow(budget)
	defer searcher.Release()
	s := newStudy(c.purse(ctx, searcher, budget), g.Start(), g.Moves())
	ply, pos := len(s.moves), g.Position()
	here := &s.findings[ply]
	e := Explanation{Material: [2]int{tactics.Material(pos, chess.White), tactics.Material(pos, chess.Black)}, Pieces: piecesOf(pos)}

	s.look(here, budget*bestShare/100)
	s.thrift(here)
	if ply > 0 {
		s.look(&s.findings[ply-1], budget*lastMoveShare/100)
		s.thrift(&s.findings[ply-1])
	}
	var threat, best idea
	if !g.Outcome().Over() {
		threat = s.threat(here, budget*threatShare/100)
		best = s.best(ply, threat)
	}
	if ply > 0 {
		e.LastMove = &s.verdicts(ply - 1)[0]
	}
	e.Threat, e.Best, e.Summary = threat.Idea, best.Idea, summary(pos, g.Outcome(), threat, best)
	e.Nodes, e.Interrupted = s.spent, s.interrupted
	s.report(progressSteps)
	return e
}

func piecesOf(pos *chess.Position) (all []Piece) {
	for s := range pos.Occupied().Squares() {
		side := pos.At(s).Colour()
		p := Piece{
			Square: s, Piece: pos.At(s), Hanging: tactics.Stake(pos, s) > 0,
			Attackers: tactics.Bearing(pos, side.Other(), s), Defenders: tactics.Bearing(pos, side, s),
		}
		if by, pinned := tactics.Pinner(pos, s); pinned {
			p.PinnedBy = by.Bitboard()
		}
		all = append(all, p)
	}
	return all
}
