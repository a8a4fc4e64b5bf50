package syzygy

import (
	"slices"
	"sync"

	"github.com/dchess/dchess/engine/chess"
)

// An encoding numbers the positions of a subtable. The men form groups, each
// group's placement on the squares left free has a number, and those numbers are
// the digits of the index. The first group takes up the board's symmetries.
type encoding struct {
	// leaders are the first group if there are no pawns: three men that have no
	// like, or failing that the kings.
	leaders []chess.Piece
	groups  []group
	size    int
}

// A group is the men of one kind and colour, or else the leaders.
type group struct {
	piece  chess.Piece
	count  int
	weight int // of its digit
}

const (
	allSquares  = ^chess.Bitboard(0)
	pawnSquares = allSquares >> 16 << 8

	diagonal      chess.Bitboard = 0x8040201008040201 // a1 to h8
	belowDiagonal chess.Bitboard = 0x0080c0e0f0f8fcfe
	belowCorner   chess.Bitboard = 0x00080c0e // its part in the a1-d4 quarter

	// Three leaders are numbered by which is the first off the diagonal.
	firstOff  = 6 * 63 * 62
	secondOff = 4 * 28 * 62
	thirdOff  = 4 * 7 * 28
	noneOff   = 4 * 7 * 6

	kingPairs = 462
)

// newEncoding takes the men in the order of their groups. places says which
// digit, from the least, is the first group's, and if both sides have pawns the
// second's. The other groups take the digits left over in turn.
func newEncoding(k key, pawnFile int, places, codes []byte) (e encoding, err error) {
	var (
		men    []chess.Piece
		counts [2]side
	)
	for _, code := range codes {
		colour, kind := chess.Colour(code>>3), chess.Kind(code&7) // the format numbers the kinds as we do
		men, counts[colour] = append(men, chess.NewPiece(colour, kind)), counts[colour]+one(kind)
	}
	if counts != [2]side{k.white + one(chess.King), k.black + one(chess.King)} {
		return e, errForeign
	}
	e.groupMen(k, men)

	sizes, free := make([]int, len(e.groups)), 64
	for i, g := range e.groups {
		switch {
		case i == 0 && e.leaders == nil:
			sizes[i] = pawnPlacementsBefore(g.count, pawnFile, 7)
		case i == 0 && g.count == 2:
			sizes[i] = kingPairs
		case i == 0:
			sizes[i] = firstOff + secondOff + thirdOff + noneOff
		case g.piece.Kind() == chess.Pawn:
			sizes[i] = choose(free-16, g.count)
		default:
			sizes[i] = choose(free, g.count)
		}
		free -= g.count
	}
	e.size = 1
	next := len(places)
	for digit := range e.groups {
		i := slices.Index(places, byte(digit))
		if i < 0 {
			i, next = next, next+1
		}
		e.groups[i].weight, e.size = e.size, e.size*sizes[i]
	}
	return e, nil
}

func (e *encoding) groupMen(k key, men []chess.Piece) {
	if men[0].Kind() != chess.Pawn {
		e.leaders = men[:2]
		for kind := chess.Knight; kind < chess.King; kind++ {
			if k.white.count(kind) == 1 || k.black.count(kind) == 1 {
				e.leaders = men[:3]
			}
		}
		e.groups = []group{{count: len(e.leaders)}}
	}
	for _, piece := range men[len(e.leaders):] {
		if len(e.groups) == 0 || e.groups[len(e.groups)-1].piece != piece {
			e.groups = append(e.groups, group{piece: piece})
		}
		e.groups[len(e.groups)-1].count++
	}
}

// menOf returns where a table's piece stands, on a board that is turned over
// and has its colours exchanged if flipped.
func menOf(pos *chess.Position, piece chess.Piece, flipped bool) chess.Bitboard {
	if flipped {
		return pos.Pieces(piece.Colour().Other(), piece.Kind()).Flip()
	}
	return pos.Pieces(piece.Colour(), piece.Kind())
}

// index returns the number of a position.
func (e *encoding) index(pos *chess.Position, flipped bool) int {
	var (
		digit int
		turn  symmetry
		taken chess.Bitboard
	)
	if e.leaders == nil {
		digit, turn, taken = placePawns(menOf(pos, e.groups[0].piece, flipped))
	} else {
		var squares [3]chess.Square
		for i, piece := range e.leaders {
			squares[i] = menOf(pos, piece, flipped).First()
		}
		digit, turn, taken = placeLeaders(squares[:len(e.leaders)])
	}
	index := digit * e.groups[0].weight
	for _, g := range e.groups[1:] {
		men, free := turn.all(menOf(pos, g.piece, flipped)), ^taken
		if g.piece.Kind() == chess.Pawn {
			free &= pawnSquares
		}
		taken |= men
		for i := 1; men != 0; i, men = i+1, men&(men-1) {
			index += choose(placeIn(free, men.First()), i) * g.weight
		}
	}
	return index
}

// placeIn returns how many squares of a set come before s.
func placeIn(set chess.Bitboard, s chess.Square) int { return (set & (s.Bitboard() - 1)).Count() }

// choose is the binomial coefficient.
func choose(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

// A symmetry mirrors the board, and may then exchange its files and ranks.
type symmetry struct {
	mirror    chess.Square
	transpose bool
}

const flipFiles, flipRanks = 0o07, 0o70

func (y symmetry) of(s chess.Square) chess.Square {
	if s ^= y.mirror; y.transpose {
		return chess.NewSquare(s.Rank(), s.File())
	}
	return s
}

func (y symmetry) all(squares chess.Bitboard) (images chess.Bitboard) {
	for s := range squares.Squares() {
		images |= y.of(s).Bitboard()
	}
	return images
}

// placeLeaders puts the first leader in the a1-d4 quarter, and the first that is
// off the diagonal below it. It returns their digit, that symmetry and their squares.
func placeLeaders(s []chess.Square) (digit int, turn symmetry, taken chess.Bitboard) {
	if s[0].File() > 3 {
		turn.mirror |= flipFiles
	}
	if s[0].Rank() > 3 {
		turn.mirror |= flipRanks
	}
	off := slices.IndexFunc(s, func(s chess.Square) bool { return !diagonal.Has(turn.of(s)) })
	turn.transpose = off >= 0 && !belowDiagonal.Has(turn.of(s[off]))
	for i := range s {
		s[i] = turn.of(s[i])
		taken |= s[i].Bitboard()
	}
	if len(s) == 2 {
		return int(kingPairNumbers()[s[0]][s[1]]), turn, taken
	}
	second := ^s[0].Bitboard() // the squares free for it
	third := second &^ s[1].Bitboard()
	switch off {
	case 0:
		digit = (placeIn(belowCorner, s[0])*63+placeIn(second, s[1]))*62 + placeIn(third, s[2])
	case 1:
		digit = firstOff + (s[0].Rank()*28+placeIn(belowDiagonal, s[1]))*62 + placeIn(third, s[2])
	case 2:
		digit = firstOff + secondOff + (s[0].Rank()*7+placeIn(diagonal&second, s[1]))*28 + placeIn(belowDiagonal, s[2])
	default:
		digit = firstOff + secondOff + thirdOff + (s[0].Rank()*7+placeIn(diagonal&second, s[1]))*6 + placeIn(diagonal&third, s[2])
	}
	return digit, turn, taken
}

// kingPairNumbers numbers the legal placements of two kings as placeLeaders leaves them.
var kingPairNumbers = sync.OnceValue(func() *[32][64]uint16 {
	const corner = diagonal & (1<<32 - 1)
	var (
		numbers [32][64]uint16
		next    uint16
	)
	for _, part := range [][2]chess.Bitboard{{belowCorner, allSquares}, {corner, belowDiagonal}, {corner, diagonal}} {
		for first := range part[0].Squares() {
			for second := range (part[1] &^ (chess.KingAttacks(first) | first.Bitboard())).Squares() {
				numbers[first][second], next = next, next+1
			}
		}
	}
	return &numbers
})

func edgeDistance(s chess.Square) int { return min(s.File(), 7-s.File()) }

// pawnNumber falls from 47 on a2 by way of h2, a3 and so on to 0 on e7.
func pawnNumber(s chess.Square) int { return 47 - 12*edgeDistance(s) - 2*(s.Rank()-1) - s.File()/4 }

// leadingPawn returns the one with the highest number.
func leadingPawn(pawns chess.Bitboard) chess.Square {
	lead := pawns.First()
	for s := range pawns.Squares() {
		if pawnNumber(s) > pawnNumber(lead) {
			lead = s
		}
	}
	return lead
}

// pawnPlacementsBefore counts the placements of so many pawns whose leader is on a file, below a rank.
func pawnPlacementsBefore(count, file, rank int) (placements int) {
	for below := 1; below < rank; below++ {
		placements += choose(pawnNumber(chess.NewSquare(file, below)), count-1)
	}
	return placements
}

// placePawns is placeLeaders for pawns, whose leader goes to the queen's side.
func placePawns(pawns chess.Bitboard) (digit int, turn symmetry, taken chess.Bitboard) {
	lead := leadingPawn(pawns)
	if lead.File() > 3 {
		turn.mirror = flipFiles
	}
	lead, taken = turn.of(lead), turn.all(pawns)
	var numbers chess.Bitboard // as a set, which sorts them
	for s := range (taken &^ lead.Bitboard()).Squares() {
		numbers |= 1 << pawnNumber(s)
	}
	digit = pawnPlacementsBefore(pawns.Count(), lead.File(), lead.Rank())
	for i := 1; numbers != 0; i, numbers = i+1, numbers&(numbers-1) {
		digit += choose(int(numbers.First()), i)
	}
	return digit, turn, taken
}
