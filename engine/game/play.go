package game

import "github.com/dchess/dchess/engine/chess"

// Play makes m the main continuation of the current position and goes there.
// Any other continuation stays as a variation. m may be chess.NullMove, except
// in check.
//
// Play runs past a draw that nobody claimed, as recorded games do. To stop at
// one, ask Outcome first.
func (g *Game) Play(m chess.Move) error {
	if err := g.admit(m); err != nil {
		return err
	}
	node := g.current.detach(m)
	if node == nil {
		node = g.newNode(m)
	}
	g.current.prepend(node)
	g.enter(node)
	return nil
}

// PlayText plays a move from the record of a game, in any spelling that
// a [chess.MoveReader] reads there, and returns the reader's warning.
func (g *Game) PlayText(text string) (warning string, err error) {
	return g.playText(text, 0)
}

func (g *Game) playText(text string, language chess.Language) (warning string, err error) {
	m, warning, err := chess.MoveReader{Language: language, InRecord: true}.Move(&g.position, text)
	if err == nil {
		err = g.Play(m)
	} else if g.isFinal() {
		err = ErrOver
	}
	if err != nil {
		return "", err
	}
	return warning, nil
}

// Branch adds m as the last alternative at the current position and goes
// there. Unlike Play, it leaves the main line as it is.
func (g *Game) Branch(m chess.Move) error {
	if err := g.admit(m); err != nil {
		return err
	}
	node := g.newNode(m)
	g.current.append(node)
	g.enter(node)
	return nil
}

// AddVariation adds a line that starts at the current position, and stays
// there. If it cannot be played to its end, nothing is added.
func (g *Game) AddVariation(line ...chess.Move) error {
	fork, last := g.current, g.current.last
	defer g.GoTo(fork)
	for _, m := range line {
		if err := g.Branch(m); err != nil {
			fork.cutAfter(last)
			return err
		}
	}
	return nil
}

// Truncate drops every move that follows the current position.
func (g *Game) Truncate() { g.current.cutAfter(nil) }

// admit says why m cannot be played, if it cannot.
func (g *Game) admit(m chess.Move) error {
	legal := m != chess.NullMove && g.position.IsLegal(m)
	switch {
	case g.endedAt == g.current, !legal && g.isFinal():
		return ErrOver
	case !legal && (m != chess.NullMove || g.position.InCheck()):
		return ErrIllegal
	case g.Ply() == MaxPlies:
		return ErrTooLong
	}
	return nil
}

// newNode takes nodes from blocks, so that a long game costs few allocations.
func (g *Game) newNode(m chess.Move) *Node {
	const block = 64
	if len(g.spare) == 0 {
		g.Grow(block)
	}
	node := &g.spare[0]
	g.spare = g.spare[1:]
	node.parent, node.move, node.ply = g.current, m, g.current.ply+1
	return node
}

// enter steps to a child of the current node.
func (g *Game) enter(child *Node) {
	g.current = child
	g.moves = append(g.moves, child.move)
	g.advance(child.move)
}

// advance plays m on the board and records all that goes with it but the move.
func (g *Game) advance(m chess.Move) {
	g.noteOverrun()
	g.taken = append(g.taken, g.position.Captured(m))
	g.hashes = append(g.hashes, g.position.Hash())
	g.position.Play(m)
	if len(g.hashes)%snapshotInterval == 0 {
		g.snapshots = append(g.snapshots, g.position)
	}
}
