package chess

// The attack tables are filled once, in about a millisecond, and then only read.
var (
	pawnTable                  [2][64]Bitboard
	knightTable, kingTable     [64]Bitboard
	diagonals, straights       [64]Bitboard // a bishop's and a rook's reach on an empty board
	betweenTable, lineTable    [64][64]Bitboard
	bishopSliders, rookSliders [64]slider
	sliderTable                [sliderTableSize]Bitboard
)

type step struct{ files, ranks int }

// Each slider's first two steps go up the board and the last two are their opposites.
var (
	bishopSteps = [4]step{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
	rookSteps   = [4]step{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	knightSteps = [8]step{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

func init() {
	for s := range Square(64) {
		pawnTable[White][s] = PawnAttacks(White, s.Bitboard())
		pawnTable[Black][s] = PawnAttacks(Black, s.Bitboard())
		for _, jump := range knightSteps {
			knightTable[s] |= jump.walk(s, 1)
		}
		for i := range rookSteps {
			kingTable[s] |= rookSteps[i].walk(s, 1) | bishopSteps[i].walk(s, 1)
		}
	}
	bishopRays, rookRays := newRays(bishopSteps), newRays(rookSteps)
	used := bishopRays.fillSliders(&bishopSliders, &bishopMagics, 0)
	rookRays.fillSliders(&rookSliders, &rookMagics, used)
	bishopRays.fillLines(&diagonals)
	rookRays.fillLines(&straights)
}

// walk returns the squares met by taking the step from s, up to limit times.
func (d step) walk(s Square, limit int) Bitboard {
	var met Bitboard
	file, rank := s.File(), s.Rank()
	for range limit {
		file, rank = file+d.files, rank+d.ranks
		if file < fileA || file > fileH || rank < firstRank || rank > lastRank {
			break
		}
		met |= NewSquare(file, rank).Bitboard()
	}
	return met
}

// rays holds, for each square, what lies in each of a slider's four directions.
type rays [64][4]Bitboard

func newRays(steps [4]step) *rays {
	var r rays
	for s := range Square(64) {
		for i, d := range steps {
			r[s][i] = d.walk(s, lastRank)
		}
	}
	return &r
}

// attacks cuts each ray behind its nearest blocker. A corner stands in for
// "no blocker", as nothing lies beyond it.
func (r *rays) attacks(s Square, occupied Bitboard) Bitboard {
	const a1, h8 = Bitboard(1), Bitboard(1) << 63
	from := &r[s]
	return from[0] ^ r[(from[0]&occupied | h8).First()][0] |
		(from[1] ^ r[(from[1]&occupied | h8).First()][1]) |
		(from[2] ^ r[(from[2]&occupied | a1).last()][2]) |
		(from[3] ^ r[(from[3]&occupied | a1).last()][3])
}

func (r *rays) fillSliders(sliders *[64]slider, magics *[64]uint64, offset uint64) uint64 {
	for s := range Square(64) {
		// A piece at the end of a ray hides nothing, so it needs no bit in the index.
		edges := endRanks&^RankSquares(s.Rank()) | (aFile|hFile)&^(aFile<<s.File())
		blockers := r.attacks(s, 0) &^ edges
		entry := &sliders[s]
		*entry = slider{blockers, magics[s], uint64(64 - blockers.Count()), offset}
		for subset := blockers; ; subset = (subset - 1) & blockers {
			sliderTable[entry.index(subset)] = r.attacks(s, subset)
			if subset == 0 {
				break
			}
		}
		offset += 1 << blockers.Count()
	}
	return offset
}

func (r *rays) fillLines(reach *[64]Bitboard) {
	for a := range Square(64) {
		for i, ray := range r[a] {
			back := (i + 2) % 4
			reach[a] |= ray
			for b := range ray.Squares() {
				betweenTable[a][b] = ray & r[b][back]
				lineTable[a][b] = ray | r[b][back]
			}
		}
	}
}
