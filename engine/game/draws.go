package game

import (
	"fmt"

	"github.com/dchess/dchess/engine/plaintext"
)

// drawRules are a pair of draws: by repetition, and by half-moves with no capture or pawn move.
type drawRules struct {
	repetitions, quietPlies int
	byRepetition, byMoves   Status
}

// Over the board the first pair must be claimed, and the second need not be.
var (
	claimable = &drawRules{3, 100, ThreefoldRepetition, FiftyMoves}
	automatic = &drawRules{5, 150, FivefoldRepetition, SeventyFiveMoves}
)

// ErrNoClaim refuses a claim that the position does not allow.
var ErrNoClaim error = plaintext.Error("A draw can be claimed only on a third repetition, or after fifty moves with no capture or pawn move.")

// drawnBy returns which of the rules holds at the current position, or "".
func (g *Game) drawnBy(rules *drawRules) Status {
	const shortestCycle = 4
	switch quiet := g.position.HalfmoveClock(); {
	case quiet >= (rules.repetitions-1)*shortestCycle && g.occurrences() >= rules.repetitions:
		return rules.byRepetition
	case quiet >= rules.quietPlies:
		return rules.byMoves
	}
	return ""
}

// occurrences counts the times that the current position has stood on the
// board. None can lie before the last capture or pawn move.
func (g *Game) occurrences() int {
	count, hash := 1, g.position.Hash()
	oldest := max(len(g.hashes)-g.position.HalfmoveClock(), 0)
	for i := len(g.hashes) - 2; i >= oldest; i -= 2 {
		if g.hashes[i] == hash {
			count++
		}
	}
	return count
}

// CanClaimDraw reports whether ClaimDraw would end the game.
func (g *Game) CanClaimDraw() bool {
	return g.ClaimDraws && g.drawnBy(claimable) != "" && !g.Outcome().Over()
}

// ClaimDraw ends the game by a third repetition or the fifty-move rule. It is
// for games with ClaimDraws set, as those rules end any other game by themselves.
func (g *Game) ClaimDraw() error {
	if status := g.drawnBy(claimable); status != "" {
		return g.end(Outcome{status, Draw})
	}
	return ErrNoClaim
}

// An overrun is the first position on the way to the current one that was an
// automatic draw when a move was played from it.
type overrun struct {
	ply    int
	status Status // "" if there is none
}

// Overrun returns a warning if the moves up to the current position go on after
// a fifth repetition or seventy-five moves with no capture or pawn move, and
// otherwise "". Those draws need no claim, so such a record is not of a legal game.
func (g *Game) Overrun() (warning string) {
	if g.overrun.status == "" {
		return ""
	}
	reason := "the same position had come up five times"
	if g.overrun.status == SeventyFiveMoves {
		reason = "75 moves had passed with no capture or pawn move"
	}
	_, moveNumber := g.turnAt(g.overrun.ply + 1) // a move later than the one that drew, which may precede the start
	return fmt.Sprintf("The game was already drawn at move %d, when %s. That needs no claim, but the moves after it were played all the same.",
		max(moveNumber-1, 1), reason)
}

// noteOverrun is told that a move is about to be played.
func (g *Game) noteOverrun() {
	if g.overrun.status == "" {
		g.overrun = overrun{len(g.hashes), g.drawnBy(automatic)}
	}
}
