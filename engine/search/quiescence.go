package search

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/eval"
)

// quiesce plays out captures until the position is quiet enough to evaluate.
// beyond counts the plies since the main search ended.
func (s *Searcher) quiesce(ply, beyond, alpha, beta int) int {
	f := s.frame(ply)
	pos := &f.pos
	if score, over := s.decided(f, ply); over || s.stopped {
		return score
	}
	if ply >= maxPly || beyond >= quiescenceMaxPlies {
		return s.evaluator.Score(pos)
	}
	principal := beta-alpha > 1
	var known memo
	s.evaluate(f)
	s.table.recall(&known, pos.Hash(), ply)
	if !principal && known.settles(beta) {
		return known.score
	}

	found := memo{score: -infinity, bound: atMost, principal: known.principal}
	if !pos.InCheck() {
		if pieces(pos) == 0 && pos.CountMoves() == 0 {
			return draw
		}
		// The side to move may stand pat: it need not capture.
		if found.score = known.refine(f.static); found.score >= beta {
			return found.score
		}
	}
	s.searchCaptures(ply, beyond, max(alpha, found.score), beta, &found)
	if found.score >= beta {
		found.bound = atLeast
	}
	if !s.stopped {
		s.table.store(pos.Hash(), ply, &found)
	}
	return found.score
}

// searchCaptures raises found to the best capture, or in check the best evasion.
func (s *Searcher) searchCaptures(ply, beyond, alpha, beta int, found *memo) {
	f := s.frame(ply)
	pos := &f.pos
	// In three-check a check is as forcing as a capture, and may end the game.
	checksCount := s.threeCheck && (beyond < 2 || pos.ChecksLeft(pos.Turn()) == 1)
	narrow := !pos.InCheck() && !checksCount
	p := picker{ply: ply, noQuiets: narrow, noLosers: narrow}
	f.following = &s.history.unused
	searched := 0
	for m := s.pick(&p); m != chess.NoMove; m = s.pick(&p) {
		if found.score > -mateBound {
			forcing := checksCount && givesCheck(pos, m)
			if s.overlooks(ply, m) || !forcing && s.skipsCapture(&p, m, searched, alpha) {
				continue
			}
		}
		searched++
		child := s.descend(ply, m)
		score := -s.quiesce(ply+1, beyond+1, -beta, -alpha)
		s.ascend()
		if s.stopped {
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
		if found.score > -mateBound && !checksCount {
			p.noQuiets, p.noLosers = true, true
		}
	}
	if found.score == -infinity {
		found.score = ply - mate
	}
}

// skipsCapture reports whether a move is unlikely to change the score.
func (s *Searcher) skipsCapture(p *picker, m chess.Move, searched, alpha int) bool {
	f := s.frame(p.ply)
	pos := &f.pos
	switch {
	case p.stage != stageGoodNoisy:
		return true
	case pos.InCheck(), m.Promotion() != chess.NoKind, m.To() == s.frame(p.ply-1).move.To():
		return false
	case searched >= quiescenceMaxMoves:
		return true
	}
	hope := f.static + quiescenceMargin
	return hope+eval.Values[pos.Captured(m)&7]*victimRealism/100 <= alpha && !givesCheck(pos, m) ||
		hope <= alpha && !exchangeWins(pos, m, 1)
}
