package chess

// IsCheckmate reports whether the side to move is in check and has no way out.
// In three-check it tells a third check that also mates from one that does not.
func (p *Position) IsCheckmate() bool {
	uncounted := *p
	uncounted.checksLeft = [2]uint8{checksToWin, checksToWin}
	return p.InCheck() && uncounted.CountMoves() == 0
}
