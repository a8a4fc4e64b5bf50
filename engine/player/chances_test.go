package player_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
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
	for _, c := range player.Chances(t.Context(), player.TurnIn(g, 0), elo).Moves {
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
			chances, total := player.Chances(t.Context(), player.Turn{Position: &pos}, elo).Moves, 0.0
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
		for elo := player.MinElo; elo <= player.MaxElo; elo += 500 {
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
		counts[player.AtElo(elo).Choose(t.Context(), player.TurnIn(g, seed+1)).Move]++
	}
	for _, c := range player.Chances(t.Context(), player.TurnIn(g, 0), elo).Moves {
		if want := c.Share * seeds; math.Abs(counts[c.Move]-want) > 4*math.Sqrt(want)+1 {
			t.Errorf("%s came %v times, not %.0f", g.Position().SAN(c.Move), counts[c.Move], want)
		}
	}
}

func TestWithNoSeedTheFirstMoveIsTheLikeliest(t *testing.T) {
	for _, moves := range []string{"", "e4", "d4", "c4", "b3"} {
		for elo := player.MinElo; elo <= player.MaxElo; elo += 500 {
			turn := player.TurnIn(after(t, moves), 0)
			if got, want := player.AtElo(elo).Choose(t.Context(), turn).Move, player.Chances(t.Context(), turn, elo).Moves[0].Move; got != want {
				t.Errorf("after %q at %d: %s, not %s", moves, elo, got, want)
			}
		}
	}
}

func TestTheoryIsLearnedFromGames(t *testing.T) {
	// The network alone gives this move 13%, and people a third.
	if got := share(t, after(t, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5"), 1500, "Na5"); got < 0.25 || got > 0.42 {
		t.Errorf("Na5 has %v", got)
	}
}

func TestAnIndexOfGamesGivesTheOpening(t *testing.T) {
	grob := explorer.Game{Start: chess.Start(chess.Standard), Moves: after(t, "g4 h5").Moves(), Result: game.Draw, Names: [2]string{"Ann", "Bo"}}
	for _, c := range []struct {
		rule, player, moves string
		games, rating       int
		low, high           float64 // the share of the move in those games
	}{
		{"many games outweigh the network", "", "", 500, 1500, 0.9, 1},
		{"a few do not", "", "", 2, 1500, 0.05, 0.15},
		{"nor do those of a distant rating", "", "", 500, 2400, 0, 0.02},
		{"unrated games count at any rating", "", "", 500, 0, 0.9, 1},
		{"a few of one player's do, at any rating", "Ann", "", 2, 2400, 0.85, 1},
		{"but not the moves of that player's opponents", "Ann", "g4", 500, 1500, 0, 0.2},
	} {
		builder, file := explorer.NewBuilder(explorer.Options{Player: c.player}), new(bytes.Buffer)
		grob.Ratings = [2]int{c.rating, c.rating}
		for range c.games {
			builder.Add(grob)
		}
		if _, err := builder.WriteTo(file); err != nil {
			t.Fatal(err)
		}
		index, err := explorer.Load(file.Bytes())
		if err != nil {
			t.Fatal(err)
		}
		turn := player.TurnIn(after(t, c.moves), 0)
		turn.Explorer = index
		chances, want := player.Chances(t.Context(), turn, 1500).Moves, grob.Moves[len(turn.Moves)]
		got := chances[slices.IndexFunc(chances, func(c player.Chance) bool { return c.Move == want })].Share
		if played := player.AtElo(1500).Choose(t.Context(), turn).Move; got < c.low || got > c.high || (played == want) != (got > 0.5) {
			t.Errorf("%s: its share is %v, and the AI played %s", c.rule, got, played)
		}
	}
}
