package search

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

// Longer mates than proof.go can afford are hunted by effort, not by depth. An
// attacking move costs more the more replies and flight squares it leaves, so
// checks and zugzwangs are followed far. Every defence is tried, so a mate is
// proved, though it need not be the shortest: the hunt goes on for a shorter.

// hunt is how far a search has come with that.
type hunt struct {
	effort int // the next to try
	spent  int // nodes
	plies  int // the longest mate that would be news
	until  int // the node count at which to break off

	score int // of the mate found, or 0
	line  line
}

const (
	// Sizing up huntMovesPerNode attacks takes about as long as a node of the search, and counts as one.
	huntMovesPerNode = 8
	huntMaxPlies     = 31
	huntMaxEffort    = 2000
)

// huntMate goes on with the hunt, if it has had less than its share of the nodes.
func (w *worker) huntMate() {
	h, best := &w.hunt, w.roots[0].score
	if !w.leader || w.nodes < huntMinNodes || w.proved > 0 || w.mateIsKnown || best <= -mateBound || w.handicap.Oversight > 0 || w.goal != chess.GoalMate {
		return
	}
	// Once the game is won, the nodes are not missed.
	won := min(max(best-huntHopeScore, 0)*100/max(huntWonScore-huntHopeScore, 1), 100)
	share := min(huntPercent+(huntWonPercent-huntPercent)*won/100, 99)
	h.plies = min(mate-max(best, h.score)-2, huntMaxPlies)
	began := w.nodes
	h.until = began + (began-h.spent)*share/(100-share) - h.spent
	for h.plies > 0 && !w.huntIsOver() && h.effort <= huntMaxEffort {
		if w.attack(0, h.effort) {
			h.line = w.frame(0).line
			h.score, h.plies = mate-h.line.length, h.line.length-2
		} else if !w.huntIsOver() {
			h.effort += huntStep
		}
	}
	h.spent += w.nodes - began
	if h.score != 0 && h.score > best {
		at := slices.IndexFunc(w.roots, func(r rootMove) bool { return r.move == h.line.moves[0] })
		w.roots[at].score, *w.roots[at].line, w.roots[at].settled = h.score, h.line, false
		w.promote(w.roots[at], at, 0)
	}
}

// improve returns a first move's score and the rest of its line, or the hunt's if that is better.
func (h *hunt) improve(m chess.Move, score int, rest *line) int {
	if h.score == 0 || h.line.moves[0] != m || score > h.score {
		return score
	}
	rest.setAfterFirst(&h.line)
	return h.score
}

// huntHash keeps what the hunt stores in the table apart from scores, and from
// the failures of earlier hunts, which may have wanted shorter mates.
func (w *worker) huntHash(pos *chess.Position) uint64 {
	const salt = 0x6a09e667f3bcc909
	return pos.Hash() ^ salt*(uint64(w.table.generation)+1)
}

func (w *worker) huntIsOver() bool { return w.stopped || w.nodes >= w.hunt.until }

// attack leaves a mate in the frame's line, if it finds one within the effort.
func (w *worker) attack(ply, effort int) bool {
	f := w.frame(ply)
	hash := w.huntHash(&f.pos)
	var failed memo
	if w.table.recall(&failed, hash, 0); failed.bound != 0 && failed.score >= effort {
		return false
	}
	p := picker{end: w.listAttacks(ply, effort)}
	for p.next < p.end && !w.huntIsOver() {
		m := p.takeBest(f)
		child := w.descend(ply, m)
		mates := w.defend(ply+1, effort)
		if w.ascend(); mates {
			f.line.set(m, &child.line)
			f.killer = m
			return true
		}
	}
	if !w.huntIsOver() {
		w.table.store(hash, 0, &memo{score: effort, bound: atMost})
	}
	return false
}

// listAttacks ranks the moves that the effort can pay for, and returns how many there are.
func (w *worker) listAttacks(ply, effort int) (count int) {
	f := w.frame(ply)
	for i, m := range f.pos.LegalMoves(f.moves[:0]) {
		if i%huntMovesPerNode == huntMovesPerNode-1 {
			w.countNode()
		}
		if ply == 0 && !slices.ContainsFunc(w.roots, func(r rootMove) bool { return r.move == m }) {
			continue
		}
		next := f.pos
		next.Play(m)
		cost, replies := 0, next.CountMoves()
		if replies > 0 || !next.InCheck() {
			if cost = attackCost(&next, replies); replies == 0 || cost > effort || ply+2 >= w.hunt.plies {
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
	cost := huntMoveCost + logarithms[replies]*huntReplyCost/32
	for s := range doors(after, after.Turn()).Squares() {
		if !isBarred(after, after.Turn(), s) {
			cost += huntFlightCost
		}
	}
	return cost
}

// defend reports whether every move is mated, and leaves the longest in the frame's line.
func (w *worker) defend(ply, effort int) bool {
	f := w.frame(ply)
	if _, over := w.decided(f, ply); over {
		return f.pos.IsCheckmate()
	}
	replies := f.pos.CountMoves()
	effort -= attackCost(&f.pos, replies)
	hash := w.huntHash(&f.pos)
	var known memo
	w.table.recall(&known, hash, 0)
	p := picker{end: replies}
	for i, m := range f.pos.LegalMoves(f.moves[:0]) {
		f.ranks[i] = int32(defenceRank(f, m, known.move))<<indexBits | int32(i)
	}
	for p.next < p.end {
		m := p.takeBest(f)
		child := w.descend(ply, m)
		_, over := w.decided(child, ply+1)
		mated := !over && !w.huntIsOver() && w.attack(ply+1, effort)
		if w.ascend(); !mated {
			f.killer = m
			w.table.store(hash, 0, &memo{move: m})
			return false
		}
		if child.line.length >= f.line.length {
			f.line.set(m, &child.line)
		}
	}
	return true
}

// defenceRank puts first the moves that are likeliest to escape, or to end the attack soonest.
func defenceRank(f *frame, m, remembered chess.Move) int {
	if m == remembered {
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
