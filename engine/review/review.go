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
	// Comment is one sentence on what is wrong. So is Hint, which never names the better move.
	Comment, Hint string
	// BestChance is how often a person of the mover's rating finds Best, and Avoidable
	// how often they play any move that avoids the fault. Both are from 0 to 1.
	BestChance, Avoidable float64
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

// A Motif is a tactic in a line. It has a Name, such as "fork", and the Squares of the moment when it appears.
type Motif = tactics.Motif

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
	r := c.newReviewer(ctx, c.Nodes(len(moves)), start, moves)
	defer r.Close()
	if len(r.moves) > 0 {
		r.searchAll()
	}
	review := Review{Moves: r.verdicts(0)}
	for _, side := range []chess.Colour{chess.White, chess.Black} {
		review.Summary[side], review.Accuracy[side] = r.summarise(review.Moves, side)
	}
	last := &r.positions[len(r.moves)]
	review.Opening, _ = opening.Find(&last.Position, last.History)
	review.Nodes, review.Interrupted = r.Spent, r.Interrupted
	return review
}

// verdicts judges the moves from a ply on. The nodes that are left go first
// on making comments true, and then on puzzles and praise.
func (r *reviewer) verdicts(from int) []Move {
	const probesPerFault = 20
	probes := probesPerFault
	for ply := from; ply < len(r.moves); ply++ {
		if probes++; r.turn(ply).loss() >= inaccuracyLoss {
			probes += probesPerFault
		}
	}
	r.Plan(probes)

	moves, phases := make([]Move, len(r.moves)-from), r.phases()
	full := r.ProbeNodes
	for i := range moves {
		// There are many inaccuracies, and less to learn from them.
		if r.ProbeNodes = full; r.turn(from+i).judgement() == Inaccuracy {
			r.ProbeNodes = min(full, r.limits.slightProbe)
		}
		moves[i] = r.verdict(from + i)
		moves[i].Phase = phases[from+i]
	}
	r.ProbeNodes = full
	book := r.bookPlies()
	for i := range moves {
		m, before := &moves[i], &r.positions[from+i]
		if m.Judgement >= Mistake || m.Cause == MissesMate {
			m.Solution = r.solution(before, before.Line(m.Line...))
		}
		m.Label = r.label(from+i, m, from+i < book)
	}
	return moves
}

func (r *reviewer) verdict(ply int) Move {
	t := r.turn(ply)
	m := Move{
		Played: t.played, Best: t.before.PV[0], Score: t.after.WhiteScore(),
		Mates: t.after.Lost, Judgement: t.judgement(), Loss: t.loss(),
	}
	if m.Mates {
		m.Best = m.Played
	}
	var f fault
	if m.Judgement >= Inaccuracy {
		t.after = r.PreferGrab(t.after)
		f = r.diagnose(t)
	} else if f = r.oversight(t); f.cause == "" {
		return m
	}
	move := t.before.SAN(t.played) + " "
	m.Judgement, m.Cause, m.Motifs = max(m.Judgement, Inaccuracy), f.cause, f.motifs
	m.Comment, m.Hint = move+f.words+".", move+f.hintAt(t)+"."
	m.Line, m.Refutation = t.before.Shown(f.better), t.after.Shown(f.refutation)
	m.BestChance, m.Avoidable = r.chances(ply)
	return m
}
