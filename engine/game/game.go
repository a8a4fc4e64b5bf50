// Package game turns positions into a game: a tree of moves with comments and
// glyphs, a place in it that can go back and forth, an outcome and a clock.
package game

import (
	"iter"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/plaintext"
)

// MaxPlies is the most half-moves that one line of a game may hold.
const MaxPlies = 2000

// The reasons that a Game has to refuse a move.
var (
	ErrTooLong error = plaintext.Error("A game may be at most 2,000 half-moves long. Start from a later position to go on.")
	ErrOver    error = plaintext.Error("The game is already over, so no move can follow.")
	ErrIllegal error = plaintext.Error("That move is not legal in this position.")
)

// inlinePlies is the room that comes with a Game: a move and its reply.
const inlinePlies = 2

// A Game is a tree of moves and a current place in it. Make one with New and
// do not copy it. It is not safe for concurrent use.
type Game struct {
	// ClaimDraws makes a third repetition and fifty moves end the game only when
	// claimed, as over the board. See [Game.ClaimDraw].
	ClaimDraws bool

	start, position chess.Position
	root            Node
	current         *Node

	// One entry for each half-move from the start to current.
	moves  []chess.Move
	hashes []uint64     // of the position before the move
	taken  []chess.Kind // by the move

	snapshots []chess.Position // after every snapshotInterval of those moves
	spare     []Node           // allocated but not yet in the tree

	ending  Outcome // declared by the players or the clock, not the board
	endedAt *Node
	overrun overrun

	inline struct {
		nodes  [inlinePlies]Node
		hashes [inlinePlies]uint64
		moves  [inlinePlies]chess.Move
		taken  [inlinePlies]chess.Kind
	}
}

// New returns a game with no moves that begins at start.
func New(start chess.Position) *Game {
	g := &Game{start: start, position: start}
	g.current = &g.root
	g.spare = g.inline.nodes[:]
	g.hashes, g.moves, g.taken = g.inline.hashes[:0], g.inline.moves[:0], g.inline.taken[:0]
	return g
}

// Grow makes room for that many more half-moves at once, which saves
// allocations when their number is known.
func (g *Game) Grow(plies int) {
	plies = min(plies, MaxPlies)
	if plies <= len(g.spare) {
		return
	}
	g.spare = make([]Node, plies)
	g.moves = slices.Grow(g.moves, plies)
	g.hashes = slices.Grow(g.hashes, plies)
	g.taken = slices.Grow(g.taken, plies)
	g.snapshots = slices.Grow(g.snapshots, (g.Ply()+plies)/snapshotInterval-len(g.snapshots))
}

// Start returns the position that the game began from. Do not change it.
func (g *Game) Start() *chess.Position { return &g.start }

// Position returns the current position. It follows the game as moves are
// played and undone, so copy it to keep it or to play on it.
func (g *Game) Position() *chess.Position { return &g.position }

// Moves returns the moves from the start to the current position. The slice is
// the game's own, and holds until the game next moves.
func (g *Game) Moves() []chess.Move { return slices.Clip(g.moves) }

// Line returns Moves followed by the moves that are left to redo.
func (g *Game) Line() []chess.Move {
	line := g.Moves()
	for n := g.current.next; n != nil; n = n.next {
		line = append(line, n.move)
	}
	return line
}

// Hashes returns the hashes of the positions before the current one, oldest
// first, as a search wants them. The slice holds until the game next moves.
func (g *Game) Hashes() []uint64 { return slices.Clip(g.hashes) }

// Captures yields the pieces that one side has taken so far, in order.
func (g *Game) Captures(by chess.Colour) iter.Seq[chess.Kind] {
	return func(yield func(chess.Kind) bool) {
		for ply := int(by ^ g.start.Turn()); ply < len(g.taken); ply += 2 {
			if g.taken[ply] != chess.NoKind && !yield(g.taken[ply]) {
				return
			}
		}
	}
}
