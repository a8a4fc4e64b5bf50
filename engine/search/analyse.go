package search

import (
	"context"
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

// Ending is the result of a position with best play, for the side to move.
type Ending struct {
	// Result is 1 for a win, 0 for a draw and -1 for a loss.
	Result int
	// Mate is the moves until mate, signed as by [Score.Mate], or 0 if that is not known.
	Mate int
}

const (
	// A line is continued to shortestLine half-moves, by searches of continuationNodes.
	shortestLine      = 4
	continuationNodes = firstDepthNodes
)

// MaxExtraNodes returns the most work that [Analyse] does on top of its limits.
func MaxExtraNodes(pos *chess.Position, limits *Limits) int {
	moves, lines := pos.CountMoves(), max(limits.Lines, 1)
	nodes := lines * (shortestLine - 1) * (continuationNodes + chess.MaxMoves)
	if pos.Occupied().Count() <= limits.Tables.MaxMen() {
		nodes += 2*solveNodes + moves*(rankNodes+solveNodes) + lines*(fiftyMoves*lineNodes+(shortestLine-1)*moves*rankNodes)
	}
	return nodes
}

// Analyse is [Run] with two more promises, which it keeps whatever the limits
// and the context. In the endgame tables it gives [Result.Exact], and every
// line's score agrees with them. And no line is left as a move or two, as
// happens when a search stops just after it has changed its mind.
func Analyse(ctx context.Context, pos *chess.Position, history []uint64, limits Limits) Result {
	if pos.CountMoves() == 0 {
		return Result{}
	}
	s := Borrow(limits.Nodes)
	defer s.Release()
	r := s.search(ctx, pos, history, limits, true)
	for i := range r.Lines {
		if line := &r.Lines[i]; !isMate(int(line.Score)) {
			s.continueLine(context.WithoutCancel(ctx), line, *pos, history, Limits{Depth: r.Depth, Tables: limits.Tables})
		}
	}
	return r
}

// continueLine searches on from the end of a short line.
func (s *Searcher) continueLine(ctx context.Context, line *Line, pos chess.Position, history []uint64, limits Limits) {
	history, limits.Nodes = slices.Clip(history[max(len(history)-fiftyMoves, 0):]), continuationNodes
	for played := 0; len(line.Moves) < min(shortestLine, limits.Depth); {
		for ; played < len(line.Moves); played++ {
			history = append(history, pos.Hash())
			pos.Play(line.Moves[played])
		}
		if pos.CountMoves() == 0 || isDrawnByRule(&pos, history) {
			break
		}
		limits.Moves = limits.Tables.BestMoves(&pos, history, nil)
		line.Moves = append(line.Moves, s.Search(ctx, &pos, history, limits).Lines[0].Moves[0])
	}
}

func isDrawnByRule(pos *chess.Position, history []uint64) bool {
	return pos.HalfmoveClock() >= fiftyMoves || pos.InsufficientMaterial() || slices.Contains(history, pos.Hash())
}
