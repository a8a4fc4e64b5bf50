package game

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/deadlock"
)

// A Status says how a game stands. More may be added.
type Status string

// The statuses. All but the first two end the game.
const (
	Ongoing              Status = "ongoing"
	Check                Status = "check"
	Checkmate            Status = "checkmate"
	ThreeChecks          Status = "three_checks"
	KingOfTheHill        Status = "king_of_the_hill"
	Resigned             Status = "resigned"
	Timeout              Status = "timeout"
	Stalemate            Status = "stalemate"
	InsufficientMaterial Status = "insufficient_material"
	DeadPosition         Status = "dead_position"
	ThreefoldRepetition  Status = "threefold_repetition"
	FiftyMoves           Status = "fifty_moves"
	FivefoldRepetition   Status = "fivefold_repetition"
	SeventyFiveMoves     Status = "seventy_five_moves"
	AgreedDraw           Status = "agreed_draw"
)

// A Result is the score of a game, as PGN writes it.
type Result string

// The results.
const (
	Undecided Result = "*"
	WhiteWins Result = "1-0"
	BlackWins Result = "0-1"
	Draw      Result = "1/2-1/2"
)

// Winner returns the side that won, if one did.
func (r Result) Winner() (chess.Colour, bool) {
	if r == BlackWins {
		return chess.Black, true
	}
	return chess.White, r == WhiteWins
}

func winFor(c chess.Colour) Result {
	return [...]Result{chess.White: WhiteWins, chess.Black: BlackWins}[c&1]
}

// An Outcome is how a game stands and what that is worth.
type Outcome struct {
	Status Status
	Result Result
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != Undecided }

// Outcome returns how the game stands at the current position. Where several
// endings apply, mate comes first, then the variant's goal, stalemate,
// insufficient material, repetition and the count of quiet moves. Last is a dead
// position: one in which locked pawns or forced moves leave no way to win. Not
// all of those are seen, but none is seen falsely.
func (g *Game) Outcome() Outcome {
	if g.endedAt == g.current {
		return g.ending
	}
	p, drawn := &g.position, g.drawnBy(claimable)
	if g.ClaimDraws {
		drawn = g.drawnBy(automatic)
	}
	switch moves := p.CountMoves(); {
	case moves == 0:
		return finalOutcome(p)
	case p.InsufficientMaterial():
		return Outcome{InsufficientMaterial, Draw}
	case drawn != "":
		return Outcome{drawn, Draw}
	case deadlock.IsDead(p, moves):
		return Outcome{DeadPosition, Draw}
	case p.InCheck():
		return Outcome{Check, Undecided}
	}
	return Outcome{Ongoing, Undecided}
}

// finalOutcome judges a position with no legal move.
func finalOutcome(p *chess.Position) Outcome {
	lastMover := p.Turn().Other()
	winner, reached := p.GoalReached()
	switch {
	case p.IsCheckmate() && (!reached || winner == lastMover):
		return Outcome{Checkmate, winFor(lastMover)}
	case reached:
		return Outcome{goalStatus(p.Variant().Goal()), winFor(winner)}
	}
	return Outcome{Stalemate, Draw}
}

func goalStatus(goal chess.Goal) Status {
	switch goal {
	case chess.GoalChecks:
		return ThreeChecks
	case chess.GoalHill:
		return KingOfTheHill
	case chess.GoalMate:
	}
	return Checkmate
}

// Resign ends the game at the current position, as a loss for one side. Like
// AgreeDraw and Flag, it returns ErrOver and changes nothing if the game is over.
func (g *Game) Resign(loser chess.Colour) error {
	return g.end(Outcome{Resigned, winFor(loser.Other())})
}

// AgreeDraw ends the game at the current position, as a draw.
func (g *Game) AgreeDraw() error { return g.end(Outcome{AgreedDraw, Draw}) }

// Flag ends the game at the current position because one side has run out of
// time. It loses, unless the other side could not win by any series of moves.
func (g *Game) Flag(loser chess.Colour) error {
	if deadlock.CannotWin(&g.position, loser.Other()) {
		return g.end(Outcome{Timeout, Draw})
	}
	return g.end(Outcome{Timeout, winFor(loser.Other())})
}

func (g *Game) end(ending Outcome) error {
	if g.Outcome().Over() {
		return ErrOver
	}
	g.ending, g.endedAt = ending, g.current
	return nil
}

// isFinal reports whether no move at all can follow, not even in a record that
// runs past unclaimed draws.
func (g *Game) isFinal() bool { return g.endedAt == g.current || g.position.CountMoves() == 0 }
