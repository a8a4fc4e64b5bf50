package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

var (
	faultGlyphs  = map[Judgement]game.Glyph{Inaccuracy: game.Dubious, Mistake: game.Mistake, Blunder: game.Blunder}
	praiseGlyphs = map[Label]game.Glyph{Great: game.Good, Brilliant: game.Brilliant}
)

const evalCommand = "[%eval "

// Annotate writes the review onto the main line of the game that it is of:
// a score for each move and, for each fault, a glyph, a comment and the lines
// that it rests on as variations. A move that an earlier review has commented
// on is left as it is. The game stays at its current position.
func (r *Review) Annotate(g *game.Game) {
	defer g.GoTo(g.Current())
	g.GoTo(g.Root())
	for _, m := range r.Moves {
		node := g.Current().Next()
		if node == nil || node.Move() != m.Played {
			return
		}
		if !isReviewed(node, g.Position().SAN(m.Played)) {
			m.annotate(g, node)
		}
		g.Redo()
	}
}

func (m *Move) annotate(g *game.Game, node *game.Node) {
	if !m.Mates && !strings.Contains(node.Comment(), evalCommand) {
		node.AddComment(m.evaluation())
	}
	if glyph, praised := praiseGlyphs[m.Label]; praised && len(node.Glyphs()) == 0 {
		node.AddGlyph(glyph)
	}
	glyph, faulty := faultGlyphs[m.Judgement]
	if !faulty {
		return
	}
	if !slices.ContainsFunc(node.Glyphs(), isFaultGlyph) {
		node.AddGlyph(glyph)
	}
	node.AddComment(m.Comment)
	// The lines are legal. One that would make the game too long is left out.
	if !hasAlternative(node, m.Best) {
		_ = g.AddVariation(m.Line...)
	}
	if (m.Cause == AllowsMate || m.Cause == LosesMaterial) && len(m.Refutation) > 1 && !continuesWith(node, m.Refutation) {
		_ = g.AddVariation(slices.Concat([]chess.Move{m.Played}, m.Refutation)...)
	}
}

// isReviewed knows a review's comment, whatever its effort or version, by its
// shape: a score, and a sentence such as "Nf6 allows…".
func isReviewed(node *game.Node, san string) bool {
	words := strings.Fields(node.Comment())
	for i := 1; i < len(words); i++ {
		if words[i-1] == san && isVerdict(words[i:]) {
			return slices.Contains(words, strings.TrimSpace(evalCommand))
		}
	}
	return false
}

func isVerdict(words []string) bool {
	if words[0] == "is" {
		return len(words) > 2 && (words[1] == "worse" && words[2] == "than" || words[1] == "only" && words[2] == "a")
	}
	return strings.HasSuffix(words[0], "s") && words[0] != "was"
}

func isFaultGlyph(glyph game.Glyph) bool {
	return glyph == game.Dubious || glyph == game.Mistake || glyph == game.Blunder
}

func (m *Move) evaluation() string {
	if moves, ok := m.Score.Mate(); ok {
		return fmt.Sprintf("%s#%d]", evalCommand, moves)
	}
	return fmt.Sprintf("%s%.2f]", evalCommand, float64(m.Score)/100)
}

func hasAlternative(node *game.Node, m chess.Move) bool {
	for ; node != nil; node = node.Alternative() {
		if node.Move() == m {
			return true
		}
	}
	return false
}

func continuesWith(node *game.Node, moves []chess.Move) bool {
	for _, m := range moves {
		if node = node.Next(); node == nil || node.Move() != m {
			return false
		}
	}
	return true
}
