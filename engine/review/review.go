package review

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/opening"
	"github.com/dchess/dchess/engine/search"
)

// Move is the verdict on one half-move.
type Move struct {
	Played, Best chess.Move
	// Score is that after the move, from White's side.
	Score search.Score
	// Mates says that the move won the game, by mate or by the variant's own goal.
	Mates     bool
	Judgement Judgement
	// Loss is the winning chance given away, from 0 to 1.
	Loss  float64
	Phase Phase
	Label Label

	// The rest is there only if the move is at fault: an inaccuracy or worse.

	Cause Cause
	// Comment is one sentence on what is wrong.
	Comment string
	// Line starts with Best.
	Line []chess.Move
	// Refutation starts with the reply. There is none to a move that ends the game.
	Refutation []chess.Move
	// Motifs are the tactics that the move allows or misses, the main one first.
	Motifs []Motif
	// Solution is the start of Line, for as long as each of the mover's moves is
	// the only good one. If there is one, the position makes a puzzle.
	Solution []chess.Move
}

// A Motif is a tactic in a line, such as "fork", with the squares that it has when it appears.
type Motif struct {
	Name    string
	Squares []chess.Square
}

func motifsOf(found []tactics.Motif) (motifs []Motif) {
	for _, m := range found {
		motifs = append(motifs, Motif{string(m.Name), m.Squares})
	}
	return motifs
}

// Review is the verdict on a game.
type Review struct {
	Moves []Move
	// Accuracy is each side's, by [chess.Colour], from 0 to 100.
	Accuracy [2]float64
	// Summary is each side's, by [chess.Colour].
	Summary [2]Summary
	// Opening is the zero value if no position of the game has a name.
	Opening opening.Opening
	Nodes   int
	// Interrupted says that the context ended first, so some verdicts are hasty.
	Interrupted bool
}

// Game is [Coach.Game] at normal effort.
func Game(ctx context.Context, start *chess.Position, moves []chess.Move) Review {
	return Coach{}.Game(ctx, start, moves)
}

// Game reviews the moves played from start, as far as they are legal.
func (c Coach) Game(ctx context.Context, start *chess.Position, moves []chess.Move) Review {
	budget := c.Nodes(len(moves))
	searcher := search.Borrow(budget)
	defer searcher.Release()
	return newStudy(c.purse(ctx, searcher, budget), start, moves).review()
}

func (s *study) review() Review {
	if len(s.moves) > 0 {
		s.examine()
	}
	r := Review{Moves: s.verdicts(0)}
	for _, side := range []chess.Colour{chess.White, chess.Black} {
		r.Summary[side], r.Accuracy[side] = s.summarise(r.Moves, side)
	}
	last := &s.findings[len(s.moves)]
	r.Opening, _ = opening.Find(&last.pos, last.history)
	r.Nodes, r.Interrupted = s.spent, s.interrupted
	s.report(progressSteps)
	return r
}

// verdicts judges the moves from a ply on. What is left in the purse goes first
// on making comments true, and then on puzzles and praise.
func (s *study) verdicts(from int) []Move {
	const glancesPerFault = 8
	glances := glancesPerFault
	for ply := from; ply < len(s.moves); ply++ {
		if glances++; s.loses(ply, inaccuracyLoss, 1) {
			glances += glancesPerFault
		}
	}
	s.share(glances)

	moves, phases := make([]Move, len(s.moves)-from), s.phases()
	for i := range moves {
		moves[i] = s.verdict(from + i)
		moves[i].Phase = phases[from+i]
	}
	book := s.bookPlies()
	for i := range moves {
		m, t := &moves[i], s.turn(from+i)
		if m.Judgement >= Mistake || m.Cause == MissesMate {
			m.Solution = s.solution(t.before, tactics.Replay(&t.before.pos, m.Line...))
		}
		m.Label = s.label(from+i, m, from+i < book)
	}
	return moves
}

func (s *study) verdict(ply int) Move {
	t := s.turn(ply)
	m := Move{
		Played: t.played, Best: t.before.line[0], Score: forWhite(t.after),
		Mates: t.after.lost, Judgement: t.judgement(), Loss: t.loss(),
	}
	if m.Mates {
		m.Best = m.Played
	}
	var f fault
	if m.Judgement >= Inaccuracy {
		f = s.diagnose(ply)
	} else if f = s.lapse(t); f.cause == "" {
		return m
	}
	m.Judgement = max(m.Judgement, Inaccuracy)
	m.Cause, m.Comment, m.Motifs = f.cause, t.before.pos.SAN(t.played)+" "+f.words+".", motifsOf(f.motifs)
	m.Line, m.Refutation = shown(f.better, t.before), shown(f.refutation, t.after)
	return m
}

// maxLine is the most half-moves of a line that are shown, unless a claim needs more.
const maxLine = 8

// shown returns the moves that a claim rests on, or if it rests on none, the start of f's best line.
func shown(claimed tactics.Line, f *finding) []chess.Move {
	if claimed.Len() > 0 {
		return claimed.Moves
	}
	l := f.replay()
	return l.Trim(max(exchangeLength(l), 2), maxLine).Moves
}

func forWhite(f *finding) search.Score {
	if f.pos.Turn() == chess.Black {
		return -f.score
	}
	return f.score
}
