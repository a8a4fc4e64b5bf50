package game

// MainLineEnd returns how the game stands at the end of its main line, and how
// many half-moves that is. It changes nothing, not even for a moment.
func (g *Game) MainLineEnd() (outcome Outcome, plies int) {
	end := &g.root
	for end.next != nil {
		end = end.next
	}
	switch end {
	case g.endedAt:
		return g.ending, int(end.ply)
	case g.current:
		return g.Outcome(), int(end.ply)
	}
	replay := New(g.start)
	replay.Grow(int(end.ply))
	for n := g.root.next; n != nil; n = n.next {
		replay.enter(replay.newNode(n.move))
	}
	return replay.Outcome(), int(end.ply)
}
