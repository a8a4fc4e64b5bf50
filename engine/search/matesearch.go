package search

import (
	"github.com/dchess/dchess/engine/chess"
)

// Longer mates than shortmates.go can afford are sought by effort, not by depth. An
// attacking move costs more the more replies and flight squares it leaves, so
// checks and zugzwangs are followed far. Every defence is tried, so a mate is
// proved, though it need not be the shortest: the search goes on for a shorter.

// mateSearch is how far a search has come with that.
type mateSearch struct {
	effort int // the next to try
	spent  int // nodes
	plies  int // the longest mate that would be an improvement
	until  int // the node count at which to break off

	score int // of the mate found, or 0
	line  line
}

const (
	// Sizing up mateMovesPerNode attacks takes about as long as a node of the search, and counts as one.
	mateMovesPerNode = 8
	mateMaxPlies     = 31
	mateMaxEffort    = 2000
)

// searchForMate goes on with the mate search, if it has had less than its share of the nodes.
func (w *worker) searchForMate() {
	ms, best := &w.mateSearch, w.roots[0].score
	if !w.isMain || w.nodes < mateMinNodes || w.proved > 0 || w.mateIsKnown || best <= -mateBound || w.goal != chess.GoalMate {
		return
	}
	// Once the game is won, the nodes are not missed.
	winning := min(max(best-mateAheadScore, 0)*100/max(mateWonScore-mateAheadScore, 1), 100)
	share := min(matePercent+(mateWonPercent-matePercent)*winning/100, 99)
	ms.plies = min(mate-max(best, ms.score)-2, mateMaxPlies)
	start := w.nodes
	ms.until = start + (start-ms.spent)*share/(100-share) - ms.spent
	for ms.plies > 0 && !w.mateSearchIsOver() && ms.effort <= mateMaxEffort {
		if w.attack(0, ms.effort) {
			ms.line = w.frame(0).line
			ms.score, ms.plies = mate-ms.line.length, ms.line.length-2
		} else if !w.mateSearchIsOver() {
			ms.effort += mateEffortStep
		}
	}
	ms.spent += w.nodes - start
	if ms.score != 0 && ms.score > best {
		at := w.rootIndex(ms.line.moves[0])
		w.roots[at].score, *w.roots[at].line, w.roots[at].tbMate = ms.score, ms.line, false
		w.moveUp(w.roots[at], at, 0)
	}
}

// improve returns a first move's score and the rest of its line, or the mate search's if that is better.
func (ms *mateSearch) improve(m chess.Move, score int, rest *line) int {
	if ms.score == 0 || ms.line.moves[0] != m || score > ms.score {
		return score
	}
	rest.setAfterFirst(&ms.line)
	return ms.score
}

// mateSearchHash keeps what the mate search stores in the table apart from scores, and from
// the failures of earlier ones, which may have wanted shorter mates.
func (w *worker) mateSearchHash(pos *chess.Position) uint64 {
	const salt = 0x6a09e667f3bcc909
	return pos.Hash() ^ salt*(uint64(w.tt.generation)+1)
}

func (w *worker) mateSearchIsOver() bool { return w.stopped || w.nodes >= w.mateSearch.until }

// attack leaves a mate in the frame's line, if it finds one within the effort.
func (w *worker) attack(ply, effort int) bool {
	f := w.frame(ply)
	hash := w.mateSearchHash(&f.pos)
	var failed ttEntry
	if w.tt.probe(&failed, hash, 0); failed.bound != 0 && failed.score >= effort {
		return false
	}
	p := picker{end: w.listAttacks(ply, effort)}
	for p.next < p.end && !w.mateSearchIsOver() {
		m := p.takeBest(f)
		child := w.makeMove(ply, m)
		mates := w.defend(ply+1, effort)
		if w.unmakeMove(); mates {
			f.line.set(m, &child.line)
			f.killer = m
			return true
		}
	}
	if !w.mateSearchIsOver() {
		w.tt.store(hash, 0, &ttEntry{score: effort, bound: upperBound})
	}
	return false
}

// listAttacks ranks the moves that the effort can pay for, and returns how many there are.
func (w *worker) listAttacks(ply, effort int) (count int) {
	f := w.frame(ply)
	for i, m := range f.pos.LegalMoves(f.moves[:0]) {
		if i%mateMovesPerNode == mateMovesPerNode-1 {
			w.countNode()
		}
		if ply == 0 && w.rootIndex(m) < 0 {
			continue
		}
		next := f.pos
		next.Play(m)
		cost, replies := 0, next.CountMoves()
		if replies > 0 || !next.InCheck() {
			if cost = attackCost(&next, replies); replies == 0 || cost > effort || ply+2 >= w.mateSearch.plies {
				continue
			}
			if m == f.killer {
				cost = 1
			}
		}
		f.moves[count], f.ranks[count] = m, int32(-cost)<<indexBits|int32(count)
		count++
	}
	return count
}

func attackCost(after *chess.Position, replies int) int {
	cost := mateMoveCost + logarithms[replies]*mateReplyCost/32
	for s := range kingNeighbours(after, after.Turn()).Squares() {
		if !isAttacked(after, after.Turn(), s) {
			cost += mateFlightCost
		}
	}
	return cost
}

// defend reports whether every move is mated, and leaves the longest in the frame's line.
func (w *worker) defend(ply, effort int) bool {
	f := w.frame(ply)
	if _, over := w.terminalScore(f, ply); over {
		return f.pos.IsCheckmate()
	}
	replies := f.pos.CountMoves()
	effort -= attackCost(&f.pos, replies)
	hash := w.mateSearchHash(&f.pos)
	var entry ttEntry
	w.tt.probe(&entry, hash, 0)
	p := picker{end: replies}
	for i, m := range f.pos.LegalMoves(f.moves[:0]) {
		f.ranks[i] = int32(defenceRank(f, m, entry.move))<<indexBits | int32(i)
	}
	for p.next < p.end {
		m := p.takeBest(f)
		child := w.makeMove(ply, m)
		_, over := w.terminalScore(child, ply+1)
		mated := !over && !w.mateSearchIsOver() && w.attack(ply+1, effort)
		if w.unmakeMove(); !mated {
			f.killer = m
			w.tt.store(hash, 0, &ttEntry{move: m})
			return false
		}
		if child.line.length >= f.line.length {
			f.line.set(m, &child.line)
		}
	}
	return true
}

// defenceRank puts first the moves that are likeliest to escape, or to end the attack soonest.
func defenceRank(f *frame, m, ttMove chess.Move) int {
	if m == ttMove {
		return infinity
	}
	rank := f.pos.Captured(m).Value() + m.Promotion().Value()
	if m == f.killer {
		rank += killerDefenceBonus
	}
	if m.From() == f.pos.King(f.pos.Turn()) {
		rank += kingDefenceBonus
	}
	if givesCheck(&f.pos, m) {
		rank += checkDefenceBonus
	}
	return rank
}
