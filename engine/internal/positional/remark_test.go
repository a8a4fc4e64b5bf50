package positional

import (
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

func lineOf(t *testing.T, fen, moves string) tactics.Line {
	t.Helper()
	pos, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	l := tactics.Replay(&pos)
	for word := range strings.FieldsSeq(moves) {
		m, _, err := l.End().ParseMove(word)
		if err != nil {
			t.Fatal(err)
		}
		l = l.Then(m)
	}
	return l
}

func TestARemarkIsALastingDifference(t *testing.T) {
	const (
		openGame = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq"
		rooks    = "2r3k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 b"
		knights  = "r3k3/ppp2ppp/5n2/6B1/8/8/PPP2PPP/R3K3 b"
	)
	for _, c := range []struct{ rule, fen, worse, better, conceded, missed string }{
		{"castling is lost", openGame, "Ke2 a6 a3 h6 h3 b6", "a3 a6 h3 h6 b3 b6", "Ke2 costs White the right to castle", ""},
		{"in both lines", openGame, "Ke2 a6 a3 h6 h3 b6", "a3 a6 Ke2 h6 h3 b6", "", ""},
		{"castling is barred", openGame, "f3 Bc5 a3 a6 h3 h6 b3", "a3 Bc5 h3 a6 b3 h6 c3", "f3 Bc5 lets the bishop on c5 keep White from castling short", ""},
		{"a rook invades", rooks, "h6 Rd7 a6 h3 a5 a3", "Rc7 h3 h6 a3 a6 g3", "h6 Rd7 lets White's rook invade on the seventh rank", ""},
		{"and is driven out again", rooks, "h6 Rd7 a6 h3 a5 Rd1 g6 a3", "Rc7 h3 h6 a3 a6 g3", "", ""},
		{"the better line invades", rooks, "h6 h3 a6 a3 g6 g3", "Rc2 h3 h6 a3 a6 g3", "", "Rc2 lets Black's rook invade on the second rank"},
		{"an exchange is told to its end", knights, "a6 Bxf6 gxf6 a3 a5 h3", "Nd7 a3 a6 h3 a5 b3", "a6 Bxf6 gxf6 leaves Black with doubled pawns on the f-file", ""},
		{"a passed pawn that comes either way", "6k1/8/2p5/1P6/P7/8/8/6K1 w", "Kf2 cxb5 axb5 Kf7", "Kf1 cxb5 axb5 Kf7", "", ""},
	} {
		conceded, missed := Compare(lineOf(t, c.fen, c.worse), lineOf(t, c.fen, c.better))
		for want, r := range map[*string]Remark{&c.conceded: conceded, &c.missed: missed} {
			got := ""
			if r.Worth >= 35 {
				got = r.Line.String() + " " + r.Words
			}
			if got != *want {
				t.Errorf("%s: got %q, want %q", c.rule, got, *want)
			}
		}
	}
}
