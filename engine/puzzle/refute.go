package puzzle

import (
	"context"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// refute says what a wrong move loses, with no more of the answer to it than shows that.
func (p *Puzzle) refute(ctx context.Context, budget *budget, m chess.Move, answer search.Line) Attempt {
	l := p.punished(ctx, budget, m, answer)
	words, shown := l.Refute()
	// The solver's best defence is often the right move, a turn late. Words on a mate name only its first move.
	if at := slices.Index(shown.Moves, p.Solution[0]); at > 0 {
		if _, mates := shown.Winner(); !mates {
			words = ""
		}
		shown = shown.Cut(at)
	}
	if words == "" {
		words, shown = l.SAN(0)+" is met by "+l.SAN(1)+p.verdict(answer.Score), l.Cut(2)
	}
	return p.wrong("Not quite: "+words+".", shown.Moves[1:]...)
}

// verdict says how the game stands after a wrong move, if a short search can tell. score is the other side's.
func (p *Puzzle) verdict(score search.Score) string {
	switch {
	case score >= decisive:
		return ", and it is " + p.Position.Turn().Other().Title() + " who is winning"
	case p.proven && -score <= worse:
		return ", and the win is gone"
	}
	return ""
}

// punished returns a move with the plainest good answer to it, and the best defence after that.
func (p *Puzzle) punished(ctx context.Context, budget *budget, m chess.Move, answer search.Line) tactics.Line {
	const probes = 8
	a := analysis.New(ctx, analysis.Options{Budget: max(budget.left(), 1), ProbeNodes: budget.each / probes})
	defer func() { budget.used += a.Spent; a.Close() }()
	positions, _ := analysis.Positions(&p.Position, []chess.Move{m})
	before, after := &positions[0], &positions[1]
	after.Score, after.PV = answer.Score, answer.Moves
	l := before.Line(m).Then(a.PreferGrab(after).PV...)
	if _, mates := l.Winner(); mates {
		return l
	}
	lost := tactics.Settle(l, after.Turn())
	if !lost.IsImmediate() && answer.Score >= decisive {
		if first, ok := l.FirstLoss(); ok {
			l, lost = first.Line, first
		}
	}
	if !lost.IsNear() {
		return l
	}
	if defence, ok := a.BetterDefence(before, lost, answer.Score, 2); ok {
		return defence
	}
	return l
}
