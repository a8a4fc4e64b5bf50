package compat

import (
	"errors"
	"fmt"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/opening"
	"github.com/dchess/dchess/engine/pgn"
)

// The Go names that the release's docs/library.md shows. This compiles only while they last.
var (
	pos  = chess.Start(chess.Standard)
	tree = game.New(pos)

	_ = []any{
		chess.Start960, chess.ParseFEN, chess.ParseDiagram, chess.ParseVariant, chess.Variants, chess.MaxMoves,
		chess.PositionReader{}, chess.MoveReader{}, chess.GoalMate, chess.GoalChecks, chess.GoalHill, chess.Hill,
		pos.Play, pos.LegalMoves, pos.SAN, pos.UCI, pos.SANWriter, pos.At, pos.Pieces, pos.ByColour, pos.ByKind, pos.King,
		pos.CastlingRights, pos.EnPassant, pos.Checkers, pos.Attackers, pos.IsCheckmate, pos.GoalReached, pos.WithTurn,
		pos.ChecksLeft, pos.Destination,
		chess.Variant.String, chess.Variant.Title, chess.Variant.UCIName, chess.Variant.Shuffled, chess.Variant.Goal, chess.Variant.CountsChecks,
		tree.Play, tree.PlayList, tree.Undo, tree.Redo, tree.Seek, tree.GoTo, tree.AddVariation, tree.Branch, tree.Truncate,
		tree.Root().Next, tree.Root().Alternative, tree.Root().AddComment, tree.Root().AddGlyph,
		tree.Outcome().Over, tree.MainLineEnd, tree.Resign, tree.AgreeDraw, tree.Flag, tree.Overrun, game.Timekeeper{}, game.Clock{},
		new(chess.PositionError).Variant, chess.IllegalMoveError{}.Reason, chess.AmbiguousMoveError{}.Suggestions,
		pgn.Error{}.Line, pgn.Error{}.MoveNumber,
	}
	_ = []error{&chess.TurnError{}, &chess.InvalidMoveError{}, game.ErrOver, game.ErrTooLong, game.ErrIllegal}
)

// That page's first program.
func Example() {
	g := game.New(chess.Start(chess.Standard))
	for move := range chess.SplitMoves("1. e4 e5 2. Nf3 Nc6 3. Bb5") {
		if _, err := g.PlayText(move); err != nil {
			fmt.Println(err)
		}
	}
	if o, ok := opening.Find(g.Position(), g.Hashes()); ok {
		fmt.Println(o.ECO, o.Name)
	}
	_, err := g.PlayText("O-O")
	if illegal, ok := errors.AsType[*chess.IllegalMoveError](err); ok {
		fmt.Println(illegal.Reason, len(illegal.Suggestions) > 0)
	}
	fmt.Print(&pgn.Record{Game: g})
	// Output:
	// C60 Ruy Lopez
	// castling_blocked true
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "?"]
	// [Black "?"]
	// [Result "*"]
	//
	// 1. e4 e5 2. Nf3 Nc6 3. Bb5 *
}
