package explain

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

// otherWayUp swaps the colours of a board and a side to move.
func otherWayUp(fen string) string {
	board, turn, _ := strings.Cut(fen, " ")
	ranks := strings.Split(strings.Map(func(c rune) rune {
		if unicode.IsUpper(c) {
			return unicode.ToLower(c)
		}
		return unicode.ToUpper(c)
	}, board), "/")
	slices.Reverse(ranks)
	return strings.Join(ranks, "/") + map[string]string{"w": " b", "b": " w"}[turn]
}

func ideasIn(t *testing.T, fen string, score search.Score) []Idea {
	t.Helper()
	pos, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return ideasOf(&pos, score)
}

func TestIdeasAreNamedForEitherSide(t *testing.T) {
	const won = 1000
	for _, c := range []struct {
		want, fen string
		score     search.Score
	}{
		{"", "2krr3/ppp5/2n2p1p/8/1b1P1n2/2B2NN1/PP3PPP/3RR1K1 w", 200}, // The isolated pawn is an extra one.
		{"isolated_queen_pawn", "r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQR1K1 w", 0},
		{"hanging_pawns", "r2q1rk1/pb1nbppp/1p2pn2/8/2PP4/3B1N2/PB1N1PPP/R2Q1RK1 w", 0},
		{"carlsbad", "r1bqr1k1/pp1nbppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w", 0},
		{"hedgehog", "r2q1rk1/1b1nbppp/pp1ppn2/8/2PNP3/2N1BP2/PP2B1PP/R2Q1RK1 w", 0},
		{"maroczy_bind", "r1bq1rk1/pp2ppbp/2np1np1/8/2PNP3/2N1B3/PP2BPPP/R2QK2R w", 0},
		{"stonewall", "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1P2/2PBPN2/PP4PP/RNBQ1RK1 w", 0},
		{"french_chain", "rnbqkbnr/ppp2ppp/4p3/3pP3/3P4/8/PPP2PPP/RNBQKBNR b", 0},
		{"benoni", "rnbq1rk1/pp3pbp/3p1np1/2pP4/4P3/2N2N2/PP2BPPP/R1BQK2R w", 0},
		{"kings_indian_chain", "r1bq1rk1/ppp1npbp/3p1np1/3Pp3/2P1P3/2N2N2/PP2BPPP/R1BQ1RK1 w", 0},
		{"boleslavsky_hole", "rnbqkb1r/1p3ppp/p2p1n2/4p3/4P3/1NN5/PPP1BPPP/R1BQK2R b", 0},
		{"scheveningen", "rnbqkb1r/pp3ppp/3ppn2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w", 0},
		{"dragon", "rnbqkb1r/pp2pp1p/3p1np1/8/3NP3/2N5/PPP2PPP/R1BQKB1R w", 0},
		{"caro_kann", "r2qkbnr/pp1n1ppp/2p1p1b1/8/3P4/5NN1/PPP2PPP/R1BQKB1R w", 0},
		{"slav", "rn1qkb1r/pp3ppp/2p1pn2/5b2/P1BP4/2N1PN2/1P3PPP/R1BQK2R b", 0},
		{"queen_mate", "8/8/4k3/8/8/8/8/Q3K3 w", won},
		{"rook_mate", "8/8/4k3/8/8/8/8/R3K3 b", won},
		{"two_bishops_mate", "8/8/4k3/8/8/8/8/2B1KB2 w", won},
		{"bishop_and_knight_mate", "8/8/4k3/8/8/8/8/1NB1K3 w", won},
		{"rule_of_the_square", "8/8/8/1P4k1/8/8/8/4K3 b", won},
		{"rook_pawn", "k7/8/1K6/P7/8/8/8/8 w", 0},
		{"key_squares", "8/4k3/8/4K3/8/4P3/8/8 b", won},
		{"opposition", "8/8/4k3/8/4P3/4K3/8/8 b", 0},
		{"wrong_bishop", "7k/8/5K2/7P/4B3/8/8/8 w", 0},
		{"queen_against_pawn", "Q6K/8/8/8/8/8/3kp3/8 w", won},
		{"queen_against_rook", "8/8/3rk3/8/8/8/8/Q3K3 w", won},
		{"lucena", "1K1k4/1P6/8/8/8/8/r7/2R5 w", won},
		{"philidor", "4k3/R7/8/4PK2/8/8/8/1r6 b", 0},
		{"vancura", "R7/6k1/P4r2/8/2K5/8/8/8 w", 0},
		{"opposite_bishops", "8/4kp2/4b3/8/3B4/4K3/PP3P2/8 w", 0},

		{"", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", 0},
		{"french_chain", "1r1q1rk1/np1b2pp/p3p1n1/P1PpPp2/3P1P2/Q1NB4/3B2PP/1R3RK1 b", 0}, // no Stonewall, as its hole is filled
		{"", "r2qkb1r/pp3pp1/2n1bn1p/3p4/2PP4/2P2N2/P2NBPPP/R1BQ1RK1 b", 0},               // no Carlsbad without an e-pawn
		{"", "6k1/pp3ppp/4p3/8/3P4/8/PP3PPP/6K1 w", 0},                                    // no pieces to carry out the plan
		{"", "4k3/R7/8/4PK2/8/8/8/1r6 w", 0},                                              // White gets to the sixth rank first
		{"", "7k/8/5K2/7P/3B4/8/8/8 w", won},                                              // the right bishop
		{"", "8/8/8/8/8/8/1k6/R3K3 b", 0},                                                 // the rook is about to be taken
		{"", "8/4kp2/3b4/8/3B4/4K3/PP3P2/8 w", 0},                                         // bishops of one colour
	} {
		for fen, score := range map[string]search.Score{c.fen: c.score, otherWayUp(c.fen): -c.score} {
			var names []string
			for _, idea := range ideasIn(t, fen, score) {
				names = append(names, idea.Name)
			}
			if got := strings.Join(names, " "); got != c.want {
				t.Errorf("%s: got %q, want %q", fen, got, c.want)
			}
		}
	}
}

func TestAPlanIsTurnedRoundForBlack(t *testing.T) {
	idea := ideasIn(t, otherWayUp("r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQR1K1 w"), 0)[0]
	if fmt.Sprintf("%v", idea.Squares) != "[d5]" || !strings.HasPrefix(idea.Comment, "Black has") || !strings.Contains(idea.Comment, "White blockades on d4") {
		t.Errorf("got %v", idea)
	}
}
