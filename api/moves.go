package api

import (
	"slices"

	"github.com/dchess/dchess/api/internal/jsonw"
	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/engine/chess"
)

// nodesPerListedMove is what writing out one move costs, in search nodes.
const nodesPerListedMove = 2

func answerMoves(x *exchange) error {
	if err := x.study(); err != nil {
		return err
	}
	pos, depth := x.match.Position(), x.params.Int(params.TreeDepth)
	moves, err := x.chosenMoves(pos)
	if err != nil {
		return err
	}
	if err := x.labour(int(pos.Perft(depth)) * nodesPerListedMove); err != nil {
		return err
	}
	if x.format == formatText {
		x.writeMovesText(pos, moves, depth)
		return x.succeedWithText()
	}
	dst := append(pos.AppendFEN(append(x.body, `{"fen":"`...)), '"')
	dst = appendMoveTree(dst, pos, moves, depth)
	x.body = append(jsonw.Texts(dst, "warnings", x.params.Warnings), "}\n"...)
	return x.succeed(typeJSON)
}

// chosenMoves returns the legal moves, or those of the piece on one square.
func (x *exchange) chosenMoves(pos *chess.Position) ([]chess.Move, error) {
	moves := pos.LegalMoves(nil)
	if !x.params.Has(params.Square) {
		return moves, nil
	}
	square, ok := chess.ParseSquare(x.params.Text(params.Square))
	if !ok {
		return nil, params.Refuse(params.Square, x.params.Text(params.Square))
	}
	if piece := pos.At(square); piece == chess.NoPiece {
		x.params.Warn("There is no piece on %s.", square)
	} else if piece.Colour() != pos.Turn() {
		x.params.Warn("The %s on %s is %s's, and it is %s's turn.", piece.Kind(), square, sideName(piece.Colour()), sideName(pos.Turn()))
	}
	return slices.DeleteFunc(moves, func(m chess.Move) bool { return m.From() != square }), nil
}

// appendMoveTree writes the member "moves", and within each move its answers, to depth.
func appendMoveTree(dst []byte, pos *chess.Position, moves []chess.Move, depth int) []byte {
	dst = append(jsonw.Key(dst, "moves"), '[')
	for _, move := range moves {
		after := *pos
		after.Play(move)
		dst = openMove(jsonw.Next(dst), pos, move, &after)
		if depth > 1 {
			dst = appendMoveTree(dst, &after, after.LegalMoves(nil), depth-1)
		}
		dst = append(dst, '}')
	}
	return append(dst, ']')
}

// writeMovesText writes one line of moves, or at depth 2 a line for each with its answers.
func (x *exchange) writeMovesText(pos *chess.Position, moves []chess.Move, depth int) {
	if depth == 1 || len(moves) == 0 {
		x.body = appendMoveList(x.body, pos, moves)
		return
	}
	for _, move := range moves {
		after := *pos
		after.Play(move)
		x.body = append(pos.AppendSAN(x.body, move), ": "...)
		x.body = appendMoveList(x.body, &after, after.LegalMoves(nil))
	}
}

func appendMoveList(dst []byte, pos *chess.Position, moves []chess.Move) []byte {
	if len(moves) == 0 {
		return append(dst, "No legal moves.\n"...)
	}
	for _, move := range moves {
		dst = append(pos.AppendSAN(dst, move), ' ')
	}
	return append(dst[:len(dst)-1], '\n')
}

// openMoveName writes a move's two names, and leaves the object open.
func openMoveName(dst []byte, pos *chess.Position, move chess.Move) []byte {
	dst = pos.AppendSAN(append(dst, `{"san":"`...), move)
	return append(pos.AppendUCI(append(dst, `","uci":"`...), move), '"')
}

// openMove writes all that there is to say of a move, and leaves the object open.
func openMove(dst []byte, pos *chess.Position, move chess.Move, after *chess.Position) []byte {
	dst = openMoveName(dst, pos, move)
	dst = jsonw.Word(dst, "from", move.From().String())
	dst = jsonw.Word(dst, "to", pos.Destination(move).String())
	dst = jsonw.Word(dst, "piece", pos.At(move.From()).Kind().String())
	if captured := pos.Captured(move); captured != chess.NoKind {
		dst = jsonw.Word(dst, "captured", captured.String())
	}
	switch {
	case move.Promotion() != chess.NoKind:
		dst = jsonw.Word(dst, "promotion", move.Promotion().String())
	case move.IsEnPassant():
		dst = jsonw.Bool(dst, "en_passant", true)
	case move.IsCastle() && move.To() > move.From():
		dst = jsonw.Word(dst, "castle", "kingside")
	case move.IsCastle():
		dst = jsonw.Word(dst, "castle", "queenside")
	}
	if after.InCheck() {
		dst = jsonw.Bool(dst, "check", true)
	}
	return append(after.AppendFEN(append(dst, `,"fen":"`...)), '"')
}
