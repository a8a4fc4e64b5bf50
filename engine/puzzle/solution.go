package puzzle

import (
	"fmt"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
)

// refusal is an error in whole sentences for whoever set the puzzle.
type refusal struct {
	text  string
	cause error
}

func (r *refusal) Error() string { return r.text }
func (r *refusal) Unwrap() error { return r.cause }

func refuse(format string, args ...any) error { return &refusal{text: fmt.Sprintf(format, args...)} }

// ParseSolution reads the solver's moves and the replies between them, in any
// notation. A last reply is dropped with a warning. If a move cannot be played,
// the error wraps that of [chess.Position.ParseMove].
func ParseSolution(pos *chess.Position, text string) (moves []chess.Move, warnings []string, err error) {
	reached, last := *pos, ""
	for word := range chess.SplitMoves(text) {
		if err := checkRoom(&reached, len(moves)); err != nil {
			return nil, nil, err
		}
		m, warning, err := reached.ParseMove(word)
		if err != nil {
			return nil, nil, &refusal{fmt.Sprintf("Half-move %d of the solution cannot be played. %v", len(moves)+1, err), err}
		}
		if warning != "" {
			warnings = append(warnings, warning)
		}
		moves, last = append(moves, m), reached.SAN(m)
		reached.Play(m)
	}
	if len(moves) > 0 && len(moves)%2 == 0 && !justWon(&reached) {
		moves = moves[:len(moves)-1]
		warnings = append(warnings, fmt.Sprintf("A solution ends with the solver's move, so the last reply, %s, was left out.", last))
	}
	if err := checkSolution(*pos, moves); err != nil {
		return nil, nil, err
	}
	return moves, warnings, nil
}

// checkRoom says why no move can follow so many that have led to pos.
func checkRoom(pos *chess.Position, played int) error {
	switch over := pos.CountMoves() == 0; {
	case over && played == 0:
		return refuse("The game is already over in this position, so there is nothing to solve.")
	case over:
		return refuse("The game is over after half-move %d of the solution, so no move can follow.", played)
	case played == collection.MaxPlies:
		return refuse("A solution may be at most %d half-moves long.", collection.MaxPlies)
	}
	return nil
}

func checkSolution(pos chess.Position, moves []chess.Move) error {
	solver := pos.Turn().Title()
	if len(moves) == 0 {
		return refuse("The solution has no moves. Give %s's moves and the replies between them, with commas.", solver)
	}
	for i, m := range moves {
		if err := checkRoom(&pos, i); err != nil {
			return err
		}
		if !pos.IsLegal(m) {
			return refuse("Half-move %d of the solution is not legal.", i+1)
		}
		pos.Play(m)
	}
	if len(moves)%2 == 0 {
		return refuse("%[1]s is to move, so the solution must begin and end with a move by %[1]s. If its first move only sets the scene, start from the position after it.", solver)
	}
	return nil
}
