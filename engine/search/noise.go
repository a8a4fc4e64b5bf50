package search

import "github.com/dchess/dchess/engine/chess"

// Noise varies a search's choice of move. The zero value is none.
type Noise struct {
	Seed uint64
	// Centipawns, up to 1,000, is about the most that is added to or taken from
	// a root move's score. It leads to plausible second-best moves, but never
	// outweighs a mate.
	Centipawns int
}

const maxNoise = 1000

// hash returns 64 well-mixed bits that depend only on the seed and a subject.
func (n *Noise) hash(subject uint64) uint64 {
	const odd1, odd2 = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	x := (n.Seed*odd2 ^ subject) * odd1
	x = (x ^ x>>32) * odd2
	return x ^ x>>32
}

// of returns a move's noise. It adds two random numbers, so that large ones are rare.
func (n *Noise) of(pos *chess.Position, m chess.Move) int {
	if n.Centipawns <= 0 {
		return 0
	}
	roll, sides := n.hash(pos.Hash()+uint64(m)), uint64(min(n.Centipawns, maxNoise)+1)
	return int(roll>>32%sides) - int(roll&0xffffffff%sides) + int(sides)*openingBias(pos, m)/100
}

// openingBias is the percentage of the largest noise that opening principles
// add: castle, bring out the pieces, and leave the king and rooks alone till then.
func openingBias(pos *chess.Position, m chess.Move) int {
	const openingMoves, castling, developing, earlyKingOrRook = 20, 80, 20, -60
	if pos.MoveNumber() > openingMoves || pos.Occupied().Count() <= 16 {
		return 0
	}
	us := pos.Turn()
	switch kind := pos.At(m.From()).Kind(); {
	case m.IsCastle():
		return castling
	case kind == chess.King, kind == chess.Rook && pos.King(us).File() == 4:
		return earlyKingOrRook
	case (kind == chess.Knight || kind == chess.Bishop) && chess.RelativeRank(us, m.From()) == 0:
		return developing
	}
	return 0
}

func withNoise(score, noise int) int {
	if isMate(score) {
		return score
	}
	return min(max(score+noise, 1-mateBound), mateBound-1)
}
