package positional_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/positional"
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

// remarksOn compares two lines that each start with their score. It returns each remark after its moves.
func remarksOn(t *testing.T, fen, worse, better string) (said []string) {
	t.Helper()
	var lines [2]tactics.Line
	var scores [2]int
	for i, text := range [...]string{worse, better} {
		score, moves, _ := strings.Cut(text, " ")
		var err error
		if scores[i], err = strconv.Atoi(score); err != nil {
			t.Fatal(err)
		}
		lines[i] = lineOf(t, fen, moves)
	}
	conceded, missed := positional.Compare(lines[0], lines[1], scores[0], scores[1])
	for _, r := range slices.Concat(conceded, missed) {
		said = append(said, r.Line.String()+" "+r.Words)
	}
	return said
}

func check(t *testing.T, said []string, want string) {
	t.Helper()
	if words, never := strings.CutPrefix(want, "never "); never && strings.Contains(strings.Join(said, "\n"), words) || !never && !slices.Contains(said, want) {
		t.Errorf("want %q, got %q", want, said)
	}
}

func TestRemarksOnRealMistakes(t *testing.T) {
	text, err := os.ReadFile("testdata/remarks.txt")
	if err != nil {
		t.Fatal(err)
	}
	rows := slices.DeleteFunc(strings.Split(string(text), "\n"), func(row string) bool { return row == "" || row[0] == '#' })
	for c := range slices.Chunk(rows, 2) {
		parts := strings.Split(c[0], " | ")
		check(t, remarksOn(t, parts[0], parts[1], parts[2]), c[1])
	}
}

func TestARemarkIsALastingDifference(t *testing.T) {
	const (
		openGame = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq"
		rooks    = "2r3k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 b"
		knights  = "r3k3/ppp2ppp/5n2/6B1/8/8/PPP2PPP/R3K3 b"
		tense    = "r1bqk2r/ppp2ppp/2np1n2/4p3/3PP3/2N2N2/PPP2PPP/R2QKB1R w KQkq"
		queens   = "r2qr1k1/1pp2ppp/p1n5/2Pp4/3Pn3/P2QBN1P/2P2PP1/R4RK1 b"
		pinned   = "1r2r1k1/1pqb1pbp/p3pnp1/4p1B1/1P2P3/P2BR1N1/2P2PPP/R2Q2K1 b"
	)
	for _, c := range []struct{ rule, fen, worse, better, want string }{
		{"castling is lost", openGame, "Ke2 a6 a3 h6 h3 b6", "a3 a6 h3 h6 b3 b6", "Ke2 costs White the right to castle"},
		{"in both lines", openGame, "Ke2 a6 a3 h6 h3 b6", "a3 a6 Ke2 h6 h3 b6", "never castle"},
		{"castling is barred", openGame, "f3 Bc5 a3 a6 h3 h6 b3", "a3 Bc5 h3 a6 b3 h6 c3", "f3 Bc5 lets the bishop on c5 keep White from castling short"},
		{"a rook invades", rooks, "h6 Rd7 a6 h3 a5 a3", "Rc7 h3 h6 a3 a6 g3", "h6 Rd7 lets White's rook invade on the seventh rank"},
		{"and is driven out again", rooks, "h6 Rd7 a6 h3 a5 Rd1 g6 a3", "Rc7 h3 h6 a3 a6 g3", "never invade"},
		{"the better line invades", rooks, "h6 h3 a6 a3 g6 g3", "Rc2 h3 h6 a3 a6 g3", "Rc2 lets Black's rook invade on the second rank"},
		{"an exchange is told to its end", knights, "a6 Bxf6 gxf6 a3 a5 h3", "Nd7 a3 a6 h3 a5 b3", "a6 Bxf6 gxf6 leaves Black with doubled pawns on the f-file"},
		{"a passed pawn that comes either way", "6k1/8/2p5/1P6/P7/8/8/6K1 w", "Kf2 cxb5 axb5 Kf7", "Kf1 cxb5 axb5 Kf7", "never passed"},
		{"a passed pawn runs", "8/6k1/R7/6p1/3K4/8/7r/8 b", "Rd2+ Ke3 Rd1 Ke2", "g4 Ke3 g3 Kf3", "g4 takes Black's passed pawn on to g4"},
		{"a hole", queens, "f5 Rfe1 Qd7 Ne5", "h6 Rfe1 Qd7 Rab1", "f5 leaves a hole on e5 for White's knight"},
		{"a hole that nothing uses", queens, "f5 Rfe1 Qd7 Rab1", "h6 Rfe1 Qd7 Rab1", "never hole"},
		{"a hole that is used after both moves", queens, "f5 Rfe1 Qd7 Ne5", "h6 Rfe1 Qd7 Ne5", "never hole"},
		{"a piece goes back", tense, "Ng5 h6 Nf3", "Be2 h6 O-O", "Ng5 loses time, as after h6 the knight goes back to f3"},
		{"a piece goes on", tense, "Ng5 h6 Nh3", "Be2 h6 O-O", "never goes back"},
		{"a piece that leaves with check loses no time", "r3rk2/1b1q1p1p/5Q2/ppb5/8/1B6/PPP2PPP/R4RK1 w -", "Qh8+ Ke7 Qe5+ Kf8 Qxc5+ Qe7", "Rad1 Bd6 Rxd6 Qc7", "never time"},
		{"a forced trade", pinned, "Bc6 Rf3 Nd7 c4", "h6 Bxf6 Bxf6 c4", "h6 Bxf6 Bxf6 costs White the pair of bishops"},
		{"a trade by choice", pinned, "Bc6 Rf3 Nd7 c4", "b6 Bxf6 Bxf6 c4", "never pair of bishops"},
	} {
		t.Run(c.rule, func(t *testing.T) { check(t, remarksOn(t, c.fen, "0 "+c.worse, "100 "+c.better), c.want) })
	}
}
