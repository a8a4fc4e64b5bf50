package game

import "slices"

// snapshotInterval trades memory for the cost of going back: a position is
// rebuilt from the last snapshot before it, however long the game is.
const snapshotInterval = 16

// Root returns the node of the starting position. It has no move.
func (g *Game) Root() *Node { return &g.root }

// Current returns the node of the move that led to the current position.
func (g *Game) Current() *Node { return g.current }

// Ply returns the number of half-moves from the start to the current position.
func (g *Game) Ply() int { return len(g.moves) }

// Len returns Ply plus the number of half-moves that are left to redo.
func (g *Game) Len() int { return int(g.current.lineEnd().ply) }

// Undo goes back a half-move, which stays for Redo. It reports whether there
// was one.
func (g *Game) Undo() bool { return g.Seek(g.Ply() - 1) }

// Redo goes forward a half-move along the main continuation. It reports
// whether there was one.
func (g *Game) Redo() bool { return g.Seek(g.Ply() + 1) }

// Seek undoes or redoes moves until Ply is ply. Outside 0 to Len it reports
// false and stays where it is.
func (g *Game) Seek(ply int) bool {
	target := g.current
	for target != nil && int(target.ply) > ply {
		target = target.parent
	}
	for target != nil && int(target.ply) < ply {
		target = target.next
	}
	return g.GoTo(target)
}

// GoTo goes to the position after node's move, in whichever variation it is.
// For nil or a node of another game it reports false and stays where it is.
func (g *Game) GoTo(node *Node) bool {
	fork := commonAncestor(g.current, node)
	if fork == nil {
		return false
	}
	g.rewind(int(fork.ply))
	g.moves = slices.Grow(g.moves[:fork.ply], int(node.ply-fork.ply))[:node.ply]
	for n := node; n != fork; n = n.parent {
		g.moves[n.ply-1] = n.move
	}
	for _, m := range g.moves[len(g.hashes):] {
		g.advance(m)
	}
	g.current = node
	return true
}

// rewind sets the board to the nearest position at or before ply that is at
// hand, and forgets what advance recorded since.
func (g *Game) rewind(ply int) {
	if ply == len(g.hashes) {
		return
	}
	kept := ply / snapshotInterval
	g.snapshots = g.snapshots[:kept]
	g.hashes, g.taken = g.hashes[:kept*snapshotInterval], g.taken[:kept*snapshotInterval]
	if g.overrun.ply >= len(g.hashes) {
		g.overrun = overrun{}
	}
	if kept == 0 {
		g.position = g.start
	} else {
		g.position = g.snapshots[kept-1]
	}
}

func commonAncestor(a, b *Node) *Node {
	for a != b {
		if a == nil || b == nil {
			return nil
		}
		if a.ply > b.ply {
			a = a.parent
		} else {
			b = b.parent
		}
	}
	return a
}

// MainLineEnd returns how the game stands at the end of its main line, and how
// many half-moves that is. It changes nothing, not even for a moment.
func (g *Game) MainLineEnd() (outcome Outcome, plies int) {
	end := g.root.lineEnd()
	switch end {
	case g.endedAt:
		return g.ending, int(end.ply)
	case g.current:
		return g.Outcome(), int(end.ply)
	}
	replay := New(g.start)
	replay.ClaimDraws = g.ClaimDraws
	replay.Grow(int(end.ply))
	for n := g.root.next; n != nil; n = n.next {
		replay.enter(replay.newNode(n.move))
	}
	return replay.Outcome(), int(end.ply)
}
