package repair

import "strings"

// In PGN a semicolon starts a comment, but people also put one between moves.

func (g *Game) noteSemicolon(t Token) {
	if t.Name == ";" && g.semicolon.kind != kindComment && len(g.forks) == 0 && opensWithMove(strings.TrimLeft(t.Text, "; ")) {
		g.semicolon, g.pliesAtSemicolon = t, g.plies
	}
}

// endsAtSemicolon reports whether no move was read after one was lost in a comment.
func (g *Game) endsAtSemicolon() bool {
	return g.semicolon.kind == kindComment && g.plies == g.pliesAtSemicolon
}

// DoubtsSemicolons reports whether a game that has been read is worth reading
// again with [Options.SemicolonsSeparate].
func (g *Game) DoubtsSemicolons(failed bool) bool {
	return g.endsAtSemicolon() || g.semicolon.kind == kindComment && g.misnumbered || failed && strings.Contains(g.text[g.section.Start:], ";")
}

// YieldsTo reports whether the game makes sense only as other, the second
// reading, has it. It warns the one that stands.
func (g *Game) YieldsTo(other *Game, failed, otherFailed bool) bool {
	longer, isList := other.plies > g.plies, strings.Contains(g.semicolon.Text, ";")
	isComplete := g.Result.Text != "" && !isList && !g.misnumbered
	switch {
	case !failed && isComplete:
	case !otherFailed && (failed || longer && (g.endsAtSemicolon() || !other.misnumbered)):
		other.Warn(max(g.semicolon.Offset, g.section.Start), "Semicolons were read as standing between moves. In PGN one starts a comment, but the game makes no sense that way.")
		return true
	case otherFailed && (longer && (failed || g.misnumbered) || g.endsAtSemicolon() && isList):
		return true
	}
	if g.endsAtSemicolon() && (longer || !isComplete) {
		g.Warn(g.semicolon.Offset, "A semicolon starts a comment, so the moves after it on this line were not played.")
	}
	return false
}
