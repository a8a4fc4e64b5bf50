// Package tablebase knows the exact results of endings: of every position with
// up to four men from tables that are built in, and of those with up to seven
// from Syzygy files. It holds for the variants where only mate wins.
package tablebase

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/syzygy"
	"github.com/dchess/dchess/engine/internal/table"
)

// Tables answers for endings, to any number of goroutines. A nil *Tables has
// only the built-in tables.
type Tables struct {
	files *syzygy.Tables
	// builtInMen is the most men for which the files are not read. Only tests lower it.
	builtInMen int
}

// Open adds the Syzygy files of some folders, separated as in PATH, to the
// built-in tables. A position that needs a missing or damaged table has no
// answer. report, which may be nil, hears once of each such table, on any goroutine.
func Open(folders string, report func(error)) (*Tables, error) {
	if report == nil {
		report = func(error) {}
	}
	files, err := syzygy.Open(folders, report)
	if err != nil {
		return nil, err
	}
	return &Tables{files, table.MaxMen}, nil
}

// Close lets go of the files. Nothing may use the tables during or after it.
func (t *Tables) Close() error {
	if t == nil {
		return nil
	}
	return t.files.Close()
}

// MaxMen returns the most men, kings included, of any table.
func (t *Tables) MaxMen() int {
	if t == nil {
		return table.MaxMen
	}
	return max(table.MaxMen, t.files.MaxMen())
}

// A Result is what best play gives the side to move.
type Result int8

// The results.
const (
	Loss Result = iota - 1
	Draw
	Win
)

// A Verdict is all that the tables know of a position. Its counts are in
// half-moves, and zero where they are not known or do not apply.
type Verdict struct {
	// Result minds the fifty-move counter, but knows nothing of repetitions.
	Result Result
	// Distance is how long the loser can put off a capture, a pawn move or mate.
	Distance int
	// Mate is how long the loser can put off mate.
	Mate int
	// Cursed is the win or the loss that only the fifty-move rule makes a draw.
	// If a later stretch of the game is too long, Distance has 100 added.
	Cursed Result
	// Rounded says that the true Distance may be one more.
	Rounded bool
}

// Probe returns a position's result quickly enough for a search. It declines
// beyond the tables, and where only [Tables.Solve] can be sure: with a right to
// castle, or when the fifty-move rule might come before a win. With five men or
// more that is whenever the counter is not zero.
func (t *Tables) Probe(pos *chess.Position) (Result, bool) {
	switch {
	case !t.covers(pos) || pos.CastlingRights() != 0:
		return Draw, false
	case t.needsFiles(pos):
		return t.probeFiles(pos)
	}
	return probeBuiltIn(pos)
}

// Solve returns the verdict on a position, if the tables hold it. It looks a few
// moves ahead, and so is too slow for the inside of a search.
func (t *Tables) Solve(pos *chess.Position) (Verdict, bool) {
	switch {
	case !t.covers(pos):
		return Verdict{}, false
	case t.needsFiles(pos):
		return t.solveFiles(pos)
	}
	return solveBuiltIn(pos)
}

func (t *Tables) covers(pos *chess.Position) bool {
	return pos.Occupied().Count() <= t.MaxMen() && pos.Variant().Goal() == chess.GoalMate
}

func (t *Tables) needsFiles(pos *chess.Position) bool {
	return t != nil && pos.Occupied().Count() > t.builtInMen
}

const (
	fiftyMoves = 100 // in half-moves
	maxMoves   = 144 // five queens and a king have fewer
)

// timeLeft returns the half-moves within which a capture, a pawn move or mate must come.
func timeLeft(pos *chess.Position) int { return max(fiftyMoves-pos.HalfmoveClock(), 0) }

// timed draws a win or a loss that would come too late.
func (v Verdict) timed(pos *chess.Position) Verdict {
	if v.Distance > timeLeft(pos) {
		v.Result, v.Cursed = Draw, v.Result
	}
	return v
}

func after(pos *chess.Position, m chess.Move) chess.Position {
	next := *pos
	next.Play(m)
	return next
}

func isZeroing(pos *chess.Position, m chess.Move) bool {
	return pos.Captured(m) != chess.NoKind || pos.At(m.From()).Kind() == chess.Pawn
}
