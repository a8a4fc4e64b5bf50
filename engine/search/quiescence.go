package search

import (
	"github.com/dchess/dchess/engine/chess"
)

// quiesce plays out captures until the position is quiet enough to evaluate.
// beyond counts the plies since the main search ended.
func (w *worker) quiesce(ply, beyond, alpha, beta int) int {
	f := w.frame(ply)
	pos := &f.pos
	if score, over := w.decided(f, ply); over || w.stopped {
		return score
	}
	if ply >= maxPly || beyond >= quiescenceMaxPlies {
		return w.evaluator.Score(pos)
	}
	principal := beta-alpha > 1
	var known memo
	w.table.recall(&known, pos.Hash(), ply)
	if !principal && known.settles(beta) {
		return known.score
	}

	w.evaluate(ply)
	found := memo{score: -infinity, bound: atMost, principal: known.principal}
	if !w.pressed(pos) {
		if pieces(pos) == 0 && pos.CountMoves() == 0 {
			return draw
		}
		// The side to move may stand pat: it need not capture.
		if found.score = known.refine(f.static); found.score >= beta {
			return soften(found.score, beta, 1)
		}
	}
	w.searchCaptures(ply, beyond, max(alpha, found.score), beta, &found)
	if found.score >= beta {
		found.score, found.bound = soften(found.score, beta, 1), atLeast
	}
	if !w.stopped {
		w.table.store(pos.Hash(), ply, &found)
	}
	return found.score
}

// searchCaptures raises found to the best capture, or the best answer to a threat.
func (w *worker) searchCaptures(ply, beyond, alpha, beta int, found *memo) {
	f := w.frame(ply)
	pos := &f.pos
	racing := w.racing(pos, beyond)
	narrow := found.score > -infinity && !racing
	p := picker{ply: ply, noQuiets: narrow, noLosers: narrow}
	f.following = &w.history.unused
	if !narrow {
		f.survey()
	}
	// A king without pieces has few ways out of check, and the first may give up a fortress.
	everyEvasion := pos.InCheck() && pieces(pos) == 0
	searched := 0
	for m := w.pick(&p); m != chess.NoMove; m = w.pick(&p) {
		if found.score > -mateBound && !everyEvasion {
			forcing := racing && w.nearsGoal(pos, m)
			if w.overlooks(ply, m) || !forcing && w.skipsCapture(&p, m, searched, alpha) {
				continue
			}
		}
		searched++
		child := w.descend(ply, m)
		score := -w.quiesce(ply+1, beyond+1, -beta, -alpha)
		w.ascend()
		if w.stopped {
			return
		}
		found.score = max(found.score, score)
		if score > alpha {
			alpha, found.move = score, m
			if score >= beta {
				return
			}
			f.line.set(m, &child.line)
		}
		// One evasion that is not mated is enough.
		if found.score > -mateBound && !racing && !everyEvasion {
			p.noQuiets, p.noLosers = true, true
		}
	}
	if found.score == -infinity {
		found.score = noMoveScore(pos, ply)
	}
}

// skipsCapture reports whether a move is unlikely to change the score.
func (w *worker) skipsCapture(p *picker, m chess.Move, searched, alpha int) bool {
	f := w.frame(p.ply)
	pos := &f.pos
	switch {
	case p.stage != stageGoodNoisy:
		return true
	case pos.InCheck(), m.Promotion() != chess.NoKind, m.To() == w.frame(p.ply-1).move.To():
		return false
	case searched >= quiescenceMaxMoves:
		return true
	}
	hope := f.static + quiescenceMargin
	return hope+pos.Captured(m).Value()*victimRealism/100 <= alpha && !givesCheck(pos, m) ||
		hope <= alpha && !pos.ExchangeWins(m, 1)
}
