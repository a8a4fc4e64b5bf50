package analysis

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

const (
	// trusted is how many half-moves of a search's line are well looked at. Its far end is little more than a guess.
	trusted = 4
	// playedOut is how many half-moves of a line are made sure of.
	playedOut = 10
)

// PlayOut makes the far end of a line from p as sound as its start, by searching again every few moves.
// The first so many half-moves are kept as they are. It never leads a line on to mate,
// which would seem forced though the defence before it did not see it coming.
func (a *Analyser) PlayOut(p *Position, l tactics.Line, kept int) tactics.Line {
	for ply := min(kept, l.Len()); ply < playedOut; ply = min(ply+trusted, l.Len()) {
		next, ok := a.Probe(p, l.Cut(ply), a.ProbeNodes)
		if _, mates := next.Score.Mate(); !ok || mates {
			break
		}
		l = l.Cut(ply).Then(next.Moves...)
	}
	return l
}

// PlayOutBest plays out p's own line, and keeps it.
func (a *Analyser) PlayOutBest(p *Position) tactics.Line {
	if !p.playedOut && !p.Over {
		p.PV, p.playedOut = a.PlayOut(p, p.Best(), trusted).Moves, true
	}
	return p.Best()
}

// CheckBest plays p's best move and searches on from there. If the move then looks clearly worse, the next best gets its turn.
func (a *Analyser) CheckBest(p *Position, nodes int) {
	if p.Over {
		return
	}
	nodes = min(nodes, p.Nodes)
	best := a.checked(p, search.Line{Score: p.Score, Moves: p.PV}, nodes)
	if best.Score < p.Score {
		if other, ok := a.RunnerUp(p, p.Line(), best.Moves[0], nodes); ok && other.Score > best.Score {
			if other = a.checked(p, other, nodes); other.Score > best.Score {
				best = other
			}
		}
	}
	p.Score, p.PV = best.Score, best.Moves
}

// checked returns a line from p as a search after its first move sees it.
func (a *Analyser) checked(p *Position, l search.Line, nodes int) search.Line {
	// Mates and draws are not estimates.
	if _, mates := l.Score.Mate(); mates || l.Score == 0 {
		return l
	}
	next, ok := a.Probe(p, p.Line(l.Moves[0]), nodes)
	if !ok {
		return l
	}
	if moves, _ := next.Score.Mate(); moves < 0 {
		l.Score = -next.Score - 1 // The mate is a half-move further off.
	} else if -next.Score < nearly(l.Score) {
		l.Score = -next.Score
	}
	return search.Line{Score: l.Score, Moves: slices.Concat(l.Moves[:1], next.Moves)}
}

// BetterDefence looks for a line in which the loser of a trade does as well and gives up less, so that no claim
// rests on its help. The trade's line starts at p, and score is what it is worth to the winner. from is the first
// half-move that the loser may change.
func (a *Analyser) BetterDefence(p *Position, won tactics.Trade, score search.Score, from int) (tactics.Line, bool) {
	l := won.Line
	winner, prize := won.Play().At(0).Turn(), won.First()+won.Delay()
	enough := nearly(-score)
	for ply := from; ply < min(prize, l.Len(), playedOut); ply += 2 {
		if l.At(ply).CountMoves() == 1 {
			continue
		}
		other, ok := a.RunnerUp(p, l.Cut(ply), l.Moves[ply], a.ProbeNodes/2)
		// A short search misses deep tactics, so what it likes gets a longer one.
		if ok && other.Score >= enough {
			other, ok = a.Probe(p, l.Cut(ply), 2*a.ProbeNodes, other.Moves[0])
		}
		if !ok || other.Score < enough {
			continue
		}
		defence := a.PlayOut(p, l.Cut(ply).Then(other.Moves...), ply+trusted)
		// In a dead draw any line will do for the search, so there it is enough to put the loss off.
		if score == 0 {
			defence = defence.Cut(prize + 2)
		}
		if tactics.Settle(defence, winner).Net < l.Net(winner) {
			return defence, true
		}
	}
	return l, false
}

// nearly returns the least score that is as good as another. Scores are less exact the further they are from level.
func nearly(score search.Score) search.Score { return score - 25 - max(score, -score)/15 }

// slips reports whether a move that scores so loses too much winning chance to stand for the best in a line.
func slips(score, best search.Score) bool { return best.WinChance()-score.WinChance() > 0.08 }

// TryReply returns p's line with a given answer to the best move, if that is as good there as any.
// What the answer does after another move may then be seen to happen after the best one too.
func (a *Analyser) TryReply(p *Position, reply chess.Move) (tactics.Line, bool) {
	l := p.Best()
	if l.Len() < 2 || l.Moves[1] == reply || !l.At(1).IsLegal(reply) || tactics.Gain(l.At(1), reply) < 0 {
		return l, false
	}
	// The line's own reply is searched as briefly, or the two scores could not be compared.
	own, _ := a.Probe(p, l.Cut(1), a.ProbeNodes, l.Moves[1])
	found, ok := a.Probe(p, l.Cut(1), 2*a.ProbeNodes, reply)
	if !ok || found.Score < nearly(min(-p.Score, own.Score)) {
		return l, false
	}
	return a.PlayOut(p, l.Cut(1).Then(found.Moves...), 1+trusted), true
}

// Gain returns what the side to move at p wins against the best defence, and makes that p's line.
func (a *Analyser) Gain(p *Position) tactics.Trade {
	won := tactics.Settle(a.PlayOutBest(p), p.Turn())
	for won.IsNear() {
		defence, ok := a.BetterDefence(p, won, p.Score, 1)
		if !ok {
			break
		}
		p.PV, won = defence.Moves, tactics.Settle(defence, p.Turn())
	}
	return won
}

// Mate returns the line with which the side to move at p wins the game, if it can be shown to the end.
func (a *Analyser) Mate(p *Position) (tactics.Line, bool) {
	const maxProbes = 3
	l := p.Best()
	if p.MateIn() <= 0 {
		return l, false
	}
	// A line that mates sooner than its score says has a poor defence in it, and its moves must not be counted.
	nodes := a.ProbeNodes
	if _, won := l.Winner(); won && l.Len() < min(2*p.MateIn()-1, 2*tactics.LongestCounted) {
		l, nodes = l.Cut(1), max(nodes, p.Nodes)
	}
	for range maxProbes {
		next, ok := a.Probe(p, l, nodes)
		if _, mates := next.Score.Mate(); !ok || !mates {
			break
		}
		l = l.Then(next.Moves...)
	}
	winner, won := l.Winner()
	return l, won && winner == p.Turn()
}

// RunnerUp returns the best line that does not start with m, at the end of a line from p.
// If there is no other move, it is empty and scores as mated.
func (a *Analyser) RunnerUp(p *Position, l tactics.Line, m chess.Move, nodes int) (search.Line, bool) {
	others := slices.DeleteFunc(l.End().LegalMoves(nil), func(other chess.Move) bool { return other == m })
	if len(others) == 0 {
		return search.Line{Score: mated}, true
	}
	return a.Probe(p, l, nodes, others...)
}

// Margin returns the winning chance by which p's best move beats the next best idea, or 0 if that cannot be found.
func (a *Analyser) Margin(p *Position) float64 {
	if p.margin == nil {
		p.margin = new(a.margin(p))
	}
	return *p.margin
}

func (a *Analyser) margin(p *Position) float64 {
	// The same move by the other rook is the same idea.
	best := p.PV[0]
	others := slices.DeleteFunc(p.LegalMoves(nil), func(m chess.Move) bool { return m.To() == best.To() && p.At(m.From()) == p.At(best.From()) })
	if len(others) == 0 {
		return 1
	}
	second, ok := a.Probe(p, p.Line(), a.ProbeNodes, others...)
	// So is the same move a turn later.
	if ok && len(others) > 1 && len(second.Moves) > 2 && second.Moves[2] == best {
		second, ok = a.Probe(p, p.Line(), a.ProbeNodes, slices.DeleteFunc(others, func(m chess.Move) bool { return m == second.Moves[0] })...)
	}
	// Scores drift with depth, so the best move is searched again, as briefly as the others.
	own, found := a.Probe(p, p.Line(), a.ProbeNodes, best)
	if !ok || !found {
		return 0
	}
	return own.Score.WinChance() - second.Score.WinChance()
}
