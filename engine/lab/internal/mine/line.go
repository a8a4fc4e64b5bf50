package mine

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// A standard says when a move is the only good one: it wins, the next best does
// not, and a gap lies between them so wide that another engine will agree.
type standard struct {
	nodes               int
	winning, notWinning search.Score
	gap                 float64 // of winning chance
}

// A short search sees only part of a gain, so a sketch asks for less than a proof.
func sketch() standard         { return standard{3000, 130, 110, 0.14} }
func proof(nodes int) standard { return standard{nodes, 190, 90, 0.2} }

// leastGain is the material, in pawns, that a solution wins unless it mates.
const leastGain = 2

// prospector follows positions to see whether they are puzzles.
type prospector struct{ searcher *search.Searcher }

func (p prospector) search(ctx context.Context, pos *chess.Position, nodes, lines int) []search.Line {
	return p.searcher.Search(ctx, pos, nil, search.Limits{Nodes: nodes, Lines: lines}).Lines
}

// solve returns the solution of pos by a standard, or nil if it is no puzzle.
// Only a mate is followed past so many plies.
func (p prospector) solve(ctx context.Context, pos chess.Position, by standard, plies int) []chess.Move {
	start := pos
	var line []chess.Move
	mates := false
	for {
		// The last move of a mate need not be the only one, as any mate is right.
		if m, ok := tactics.WinningMove(&pos); ok && len(line) > 0 {
			return append(line, m)
		}
		best, only := p.onlyMove(ctx, &pos, by)
		if !only {
			break
		}
		_, mate := best.Score.Mate()
		mates, line = mates || mate, append(line, best.Moves[0])
		if pos.Play(best.Moves[0]); pos.IsCheckmate() {
			return line
		}
		if len(line) >= plies && !mates || len(line) == collection.MaxPlies || len(best.Moves) < 2 {
			break
		}
		line = append(line, best.Moves[1])
		pos.Play(best.Moves[1])
	}
	if mates { // a mate that can be had in two ways would stop half done
		return nil
	}
	return upToTheGain(start, line)
}

func (p prospector) onlyMove(ctx context.Context, pos *chess.Position, by standard) (best search.Line, only bool) {
	lines := p.search(ctx, pos, by.nodes, 2)
	if len(lines) < 2 { // a move that is forced is nothing to find
		return best, false
	}
	first, second := lines[0].Score, lines[1].Score
	return lines[0], first >= by.winning && second <= by.notWinning && first.WinChance()-second.WinChance() >= by.gap
}

// upToTheGain cuts a line at the solver's move that has won most for good, so
// that a puzzle ends with its point. It returns nil if none wins enough.
func upToTheGain(pos chess.Position, line []chess.Move) (solution []chess.Move) {
	solver := pos.Turn()
	before, most := tactics.Lead(&pos, solver), leastGain-1
	for i, m := range line {
		takes := tactics.Haul(&pos, m) > 0
		if pos.Play(m); pos.Turn() == solver || !takes {
			continue
		}
		if gain := tactics.Lead(&pos, solver) - before - greatestStake(&pos, solver); gain > most {
			solution, most = line[:i+1], gain
		}
	}
	return solution
}

func greatestStake(pos *chess.Position, side chess.Colour) (stake int) {
	for square := range pos.ByColour(side).Squares() {
		stake = max(stake, tactics.Stake(pos, square))
	}
	return stake
}
