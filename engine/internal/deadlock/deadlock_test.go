package deadlock

import (
	"os"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/internal/testenv"
)

func mustParse(t testing.TB, fen string, v chess.Variant) *chess.Position {
	t.Helper()
	pos, err := chess.ParseFEN(fen, v)
	if err != nil {
		t.Fatal(err)
	}
	return &pos
}

// chances writes who may still win: "WB", "W-", "-B" or "--".
func chances(pos *chess.Position) string {
	marks := []byte("WB")
	for _, c := range colours {
		if CannotWin(pos, c) {
			marks[c] = '-'
		}
	}
	return string(marks)
}

const wall = "8/3k4/8/1p2p2p/1P2P2P/8/4K3/8 w"

var cases = []struct {
	name    string
	variant chess.Variant
	fen     string
	want    string
}{
	{"the start", chess.Standard, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "WB"},
	{"a closed middlegame", chess.Standard, "r1bq1rk1/pp2n1bp/3p2p1/2pPp3/2P1Pp2/2N2P2/PP2B1PP/R1BQ1RK1 w", "WB"},
	{"king and pawn", chess.Standard, "8/8/4k3/8/8/4K3/4P3/8 w", "W-"},
	{"the queen must be taken", chess.Standard, "7k/8/8/8/8/8/1q6/K7 w", "--"},
	{"the queen may be taken", chess.Standard, "7k/8/8/8/8/8/1q6/2K5 w", "-B"},
	{"the only move takes the last piece", chess.Standard, "7k/8/8/8/8/7P/1q6/K7 w", "W-"},
	{"the only move mates", chess.Standard, "k6r/pp6/8/8/8/8/6P1/Q5RK w", "W-"},
	{"every move stalemates", chess.Standard, "k7/Pp6/1P6/8/8/8/8/7K w", "--"},
	{"a wall of pawns", chess.Standard, wall, "--"},
	{"a wall with a gap", chess.Standard, "8/3k4/8/1p5p/1P5P/8/4K3/8 w", "WB"},
	{"a king behind the wall", chess.Standard, "8/3k4/K7/1p2p2p/1P2P2P/8/8/8 w", "WB"},
	{"spare pawn moves", chess.Standard, "8/1p1k4/8/1p2p2p/1P2P2P/8/4K2P/8 w", "--"},
	{"a pawn that can break through", chess.Standard, "8/3k4/8/1p2p2p/1P2P2P/8/4K1P1/8 w", "WB"},
	{"bishops that meet nothing", chess.Standard, "4k3/8/8/1p1p1p1p/1P1P1P1P/8/3B4/2B1K3 w", "--"},
	{"a bishop that can take a pawn", chess.Standard, "4k3/8/8/1p1p1p1p/1P1P1P1P/8/4B3/4K3 w", "WB"},
	{"a bishop that can only check", chess.Standard, "4k3/8/1B6/1p1p1p1p/1P1P1P1P/8/8/4K3 w", "--"},
	{"a knight that can give itself up", chess.Standard, "8/3k4/8/1p2p2p/1P2P2P/8/4K3/7N w", "WB"},
	{"en passant opens the wall", chess.Standard, "4k3/8/8/p1p1p3/PpPpPp1p/1P1P1P1P/8/4K3 b - e3", "WB"},
	{"en passant has lapsed", chess.Standard, "4k3/8/8/p1p1p3/PpPpPp1p/1P1P1P1P/8/4K3 b - -", "--"},
	{"no check can be given", chess.ThreeCheck, wall, "--"},
	{"checks are enough", chess.ThreeCheck, "4k3/8/1B6/1p1p1p1p/1P1P1P1P/8/8/4K3 w", "W-"},
	{"the hill is walled off", chess.KingOfTheHill, wall, "--"},
	{"the hill is on one side of the wall", chess.KingOfTheHill, "4k3/1p2p2p/1P2P2P/8/8/8/8/4K3 w", "W-"},
	{"bare kings race for the hill", chess.KingOfTheHill, "7k/8/8/8/8/8/1q6/K7 w", "WB"},
}

func TestWhoCanWin(t *testing.T) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			pos := mustParse(t, c.fen, c.variant)
			if got, dead := chances(pos), IsDead(pos, pos.CountMoves()); got != c.want || dead != (c.want == "--") {
				t.Errorf("got %s, dead %v, want %s", got, dead, c.want)
			}
		})
	}
}

func TestNoFalseClaimOnThePublicSuite(t *testing.T) {
	text, err := os.ReadFile(testenv.Data(t, "endings/who-can-mate.txt"))
	if err != nil {
		t.Fatal(err)
	}
	var positions, refused, hopeless, foundHopeless, byMaterial, dead, foundDead int
	for line := range strings.Lines(string(text)) {
		truth, fen, _ := strings.Cut(line, " ")
		if len(truth) != 2 || line[0] == '#' {
			continue
		}
		pos, err := chess.ParseFEN(fen, chess.Standard)
		if err != nil {
			t.Logf("%s: %v", fen, err)
			refused++
			continue
		}
		positions++
		got := chances(&pos)
		isDead := pos.CountMoves() == 0 && !pos.InCheck() || pos.CountMoves() > 0 && IsDead(&pos, pos.CountMoves())
		if got[0] == '-' && truth[0] != '-' || got[1] == '-' && truth[1] != '-' || isDead && truth != "--" {
			t.Errorf("%s: got %s, dead %v", line, got, isDead)
		}
		hopeless, foundHopeless = hopeless+strings.Count(truth, "-"), foundHopeless+strings.Count(got, "-")
		for _, c := range colours {
			if !pos.CanWin(c) {
				byMaterial++
			}
		}
		dead += strings.Count(truth, "--")
		if isDead {
			foundDead++
		}
	}
	t.Logf("%d positions, %d refused: found %d of %d sides that cannot win (%d by material), and %d of %d dead positions",
		positions, refused, foundHopeless, hopeless, byMaterial, foundDead, dead)
	// Nothing here is random, so the floors are what is found today.
	if refused > 0 || foundHopeless < 1282 || foundDead < 392 {
		t.Error("found fewer than before")
	}
}

func BenchmarkIsDead(b *testing.B) {
	for _, c := range cases {
		b.Run(c.name, func(b *testing.B) {
			pos := mustParse(b, c.fen, c.variant)
			for moves := pos.CountMoves(); b.Loop(); {
				IsDead(pos, moves)
			}
		})
	}
}
