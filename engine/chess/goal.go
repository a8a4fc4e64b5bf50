package chess

// A Goal is how a variant is won. Checkmate wins in all of them.
type Goal uint8

// The goals. More may be added.
const (
	// GoalMate is checkmate alone. Only then does the theory of endings hold.
	GoalMate Goal = iota
	// GoalChecks is giving a third check.
	GoalChecks
	// GoalHill is bringing the king to the [Hill].
	GoalHill
)

// Hill is the four squares in the centre: d4, e4, d5 and e5.
const Hill Bitboard = 0x0000001818000000

// checksToWin is how many checks reach [GoalChecks].
const checksToWin = 3

// GoalReached returns the side that has won by other means than checkmate, if
// one has. The position then has no legal moves.
func (p *Position) GoalReached() (winner Colour, ok bool) { return p.winner, p.won }

// IsCheckmate reports whether the side to move is in check and has no way out.
// It tells a move that reaches the goal and also mates from one that does not.
func (p *Position) IsCheckmate() bool {
	if !p.InCheck() {
		return false
	}
	unfinished := *p
	unfinished.won = false
	return unfinished.CountMoves() == 0
}

// pursueGoal credits the move that a side has just made.
func (p *Position) pursueGoal(mover Colour) {
	if left := p.checksLeft[mover]; p.variant.CountsChecks() && p.checkers != 0 && left > 0 {
		p.checksLeft[mover]--
		p.hash ^= keys.check[mover][left] ^ keys.check[mover][left-1]
	}
	p.noteGoal(mover)
}

// noteGoal records a side as the winner if it has reached the goal.
func (p *Position) noteGoal(c Colour) {
	reached := false
	switch p.variant.Goal() {
	case GoalMate:
	case GoalChecks:
		reached = p.checksLeft[c&1] == 0
	case GoalHill:
		reached = p.Pieces(c, King)&Hill != 0
	}
	if reached {
		p.winner, p.won = c, true
	}
}
