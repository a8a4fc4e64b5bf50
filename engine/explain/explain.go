// Package explain puts a position into facts and words: what hangs, what is
// threatened, what is best and why, and what the textbooks say of it.
//
// The Explain method of a review.Coach is the way in, as it judges the last move too.
package explain

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// A Position is all that is said of one.
type Position struct {
	// Summary is a few short sentences.
	Summary string
	// Material is each side's, by [chess.Colour], where a pawn is 1 and a queen 9.
	Material [2]int
	// Pieces are all on the board, from a1 to h8.
	Pieces []Piece
	// Threat is what the other side would do with a free move. It is nil if that
	// gains nothing, in check, and once the game is over.
	Threat *Line
	// Best is nil once the game is over.
	Best *Line
	// Ideas are the pawn structures or standard endings that the position plainly is.
	Ideas []Idea
}

// A Line is a series of moves and its reason.
type Line struct {
	// From is where Moves start. For a threat, the side to move has passed.
	From  chess.Position
	Moves []chess.Move
	// Score is from White's side.
	Score   search.Score
	Motifs  []Motif
	Comment string
}

// A Motif is a tactic in a line. It has a Name, such as "fork", and the Squares of the moment when it appears.
type Motif = tactics.Motif

func lineOf(p *analysis.Position, l tactics.Line, motifs []Motif, comment string) *Line {
	return &Line{From: p.Position, Moves: p.Shown(l), Score: p.WhiteScore(), Motifs: motifs, Comment: comment + "."}
}

// threatShare is the percentage of the nodes that look for a threat.
const threatShare = 10

// Describe explains a position that has been searched. outcome is that of its game.
func Describe(a *analysis.Analyser, p *analysis.Position, outcome game.Outcome) Position {
	e := Position{
		Material: [2]int{tactics.Material(&p.Position, chess.White), tactics.Material(&p.Position, chess.Black)},
		Pieces:   piecesOf(&p.Position),
	}
	if outcome.Over() {
		e.Summary = ending(outcome) + ". " + balance(&p.Position) + "."
		return e
	}
	threat := a.Threat(&p.Position, p.Score, a.Budget*threatShare/100)
	if threat != nil {
		e.Threat = lineOf(&threat.From, threat.Line, threat.Motifs, tactics.Side(threat.From.Turn())+" threatens "+threat.Words)
	}
	best := bestOf(a, p, threat)
	e.Best = best.Line
	e.Summary = e.summary(a, &p.Position, best, markPoisoned(a, p, best, threat, e.Pieces))
	if !best.mates || tactics.Material(&p.Position, p.Turn().Other()) == 0 {
		e.Ideas = ideasOf(&p.Position, p.WhiteScore())
	}
	return e
}
