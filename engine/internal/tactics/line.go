package tactics

import (
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// A Line is a series of moves with the positions between them.
type Line struct {
	Moves     []chess.Move
	positions []chess.Position
}

// Replay plays moves from pos, as far as they are legal.
func Replay(pos *chess.Position, moves ...chess.Move) Line {
	positions := append(make([]chess.Position, 0, len(moves)+1), *pos)
	for i, m := range moves {
		next := positions[i]
		if !next.IsLegal(m) {
			break
		}
		next.Play(m)
		positions = append(positions, next)
	}
	return Line{moves, positions}.Cut(len(positions) - 1)
}

// Len returns the number of half-moves.
func (l Line) Len() int { return len(l.Moves) }

// At returns the position after so many half-moves.
func (l Line) At(ply int) *chess.Position { return &l.positions[ply] }

// End returns the last position.
func (l Line) End() *chess.Position { return l.At(l.Len()) }

// Cut returns the line up to so many half-moves.
func (l Line) Cut(plies int) Line {
	plies = min(plies, l.Len())
	return Line{l.Moves[:plies:plies], l.positions[:plies+1]}
}

// From returns the line without its first so many half-moves.
func (l Line) From(ply int) Line {
	ply = min(ply, l.Len())
	return Line{l.Moves[ply:], l.positions[ply:]}
}

// Then returns the line with more moves, as far as they are legal.
func (l Line) Then(moves ...chess.Move) Line {
	return Replay(l.At(0), slices.Concat(l.Moves, moves)...)
}

// String names the moves, with spaces between them.
func (l Line) String() string { return strings.Join(l.upTo(l.Len()-1), " ") }

// Exchange counts the first move and the captures on its square that follow.
func (l Line) Exchange() int {
	plies := min(l.Len(), 1)
	for plies > 0 && l.Takes(plies, l.To(0)) {
		plies++
	}
	return plies
}

// Checks counts the moves in a row, from the first, with which the side that starts the line gives check.
func (l Line) Checks() (count int) {
	for 2*count < l.Len() && l.At(2*count+1).InCheck() {
		count++
	}
	return count
}

// Promotion returns the first move, of those that one side makes from a ply on, that promotes.
func (l Line) Promotion(from int) (ply int, ok bool) {
	for ply := from; ply < l.Len(); ply += 2 {
		if l.Moves[ply].Promotion() != chess.NoKind {
			return ply, true
		}
	}
	return 0, false
}

// Promoted returns where the pawn starts that is the first to promote with a side's moves from a ply on, unless it is then taken.
func (l Line) Promoted(from int) chess.Bitboard {
	ply, ok := l.Cut(Horizon).Promotion(from)
	if !ok || l.Takes(ply+1, l.To(ply)) {
		return 0
	}
	return l.Origin(l.Moves[ply].From(), ply).Bitboard()
}

// SAN names a move of the line.
func (l Line) SAN(ply int) string { return l.At(ply).SAN(l.Moves[ply]) }

// Mover returns the kind of piece that makes a move.
func (l Line) Mover(ply int) chess.Kind { return l.At(ply).At(l.Moves[ply].From()).Kind() }

// To returns the square where a move lands.
func (l Line) To(ply int) chess.Square { return l.At(ply).Destination(l.Moves[ply]) }

// Captures reports whether the line has that move, and it is a capture.
func (l Line) Captures(ply int) bool {
	return ply < l.Len() && l.At(ply).Captured(l.Moves[ply]) != chess.NoKind
}

// Takes reports whether the line has that move, and it takes the piece on s.
func (l Line) Takes(ply int, s chess.Square) bool {
	return l.Captures(ply) && Victim(l.Moves[ply]) == s
}

// WinsAtOnce reports whether the first move takes a man, and is not taken back.
func (l Line) WinsAtOnce() bool {
	return l.Captures(0) && !l.TakesBack(1) && Gain(l.At(0), l.Moves[0]) > 0
}

// Winner returns the side that has won at the end of the line, by mate or by the variant's goal.
func (l Line) Winner() (chess.Colour, bool) {
	if winner, ok := l.End().GoalReached(); ok {
		return winner, true
	}
	return l.End().Turn().Other(), l.End().IsCheckmate()
}

// WinningMove returns a move that wins the game at once.
func WinningMove(pos *chess.Position) (chess.Move, bool) {
	var room [chess.MaxMoves]chess.Move
	for _, m := range pos.LegalMoves(room[:0]) {
		after := pos.After(m)
		if _, reached := after.GoalReached(); reached || after.IsCheckmate() {
			return m, true
		}
	}
	return chess.NoMove, false
}

// moves reports whether the line has that move, and it is by the piece on s.
func (l Line) moves(ply int, s chess.Square) bool { return ply < l.Len() && l.Moves[ply].From() == s }

// mates reports whether that move is the last, and is checkmate.
func (l Line) mates(ply int) bool { return ply == l.Len()-1 && l.End().IsCheckmate() }

// fate returns the move, from ply on, that takes the piece which is then on s, wherever it has gone.
func (l Line) fate(ply int, s chess.Square) (int, bool) {
	for ; ply < l.Len(); ply++ {
		if l.Takes(ply, s) {
			return ply, true
		}
		if l.moves(ply, s) {
			s = l.To(ply)
		}
	}
	return 0, false
}

// TakesBack reports whether a move takes the man that has just taken.
func (l Line) TakesBack(ply int) bool {
	return ply > 0 && l.Captures(ply-1) && l.Takes(ply, l.To(ply-1))
}

// IsForced reports whether a move, which is not the first, answers a check or a threat of mate, takes back or saves a piece.
func (l Line) IsForced(ply int) bool {
	pos := l.At(ply)
	return pos.InCheck() || ThreatensMate(pos) || l.TakesBack(ply) || l.Mover(ply) != chess.Pawn && Stake(pos, l.Moves[ply].From()) > 0
}

// Choices counts the moves that are not forced, of those that one side makes from a ply up to another.
func (l Line) Choices(from, to int) (count int) {
	for ply := from; ply < to; ply += 2 {
		if !l.IsForced(ply) {
			count++
		}
	}
	return count
}

// Origin returns where the piece that is on s after ply half-moves stood at the start.
func (l Line) Origin(s chess.Square, ply int) chess.Square { return l.origin(s, ply, 0) }

// origin returns where the piece that is on s after ply half-moves stood after since.
func (l Line) origin(s chess.Square, ply, since int) chess.Square {
	for ply--; ply >= since; ply-- {
		before, after := l.At(ply), l.At(ply+1)
		switch m := l.Moves[ply]; {
		case l.To(ply) == s:
			s = m.From()
		case m.IsCastle() && before.At(s) != after.At(s):
			s = m.To()
		}
	}
	return s
}
