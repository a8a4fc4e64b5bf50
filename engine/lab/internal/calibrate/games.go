package calibrate

import (
	"context"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/lab/internal/people"
	"github.com/dchess/dchess/engine/player"
)

// Play plays one game to its end by the rules. The seed also picks a shuffled start.
func Play(ctx context.Context, variant chess.Variant, sides [2]player.Strength, seed uint32) (*game.Game, error) {
	start := chess.Start(variant)
	if variant.Shuffled() {
		start = chess.Start960(int(seed) * 97)
	}
	g := game.New(start)
	for !g.Outcome().Over() && g.Ply() < game.MaxPlies {
		if err := g.Play(sides[g.Position().Turn()].Choose(ctx, player.TurnIn(g, seed)).Move); err != nil {
			return nil, err
		}
	}
	return g, ctx.Err()
}

// Match returns the share of the points that one strength takes from another, colours alternating.
func Match(ctx context.Context, variant chess.Variant, first, second player.Strength, games int) (score float64, err error) {
	for i := range games {
		colour, sides := chess.Colour(i%2), [2]player.Strength{second, second}
		sides[colour] = first
		g, err := Play(ctx, variant, sides, uint32(i+1))
		if err != nil {
			return 0, err
		}
		if winner, won := g.Outcome().Result.Winner(); !won {
			score += 0.5
		} else if winner == colour {
			score++
		}
	}
	return score / float64(games), nil
}

// Endings sums up some games.
type Endings struct {
	// Counts has the games that ended in each way. People's resignations and
	// losses on time are all [game.Resigned], as the moves cannot tell them apart.
	Counts map[game.Status]int
	// Lengths are in half-moves. Decided ones stop once a side is a rook ahead for
	// good, which evens out that people resign and the AI does not.
	Lengths, Decided []int
}

// Add counts a game that has ended.
func (e *Endings) Add(g *game.Game, status game.Status) {
	if e.Counts == nil {
		e.Counts = map[game.Status]int{}
	}
	e.Counts[status]++
	pos, decided := *g.Start(), 0
	for ply, m := range g.Moves() {
		if lead := tactics.Lead(&pos, chess.White); max(lead, -lead) < tactics.Pawns(chess.Rook) {
			decided = ply + 1
		}
		pos.Play(m)
	}
	e.Lengths, e.Decided = append(e.Lengths, g.Ply()), append(e.Decided, decided)
}

// MedianMoves returns the median of some lengths in whole moves, or 0 if there are none.
func MedianMoves(lengths []int) int {
	if len(lengths) == 0 {
		return 0
	}
	return (slices.Sorted(slices.Values(lengths))[len(lengths)/2] + 1) / 2
}

// PeoplesEndings sums up the games whose players' mean rating is near a rating.
func PeoplesEndings(games []people.Game, rating int) (endings Endings, err error) {
	for _, played := range games {
		if !isNear((played.Ratings[0]+played.Ratings[1])/2, rating) {
			continue
		}
		g := game.New(chess.Start(chess.Standard))
		for _, m := range played.Moves {
			if g.Outcome().Over() {
				break
			}
			if err := g.Play(m); err != nil {
				return endings, err
			}
		}
		status := game.AgreedDraw
		if g.Outcome().Over() {
			status = g.Outcome().Status
		} else if _, won := played.Result.Winner(); won {
			status = game.Resigned
		}
		endings.Add(g, status)
	}
	return endings, nil
}
