package search

import "github.com/dchess/dchess/engine/chess"

// fiftyMoves is in half-moves. No position older than that can matter.
const fiftyMoves = 100

// path holds the hashes of the game's last positions and of the line being searched.
type path struct {
	hashes [fiftyMoves + maxPly + 2]uint64
	root   int
}

func (p *path) begin(history []uint64) {
	p.root = copy(p.hashes[:], history[max(len(history)-fiftyMoves, 0):])
}

func (p *path) visit(ply int, hash uint64) { p.hashes[p.root+ply] = hash }

// repeats reports a draw by repetition. Once is enough inside the search, as
// whoever could repeat once can again; the game's own positions must come twice.
func (p *path) repeats(ply, reversible int) bool {
	const shortestCycle = 4
	here, seen := p.root+ply, false
	for at := here - shortestCycle; at >= max(here-reversible, 0); at -= 2 {
		if p.hashes[at] == p.hashes[here] {
			if at > p.root || seen {
				return true
			}
			seen = true
		}
	}
	return false
}

// canRepeat reports whether the side to move can go back to a position of this search.
func (w *worker) canRepeat(ply int) bool {
	f := w.frame(ply)
	pos, us := &f.pos, f.pos.Turn()
	for back := 3; back <= min(f.reversible, ply-1); back += 2 {
		earlier := &w.frame(ply - back).pos
		moved := earlier.ByColour(us) ^ pos.ByColour(us)
		if moved.Count() != 2 || earlier.ByColour(us.Other()) != pos.ByColour(us.Other()) {
			continue
		}
		from, to := (moved & pos.ByColour(us)).First(), (moved &^ pos.ByColour(us)).First()
		if m := pos.MoveBetween(from, to, chess.NoKind); pos.IsLegal(m) {
			after := *pos
			if after.Play(m); after.Hash() == earlier.Hash() {
				return true
			}
		}
	}
	return false
}

// terminalScore returns the score of a position that is over, or as good as over, for
// a reason other than having no move.
func (w *worker) terminalScore(f *frame, ply int) (int, bool) {
	pos := &f.pos
	switch _, lost := pos.GoalReached(); {
	case lost:
		return ply - mate, true
	case pos.HalfmoveClock() >= fiftyMoves:
		if pos.InCheck() && pos.CountMoves() == 0 {
			return ply - mate, true
		}
		return draw, true
	case w.path.repeats(ply, f.reversible), pos.ByKind(chess.Pawn) == 0 && pos.InsufficientMaterial(), w.isKnownDraw(f):
		return draw, true
	case w.goal == chess.GoalHill && canReachHill(pos, pos.Turn()):
		f.setHillMove()
		return mate - ply - 1, true
	}
	return 0, false
}

// noMoveScore is the score of a position with no legal move.
func noMoveScore(pos *chess.Position, ply int) int {
	if pos.InCheck() {
		return ply - mate
	}
	return draw
}

// nonPawnPieces returns what the side to move has besides king and pawns. With few,
// it may well be in zugzwang or stalemate.
func nonPawnPieces(pos *chess.Position) chess.Bitboard {
	return pos.ByColour(pos.Turn()) &^ (pos.ByKind(chess.Pawn) | pos.ByKind(chess.King))
}
