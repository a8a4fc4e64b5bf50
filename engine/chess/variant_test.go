package chess_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func TestEveryNameOfAVariantReadsBack(t *testing.T) {
	aliases := map[chess.Variant][]string{
		chess.Standard: {"Standard Chess", "chess", "normal", "classic", "classical", "orthodox", "From Position"},
		chess.Chess960: {"960", "frc", "fischer", "fischerrandom", "fischerandom", "fischerrandomchess", "fischerandomchess",
			"freestyle", "freestylechess", "wildfr"},
		chess.ThreeCheck:    {"Three Checks", "Three-check chess", "3-check", "3checks", "3check chess"},
		chess.KingOfTheHill: {"KotH", "king of hill", "King of the Hill chess"},
	}
	for _, v := range chess.Variants() {
		names := append([]string{v.String(), v.Title(), strings.ToUpper(v.Title())}, aliases[v]...)
		if !v.Shuffled() {
			names = append(names, v.UCIName())
		}
		for _, name := range names {
			if got, err := chess.ParseVariant(name); got != v || err != nil {
				t.Errorf("%q is %v, %v, want %v", name, got, err, v)
			}
		}
		if _, err := chess.ParseVariant("atomic"); err == nil || !strings.Contains(err.Error(), v.String()) {
			t.Errorf("the refusal %q does not offer %v", err, v)
		}
	}
}

func TestGoals(t *testing.T) {
	for _, c := range []struct {
		name      string
		variant   chess.Variant
		fen, move string
		winner    string
		mate      bool
	}{
		{"a step onto the hill", chess.KingOfTheHill, "7k/8/8/8/8/3K4/8/8 w", "Kd4#", "white", false},
		{"a capture on the hill", chess.KingOfTheHill, "8/8/5k2/4N3/8/8/8/K7 b", "Kxe5#", "black", false},
		{"a step beside the hill", chess.KingOfTheHill, "7k/8/8/8/8/3K4/8/8 w", "Kc4", "", false},
		{"another piece on the hill", chess.KingOfTheHill, "7k/8/8/8/8/3R4/8/K7 w", "Rd4", "", false},
		{"the hill and mate at once", chess.KingOfTheHill, "2rkr3/2p1p3/8/8/8/3K4/8/3R4 w", "Ke4#", "white", true},
		{"mate beside the hill", chess.KingOfTheHill, "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", "", true},
		{"the centre of a standard board", chess.Standard, "7k/7p/8/8/8/3K4/8/8 w", "Kd4", "", false},
		{"a third check", chess.ThreeCheck, "7k/8/8/8/8/8/8/KR6 w - - 1+3 0 1", "Rh1#", "white", false},
		{"a second check", chess.ThreeCheck, "7k/8/8/8/8/8/8/KR6 w - - 2+1 0 1", "Rh1+", "", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := perftCase{variant: c.variant, fen: c.fen}.position(t)
			m, _, err := inRecord.Move(&p, c.move)
			writer := p.SANWriter()
			if err != nil || p.SAN(m) != c.move || string(writer.Append(nil, m)) != c.move {
				t.Fatalf("got %s and %s, %v", p.SAN(m), writer.Append(nil, m), err)
			}
			p.Play(m)
			winner := ""
			if side, ok := p.GoalReached(); ok {
				winner = side.String()
			}
			if over := c.mate || c.winner != ""; winner != c.winner || p.IsCheckmate() != c.mate || (p.CountMoves() == 0) != over {
				t.Errorf("got winner %q, mate %v and %d moves", winner, p.IsCheckmate(), p.CountMoves())
			}
			if again := (perftCase{variant: c.variant, fen: p.FEN()}).position(t); again != p {
				t.Errorf("%s reads back as another position", p.FEN())
			}
		})
	}
}

func TestChecksInAnotherVariantNameThreeCheck(t *testing.T) {
	_, err := chess.ParseFEN("7k/8/8/8/8/8/8/KR6 w - - 2+1 0 1", chess.KingOfTheHill)
	if fault, ok := errors.AsType[*chess.PositionError](err); !ok {
		t.Fatalf("got %v", err)
	} else if v, ok := fault.Variant(); v != chess.ThreeCheck || !ok {
		t.Errorf("got %v, %v", v, ok)
	}
}
