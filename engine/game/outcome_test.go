package game

import (
	"errors"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

const wall = "8/3k4/8/1p2p2p/1P2P2P/8/4K3/8 w"

func TestTheBoardDecidesTheOutcome(t *testing.T) {
	const twiceRound = knightsOutAndBack + knightsOutAndBack
	for _, c := range []struct {
		name, fen, moves string
		status           Status
		result           Result
	}{
		{"the start", "", "", Ongoing, Undecided},
		{"check", "", "e4 f6 Qh5", Check, Undecided},
		{"mate", "", "f3 e5 g4 Qh4", Checkmate, BlackWins},
		{"stalemate", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", Stalemate, Draw},
		{"stalemate comes before bare material", "7k/5K2/8/8/8/8/8/5B2 w", "Bd3", Stalemate, Draw},
		{"bare kings", "4k3/8/8/8/8/8/4r3/4K3 w", "Kxe2", InsufficientMaterial, Draw},
		{"a lone knight, even giving check", "4k3/8/3N4/8/8/8/8/4K3 b", "", InsufficientMaterial, Draw},
		{"bishops of one colour", "4kb2/8/8/8/8/8/8/2B1K3 w", "", InsufficientMaterial, Draw},
		{"bishops of both colours can mate", "2b1k3/8/8/8/8/8/8/2B1K3 w", "", Ongoing, Undecided},
		{"a knight each can mate", "1n2k3/8/8/8/8/8/8/1N2K3 w", "", Ongoing, Undecided},
		{"a second time is no draw", "", knightsOutAndBack, Ongoing, Undecided},
		{"a third time is", "", twiceRound, ThreefoldRepetition, Draw},
		{"an unclaimed draw lapses", "", twiceRound + "e4", Ongoing, Undecided},
		{"lost castling makes a new position", "", "e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8", Ongoing, Undecided},
		{"so does lost en passant", "", "e4 a6 e5 d5 Nf3 Nc6 Ng1 Nb8 Nf3 Nc6 Ng1 Nb8", Ongoing, Undecided},
		{"but not one that was never legal", "4r1k1/3p4/8/4P3/8/8/8/4K1N1 b", "d5 Nf3 Kh8 Ng1 Kg8 Nf3 Kh8 Ng1 Kg8", ThreefoldRepetition, Draw},
		{"ninety-nine quiet half-moves", "4k3/8/8/8/8/8/8/R3K3 w - - 98 90", "Ra2", Ongoing, Undecided},
		{"a hundred", "4k3/8/8/8/8/8/8/R3K3 w - - 99 90", "Ra8", FiftyMoves, Draw},
		{"a pawn's move resets the count", "4k3/8/8/8/8/8/P7/4K3 w - - 99 90", "a3", Ongoing, Undecided},
		{"mate comes before fifty moves", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 90", "Ra8", Checkmate, WhiteWins},
		{"locked pawns", wall, "", DeadPosition, Draw},
		{"a record runs past locked pawns", wall, "Kd2 Ke6", DeadPosition, Draw},
		{"a repetition comes before locked pawns", wall, "Kd2 Ke6 Ke2 Kd7 Kd2 Ke6 Ke2 Kd7", ThreefoldRepetition, Draw},
		{"the only move leaves bare kings", "7k/8/8/8/8/8/1q6/K7 w", "", DeadPosition, Draw},
		{"a third check wins", "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 99 90", "Ra8", ThreeChecks, WhiteWins},
		{"mate comes before a third check", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 1+3", "Ra8", Checkmate, WhiteWins},
		{"a double check counts once", "4k3/8/8/8/4N3/8/8/4R1K1 w - - 2+3", "Nf6", Check, Undecided},
		{"three checks given earlier have won", "4k3/8/8/8/8/8/8/R3K3 b - - 3+0", "", ThreeChecks, BlackWins},
		{"a knight can give three checks", "4k3/8/8/8/8/8/8/4K1N1 w - - 3+3", "", Ongoing, Undecided},
		{"a bare king cannot", "4k3/8/8/8/8/8/8/4K3 w - - 1+1", "", InsufficientMaterial, Draw},
	} {
		if got := newGame(t, c.fen, c.moves).Outcome(); got != (Outcome{c.status, c.result}) || got.Over() == (c.result == Undecided) {
			t.Errorf("%s: got %v, want %s %s", c.name, got, c.status, c.result)
		}
	}
}

func TestThePlayersAndTheClockCanEndAGame(t *testing.T) {
	whiteResigns := func(g *Game) error { return g.Resign(chess.White) }
	blackFlags := func(g *Game) error { return g.Flag(chess.Black) }
	for _, c := range []struct {
		name, fen string
		end       func(*Game) error
		want      Outcome
		err       error
	}{
		{"resignation", "", whiteResigns, Outcome{Resigned, BlackWins}, nil},
		{"agreement", "", (*Game).AgreeDraw, Outcome{AgreedDraw, Draw}, nil},
		{"a flag", "", blackFlags, Outcome{Timeout, WhiteWins}, nil},
		{"a flag against a bare king", "r3k3/8/8/8/8/8/8/4K3 b", blackFlags, Outcome{Timeout, Draw}, nil},
		{"a flag against a knight that could never mate", "q3k3/8/8/8/8/8/8/4K1N1 b", blackFlags, Outcome{Timeout, Draw}, nil},
		{"a flag against a knight that could", "4k3/p7/8/8/8/8/8/4K1N1 b", blackFlags, Outcome{Timeout, WhiteWins}, nil},
		{"a flag against a queen that must be taken", "k7/1Q6/p7/8/8/8/8/7K b", blackFlags, Outcome{Timeout, Draw}, nil},
		{"a flag against a queen that may be taken", "2k5/1Q6/p7/8/8/8/8/7K b", blackFlags, Outcome{Timeout, WhiteWins}, nil},
		{"no flag in a dead position", wall, blackFlags, Outcome{DeadPosition, Draw}, ErrOver},
		{"no resigning after mate", "R5k1/5ppp/8/8/8/8/8/4K3 b", whiteResigns, Outcome{Checkmate, WhiteWins}, ErrOver},
	} {
		g := newGame(t, c.fen, "")
		if err := c.end(g); !errors.Is(err, c.err) || g.Outcome() != c.want {
			t.Errorf("%s: got %v, %v, want %v, %v", c.name, g.Outcome(), err, c.want, c.err)
		}
	}
}

func TestADeclaredEndingBelongsToItsPosition(t *testing.T) {
	g := newGame(t, "", "e4")
	if err := g.Resign(chess.Black); err != nil {
		t.Fatal(err)
	}
	if _, err := g.PlayText("e5"); !errors.Is(err, ErrOver) {
		t.Errorf("a move after resigning gave %v", err)
	}
	if g.Undo(); g.Outcome().Over() {
		t.Error("the game is over before the resignation")
	}
	g.Redo()
	if winner, won := g.Outcome().Result.Winner(); !won || winner != chess.White {
		t.Errorf("after redo: %v", g.Outcome())
	}
}

func TestTheHillDecidesTheOutcome(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		want      Outcome
	}{
		{"bare kings play on", "7k/8/8/8/8/3K4/8/8 w", Outcome{Ongoing, Undecided}},
		{"the hill comes before fifty moves", "7k/8/8/8/3K4/8/8/8 b - - 100 90", Outcome{KingOfTheHill, WhiteWins}},
		{"and before stalemate", "7k/5Q2/8/8/3K4/8/8/8 b", Outcome{KingOfTheHill, WhiteWins}},
		{"mate comes before the hill", "2rkr3/2p1p3/8/8/4K3/8/8/3R4 b", Outcome{Checkmate, WhiteWins}},
		{"a king that was there already has won", "8/8/7R/7R/4k2R/7R/8/K7 b", Outcome{KingOfTheHill, BlackWins}},
	} {
		pos, err := chess.ParseFEN(c.fen, chess.KingOfTheHill)
		if got := New(pos).Outcome(); err != nil || got != c.want {
			t.Errorf("%s: got %v, %v, want %v", c.name, got, err, c.want)
		}
	}
}
