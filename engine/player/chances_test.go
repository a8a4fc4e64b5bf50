package player

import (
	"math"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

func after(t *testing.T, moves string) *game.Game {
	t.Helper()
	g := game.New(chess.Start(chess.Standard))
	for move := range chess.SplitMoves(moves) {
		if _, err := g.PlayText(move); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// share returns how often a person of a rating plays any of some moves.
func share(t *testing.T, g *game.Game, elo int, moves string) (total float64) {
	t.Helper()
	wanted := slices.Collect(chess.SplitMoves(moves))
	for _, c := range Chances(t.Context(), TurnIn(g, 0), elo).Moves {
		if slices.Contains(wanted, g.Position().SAN(c.Move)) {
			total += c.Share
		}
	}
	return total
}

func TestChancesCoverEveryMoveAndAddUpToOne(t *testing.T) {
	for _, fen := range []string{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
		"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w",
		"7k/8/8/8/8/8/6q1/7K w",
	} {
		pos := position(t, fen)
		for _, elo := range []int{-5, 1234, 2000} {
			chances, total := Chances(t.Context(), Turn{Position: &pos}, elo).Moves, 0.0
			for i, c := range chances {
				if total += c.Share; c.Share <= 0 || !pos.IsLegal(c.Move) || i > 0 && c.Share > chances[i-1].Share {
					t.Errorf("%s at %d: %+v is in place %d", fen, elo, c, i)
				}
			}
			if len(chances) != pos.CountMoves() || math.Abs(total-1) > 1e-9 {
				t.Errorf("%s at %d: %d moves add up to %v", fen, elo, len(chances), total)
			}
		}
	}
}

func TestTheOpeningLooksLikePeoples(t *testing.T) {
	for _, c := range []struct {
		game, usual string
		least       float64
	}{
		{"", "e4 d4 Nf3 c4", 0.8},
		{"e4", "e5 c5 e6 c6 d5 d6 Nf6 Nc6 g6", 0.9},
		{"d4", "d5 Nf6 e6 e5 c5 d6 g6 c6 f5", 0.85},
		{"e4 e5 Nf3", "Nc6 d6 Nf6", 0.7},
		{"e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6 bxc6", 0.95},
	} {
		for elo := MinElo; elo <= MaxElo; elo += 500 {
			if got := share(t, after(t, c.game), elo, c.usual); got < c.least {
				t.Errorf("after %q at %d, %s have only %v", c.game, elo, c.usual, got)
			}
		}
	}
}

func TestChancesFollowTheRating(t *testing.T) {
	for _, c := range []struct{ name, game, moves string }{
		{"meeting e4 with e5", "e4", "e5"},
		{"an early queen", "e4 e5", "Qh5 Qf3"},
		{"walking into scholar's mate", "e4 e5 Bc4 Nc6 Qh5", "Nf6"},
	} {
		g := after(t, c.game)
		if weak, strong := share(t, g, 800, c.moves), share(t, g, 2400, c.moves); weak < 1.5*strong {
			t.Errorf("%s: %v at 800, %v at 2400", c.name, weak, strong)
		}
	}
}

func TestSeedsDrawMovesByTheirChances(t *testing.T) {
	const seeds, elo = 1000, 800
	g, counts := after(t, "e4"), map[chess.Move]float64{}
	for seed := range uint32(seeds) {
		counts[AtElo(elo).Choose(t.Context(), TurnIn(g, seed+1)).Move]++
	}
	for _, c := range Chances(t.Context(), TurnIn(g, 0), elo).Moves {
		if want := c.Share * seeds; math.Abs(counts[c.Move]-want) > 4*math.Sqrt(want)+1 {
			t.Errorf("%s came %v times, not %.0f", g.Position().SAN(c.Move), counts[c.Move], want)
		}
	}
}

func TestWithNoSeedTheFirstMoveIsTheLikeliest(t *testing.T) {
	for _, moves := range []string{"", "e4", "d4", "c4", "b3"} {
		for elo := MinElo; elo <= MaxElo; elo += 500 {
			turn := TurnIn(after(t, moves), 0)
			if got, want := AtElo(elo).Choose(t.Context(), turn).Move, Chances(t.Context(), turn, elo).Moves[0].Move; got != want {
				t.Errorf("after %q at %d: %s, not %s", moves, elo, got, want)
			}
		}
	}
}
