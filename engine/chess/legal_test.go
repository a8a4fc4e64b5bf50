package chess

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// wander visits the positions of seeded random games in every variant.
func wander(t *testing.T, games int, visit func(p *Position)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for game := range games {
		p := perftCases[game%len(perftCases)].position(t)
		if game%3 == 2 {
			p = Start960(random.IntN(Chess960Starts))
		}
		for range 120 {
			visit(&p)
			moves := p.LegalMoves(nil)
			if len(moves) == 0 || t.Failed() {
				break
			}
			if !p.InCheck() && random.IntN(30) == 0 {
				p.Play(NullMove)
			} else {
				p.Play(moves[random.IntN(len(moves))])
			}
		}
	}
}

func TestPlayKeepsHashAndCheckersUpToDate(t *testing.T) {
	wander(t, 200, func(p *Position) {
		fresh := *p
		if fresh.settle(); fresh != *p {
			t.Errorf("%s: kept %x and %x, recomputed %x and %x", p.FEN(), p.hash, p.checkers, fresh.hash, fresh.checkers)
		}
	})
}

func TestNoisyAndQuietMovesAreAllTheMoves(t *testing.T) {
	wander(t, 100, func(p *Position) {
		noisy, all := p.NoisyMoves(nil), p.LegalMoves(nil)
		for _, m := range all {
			if slices.Contains(noisy, m) != (p.Captured(m) != NoKind || m.Promotion() != NoKind) {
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
	wander(t, 14, func(p *Position) {
		var accepted []Move
		for from := range p.ByColour(p.Turn()).Squares() {
			for rest := range Move(1 << 10) {
				if m := Move(from) | rest<<toShift; p.IsLegal(m) {
					accepted = append(accepted, m)
				}
			}
		}
		listed := p.LegalMoves(nil)
		slices.Sort(accepted)
		slices.Sort(listed)
		if !slices.Equal(accepted, listed) || p.IsLegal(NullMove) || p.IsLegal(NoMove) {
			t.Errorf("%s: accepted %v, listed %v", p.FEN(), accepted, listed)
		}
	})
}

func TestChess960StartsFollowTheirNumbers(t *testing.T) {
	for number, want := range map[int]string{0: "bbqnnrkr", 518: "rnbqkbnr", 959: "rkrnnqbb", 96: "bbqnrnkr"} {
		if p := Start960(number); p.FEN()[:8] != want {
			t.Errorf("start %d is %s, want %s", number, p.FEN(), want)
		}
	}
	distinct := map[uint64]bool{}
	for number := range Chess960Starts {
		p := Start960(number)
		distinct[p.Hash()] = true
	}
	if len(distinct) != Chess960Starts {
		t.Errorf("got %d distinct starts", len(distinct))
	}
}

func TestWhoHasTheMaterialToWin(t *testing.T) {
	for _, c := range []struct {
		rule, board  string
		variant      Variant
		white, black bool
	}{
		{"bare kings cannot win", "4k3/8/8/8/8/8/8/4K3", Standard, false, false},
		{"a pawn can promote", "4k3/8/8/8/8/8/P7/4K3", Standard, true, false},
		{"a lone knight cannot mate", "4k3/8/8/8/8/8/8/N3K3", Standard, false, false},
		{"two knights can mate", "4k3/8/8/8/8/8/8/NN2K3", Standard, true, false},
		{"a knight can smother a king beside its own knight", "n3k3/8/8/8/8/8/8/N3K3", Standard, true, true},
		{"a queen is no help to an enemy knight", "3qk3/8/8/8/8/8/8/N3K3", Standard, false, true},
		{"bishops of one colour cannot mate", "1b2k3/8/8/8/8/8/8/B1B1K3", Standard, false, false},
		{"bishops of opposite colours can", "b3k3/8/8/8/8/8/8/B3K3", Standard, true, true},
		{"a rook is no help to an enemy bishop", "3rk3/8/8/8/8/8/8/B3K3", Standard, false, true},
		{"any piece can give three checks", "4k3/8/8/8/8/8/8/N3K3", ThreeCheck, true, false},
	} {
		p := perftCase{fen: c.board + " w - - 0 1", variant: c.variant}.position(t)
		if p.CanWin(White) != c.white || p.CanWin(Black) != c.black || p.InsufficientMaterial() == (c.white || c.black) {
			t.Errorf("%s: White %t, Black %t", c.rule, p.CanWin(White), p.CanWin(Black))
		}
	}
}
