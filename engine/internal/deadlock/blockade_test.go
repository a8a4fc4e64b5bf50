package deadlock

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

var blockades = flag.Int("blockades", 150, "random blockades to play in")

// randomWall has pawns rammed on most files, and a few men anywhere.
func randomWall(random *rand.Rand) (chess.Position, error) {
	var words [12]uint64 // PNBRQKpnbrqk
	const white, black, king = 0, 6, 5
	for file, rank := random.IntN(2), 2+random.IntN(3); file < 8; file += 1 + random.IntN(3) {
		words[white] |= 1 << chess.NewSquare(file, rank)
		words[black] |= 1 << chess.NewSquare(file, rank+1)
		rank = min(max(rank+random.IntN(5)/2-1, 1), 5)
	}
	for _, side := range []int{white, black} {
		words[side+king] = 1 << random.IntN(64)
		for range random.IntN(3) {
			words[side+[]int{0, 0, 1, 2, 2, 2, 3}[random.IntN(7)]] |= 1 << random.IntN(64)
		}
	}
	variants := chess.Variants()
	pos, _, err := chess.PositionReader{Variant: variants[random.IntN(len(variants))]}.Hex(strings.Trim(fmt.Sprintf("%x", words), "[]"))
	return pos, err
}

func TestNoRandomGameEscapesABlockade(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for found := 0; found < *blockades; {
		start, err := randomWall(random)
		c := chess.Colour(random.IntN(2))
		if err != nil || !IsShutOut(&start, c) {
			continue
		}
		found++
		for pos, plies := start, 0; plies < 200 && pos.CountMoves() > 0; plies++ {
			moves := pos.LegalMoves(nil)
			for _, m := range moves {
				next := pos
				next.Play(m)
				_, won := next.GoalReached()
				breaks := pos.At(m.From()).Kind() == chess.Pawn && (pos.Captured(m) != chess.NoKind || m.Promotion() != chess.NoKind)
				if breaks || pos.Turn() == c && (won || next.IsCheckmate()) {
					t.Fatalf("%v is shut out of %s in %v, but %s allows %v", c, start.FEN(), start.Variant(), pos.FEN(), m)
				}
			}
			pos.Play(moves[random.IntN(len(moves))])
		}
	}
}
