// Package puzzle sets tactical puzzles and judges attempts at them.
//
// A puzzle is no more than a position and what is left of its solution, so one
// that was stored outlives any change to the collection that it came from.
package puzzle

import (
	"context"
	"fmt"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/internal/difficulty"
)

// Puzzle is a position to solve. Get one from [Daily], [Pick] or [Pose].
type Puzzle struct {
	Position chess.Position
	// Solution is the solver's moves and the replies between them.
	Solution []chess.Move
	// Rating is on the scale of Lichess's puzzles.
	Rating int
	// Themes name the motifs of the solution, the main one first, and last any
	// other theme that it was picked by. AllThemes has those that are no motif
	// too, such as mate_in_2 and endgame.
	Themes, AllThemes []string
	// Message sets the task, as in "White to play and win."
	Message string
	// Nodes is what [Pose] searched.
	Nodes int

	// proven says that long searches found no other good move at any step.
	proven bool
	// inTime says that the task is to win in so many moves, so a slower win will not do.
	inTime bool
}

// PoseNodes is the most that [Pose] searches: a measure of its cost.
const PoseNodes = searches*searchNodes + difficulty.Nodes

// Pose makes a puzzle of any position and solution. A puzzle of the collection
// is known at any step, and keeps its rating and themes. Any other is rated,
// and its first move is checked by a short search, which may lead to a warning.
// A maxNodes above 0 shortens the search. If ctx ends first, the message claims nothing.
func (c *Collection) Pose(ctx context.Context, pos *chess.Position, solution []chess.Move, maxNodes int) (p Puzzle, warnings []string, err error) {
	if err := checkSolution(*pos, solution); err != nil {
		return Puzzle{}, nil, err
	}
	entry, known := c.find(pos, solution)
	if entry.Position, entry.Solution = *pos, solution; known {
		return fromCollection(&entry), nil, nil
	}
	entry.Rating, entry.Themes = difficulty.Rate(pos, solution), collection.Themes(pos, solution)
	p = newPuzzle(&entry)

	budget := newBudget(maxNodes)
	best := budget.bestLine(ctx, pos)
	given := best
	if best.Moves[0] != solution[0] {
		given = budget.bestLine(ctx, pos, solution[0])
	}
	p.Nodes = budget.used
	mateIn, mates := given.Score.Mate()
	switch {
	case ctx.Err() != nil:
	case mates && mateIn == p.movesLeft() && p.endsInWin() && given.Score >= best.Score:
		p.Message, p.inTime = p.winningTask(), true
	case !asGood(given.Score, best.Score):
		warnings = append(warnings, "A short search prefers another move to the first of this solution. The puzzle is set as it was given.")
	case given.Score >= decisive:
		p.Message = toPlay(pos) + " and win."
	default:
		p.Message = toPlay(pos) + ". Find the best move."
	}
	return p, warnings, nil //nolint:nilerr // A puzzle whose search was cut short is still set.
}

// Pose is [Collection.Pose] with the built-in puzzles.
func Pose(ctx context.Context, pos *chess.Position, solution []chess.Move, maxNodes int) (p Puzzle, warnings []string, err error) {
	return builtIn().Pose(ctx, pos, solution, maxNodes)
}

// newPuzzle claims nothing about the solution.
func newPuzzle(e *collection.Entry) Puzzle {
	motifs := slices.DeleteFunc(slices.Clone(e.Themes), func(theme string) bool { return !collection.IsMotif(theme) })
	return Puzzle{Position: e.Position, Solution: e.Solution, Rating: e.Rating, Themes: motifs, AllThemes: e.Themes, Message: toPlay(&e.Position) + "."}
}

func fromCollection(e *collection.Entry) Puzzle {
	p := newPuzzle(e)
	if slices.Contains(e.Themes, "equality") { // Lichess's puzzles in which the solver only saves the game
		p.Message += " Find the best move."
		return p
	}
	p.Message, p.proven, p.inTime = p.winningTask(), true, p.endsInWin()
	return p
}

func (p *Puzzle) movesLeft() int { return (len(p.Solution) + 1) / 2 }

func (p *Puzzle) endsInWin() bool { return justWon(p.Position.After(p.Solution...)) }

// winningTask sets a puzzle that is known to win.
func (p *Puzzle) winningTask() string {
	switch end := p.Position.After(p.Solution...); {
	case end.IsCheckmate():
		return fmt.Sprintf("%s and mate in %d.", toPlay(&p.Position), p.movesLeft())
	case justWon(end):
		return fmt.Sprintf("%s and win in %d.", toPlay(&p.Position), p.movesLeft())
	default:
		return toPlay(&p.Position) + " and win."
	}
}

func toPlay(pos *chess.Position) string { return pos.Turn().Title() + " to play" }

// justWon reports whether the move that led to pos won the game.
func justWon(pos *chess.Position) bool {
	_, reached := pos.GoalReached()
	return reached || pos.IsCheckmate()
}
