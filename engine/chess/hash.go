package chess

// hashKeys are the random numbers that a position's hash is the XOR of.
type hashKeys struct {
	piece     [16][64]uint64
	castling  [64]uint64 // by the rook's square
	enPassant [8]uint64  // by file
	check     [2][4]uint64
	black     uint64
}

// keys are the same in every run: the table of opening names stores hashes,
// and the AI's choices depend on them.
var keys = newHashKeys()

func newHashKeys() (k hashKeys) {
	var state uint64
	fill := func(table []uint64) {
		for i := range table {
			table[i] = splitMix(&state)
		}
	}
	for piece := range k.piece {
		fill(k.piece[piece][:])
	}
	fill(k.castling[:])
	fill(k.enPassant[:])
	// No key for a full count, so a position hashes alike in every variant until a check counts.
	fill(k.check[White][:checksToWin])
	fill(k.check[Black][:checksToWin])
	k.black = splitMix(&state)
	return k
}

// splitMix is the SplitMix64 generator.
func splitMix(state *uint64) uint64 {
	*state += 0x9e3779b97f4a7c15
	z := *state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// computeHash finds from scratch the hash that Play keeps up to date.
func (p *Position) computeHash() uint64 {
	hash := keys.check[White][p.checksLeft[White]] ^ keys.check[Black][p.checksLeft[Black]]
	for s := range p.Occupied().Squares() {
		hash ^= keys.piece[p.At(s)][s]
	}
	for rook := range p.castling.Squares() {
		hash ^= keys.castling[rook]
	}
	if p.enPassant != 0 {
		hash ^= keys.enPassant[p.enPassant.File()]
	}
	if p.turn == Black {
		hash ^= keys.black
	}
	return hash
}
