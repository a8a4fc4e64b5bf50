package chess_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

// inRandomGames visits the positions of seeded random games in every variant.
func inRandomGames(t *testing.T, games int, visit func(p *chess.Position)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for game := range games {
		p := perftCases[game%len(perftCases)].position(t)
		if game%3 == 2 {
			p = chess.Start960(random.IntN(chess.Chess960Starts))
		}
		for range 120 {
			visit(&p)
			moves := p.LegalMoves(nil)
			if len(moves) == 0 || t.Failed() {
				break
			}
			if !p.InCheck() && random.IntN(30) == 0 {
				p.Play(chess.NullMove)
			} else {
				p.Play(moves[random.IntN(len(moves))])
			}
		}
	}
}

func TestPlayKeepsHashAndCheckersUpToDate(t *testing.T) {
	inRandomGames(t, 200, func(p *chess.Position) {
		if fresh, err := chess.ParseFEN(p.FEN(), p.Variant()); err != nil || fresh != *p {
			t.Errorf("%s: kept %x and %x, recomputed %x and %x: %v", p.FEN(), p.Hash(), p.Checkers(), fresh.Hash(), fresh.Checkers(), err)
		}
	})
}

func TestNoisyAndQuietMovesAreAllTheMoves(t *testing.T) {
	inRandomGames(t, 100, func(p *chess.Position) {
		noisy, all := p.NoisyMoves(nil), p.LegalMoves(nil)
		for _, m := range all {
			if slices.Contains(noisy, m) != (p.Captured(m) != chess.NoKind || m.Promotion() != chess.NoKind) {
				t.Errorf("%s: %s is in the wrong list", p.FEN(), p.UCI(m))
			}
		}
		both := p.QuietMoves(noisy)
		slices.Sort(both)
		slices.Sort(all)
		if !slices.Equal(both, all) || len(all) != p.CountMoves() {
			t.Errorf("%s: split %v, whole %v, counted %d", p.FEN(), both, all, p.CountMoves())
		}
	})
}

func TestIsLegalAcceptsOnlyTheListedMoves(t *testing.T) {
	inRandomGames(t, 14, func(p *chess.Position) {
		var accepted []chess.Move
		for from := range p.ByColour(p.Turn()).Squares() {
			for rest := range chess.Move(1 << 10) {
				if m := chess.Move(from) | rest<<6; p.IsLegal(m) { // the low six bits are the origin
					accepted = append(accepted, m)
				}
			}
		}
		listed := p.LegalMoves(nil)
		slices.Sort(accepted)
		slices.Sort(listed)
		if !slices.Equal(accepted, listed) || p.IsLegal(chess.NullMove) || p.IsLegal(chess.NoMove) {
			t.Errorf("%s: accepted %v, listed %v", p.FEN(), accepted, listed)
		}
	})
}

func TestChess960StartsFollowTheirNumbers(t *testing.T) {
	for number, want := range map[int]string{0: "bbqnnrkr", 518: "rnbqkbnr", 959: "rkrnnqbb", 96: "bbqnrnkr"} {
		if p := chess.Start960(number); p.FEN()[:8] != want {
			t.Errorf("start %d is %s, want %s", number, p.FEN(), want)
		}
	}
	distinct := map[uint64]bool{}
	for number := range chess.Chess960Starts {
		p := chess.Start960(number)
		distinct[p.Hash()] = true
	}
	if len(distinct) != chess.Chess960Starts {
		t.Errorf("got %d distinct starts", len(distinct))
	}
}

func TestWhoHasTheMaterialToWin(t *testing.T) {
	for _, c := range []struct {
		rule, board  string
		variant      chess.Variant
		white, black bool
	}{
		{"bare kings cannot win", "4k3/8/8/8/8/8/8/4K3", chess.Standard, false, false},
		{"a pawn can promote", "4k3/8/8/8/8/8/P7/4K3", chess.Standard, true, false},
		{"a lone knight cannot mate", "4k3/8/8/8/8/8/8/N3K3", chess.Standard, false, false},
		{"two knights can mate", "4k3/8/8/8/8/8/8/NN2K3", chess.Standard, true, false},
		{"a knight can smother a king beside its own knight", "n3k3/8/8/8/8/8/8/N3K3", chess.Standard, true, true},
		{"a queen is no help to an enemy knight", "3qk3/8/8/8/8/8/8/N3K3", chess.Standard, false, true},
		{"bishops of one colour cannot mate", "1b2k3/8/8/8/8/8/8/B1B1K3", chess.Standard, false, false},
		{"bishops of opposite colours can", "b3k3/8/8/8/8/8/8/B3K3", chess.Standard, true, true},
		{"a rook is no help to an enemy bishop", "3rk3/8/8/8/8/8/8/B3K3", chess.Standard, false, true},
		{"any piece can give three checks", "4k3/8/8/8/8/8/8/N3K3", chess.ThreeCheck, true, false},
	} {
		p := perftCase{fen: c.board + " w - - 0 1", variant: c.variant}.position(t)
		if p.CanWin(chess.White) != c.white || p.CanWin(chess.Black) != c.black || p.InsufficientMaterial() == (c.white || c.black) {
			t.Errorf("%s: White %t, Black %t", c.rule, p.CanWin(chess.White), p.CanWin(chess.Black))
		}
	}
}
