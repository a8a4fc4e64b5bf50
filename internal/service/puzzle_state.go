package service

import "github.com/dchess/dchess/engine/chess"

// PuzzleState holds the puzzle itself, so that a link outlives any change to the collection.
type PuzzleState struct {
	Variant  string `json:"variant,omitempty"`
	FEN      string `json:"fen"`
	Solution string `json:"solution"`
	Language string `json:"language,omitempty"`
}

func puzzleState(pos *chess.Position, solution []chess.Move) *PuzzleState {
	board := boardState(pos, solution)
	return &PuzzleState{Variant: board.Variant, FEN: pos.FEN(), Solution: board.Moves}
}

// Query returns the state as the query of a link.
func (s *PuzzleState) Query() string { return queryOf(s) }
