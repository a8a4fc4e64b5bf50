package chess_test

import (
	"flag"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/internal/testenv"
)

var perftLimit = flag.Uint64("perft-limit", 1_000_000, "skip the counts of public perft suites above this")

const kiwipeteFEN = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

type perftCase struct {
	name    string
	variant chess.Variant
	fen     string
	depth   int
	count   uint64
}

// The counts are the ones that move generators everywhere agree on.
var perftCases = []perftCase{
	{"the start", chess.Standard, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5, 4865609},
	{"Kiwipete", chess.Standard, kiwipeteFEN, 4, 4085603},
	{"en passant under pins", chess.Standard, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674624},
	{"promotions and checks", chess.Standard, "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422333},
	{"a rook taken at home", chess.Standard, "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2103487},
	{"Chess960 castling", chess.Chess960, "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4, 326672},
	{"a third check ends the game", chess.ThreeCheck, "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+1 0 1", 3, 13410},
}

func (c perftCase) position(t testing.TB) chess.Position {
	t.Helper()
	p, err := chess.ParseFEN(c.fen, c.variant)
	if err != nil {
		t.Fatalf("%s: %v", c.fen, err)
	}
	return p
}

func (c perftCase) check(t *testing.T) {
	t.Helper()
	p := c.position(t)
	if got := p.Perft(c.depth); got != c.count {
		t.Errorf("%s at depth %d: got %d, want %d", c.fen, c.depth, got, c.count)
	}
}

func TestPerft(t *testing.T) {
	for _, c := range perftCases {
		t.Run(c.name, c.check)
	}
}

func TestPerftOnPublicSuites(t *testing.T) {
	for name, variant := range map[string]chess.Variant{
		"standard.epd": chess.Standard, "tricky.perft": chess.Chess960, "chess960.epd": chess.Chess960, "3check.perft": chess.ThreeCheck,
	} {
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile(testenv.Data(t, "perft/"+name))
			if err != nil {
				t.Fatal(err)
			}
			cases, checked := readPerftSuite(string(text), variant), 0
			for _, c := range cases {
				if c.count <= *perftLimit {
					c.check(t)
					checked++
				}
			}
			if t.Logf("checked %d of %d counts", checked, len(cases)); checked == 0 {
				t.Error("the suite has no counts")
			}
		})
	}
}

// readPerftSuite reads "FEN ;D1 20" lines, or "epd FEN" and "perft 1 20" lines.
func readPerftSuite(text string, variant chess.Variant) (cases []perftCase) {
	var fen string
	for item := range strings.SplitSeq(strings.NewReplacer(";D", "\nperft ", "epd ", "").Replace(text), "\n") {
		switch words := strings.Fields(item); {
		case len(words) == 3 && words[0] == "perft":
			depth, _ := strconv.Atoi(words[1])
			count, _ := strconv.ParseUint(words[2], 10, 64)
			cases = append(cases, perftCase{variant: variant, fen: fen, depth: depth, count: count})
		case strings.Count(item, "/") == 7:
			fen = item
		}
	}
	return cases
}

func TestMoveGenerationAllocatesNothing(t *testing.T) {
	p := perftCases[1].position(t)
	if allocations := testing.AllocsPerRun(10, func() { p.Perft(2) }); allocations != 0 {
		t.Errorf("got %v allocations", allocations)
	}
}

func BenchmarkPerft(b *testing.B) {
	for _, c := range perftCases[:2] {
		b.Run(c.name, func(b *testing.B) {
			p := c.position(b)
			for b.Loop() {
				p.Perft(c.depth)
			}
			b.ReportMetric(float64(c.count)*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mnodes/s")
		})
	}
}
