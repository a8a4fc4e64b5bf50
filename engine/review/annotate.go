package review

import (
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

var glyphs = map[Judgement]game.Glyph{Inaccuracy: game.Dubious, Mistake: game.Mistake, Blunder: game.Blunder}

// Annotate writes the review onto the main line of the game that it is of:
// a score for each move and, for each fault, a glyph, a comment and the better
// line as a variation. The game stays at its current position.
func (r *Review) Annotate(g *game.Game) {
	defer g.GoTo(g.Current())
	g.GoTo(g.Root())
	for _, m := range r.Moves {
		node := g.Current().Next()
		if node == nil || node.Move() != m.Played {
			return
		}
		if !m.Mates && !strings.Contains(node.Comment(), "[%eval ") {
			node.AddComment(m.evalCommand())
		}
		if glyph, faulty := glyphs[m.Judgement]; faulty {
			node.AddGlyph(glyph)
			node.AddComment(m.Comment)
			if !hasAlternative(node, m.Best) {
				_ = g.AddVariation(m.Line...) // It is legal; one that would make the game too long is left out.
			}
		}
		g.Redo()
	}
}

func (m *Move) evalCommand() string {
	if moves, ok := m.Score.Mate(); ok {
		return fmt.Sprintf("[%%eval #%d]", moves)
	}
	return fmt.Sprintf("[%%eval %.2f]", float64(m.Score)/100)
}

func hasAlternative(node *game.Node, m chess.Move) bool {
	for ; node != nil; node = node.Alternative() {
		if node.Move() == m {
			return true
		}
	}
	return false
}
