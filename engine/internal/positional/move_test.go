package positional

import (
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

func TestWhatAMoveDoesAndTheOtherDoesNot(t *testing.T) {
	const (
		tense  = "r1bqk2r/ppp2ppp/2np1n2/4p3/3PP3/2N2N2/PPP2PPP/R2QKB1R w KQkq"
		queens = "r2qr1k1/1pp2ppp/p1n5/2Pp4/3Pn3/P2QBN1P/2P2PP1/R4RK1 b"
		pinned = "1r2r1k1/1pqb1pbp/p3pnp1/4p1B1/1P2P3/P2BR1N1/2P2PPP/R2Q2K1 b"
		rooks  = "8/6k1/R7/6p1/3K4/8/7r/8 b"
	)
	effects := func(l, other tactics.Line) Remark { return Weightiest(Effects(l, 0, other)...) }
	lostTime := func(l, _ tactics.Line) Remark { return LostTime(l) }
	forBlack := func(l, other tactics.Line) Remark { return Trade(l, other, chess.Black) }
	for _, c := range []struct {
		rule                   string
		find                   func(l, other tactics.Line) Remark
		fen, line, other, want string
	}{
		{"a hole", Hole, queens, "f5 Rfe1 Qd7 Ne5", "h6 Rfe1 Qd7 Rab1", "f5 leaves a hole on e5 for White's knight"},
		{"a hole that nothing uses", Hole, queens, "f5 Rfe1 Qd7 Rab1", "h6 Rfe1 Qd7 Rab1", ""},
		{"a piece goes back", lostTime, tense, "Ng5 h6 Nf3", "Be2 h6 O-O", "Ng5 loses time, as after h6 the knight goes back to f3"},
		{"a piece goes on", lostTime, tense, "Ng5 h6 Nh3", "Be2 h6 O-O", ""},
		{"a strong post", effects, queens, "Na5 Rfe1 Nc4 Rab1 h6", "h6 Rfe1 Qd7 Rab1", "Na5 heads for a strong post on c4"},
		{"the same post a move later", effects, queens, "Na5 Rfe1 Nc4 Rab1 h6", "h6 Rfe1 Na5 Rab1 Nc4 Rb4", ""},
		{"a forced trade", forBlack, pinned, "h6 Bxf6 Bxf6 c4", "Bc6 Rf3 Nd7 c4", "h6 Bxf6 Bxf6 costs White the pair of bishops"},
		{"a trade by choice", forBlack, pinned, "b6 Bxf6 Bxf6 c4", "Bc6 Rf3 Nd7 c4", ""},
		{"a hole that is used after both moves", Hole, queens, "f5 Rfe1 Qd7 Ne5", "h6 Rfe1 Qd7 Ne5", ""},
		{"a passed pawn runs", effects, rooks, "g4 Ke3 g3 Kf3", "Rd2+ Ke3 Rd1 Ke2", "g4 takes Black's passed pawn on to g4"},
	} {
		r := c.find(lineOf(t, c.fen, c.line), lineOf(t, c.fen, c.other))
		if got := strings.TrimSpace(r.Line.String() + " " + r.Words); got != c.want {
			t.Errorf("%s: got %q, want %q", c.rule, got, c.want)
		}
	}
}

func TestOnlyRemarksOnTheSameMovesAreJoined(t *testing.T) {
	l := lineOf(t, "4k3/8/8/8/8/8/4P3/4K3 w", "e4 Ke7 e5")
	first := Remark{Line: l.Cut(1), Words: "starts", Worth: 40}
	if got := first.With(Remark{Line: l.Cut(1), Words: "gains space", Worth: 60}); got.Words != "starts and gains space" || got.Worth != 70 {
		t.Errorf("got %q, worth %d", got.Words, got.Worth)
	}
	if got := first.With(Remark{Line: l, Words: "ends", Worth: 60}); got.Words != first.Words {
		t.Errorf("got %q", got.Words)
	}
}
