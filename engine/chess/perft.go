package chess

// Perft counts the sequences of legal moves that are depth half-moves long:
// the usual proof that a move generator is right.
func (p *Position) Perft(depth int) uint64 {
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return uint64(p.CountMoves())
	}
	var (
		buffer [MaxMoves]Move
		next   Position // declared in the loop, the recursion would move it to the heap
		total  uint64
	)
	for _, m := range p.LegalMoves(buffer[:0]) {
		next = *p
		next.Play(m)
		total += next.Perft(depth - 1)
	}
	return total
}
