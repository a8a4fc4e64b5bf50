package positional

import (
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

func TestWhatAMoveDoesAndTheOtherDoesNot(t *testing.T) {
	const (
		tense     = "r1bqk2r/ppp2ppp/2np1n2/4p3/3PP3/2N2N2/PPP2PPP/R2QKB1R w KQkq"
		queens    = "r2qr1k1/1pp2ppp/p1n5/2Pp4/3Pn3/P2QBN1P/2P2PP1/R4RK1 b"
		pinned    = "1r2r1k1/1pqb1pbp/p3pnp1/4p1B1/1P2P3/P2BR1N1/2P2PPP/R2Q2K1 b"
		uncastled = "r1bqk2r/p4ppp/2p5/3pp3/4n3/PBP2Q2/2P2PPP/R1B1K2R b KQkq"
	)
	effects := func(l, other tactics.Line) Remark { return Join(Effects(l, 0, other)) }
	forBlack := func(l, other tactics.Line) Remark { return Trade(l, other, chess.Black) }
	for _, c := range []struct {
		rule                   string
		find                   func(l, other tactics.Line) Remark
		fen, line, other, want string
	}{
		{"a hole", Concession, queens, "f5 Rfe1 Qd7 Ne5", "h6 Rfe1 Qd7 Ne5", "f5 leaves a hole on e5 for White's knight"},
		{"a hole that nothing uses", Concession, queens, "f5 Rfe1 Qd7 Rab1", "h6 Rfe1 Qd7 Rab1", ""},
		{"a piece goes back", Concession, tense, "Ng5 h6 Nf3", "Be2 h6 O-O", "Ng5 loses time, as the knight soon goes back to f3"},
		{"a piece goes on", Concession, tense, "Ng5 h6 Nh3", "Be2 h6 O-O", ""},
		{"a strong post", effects, queens, "Na5 Rfe1 Nc4 Rab1 h6", "h6 Rfe1 Qd7 Rab1", "Na5 heads for a strong post on c4"},
		{"the same post a move later", effects, queens, "Na5 Rfe1 Nc4 Rab1 h6", "h6 Rfe1 Na5 Rab1 Nc4 Rb4", ""},
		{"castling is stopped", effects, uncastled, "Ba6 a4 O-O Bb2", "Nf6 O-O O-O", "Ba6 keeps White from castling short"},
		{"but not for long", effects, uncastled, "Ba6 c4 O-O Bb2", "Nf6 O-O O-O", ""},
		{"a forced trade", forBlack, pinned, "h6 Bxf6 Bxf6 c4", "Bc6 Rf3 Nd7 c4", "h6 Bxf6 Bxf6 costs White the pair of bishops"},
		{"a trade by choice", forBlack, pinned, "b6 Bxf6 Bxf6 c4", "Bc6 Rf3 Nd7 c4", ""},
		{"tension is given up", forBlack, tense, "dxe5 dxe5 Bd3", "Bb5 O-O O-O", "dxe5 gives up the tension in the centre"},
		{"in both lines", forBlack, tense, "dxe5 dxe5 Bd3", "Bb5 O-O dxe5 dxe5", ""},
	} {
		r := c.find(lineOf(t, c.fen, c.line), lineOf(t, c.fen, c.other))
		if got := strings.TrimSpace(r.Line.String() + " " + r.Words); got != c.want {
			t.Errorf("%s: got %q, want %q", c.rule, got, c.want)
		}
	}
}

func TestRemarksAreJoinedInTheOrderThatTheyComeAbout(t *testing.T) {
	l := lineOf(t, "4k3/8/8/8/8/8/4P3/4K3 w", "e4 Ke7 e5")
	early, late, slight := Remark{Line: l.Cut(1), Words: "starts", Worth: 40}, Remark{Line: l, Words: "ends", Worth: 60}, Remark{Line: l, Words: "idles", Worth: 20}
	if got := Join([]Remark{late, slight, early}); got.Words != "starts and ends" || got.Line.Len() != l.Len() {
		t.Errorf("got %q after %s", got.Words, got.Line)
	}
	if got := Join([]Remark{slight, late}); got.Words != late.Words {
		t.Errorf("got %q", got.Words)
	}
}
