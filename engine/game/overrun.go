package game

import "fmt"

// The draws that end a game at the board whether or not anyone claims them.
const (
	seventyFiveMovePlies = 150
	repetitionsToEnd     = 5
	shortestCycle        = 4
)

// An overrun is the first position on the way to the current one that had
// already ended the game when a move was played from it.
type overrun struct {
	ply, moveNumber int
	reason          string // "" if there is none
}

// Overrun returns a warning if the moves up to the current position go on after
// a fifth repetition or seventy-five moves with no capture or pawn move, and
// otherwise "". Those draws need no claim, so such a record is not of a legal game.
func (g *Game) Overrun() (warning string) {
	if g.overrun.reason == "" {
		return ""
	}
	return fmt.Sprintf("The game was already drawn at move %d, when %s. That needs no claim, but the moves after it were played all the same.",
		g.overrun.moveNumber, g.overrun.reason)
}

// noteOverrun is told that a move is about to be played.
func (g *Game) noteOverrun() {
	quiet := g.position.HalfmoveClock()
	switch {
	case quiet < (repetitionsToEnd-1)*shortestCycle || g.overrun.reason != "":
		return
	case g.occurrences() >= repetitionsToEnd:
		g.overrun.reason = "the same position had come up five times"
	case quiet >= seventyFiveMovePlies:
		g.overrun.reason = "75 moves had passed with no capture or pawn move"
	default:
		return
	}
	// The move that drew is the one before this.
	g.overrun.ply, g.overrun.moveNumber = len(g.hashes), max(g.position.MoveNumber()-1+int(g.position.Turn()), 1)
}
