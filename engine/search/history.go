package search

import "github.com/dchess/dchess/engine/chess"

// tally is a running opinion between -tallyLimit and tallyLimit.
type tally int16

const tallyLimit = 16384

// add moves the tally by less the nearer it is to that limit, so news outweighs the past.
func (t *tally) add(change int) {
	*t += tally(change - int(*t)*max(change, -change)/tallyLimit)
}

// byPlacement has a tally for each piece on each square.
type byPlacement [16][64]tally

// replyHistory says how moves have fared after one particular move.
type replyHistory struct {
	tallies byPlacement
	era     uint64
}

// history says which moves have been refuting others, to try them first and
// deepest, and how the evaluation has been erring.
type history struct {
	// quiet is by whether the move starts and ends under attack.
	quiet       [2][2]byPlacement
	captures    [chess.King]byPlacement
	corrections corrections

	// replies are megabytes that a small search hardly touches, so each is
	// cleared on first use in a new era.
	replies [16][64]replyHistory
	unused  replyHistory // stands in where there was no move, and stays zero
	era     uint64
}

func (h *history) forget() {
	h.quiet, h.captures = [2][2]byPlacement{}, [chess.King]byPlacement{}
	h.corrections = corrections{}
	h.era++
}

func (h *history) repliesTo(pos *chess.Position, m chess.Move) *replyHistory {
	r := &h.replies[pos.At(m.From())&15][m.To()]
	if r.era != h.era {
		*r = replyHistory{era: h.era}
	}
	return r
}

func (h *history) quietTally(piece chess.Piece, m chess.Move, threats chess.Bitboard) *tally {
	return &h.quiet[threats>>m.From()&1][threats>>m.To()&1][piece&15][m.To()]
}

func (h *history) noisyTally(pos *chess.Position, m chess.Move) *tally {
	return &h.captures[pos.At(m.To()).Kind()][pos.At(m.From())&15][m.To()]
}

// opinions are the histories that judge the quiet moves of one node: in
// general, and after each of the last moves.
type opinions struct {
	threats              chess.Bitboard
	general              *[2][2]byPlacement
	last, second, fourth *byPlacement
}

func (w *worker) opinions(ply int, threats chess.Bitboard) opinions {
	return opinions{
		threats, &w.history.quiet,
		&w.frame(ply - 1).following.tallies, &w.frame(ply - 2).following.tallies, &w.frame(ply - 4).following.tallies,
	}
}

func (o *opinions) merit(piece chess.Piece, from, to chess.Square) int {
	piece, to = piece&15, to&63
	return int(o.general[o.threats>>(from&63)&1][o.threats>>to&1][piece][to]) +
		int(o.last[piece][to]) + int(o.second[piece][to]) + int(o.fourth[piece][to])/2
}

// creditQuiet needs the frame to have been surveyed.
func (w *worker) creditQuiet(ply int, m chess.Move, change int) {
	f := w.frame(ply)
	piece := f.pos.At(m.From())
	w.history.quietTally(piece, m, f.attacked).add(change)
	for _, back := range [...]int{1, 2, 4} {
		if r := w.frame(ply - back).following; r != &w.history.unused {
			r.tallies[piece&15][m.To()&63].add(change)
		}
	}
}

// learn rewards the move that refuted a node and marks down those tried before it.
func (w *worker) learn(n *node) {
	f, change := n.frame, historyChange(n.depth)
	if f.static != noScore && f.static < n.beta { // a surprise is worth more
		change = historyChange(n.depth + 1)
	}
	blame := -change * blameShare / 100
	if isQuiet(&f.pos, n.bestMove) {
		f.killer = n.bestMove
		w.creditQuiet(n.ply, n.bestMove, change)
		for _, m := range f.quiets[:n.triedQuiets] {
			w.creditQuiet(n.ply, m, blame)
		}
	} else {
		w.history.noisyTally(&f.pos, n.bestMove).add(change)
	}
	for _, m := range f.noisy[:n.triedNoisy] {
		w.history.noisyTally(&f.pos, m).add(blame)
	}
}

// praiseLastMove rewards the quiet move that left this node with no good answer.
func (w *worker) praiseLastMove(n *node) {
	if parent := w.frame(n.ply - 1); parent.playedQuietly() {
		w.creditQuiet(n.ply-1, parent.move, historyChange(n.depth)*praiseShare/100)
	}
}

// judgeLastMove credits a quiet move with what it did to the static score.
func (w *worker) judgeLastMove(n *node) {
	if parent := w.frame(n.ply - 1); parent.static != noScore && parent.playedQuietly() {
		change := min(max(gainBase-(parent.static+n.frame.static)*gainWeight, -gainMaxChange), gainMaxChange)
		w.history.quietTally(parent.pos.At(parent.move.From()), parent.move, parent.attacked).add(change)
	}
}

func (f *frame) playedQuietly() bool { return f.move != chess.NullMove && isQuiet(&f.pos, f.move) }

func historyChange(depth int) int { return min(historyPerDepth*depth-historyOffset, historyMaxChange) }

func isQuiet(pos *chess.Position, m chess.Move) bool {
	return m.IsCastle() || pos.At(m.To()) == chess.NoPiece && !m.IsEnPassant() && m.Promotion() == chess.NoKind
}
