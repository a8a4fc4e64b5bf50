package mine

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A kind is the puzzles with a theme, unless it is empty, and at least a rating.
type kind struct {
	theme       string
	leastRating int
}

func (k kind) fits(e *collection.Entry) bool {
	return e.Rating >= k.leastRating && (k.theme == "" || slices.Contains(e.Themes, k.theme))
}

// A pattern is a sign, seen without a search, of a kind of puzzle that games seldom show.
type pattern struct {
	kind
	// near reports whether one move by the side to move could allow it.
	near func(*chess.Position) bool
	// shows reports whether the side to move may have it.
	shows func(*chess.Position) bool
	// Of the moves that allow it, so many of the likeliest are tried, down to leastLogit.
	tries, leastLogit int
}

var patterns = []pattern{
	{kind{theme: string(tactics.SmotheredMate)}, kingIsHemmedIn, smothers, 1, -8 * policy.Bit},
	{kind{theme: collection.Underpromotion}, foeMayPromote, promotesToKnightWithCheck, 8, -10 * policy.Bit},
	{kind{collection.Endgame, 2200}, isPawnEnding, isLevelPawnEnding, 4, -5 * policy.Bit},
}

func isPawnEnding(pos *chess.Position) bool {
	return pos.Occupied() == pos.ByKind(chess.Pawn)|pos.ByKind(chess.King)
}

func isLevelPawnEnding(pos *chess.Position) bool {
	lead := tactics.Lead(pos, pos.Turn())
	return isSimpleEnding(pos) && lead >= -1 && lead <= 1
}

func kingIsHemmedIn(pos *chess.Position) bool {
	side := pos.Turn()
	exits := chess.KingAttacks(pos.King(side)) &^ pos.ByColour(side)
	return exits.Count() <= 1 && knightMayCheck(pos, side.Other())
}

func knightMayCheck(pos *chess.Position, side chess.Colour) bool {
	for square := range (chess.KnightAttacks(pos.King(side.Other())) &^ pos.ByColour(side)).Squares() {
		if chess.KnightAttacks(square)&pos.Pieces(side, chess.Knight) != 0 {
			return true
		}
	}
	return false
}

// smothers reports whether a knight mates at once, or after one check.
func smothers(pos *chess.Position) bool {
	const checks = 2
	first, ok := mateByChecks(pos, checks)
	if !ok {
		return false
	}
	end := *pos
	if end.Play(first); !end.IsCheckmate() {
		end.Play(end.LegalMoves(nil)[0])
		last, _ := mateByChecks(&end, 1)
		end.Play(last)
	}
	return end.Checkers()&end.ByKind(chess.Knight) != 0
}

func foeMayPromote(pos *chess.Position) bool {
	seventh := [2]chess.Bitboard{chess.White: 0xff << 48, chess.Black: 0xff << 8}
	foe := pos.Turn().Other()
	return pos.Pieces(foe, chess.Pawn)&seventh[foe] != 0
}

func promotesToKnightWithCheck(pos *chess.Position) bool {
	var room [chess.MaxMoves]chess.Move
	return slices.ContainsFunc(pos.LegalMoves(room[:0]), func(m chess.Move) bool {
		return m.Promotion() == chess.Knight && chess.KnightAttacks(m.To()).Has(pos.King(pos.Turn().Other()))
	})
}

// mateByChecks returns the first of at most so many checks that force mate.
// It sees behind any sacrifice, but follows only checks that leave few replies.
func mateByChecks(pos *chess.Position, checks int) (chess.Move, bool) {
	var room, replies [chess.MaxMoves]chess.Move
	for _, m := range pos.LegalMoves(room[:0]) {
		after := *pos
		if after.Play(m); !after.InCheck() {
			continue
		}
		escapes := func(reply chess.Move) bool {
			_, mated := mateByChecks(after.After(reply), checks-1)
			return !mated
		}
		if ways := after.LegalMoves(replies[:0]); len(ways) < checks && !slices.ContainsFunc(ways, escapes) {
			return m, true
		}
	}
	return chess.NoMove, false
}
