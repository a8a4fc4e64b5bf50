package search

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/eval"
)

const correctionBits = 12

// corrections record by how much searches have disagreed with the evaluation,
// by the side to move: for each pawn structure, and each side's placing of its pieces.
type corrections struct {
	pawns, white, black [1 << correctionBits][2]tally
}

func (c *corrections) tallies(pos *chess.Position) (pawns, white, black *tally) {
	// Odd multipliers spread a set of squares over the top bits.
	const first, second, shift = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 64 - correctionBits
	mix := func(a, b chess.Bitboard) chess.Bitboard { return (a^a>>32)*first + (b^b>>32)*second }
	us, allPawns, straight := pos.Turn(), pos.ByKind(chess.Pawn), pos.ByKind(chess.Rook)|pos.ByKind(chess.King)
	w, b := pos.ByColour(chess.White), pos.ByColour(chess.Black)
	return &c.pawns[mix(w&allPawns, b&allPawns)>>shift][us],
		&c.white[mix(w&^allPawns, w&straight)>>shift][us],
		&c.black[mix(b&^allPawns, b&straight)>>shift][us]
}

// evaluate sets the frame's static score: the network's, faded and corrected.
func (w *worker) evaluate(f *frame) {
	pos := &f.pos
	if pos.InCheck() {
		f.static = noScore
		return
	}
	pawns, white, black := w.history.corrections.tallies(pos)
	score := w.evaluator.Score(pos)
	if sign := int(f.known); sign != 0 {
		score = sign * (max(sign*score, 0) + knownWinBonus)
	}
	score = score * max(fadePlies-pos.HalfmoveClock(), 0) / fadePlies
	score += (int(*pawns) + int(*white) + int(*black)) / correctionDivisor
	f.static = min(max(score, -eval.MaxScore), eval.MaxScore)
}

// correct learns from a finished node whose result says that its static score was off.
func (w *worker) correct(n *node, b bound) {
	f := n.frame
	miss := n.best - f.static
	if f.pos.InCheck() || n.bestMove != chess.NoMove && !isQuiet(&f.pos, n.bestMove) ||
		b == atLeast && miss <= 0 || b == atMost && miss >= 0 {
		return
	}
	change := min(max(miss*n.depth*correctionRate, -correctionMaxChange), correctionMaxChange)
	pawns, white, black := w.history.corrections.tallies(&f.pos)
	pawns.add(change)
	white.add(change)
	black.add(change)
}
