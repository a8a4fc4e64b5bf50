package search

import (
	"github.com/dchess/dchess/engine/chess"
)

// quiesce plays out captures until the position is quiet enough to evaluate.
// qDepth counts the plies since the main search ended.
func (w *worker) quiesce(ply, qDepth, alpha, beta int) int {
	f := w.frame(ply)
	pos := &f.pos
	if score, over := w.terminalScore(f, ply); over || w.stopped {
		return score
	}
	if ply >= maxPly || qDepth >= quiescenceMaxPlies {
		return w.evaluator.Score(pos)
	}
	pv := beta-alpha > 1
	if !pv && beta <= draw && w.canRepeat(ply) {
		return draw
	}
	var entry ttEntry
	w.tt.probe(&entry, pos.Hash(), ply)
	if !pv && entry.cutsOff(beta) {
		return entry.score
	}

	w.evaluate(ply)
	found := ttEntry{score: -infinity, bound: upperBound, pv: entry.pv}
	if !w.underThreat(pos) {
		if nonPawnPieces(pos) == 0 && pos.CountMoves() == 0 {
			return draw
		}
		// The side to move may stand pat: it need not capture.
		if found.score = entry.adjustEval(f.staticEval); found.score >= beta {
			return blendTowardBeta(found.score, beta, 1)
		}
	}
	w.searchCaptures(ply, qDepth, max(alpha, found.score), beta, entry.move, &found)
	if found.score >= beta {
		found.score, found.bound = blendTowardBeta(found.score, beta, 1), lowerBound
	}
	if !w.stopped {
		w.tt.store(pos.Hash(), ply, &found)
	}
	return found.score
}

// searchCaptures raises found to the best capture, or the best answer to a threat.
func (w *worker) searchCaptures(ply, qDepth, alpha, beta int, ttMove chess.Move, found *ttEntry) {
	f := w.frame(ply)
	pos := &f.pos
	searchesChecks := w.searchesChecks(pos, qDepth)
	capturesOnly := found.score > -infinity && !searchesChecks
	p := picker{ply: ply, noQuiets: capturesOnly, noBadNoisy: capturesOnly}
	if ttMove != chess.NoMove && (!capturesOnly || !isQuiet(pos, ttMove)) && pos.IsLegal(ttMove) {
		p.ttMove = ttMove
	}
	f.continuation = &w.history.unused
	if !capturesOnly {
		f.findThreats()
	}
	// A king without pieces has few ways out of check, and the first may give up a fortress.
	everyEvasion := pos.InCheck() && nonPawnPieces(pos) == 0
	searched := 0
	for m := w.pick(&p); m != chess.NoMove; m = w.pick(&p) {
		if found.score > -mateBound && !everyEvasion && m != p.ttMove {
			forcing := searchesChecks && w.nearsGoal(pos, m)
			if !forcing && w.skipsCapture(&p, m, searched, alpha) {
				continue
			}
		}
		searched++
		child := w.makeMove(ply, m)
		score := -w.quiesce(ply+1, qDepth+1, -beta, -alpha)
		w.unmakeMove()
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
		if found.score > -mateBound && !searchesChecks && !everyEvasion {
			p.noQuiets, p.noBadNoisy = true, true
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
	futility := f.staticEval + quiescenceMargin
	return futility+pos.Captured(m).Value()*victimValuePercent/100 <= alpha && !givesCheck(pos, m) ||
		futility <= alpha && !pos.ExchangeWins(m, 1)
}
