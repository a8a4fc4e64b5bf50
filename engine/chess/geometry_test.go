package chess

import "testing"

func TestGeometryAgreesWithFilesAndRanks(t *testing.T) {
	for a := range Square(64) {
		for b := range Square(64) {
			files, ranks, from := b.File()-a.File(), b.Rank()-a.Rank(), a.Bitboard()
			for name, pair := range map[string][2]bool{
				"Forward for White":   {from.Forward(White).Has(b), files == 0 && ranks == 1},
				"Forward for Black":   {from.Forward(Black).Has(b), files == 0 && ranks == -1},
				"FrontSpan for White": {from.FrontSpan(White).Has(b), files == 0 && ranks > 0},
				"FrontSpan for Black": {from.FrontSpan(Black).Has(b), files == 0 && ranks < 0},
				"Sideways":            {from.Sideways().Has(b), abs(files) == 1 && ranks == 0},
				"Flip":                {from.Flip().Has(b), files == 0 && b.Rank() == RelativeRank(Black, a)},
				"Distance":            {Distance(a, b) == 1, KingAttacks(a).Has(b)},
			} {
				if pair[0] != pair[1] {
					t.Errorf("%s is wrong for %s and %s", name, a, b)
				}
			}
		}
	}
}
