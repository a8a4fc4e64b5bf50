package search

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

// The main search prunes the quiet sacrifices that puzzles are made of. Short
// mates are cheap enough to look for with no pruning at all.

// proofSchedule says after how many nodes each length of mate is looked for:
// late enough that the proof is a small part of the work.
var proofSchedule = [...]struct{ nodes, plies int }{{2000, 3}, {120_000, 5}}

// proveShortMates runs the next proof that is due, and puts the moves that mate first.
func (s *Searcher) proveShortMates() {
	if s.proofsDone == len(proofSchedule) || s.nodes < proofSchedule[s.proofsDone].nodes || s.handicap.Oversight > 0 {
		return
	}
	plies := proofSchedule[s.proofsDone].plies
	s.proofsDone++
	for i := s.proved; i < len(s.roots); i++ {
		root := s.roots[i]
		if !s.forcesMate(0, root.move, plies) {
			continue
		}
		root.line.set(root.move, &s.frame(1).line)
		root.score = mate - root.line.length
		rank := slices.IndexFunc(s.roots[:s.proved], func(r rootMove) bool { return r.score < root.score })
		if rank < 0 {
			rank = s.proved
		}
		s.promote(root, i, rank)
		s.proved++
	}
}

// forcesMate reports whether m mates within plies, whatever the defence. It
// leaves the longest defence in the next frame's line.
func (s *Searcher) forcesMate(ply int, m chess.Move, plies int) bool {
	if s.stopped || plies == 1 && !givesCheck(&s.frame(ply).pos, m) {
		return false
	}
	f := s.descend(ply, m)
	defer s.ascend()
	if score, over := s.decided(f, ply+1); over {
		return score < draw
	}
	defences := f.pos.LegalMoves(f.moves[:0])
	if len(defences) == 0 || plies == 1 {
		return len(defences) == 0 && f.pos.InCheck()
	}
	for _, defence := range defences {
		if s.stopped {
			return false
		}
		next := s.descend(ply+1, defence)
		mated := s.findsMate(ply+2, plies-2)
		s.ascend()
		if !mated {
			return false
		}
		if next.line.length >= f.line.length {
			f.line.set(defence, &next.line)
		}
	}
	return true
}

// findsMate leaves the shortest mate within plies in the frame's line, if there is one.
func (s *Searcher) findsMate(ply, plies int) bool {
	f := s.frame(ply)
	if _, over := s.decided(f, ply); over {
		return false
	}
	moves := f.pos.LegalMoves(f.moves[:0])
	for length := 1; length <= plies; length += 2 {
		for _, m := range moves {
			if s.forcesMate(ply, m, length) {
				f.line.set(m, &s.frame(ply+1).line)
				return true
			}
		}
	}
	return false
}
