package search

import "github.com/dchess/dchess/engine/chess"

// historyScore is a running average between -historyLimit and historyLimit.
type historyScore int16

const historyLimit = 16384

// add moves the score by less the nearer it is to that limit (history gravity).
func (h *historyScore) add(bonus int) {
	*h += historyScore(bonus - int(*h)*max(bonus, -bonus)/historyLimit)
}

// pieceToHistory has a score for each piece on each square.
type pieceToHistory [16][64]historyScore

// continuationHistory says how moves have fared after one particular move.
type continuationHistory struct {
	scores     pieceToHistory
	generation uint64
}

// history says which moves have been refuting others, to try them first and
// deepest, and how the evaluation has been erring.
type history struct {
	// quiet is by whether the move starts and ends under attack.
	quiet       [2][2]pieceToHistory
	captures    [chess.King]pieceToHistory
	corrections correctionHistory

	// continuations are megabytes that a small search hardly touches, so each is
	// cleared on first use in a new generation.
	continuations [16][64]continuationHistory
	unused        continuationHistory // stands in where there was no move, and stays zero
	generation    uint64
}

func (h *history) clear() {
	h.quiet, h.captures = [2][2]pieceToHistory{}, [chess.King]pieceToHistory{}
	h.corrections = correctionHistory{}
	h.generation++
}

func (h *history) continuationOf(pos *chess.Position, m chess.Move) *continuationHistory {
	c := &h.continuations[pos.At(m.From())&15][m.To()]
	if c.generation != h.generation {
		*c = continuationHistory{generation: h.generation}
	}
	return c
}

func (h *history) quietScore(piece chess.Piece, m chess.Move, threats chess.Bitboard) *historyScore {
	return &h.quiet[threats>>m.From()&1][threats>>m.To()&1][piece&15][m.To()]
}

func (h *history) noisyScore(pos *chess.Position, m chess.Move) *historyScore {
	return &h.captures[pos.At(m.To()).Kind()][pos.At(m.From())&15][m.To()]
}

// quietHistories are the histories that judge the quiet moves of one node: in
// general, and after each of the last moves.
type quietHistories struct {
	threats              chess.Bitboard
	main                 *[2][2]pieceToHistory
	last, second, fourth *pieceToHistory
}

func (w *worker) quietHistories(ply int, threats chess.Bitboard) quietHistories {
	return quietHistories{
		threats, &w.history.quiet,
		&w.frame(ply - 1).continuation.scores, &w.frame(ply - 2).continuation.scores, &w.frame(ply - 4).continuation.scores,
	}
}

func (h *quietHistories) quietScore(piece chess.Piece, from, to chess.Square) int {
	piece, to = piece&15, to&63
	return int(h.main[h.threats>>(from&63)&1][h.threats>>to&1][piece][to]) +
		int(h.last[piece][to]) + int(h.second[piece][to]) + int(h.fourth[piece][to])/2
}

// updateQuietHistories needs the frame's threats to have been found.
func (w *worker) updateQuietHistories(ply int, m chess.Move, bonus int) {
	f := w.frame(ply)
	piece := f.pos.At(m.From())
	w.history.quietScore(piece, m, f.attacked).add(bonus)
	for _, back := range [...]int{1, 2, 4} {
		if c := w.frame(ply - back).continuation; c != &w.history.unused {
			c.scores[piece&15][m.To()&63].add(bonus)
		}
	}
}

// updateHistories rewards the move that refuted a node and marks down those tried before it.
func (w *worker) updateHistories(n *node) {
	f, bonus := n.frame, historyBonus(n.depth)
	if f.staticEval != noScore && f.staticEval < n.beta { // a surprise is worth more
		bonus = historyBonus(n.depth + 1)
	}
	malus := -bonus * malusPercent / 100
	if isQuiet(&f.pos, n.bestMove) {
		f.killer = n.bestMove
		w.updateQuietHistories(n.ply, n.bestMove, bonus)
		for _, m := range f.quiets[:n.triedQuiets] {
			w.updateQuietHistories(n.ply, m, malus)
		}
	} else {
		w.history.noisyScore(&f.pos, n.bestMove).add(bonus)
	}
	for _, m := range f.noisy[:n.triedNoisy] {
		w.history.noisyScore(&f.pos, m).add(malus)
	}
}

// rewardPriorMove rewards the quiet move that left this node with no good answer.
func (w *worker) rewardPriorMove(n *node) {
	if parent := w.frame(n.ply - 1); parent.playedQuietly() {
		w.updateQuietHistories(n.ply-1, parent.move, historyBonus(n.depth)*priorMovePercent/100)
	}
}

// updateEvalHistory credits a quiet move with what it did to the static score.
func (w *worker) updateEvalHistory(n *node) {
	if parent := w.frame(n.ply - 1); parent.staticEval != noScore && parent.playedQuietly() {
		bonus := min(max(evalHistoryBase-(parent.staticEval+n.frame.staticEval)*evalHistoryWeight, -evalHistoryMaxBonus), evalHistoryMaxBonus)
		w.history.quietScore(parent.pos.At(parent.move.From()), parent.move, parent.attacked).add(bonus)
	}
}

func (f *frame) playedQuietly() bool { return f.move != chess.NullMove && isQuiet(&f.pos, f.move) }

func historyBonus(depth int) int { return min(historyPerDepth*depth-historyOffset, historyMaxBonus) }

func isQuiet(pos *chess.Position, m chess.Move) bool {
	return m.IsCastle() || pos.At(m.To()) == chess.NoPiece && !m.IsEnPassant() && m.Promotion() == chess.NoKind
}
