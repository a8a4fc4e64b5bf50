package conformance

import (
	"math/rand/v2"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// randomGame plays at most so many half-moves. It leans to the moves that
// chance alone seldom finds, and that the variants differ in.
func randomGame(v chess.Variant, random *rand.Rand, plies int) *game.Game {
	start := chess.Start(v)
	if v.Shuffled() {
		start = chess.Start960(random.IntN(chess.Chess960Starts))
	}
	g := game.New(start)
	for pos := g.Position(); g.Ply() < plies && pos.CountMoves() > 0; {
		moves := pos.LegalMoves(nil)
		rare := slices.DeleteFunc(slices.Clone(moves), func(m chess.Move) bool {
			next := *pos
			next.Play(m)
			_, offered := next.EnPassant()
			_, won := next.GoalReached()
			return !m.IsCastle() && !m.IsEnPassant() && m.Promotion() == chess.NoKind && !offered && !won
		})
		if len(rare) > 0 && random.IntN(2) == 0 {
			moves = rare
		}
		if err := g.Play(moves[random.IntN(len(moves))]); err != nil {
			panic(err)
		}
	}
	return g
}

// uciOptions are the commands that set an engine to a variant.
func uciOptions(v chess.Variant) string {
	commands := "setoption name UCI_Chess960 value false\n"
	if v.Shuffled() {
		commands = "setoption name UCI_Chess960 value true\n"
	}
	return commands + "setoption name UCI_Variant value " + v.UCIName() + "\n"
}
