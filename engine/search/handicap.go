package search

import "github.com/dchess/dchess/engine/chess"

// Handicap makes a search err as people do. The zero value is none.
type Handicap struct {
	// Seed decides which errors are made.
	Seed uint64
	// Whim is about the most, in centipawns up to 1,000, that a first move is
	// liked or disliked by chance or habit. It leads to plausible second-best
	// moves, but never outweighs a mate.
	Whim int
	// Oversight is the percentage of the later moves that go unnoticed, so that
	// tactics are missed. Recaptures and ways out of check are always seen.
	Oversight int
}

const maxWhim = 1000

// dice returns 64 well-mixed bits that depend only on the seed and a subject.
func (h *Handicap) dice(subject uint64) uint64 {
	const odd1, odd2 = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	x := (h.Seed*odd2 ^ subject) * odd1
	x = (x ^ x>>32) * odd2
	return x ^ x>>32
}

// whim adds two dice, so that strong whims are rare.
func (h *Handicap) whim(pos *chess.Position, m chess.Move) int {
	if h.Whim <= 0 {
		return 0
	}
	roll, sides := h.dice(pos.Hash()+uint64(m)), uint64(min(h.Whim, maxWhim)+1)
	return int(roll>>32%sides) - int(roll&0xffffffff%sides) + int(sides)*habit(pos, m)/100
}

// habit is the percentage of the strongest whim that every learner's maxims
// add: castle, bring out the pieces, and leave the king and rooks alone till then.
func habit(pos *chess.Position, m chess.Move) int {
	const openingMoves, castling, developing, wandering = 20, 80, 20, -60
	if pos.MoveNumber() > openingMoves || pos.Occupied().Count() <= 16 {
		return 0
	}
	us := pos.Turn()
	switch kind := pos.At(m.From()).Kind(); {
	case m.IsCastle():
		return castling
	case kind == chess.King, kind == chess.Rook && pos.King(us).File() == 4:
		return wandering
	case (kind == chess.Knight || kind == chess.Bishop) && m.From().Rank() == 7*int(us):
		return developing
	}
	return 0
}

func withWhim(score, whim int) int {
	if isMate(score) {
		return score
	}
	return min(max(score+whim, 1-mateBound), mateBound-1)
}

// overlooks reports whether a move goes unnoticed. A blind spot holds in every
// line of one search, as a player's does.
func (w *worker) overlooks(ply int, m chess.Move) bool {
	return w.handicap.Oversight > 0 && w.inBlindSpot(ply, m)
}

func (w *worker) inBlindSpot(ply int, m chess.Move) bool {
	before := w.frame(ply - 1)
	if w.frame(ply).pos.InCheck() || m.To() == before.move.To() && !isQuiet(&before.pos, before.move) {
		return false
	}
	chance := w.handicap.Oversight
	if m.To() == before.move.To() {
		chance /= 2 // the eye is on the piece that just moved
	}
	return int(w.handicap.dice(w.frame(0).pos.Hash()-uint64(m))%100) < chance
}
