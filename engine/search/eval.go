package search

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/endgame"
	"github.com/dchess/dchess/engine/internal/nnue"
)

const correctionBits = 12

// correctionHistory records by how much searches have disagreed with the evaluation,
// by the side to move: for each pawn structure, each side's placing of its pieces,
// the placing of the minor pieces, and each pair of last moves.
type correctionHistory struct {
	pawns, white, black, minors, moves [1 << correctionBits][2]historyScore
}

func (w *worker) corrections(ply int) (pawns, white, black, minors, moves *historyScore) {
	c, pos := &w.history.corrections, &w.frame(ply).pos
	last, earlier := chess.Bitboard(w.frame(ply-1).move), chess.Bitboard(w.frame(ply-2).move)
	// Odd multipliers spread a set of squares over the top bits.
	const first, second, shift = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 64 - correctionBits
	mix := func(a, b chess.Bitboard) chess.Bitboard { return (a^a>>32)*first + (b^b>>32)*second }
	us, allPawns, straight := pos.Turn(), pos.ByKind(chess.Pawn), pos.ByKind(chess.Rook)|pos.ByKind(chess.King)
	whites, blacks := pos.ByColour(chess.White), pos.ByColour(chess.Black)
	minor := pos.ByKind(chess.Knight) | pos.ByKind(chess.Bishop) | pos.ByKind(chess.King)
	return &c.pawns[mix(whites&allPawns, blacks&allPawns)>>shift][us],
		&c.white[mix(whites&^allPawns, whites&straight)>>shift][us],
		&c.black[mix(blacks&^allPawns, blacks&straight)>>shift][us],
		&c.minors[mix(whites&minor, blacks&minor)>>shift][us],
		&c.moves[mix(last, earlier)>>shift][us]
}

// evaluate sets the frame's static score: the network's, faded and corrected.
func (w *worker) evaluate(ply int) {
	f := w.frame(ply)
	pos := &f.pos
	if pos.InCheck() {
		f.staticEval, f.correction = noScore, 0
		return
	}
	pawns, white, black, minors, moves := w.corrections(ply)
	score, known := w.tt.probeEval(pos.Hash())
	if !known {
		score = w.evaluator.Score(pos)
		w.tt.storeEval(pos.Hash(), score)
	}
	if sign := int(f.tbResult); sign != 0 {
		score = sign * (max(sign*score, 0) + knownWinBonus)
	}
	score = score * max(fadePlies-pos.HalfmoveClock(), 0) / fadePlies
	correction := (int(*pawns) + int(*white) + int(*black) + int(*minors) + int(*moves)) / correctionDivisor
	if isTextbookDraw(pos, score+correction) {
		correction = 0 // it was learned from like positions that are won
	}
	f.staticEval, f.correction = min(max(score+correction, -nnue.MaxScore), nnue.MaxScore), max(correction, -correction)
}

// isTextbookDraw reports whether the side that a score favours is known not to win.
func isTextbookDraw(pos *chess.Position, score int) bool {
	leader := pos.Turn()
	if score < 0 {
		leader = leader.Other()
	}
	return endgame.Drawn(pos, leader)
}

// updateCorrections learns from a finished node whose result says that its static score was off.
func (w *worker) updateCorrections(n *node, b bound) {
	f := n.frame
	diff := n.best - f.staticEval
	if f.pos.InCheck() || n.bestMove != chess.NoMove && !isQuiet(&f.pos, n.bestMove) ||
		b == lowerBound && diff <= 0 || b == upperBound && diff >= 0 {
		return
	}
	bonus := min(max(diff*n.depth*correctionRate, -correctionMaxBonus), correctionMaxBonus)
	pawns, white, black, minors, moves := w.corrections(n.ply)
	pawns.add(bonus)
	white.add(bonus)
	black.add(bonus)
	minors.add(bonus)
	moves.add(bonus)
}
