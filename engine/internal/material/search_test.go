package material

import (
	"math/rand/v2"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

const plenty = 10_000_000

func moveIn(t testing.TB, variant chess.Variant, fen, move string) (*chess.Position, chess.Move) {
	t.Helper()
	pos, err := chess.ParseFEN(fen, variant)
	if err != nil {
		t.Fatal(err)
	}
	m, _, err := pos.ParseMove(move)
	if err != nil {
		t.Fatal(err)
	}
	return &pos, m
}

func TestAGainIsWhatNoDefenceSaves(t *testing.T) {
	for _, c := range []struct {
		rule        string
		variant     chess.Variant
		fen, move   string
		depth, want int
	}{
		{"a guarded pawn costs the queen", chess.Standard, "4k3/8/2p5/3p4/8/8/8/3QK3 w", "Qxd5", 0, -8},
		{"a fork with check takes no depth", chess.Standard, "r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7+", 0, 5},
		{"a pinned piece falls to a pawn", chess.Standard, "4k3/5p2/4n3/8/3P4/8/8/4R1K1 w", "d5", 2, 2},
		{"but not in no time", chess.Standard, "4k3/5p2/4n3/8/3P4/8/8/4R1K1 w", "d5", 0, 0},
		{"a piece that can run is not won", chess.Standard, "6k1/5p2/4n3/8/3P4/8/8/4R1K1 w", "d5", 4, 0},
		{"a trapped knight", chess.Standard, "rnbqkb1r/pp1ppppp/8/2p1P3/2P1n3/8/PP1P1PPP/RNBQKBNR w KQkq", "d3", 6, 2},
		{"a new queen", chess.Standard, "8/8/8/P7/8/8/8/K6k w", "a6", 4, 8},
		{"a side in zugzwang may not pass", chess.Standard, "8/8/8/4pK2/3kP3/8/8/8 b", "Kc5", 2, -1},
		{"mate", chess.Standard, "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8", 0, most},
		{"being mated", chess.Standard, "r5k1/5ppp/8/8/8/8/1R3PPP/6K1 w", "Rb7", 4, -most},
		{"stalemate is no mate", chess.Standard, "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", 2, 0},
		{"the hill", chess.KingOfTheHill, "k7/p7/8/8/8/8/4K3/8 w", "Ke3", 2, most},
	} {
		pos, m := moveIn(t, c.variant, c.fen, c.move)
		if got := (&Searcher{Left: plenty}).Gain(pos, m, c.depth); got != c.want {
			t.Errorf("%s: got %d, want %d", c.rule, got, c.want)
		}
	}
}

func TestEarlierSearchesChangeNoAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pos, _ := moveIn(t, chess.Standard, "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ", "O-O")
	used, gains := &Searcher{Left: plenty}, 0
	for range 60 {
		moves := pos.LegalMoves(nil)
		if len(moves) == 0 {
			break
		}
		m := moves[random.IntN(len(moves))]
		used.Left = 20 // A search that is cut short must leave nothing behind.
		used.Gain(pos, m, 3)
		used.Left = plenty
		got, want := used.Gain(pos, m, 3), (&Searcher{Left: plenty}).Gain(pos, m, 3)
		if got != want {
			t.Errorf("%s in %s: got %d, and %d afresh", pos.SAN(m), pos.FEN(), got, want)
		}
		if want != tactics.Gain(pos, m) {
			gains++
		}
		pos.Play(m)
	}
	if gains < 10 {
		t.Errorf("only %d moves needed a search", gains)
	}
}

func TestASearchStopsWhenItsNodesAreSpent(t *testing.T) {
	pos, m := moveIn(t, chess.Standard, "rqqqkqqr/qq4qq/8/8/8/8/QQ4QQ/RQQQKQQR w", "Qbxb7")
	s := &Searcher{Left: 1000}
	// On its way out it tries each move that is left once, without looking further.
	if s.Gain(pos, m, 10); s.Left >= 0 || s.Left < -maxPlies*chess.MaxMoves {
		t.Errorf("%d nodes are left", s.Left)
	}
}
