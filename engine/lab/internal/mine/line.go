package mine

import (
	"context"
	"slices"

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
func sketch() standard         { return standard{2500, 140, 150, 0.15} }
func proof(nodes int) standard { return standard{nodes, 190, 130, 0.2} }

const (
	// leastGain is the material, in pawns, that a solution wins unless it mates.
	leastGain     = 2
	defencesTried = 3
)

// prospector follows positions to see whether they are puzzles.
type prospector struct{ searcher *search.Searcher }

func (p prospector) search(ctx context.Context, pos *chess.Position, nodes, lines int) []search.Line {
	return p.searcher.Search(ctx, pos, nil, search.Limits{Nodes: nodes, Lines: lines}).Lines
}

// solve sketches a solution that continues from line, which has led from start
// to pos. It returns nil if there is none.
func (p prospector) solve(ctx context.Context, start *chess.Position, pos chess.Position, line []chess.Move) []chess.Move {
	// The last move of a mate need not be the only one, as any mate is right.
	if m, ok := tactics.WinningMove(&pos); ok && len(line) > 0 {
		return append(line, m)
	}
	best, only := p.onlyMove(ctx, &pos, sketch())
	if !only {
		return nil
	}
	line = append(slices.Clip(line), best.Moves[0])
	if pos.Play(best.Moves[0]); pos.IsCheckmate() {
		return line
	}
	var solution []chess.Move
	if _, mates := best.Score.Mate(); !mates && gain(start, line) >= leastGain {
		solution = line
	}
	if len(line) == collection.MaxPlies {
		return solution
	}
	// Of defences that are about as good, one may leave a single way to go on where another leaves two.
	defences := p.search(ctx, &pos, sketch().nodes, defencesTried)
	for _, defence := range defences {
		if !isFair(-defences[0].Score, -defence.Score) {
			break
		}
		next := pos
		next.Play(defence.Moves[0])
		longer := p.solve(ctx, start, next, append(slices.Clip(line), defence.Moves[0]))
		if longer != nil && (solution == nil || gain(start, longer) > gain(start, solution)) {
			return longer
		}
		if solution != nil {
			break
		}
	}
	return solution
}

// isFair reports whether a defence gives the solver little more than was due.
func isFair(due, given search.Score) bool {
	const slack = 0.07 // of winning chance
	_, mateDue := due.Mate()
	_, mateGiven := given.Mate()
	return mateDue == mateGiven && given.WinChance() <= due.WinChance()+slack
}

// holds reports whether each of the solver's moves meets a standard, and each defence is fair.
func (p prospector) holds(ctx context.Context, pos *chess.Position, solution []chess.Move, by standard) bool {
	line := tactics.Replay(pos, solution...)
	var due search.Score
	for ply := 0; ply < line.Len(); ply += 2 {
		if ply > 0 && line.At(ply+1).IsCheckmate() {
			break
		}
		best, only := p.onlyMove(ctx, line.At(ply), by)
		mateIn, mates := best.Score.Mate()
		switch {
		case !only || best.Moves[0] != solution[ply] || ply > 0 && !isFair(due, best.Score):
			return false
		case mates != line.End().IsCheckmate() || mates && mateIn != (line.Len()-ply+1)/2:
			return false
		}
		due = best.Score
	}
	return true
}

func (p prospector) onlyMove(ctx context.Context, pos *chess.Position, by standard) (best search.Line, only bool) {
	unsure := func(r search.Result) bool { return r.Nodes < by.nodes/4 || !isPlain(r.Lines) }
	lines := p.searcher.Search(ctx, pos, nil, search.Limits{Nodes: by.nodes, Lines: 2, Progress: unsure}).Lines
	if len(lines) < 2 { // a move that is forced is nothing to find
		return best, false
	}
	first, second := lines[0].Score, lines[1].Score
	return lines[0], first >= by.winning && second <= by.notWinning && first.WinChance()-second.WinChance() >= by.gap
}

// isPlain reports whether the two best lines are so far from any standard, either way, that a longer search is a waste.
func isPlain(lines []search.Line) bool {
	const crushing, level, ample = 350, 30, 250
	return len(lines) < 2 || lines[1].Score >= ample || lines[0].Score <= level || lines[0].Score >= crushing && lines[1].Score <= level
}

// gain returns the pawns that a line has won for good. So that a puzzle ends
// with its point, it is 0 unless the last move mates, captures or promotes.
func gain(start *chess.Position, moves []chess.Move) int {
	const mate = 100
	line, solver, last := tactics.Replay(start, moves...), start.Turn(), len(moves)-1
	switch {
	case line.End().IsCheckmate():
		return mate
	case tactics.Haul(line.At(last), moves[last]) == 0:
		return 0
	}
	return tactics.Lead(line.End(), solver) - tactics.Lead(start, solver) - greatestStake(line.End(), solver)
}

func greatestStake(pos *chess.Position, side chess.Colour) (stake int) {
	for square := range pos.ByColour(side).Squares() {
		stake = max(stake, tactics.Stake(pos, square))
	}
	return stake
}
