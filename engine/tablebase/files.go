package tablebase

import (
	"cmp"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/syzygy"
)

func (t *Tables) probeFiles(pos *chess.Position) (Result, bool) {
	wdl, ok := t.wdl(pos)
	if result := Result(wdl / syzygy.Win); ok && (result == Draw || pos.HalfmoveClock() == 0) {
		return result, true
	}
	return Draw, false
}

func (t *Tables) solveFiles(pos *chess.Position) (Verdict, bool) {
	wdl, ok := t.checkedWDL(pos)
	switch {
	case !ok:
		return Verdict{}, false
	case wdl == syzygy.Draw || pos.CountMoves() == 0:
		return Verdict{Result: winner(wdl)}, true
	}
	d, measured := t.dtz(pos, wdl)
	v := Verdict{Result: winner(wdl), Distance: d.Plies, Rounded: d.Rounded}
	switch {
	case isCursed(wdl):
		v.Result, v.Cursed = Draw, v.Result
		return v, true
	case pos.HalfmoveClock() == 0:
		return v, true
	case !measured, d.Rounded && d.Plies == timeLeft(pos):
		return Verdict{}, false
	}
	return v.timed(pos), true
}

// winner returns the result as if there were no fifty-move rule.
func winner(wdl syzygy.WDL) Result { return Result(cmp.Compare(wdl, syzygy.Draw)) }

func isCursed(wdl syzygy.WDL) bool { return wdl == syzygy.CursedWin || wdl == syzygy.BlessedLoss }

// wdl returns the result as if the fifty-move counter were at zero.
func (t *Tables) wdl(pos *chess.Position) (best syzygy.WDL, ok bool) {
	moves := pos.CountMoves()
	if !t.needsFiles(pos) || moves == 0 || pos.InsufficientMaterial() {
		return syzygy.WDL(builtInResult(pos)) * syzygy.Win, true
	}
	var (
		room [maxMoves]chess.Move
		next chess.Position // inside the loop it would move to the heap
	)
	best, ok = syzygy.Loss, true
	for _, m := range pos.NoisyMoves(room[:0]) {
		if pos.Captured(m) == chess.NoKind {
			continue
		}
		next = after(pos, m)
		reply, known := t.wdl(&next)
		if known && reply == syzygy.Loss {
			return syzygy.Win, true
		}
		best, ok, moves = max(best, -reply), ok && known, moves-1
	}
	// If en passant is the only move, the file would have a stalemate.
	if moves == 0 || !ok {
		return best, ok
	}
	stored, ok := t.files.WDL(pos)
	return max(best, stored), ok
}

// checkedWDL also holds the result against those of the moves. They lie elsewhere
// in the files, so this finds damage in one too large for its checksum to be read.
func (t *Tables) checkedWDL(pos *chess.Position) (syzygy.WDL, bool) {
	if pos.CastlingRights() != 0 {
		return 0, false
	}
	wdl, ok := t.wdl(pos)
	if !ok || pos.CountMoves() == 0 {
		return wdl, ok
	}
	var room [maxMoves]chess.Move
	least, most := Loss, Loss
	for _, m := range pos.LegalMoves(room[:0]) {
		next := after(pos, m)
		if reply, known := t.wdl(&next); known {
			least = max(least, -winner(reply))
		} else {
			most = Win
		}
	}
	if winner(wdl) < least || winner(wdl) > max(least, most) {
		t.files.Distrust(pos)
		return 0, false
	}
	return wdl, true
}

// dtz returns the distance of a position that is no draw and has a move.
func (t *Tables) dtz(pos *chess.Position, wdl syzygy.WDL) (syzygy.Distance, bool) {
	if wdl > syzygy.Draw {
		if wins, known := t.zeroingKeeps(pos, wdl); wins {
			return zeroingDistance(wdl), true
		} else if !known {
			return syzygy.Distance{}, false
		}
	}
	if _, enPassant := pos.EnPassant(); !enPassant {
		if d, ok := t.files.DTZ(pos, wdl); !ok || d.Plies != 0 {
			return d, ok
		}
	}
	return t.dtzByMoves(pos, wdl)
}

// zeroingKeeps reports whether a capture or a pawn move has that result.
func (t *Tables) zeroingKeeps(pos *chess.Position, wdl syzygy.WDL) (keeps, ok bool) {
	var room [maxMoves]chess.Move
	ok = true
	for _, m := range pos.LegalMoves(room[:0]) {
		if !isZeroing(pos, m) {
			continue
		}
		next := after(pos, m)
		reply, known := t.wdl(&next)
		if known && -reply == wdl {
			return true, true
		}
		ok = ok && known
	}
	return false, ok
}

func zeroingDistance(wdl syzygy.WDL) syzygy.Distance {
	if isCursed(wdl) {
		return syzygy.Distance{Plies: fiftyMoves + 1}
	}
	return syzygy.Distance{Plies: 1}
}

// dtzByMoves is the least distance of a winning move, or the greatest of a losing one.
func (t *Tables) dtzByMoves(pos *chess.Position, wdl syzygy.WDL) (best syzygy.Distance, ok bool) {
	var (
		room [maxMoves]chess.Move
		next chess.Position
	)
	for _, m := range pos.LegalMoves(room[:0]) {
		next = after(pos, m)
		result, d, known := t.judgeMove(&next)
		if !known {
			return syzygy.Distance{}, false
		}
		if result != winner(wdl) {
			continue
		}
		// A rounded distance lies between its own number and the next.
		if best.Plies == 0 || int(result)*cmp.Or(d.Plies-best.Plies, order(d.Rounded)-order(best.Rounded)) < 0 {
			best = d
		}
	}
	return best, best.Plies != 0
}

func order(b bool) int {
	if b {
		return 1
	}
	return 0
}

// judgeMove returns the result of the move that led to next, with no fifty-move
// rule, and its distance, of which it is the first half-move. If a table is
// missing they are the least that they could be.
func (t *Tables) judgeMove(next *chess.Position) (_ Result, d syzygy.Distance, ok bool) {
	reply, ok := t.wdl(next)
	switch {
	case !ok:
		return Loss, d, false
	case reply == syzygy.Draw:
	case next.HalfmoveClock() == 0 || next.CountMoves() == 0:
		d = zeroingDistance(reply)
	default:
		if d, ok = t.dtz(next, reply); !ok {
			d = zeroingDistance(reply)
		}
		d.Plies++
	}
	return -winner(reply), d, ok
}

// bestMovesByFiles is [Tables.BestMoves] where the files are needed.
func (t *Tables) bestMovesByFiles(pos *chess.Position, history []uint64, moves []chess.Move) []chess.Move {
	wdl, ok := t.checkedWDL(pos)
	if !ok {
		return moves
	}
	if wdl == syzygy.Win {
		// The file's own number may be rounded below that of every move.
		quickest := zeroingDistance(wdl)
		if wins, _ := t.zeroingKeeps(pos, wdl); !wins {
			quickest, ok = t.dtzByMoves(pos, wdl)
		}
		if ok && quickest.Plies <= timeLeft(pos) {
			isWithin := func(next chess.Position, plies int) bool {
				result, d, ok := t.judgeMove(&next)
				return ok && result == Win && d.Plies <= plies
			}
			isQuickest := func(next chess.Position) bool { return isWithin(next, quickest.Plies) }
			return win{isQuickest: isQuickest, isWithin: isWithin}.appendMoves(moves, pos, history)
		}
	}
	// What remains is to keep a cursed win or a draw, or to reach the fifty moves.
	if held := appendMoves(moves, pos, func(next chess.Position) bool {
		result, d, _ := t.judgeMove(&next)
		return result >= max(winner(wdl), Draw) || wdl < syzygy.Draw && d.Plies > timeLeft(pos)
	}); len(held) > len(moves) {
		return held
	}
	if wdl >= syzygy.BlessedLoss {
		return moves // a table is missing
	}
	return pos.LegalMoves(moves)
}
