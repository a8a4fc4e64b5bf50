package chess_test

import (
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

const threeQueensFEN = "8/7k/8/8/Q7/8/8/Q2Q2K1 w - - 0 70"

func TestMovesAreWrittenAsTheStandardSays(t *testing.T) {
	for _, c := range []struct {
		name          string
		variant       chess.Variant
		fen, uci, san string
	}{
		{"a file tells twins apart", chess.Standard, threeQueensFEN, "d1d4", "Qdd4"},
		{"then a rank", chess.Standard, threeQueensFEN, "a4d4", "Q4d4"},
		{"then both", chess.Standard, threeQueensFEN, "a1d4", "Qa1d4"},
		{"a pinned twin does not count", chess.Standard, "4r1k1/8/8/8/8/8/R3R3/4K3 w", "a2c2", "Rc2"},
		{"a twin pinned along the move does", chess.Standard, "4r1k1/8/8/8/R7/8/4R3/4K3 w", "a4e4", "Rae4"},
		{"en passant", chess.Standard, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6"},
		{"en passant uncovers check", chess.Standard, "8/8/8/k2pP2R/8/8/8/4K3 w - d6", "e5d6", "exd6+"},
		{"promotion with mate", chess.Standard, "3r3k/2P3pp/8/8/8/8/8/4K3 w", "c7d8r", "cxd8=R#"},
		{"promotion checks through its old square", chess.Standard, "8/P7/8/8/k7/8/8/4K3 w", "a7a8q", "a8=Q+"},
		{"the king uncovers check", chess.Standard, "4k3/8/8/8/8/8/4K3/4R3 w", "e2d2", "Kd2+"},
		{"castling checks with the rook", chess.Standard, "5k2/8/8/8/8/8/8/4K2R w K", "e1g1", "O-O+"},
		{"long castling", chess.Standard, cornerBoard + " b q", "e8c8", "O-O-O"},
		{"Chess960 castles onto the rook", chess.Chess960, cornerBoard + " w K", "e1h1", "O-O"},
		{"a third check is marked as mate", chess.ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 1+3", "a1a8", "Ra8#"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := mustFEN(t, c.fen, c.variant)
			m, _, err := p.ParseMove(c.uci)
			if err != nil || p.SAN(m) != c.san || p.UCI(m) != c.uci {
				t.Errorf("got %s and %s, %v, want %s and %s", p.SAN(m), p.UCI(m), err, c.san, c.uci)
			}
		})
	}
}

func checkMoveRoundTrips(t *testing.T, p *chess.Position) {
	t.Helper()
	w := p.SANWriter()
	for _, m := range p.LegalMoves(nil) {
		san, uci := p.SAN(m), p.UCI(m)
		if quick := string(w.Append(nil, m)); quick != san {
			t.Errorf("%s: the writer has %s for %s", p.FEN(), quick, san)
		}
		for _, text := range []string{san, uci, strings.ToUpper(uci)} {
			if back, warning, err := p.ParseMove(text); back != m || warning != "" || err != nil {
				t.Errorf("%s: %s came back as %s, %q, %v", p.FEN(), text, p.UCI(back), warning, err)
			}
		}
	}
}

func TestMovesSurviveSANAndCoordinates(t *testing.T) {
	inRandomGames(t, 100, func(p *chess.Position) { checkMoveRoundTrips(t, p) })
}

func TestNotationAllocatesNothing(t *testing.T) {
	buffer, moves := make([]byte, 0, 1024), make([]chess.Move, 0, chess.MaxMoves)
	allocations := testing.AllocsPerRun(10, func() {
		p, _ := chess.ParseFEN(kiwipeteFEN, chess.Standard)
		m, _, _ := p.ParseMove("Nxf7")
		p.Play(m)
		text, w := p.AppendHex(p.AppendFEN(buffer)), p.SANWriter()
		for _, m := range p.LegalMoves(moves) {
			text = p.AppendUCI(w.Append(text, m), m)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkNotation(b *testing.B) {
	p := mustFEN(b, kiwipeteFEN, chess.Standard)
	moves, hex, buffer := p.LegalMoves(nil), p.Hex(), make([]byte, 0, 1024)
	for _, c := range []struct {
		name string
		work func()
	}{
		{"SANWriter/48 moves", func() {
			w := p.SANWriter()
			for _, m := range moves {
				w.Append(buffer, m)
			}
		}},
		{"AppendSAN/48 moves", func() {
			for _, m := range moves {
				p.AppendSAN(buffer, m)
			}
		}},
		{"AppendFEN", func() { p.AppendFEN(buffer) }},
		{"AppendHex", func() { p.AppendHex(buffer) }},
		{"read FEN", func() { _, _ = chess.ParseFEN(kiwipeteFEN, chess.Standard) }},
		{"read hex", func() { _, _, _ = chess.PositionReader{}.Hex(hex) }},
		{"read SAN", func() { _, _, _ = p.ParseMove("Nxf7") }},
		{"read coordinates", func() { _, _, _ = p.ParseMove("e5f7") }},
		{"explain", func() { _, _, _ = p.ParseMove("Qf7") }},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				c.work()
			}
		})
	}
}
