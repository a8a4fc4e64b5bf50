package uci

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
)

// maxPerft is far more than anyone could wait for, and keeps the stack small.
const maxPerft = 20

// perft prints the count below each move, then their total.
func (s *session) perft(ctx context.Context, depth int) {
	if depth < 1 || depth > maxPerft {
		s.send("info string go perft takes a depth from 1 to %d\nbestmove (none)", maxPerft)
		return
	}
	var total uint64
	for _, m := range s.pos.LegalMoves(nil) {
		count, ok := countAfter(ctx, s.pos, m, depth-1)
		if !ok {
			s.send("info string perft was stopped")
			return
		}
		total += count
		s.send("%s: %d", s.pos.UCI(m), count)
	}
	s.send("\nNodes searched: %d", total)
}

// countAfter reports false if the context ended first.
func countAfter(ctx context.Context, pos chess.Position, m chess.Move, depth int) (total uint64, ok bool) {
	const unbrokenDepth = 3 // takes a millisecond at most
	if pos.Play(m); depth <= unbrokenDepth {
		return pos.Perft(depth), true
	}
	for _, reply := range pos.LegalMoves(nil) {
		count, ok := countAfter(ctx, pos, reply, depth-1)
		if !ok || ctx.Err() != nil {
			return 0, false
		}
		total += count
	}
	return total, true
}
