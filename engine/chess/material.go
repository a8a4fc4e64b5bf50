package chess

// CanWin reports whether a side has the material to win by any series of legal
// moves, however badly the other side plays.
func (p *Position) CanWin(c Colour) bool {
	own := p.ByColour(c) &^ p.kinds[King]
	switch {
	case p.variant.Goal() == GoalHill:
		return true
	case own == 0:
		return false
	case p.variant.CountsChecks(), own&(p.kinds[Pawn]|p.straightSliders()) != 0:
		return true
	case own&p.kinds[Knight] != 0:
		// A lone knight mates a king hemmed in by its own piece, but a queen would take the knight.
		return own.Several() || p.ByColour(c.Other())&^(p.kinds[King]|p.kinds[Queen]) != 0
	}
	// Bishops of one colour need a blocker that cannot take them or step in the way.
	bishops := p.kinds[Bishop]
	return bishops&LightSquares != 0 && bishops&^LightSquares != 0 || p.kinds[Pawn]|p.kinds[Knight] != 0
}

// InsufficientMaterial reports whether neither side can win.
func (p *Position) InsufficientMaterial() bool {
	return p.kinds[Pawn] == 0 && !p.CanWin(White) && !p.CanWin(Black)
}
