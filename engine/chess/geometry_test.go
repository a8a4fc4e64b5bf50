package chess_test

import (
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func TestGeometryAgreesWithFilesAndRanks(t *testing.T) {
	for a := range chess.Square(64) {
		for b := range chess.Square(64) {
			files, ranks, from := b.File()-a.File(), b.Rank()-a.Rank(), a.Bitboard()
			for name, pair := range map[string][2]bool{
				"Forward for White":   {from.Forward(chess.White).Has(b), files == 0 && ranks == 1},
				"Forward for Black":   {from.Forward(chess.Black).Has(b), files == 0 && ranks == -1},
				"FrontSpan for White": {from.FrontSpan(chess.White).Has(b), files == 0 && ranks > 0},
				"FrontSpan for Black": {from.FrontSpan(chess.Black).Has(b), files == 0 && ranks < 0},
				"Sideways":            {from.Sideways().Has(b), files*files == 1 && ranks == 0},
				"Flip":                {from.Flip().Has(b), files == 0 && b.Rank() == chess.RelativeRank(chess.Black, a)},
				"Distance":            {chess.Distance(a, b) == 1, chess.KingAttacks(a).Has(b)},
			} {
				if pair[0] != pair[1] {
					t.Errorf("%s is wrong for %s and %s", name, a, b)
				}
			}
		}
	}
}
