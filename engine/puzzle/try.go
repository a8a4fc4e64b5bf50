package puzzle

import (
	"context"
	"fmt"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
)

// Outcome is how a puzzle stands after a move.
type Outcome string

// The outcomes.
const (
	Unsolved Outcome = "unsolved" // the move was right, and there is more to find
	Solved   Outcome = "solved"
	Wrong    Outcome = "wrong"
)

// Attempt is what came of a move.
type Attempt struct {
	Outcome Outcome
	// Reply answers a right move that does not finish the puzzle.
	Reply chess.Move
	// Refutation follows a wrong move, and stops short of the right one. It is
	// empty if the move ended the game, or is not bad.
	Refutation []chess.Move
	// Next is what is left: after a wrong move the same puzzle, and once it is
	// solved the final position with no solution.
	Next Puzzle
	// Message never names a move that is still to be found.
	Message string
	// Nodes is what was searched.
	Nodes int
}

// TryNodes is the most that [Puzzle.Try] searches. The solution's own move and
// a mate need no search.
const TryNodes = searches * searchNodes

const tryAgain = " Try again."

// mateSlack is how many moves longer than the quickest a mate that a short search
// finds may be. A move within it is right unless it is proved to be slower.
const mateSlack = 2

// Try judges a move. Any move that does what the task asks is right: one that
// mates as soon as the solution does or, if the task is only to win, one that
// wins. A maxNodes above 0 shortens the search. If ctx ends first, a wrong move
// is not refuted.
func (p *Puzzle) Try(ctx context.Context, m chess.Move, maxNodes int) Attempt {
	switch {
	case len(p.Solution) == 0:
		return Attempt{Outcome: Solved, Next: *p, Message: "This puzzle is solved already."}
	case !p.Position.IsLegal(m):
		return p.wrong("That move is not legal here.")
	case justWon(p.Position.After(m)):
		return p.right(m)
	case m == p.Solution[0]:
		return p.right(p.Solution...)
	}
	budget := newBudget(maxNodes)
	attempt := p.tryOther(ctx, budget, m)
	attempt.Nodes = budget.used
	return attempt
}

// right plays the first move of a solution, and the reply if there is one.
func (p *Puzzle) right(solution ...chess.Move) Attempt {
	san, next := p.Position.SAN(solution[0]), *p
	next.Position.Play(solution[0])
	if len(solution) == 1 {
		verdict := " is right."
		if next.Position.IsCheckmate() {
			verdict = " is checkmate."
		}
		next.Solution, next.Message = nil, "Solved!"
		return Attempt{Outcome: Solved, Next: next, Message: san + verdict + " Solved!"}
	}
	message := fmt.Sprintf("%s is right. %s answers %s. What now?", san, next.Position.Turn().Title(), next.Position.SAN(solution[1]))
	next.Position.Play(solution[1])
	next.Solution, next.Message = solution[2:], toPlay(&p.Position)+"."
	if next.proven {
		next.Message = next.winningTask()
	}
	return Attempt{Outcome: Unsolved, Reply: solution[1], Next: next, Message: message}
}

func (p *Puzzle) wrong(message string, refutation ...chess.Move) Attempt {
	return Attempt{Outcome: Wrong, Refutation: refutation, Next: *p, Message: message + tryAgain}
}

// tryOther judges a move that is not the solution's.
func (p *Puzzle) tryOther(ctx context.Context, budget *budget, m chess.Move) Attempt {
	san, reached := p.Position.SAN(m), p.Position.After(m)
	switch {
	case reached.CountMoves() == 0:
		return p.wrong(san + " is stalemate, which is only a draw.")
	case reached.InsufficientMaterial():
		return p.wrong(san + " leaves neither side enough to mate with, which is a draw.")
	}
	slower := false
	if p.inTime {
		var mate []chess.Move
		if mate, slower = budget.proveMate(ctx, &p.Position, m, p.movesLeft()); mate != nil {
			return p.switchTo(mate).right(mate...)
		}
	}
	answer := budget.bestLine(ctx, reached)
	score, other := -answer.Score, p.switchTo(append([]chess.Move{m}, answer.Moves...))
	mateIn, _ := score.Mate()
	switch late := other.movesLeft() - p.movesLeft(); {
	case ctx.Err() != nil:
		return p.wrong(san + " is not the move.")
	case mateIn > 0 && p.inTime && late > 0 && (slower || late > mateSlack):
		return p.wrong(san + " wins too, but there is a quicker way.")
	case mateIn > 0 && other.endsInWin() && len(other.Solution) <= collection.MaxPlies && (p.inTime || late <= 0):
		return other.right(other.Solution...)
	case score >= winning && p.inTime:
		return p.wrong(fmt.Sprintf("%s keeps you well ahead, but there is a way to end the game in %d.", san, p.movesLeft()))
	case score >= winning:
		return p.winsToo(m)
	case p.proven || p.inTime:
		return p.refute(ctx, budget, m, answer)
	}
	switch given := budget.bestLine(ctx, &p.Position, p.Solution[0]).Score; {
	case !asGood(score, given):
		return p.refute(ctx, budget, m, answer)
	case given >= decisive:
		return p.winsToo(m)
	}
	return p.wrong(san + " may be as good, but it is not this puzzle's move.")
}

// switchTo returns the puzzle with another solution, which ends in a win.
func (p *Puzzle) switchTo(solution []chess.Move) *Puzzle {
	other := *p
	other.Solution, other.proven, other.inTime = solution, false, true
	return &other
}

func (p *Puzzle) winsToo(m chess.Move) Attempt {
	attempt := p.right(m)
	attempt.Message = fmt.Sprintf("%s wins too. The puzzle's own move is %s. Solved!", p.Position.SAN(m), p.Position.SAN(p.Solution[0]))
	return attempt
}
