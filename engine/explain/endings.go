package explain

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// endings are tried in order. men are White's and Black's, without the kings.
var endings = [...]struct {
	name, men string
	fits      func(view) bool
	plan      string
}{
	{"queen_mate", "Q-", view.isWon,
		"To mate with the queen, White shrinks the king's box until it is on the edge, leaves it a move so as not to give stalemate, and brings up the king."},
	{"rook_mate", "R-", view.isWon,
		"To mate with the rook, White cuts the king off, and drives it back with a check each time that the kings face each other."},
	{"two_bishops_mate", "BB-", view.isWon,
		"To mate with two bishops, White keeps them side by side as a wall, and with the king's help drives Black's king into any corner."},
	{"bishop_and_knight_mate", "BN-", view.isWon,
		"To mate with bishop and knight, White must drive the king to a corner of the bishop's colour, with the knight guarding the squares that the bishop cannot."},
	{"rule_of_the_square", "P-", func(v view) bool { return v.isWon() && v.outruns() },
		"By the rule of the square Black's king is too far away to catch the pawn, so White simply pushes it."},
	{"rook_pawn", "P-", func(v view) bool { return v.score == 0 && v.hasRookPawn() },
		"A rook's pawn does not win once Black's king reaches the corner, or shuts White's king in front of the pawn."},
	{"key_squares", "P-", func(v view) bool { return v.isWon() && !v.hasRookPawn() },
		"White wins by leading with the king, using the opposition to reach the key squares ahead of the pawn, and only then pushing it."},
	{"opposition", "P-", func(v view) bool { return v.score == 0 && v.blocksPawn() },
		"Black draws by staying in front of the pawn, and taking the opposition whenever White's king steps forward."},
	{"wrong_bishop", "BP-", view.isWrongBishop,
		"White has the wrong bishop, which does not control the corner where the pawn promotes, so Black draws by keeping the king there."},
	{"queen_against_pawn", "Q-P", func(v view) bool { return v.isWon() && v.other(chess.Pawn).First().Rank() == 1 },
		"With queen against pawn White checks until Black's king must block its own pawn, and uses each such moment to bring the king closer."},
	{"queen_against_rook", "Q-R", view.isWon,
		"With queen against rook White drives the king to the edge, until the rook must leave its side and falls to a fork."},
	{"lucena", "RP-R", view.isLucena,
		"In the Lucena position White wins by building a bridge: the rook goes to the fourth rank from its own side, to shield the king from checks when it steps out."},
	{"philidor", "RP-R", view.isPhilidor,
		"In the Philidor position Black draws by holding the third rank from its own side with the rook, and checking from behind once the pawn steps onto it."},
	{"vancura", "RP-R", view.isVancura,
		"In the Vančura position Black draws by attacking the pawn from the side, and checking whenever White's king comes to guard it."},
}

const oppositeBishopsPlan = "With bishops of opposite colours the defender blockades on the squares of its own bishop, so a win usually needs two passed pawns far apart."

func (v view) ending() (Idea, bool) {
	all, men := v.turned(v.pos.Occupied()), letters(v.pos, v.side)+"-"+letters(v.pos, v.side.Other())
	for _, e := range endings {
		if e.men == men && e.fits(v) {
			return v.idea(e.name, all, e.plan), true
		}
	}
	bishops := v.pos.ByKind(chess.Bishop)
	if v.side == chess.White && strings.ReplaceAll(men, "P", "") == "B-B" && men != "B-B" && (bishops&chess.LightSquares).Count() == 1 {
		return v.idea("opposite_bishops", bishops, oppositeBishopsPlan), true
	}
	return Idea{}, false
}

// letters names a side's men but the king, the dearest first.
func letters(pos *chess.Position, side chess.Colour) (men string) {
	for kind := chess.Queen; kind >= chess.Pawn; kind-- {
		men += strings.Repeat(string(chess.NewPiece(chess.White, kind).Letter()), pos.Pieces(side, kind).Count())
	}
	return men
}

func (v view) isWon() bool { return v.score >= analysis.Won }

func (v view) isDrawish() bool { return analysis.Standing(v.score) == 0 }

func (v view) pawn() chess.Square { return v.own(chess.Pawn).First() }

func (v view) queeningSquare() chess.Square { return chess.NewSquare(v.pawn().File(), 7) }

func (v view) defender() chess.Square { return v.other(chess.King).First() }

func (v view) hasRookPawn() bool { return v.pawn().File() == 0 || v.pawn().File() == 7 }

// blocksPawn reports whether Black's king is on the pawn's path, or beside it.
func (v view) blocksPawn() bool {
	path := v.own(chess.Pawn).FrontSpan(chess.White)
	return (path | path.Sideways()).Has(v.defender())
}

// outruns reports whether Black's king is outside the square of the pawn.
func (v view) outruns() bool {
	moves := 7 - max(v.pawn().Rank(), 2)
	if v.pos.Turn() != v.side {
		moves++
	}
	return chess.Distance(v.defender(), v.queeningSquare()) > moves && v.own(chess.Pawn).FrontSpan(chess.White)&v.own(chess.King) == 0
}

func (v view) isWrongBishop() bool {
	return v.score == 0 && v.hasRookPawn() && v.blocksPawn() &&
		chess.LightSquares.Has(v.own(chess.Bishop).First()) != chess.LightSquares.Has(v.queeningSquare())
}

// isLucena has the king in front of its pawn on the seventh rank, and the other king cut off by the rook.
func (v view) isLucena() bool {
	pawn, rook, king := v.pawn().File(), v.own(chess.Rook).First().File(), v.defender().File()
	cutOff := min(pawn, king) < rook && rook < max(pawn, king)
	return v.pawn().Rank() == 6 && !v.hasRookPawn() && v.own(chess.King).Has(v.queeningSquare()) && v.score > 0 &&
		(cutOff || v.pos.Turn() == v.side && max(pawn-king, king-pawn) > 1)
}

// isPhilidor has Black's king in the pawn's way, and its rook on the sixth rank, or about to be, before White's king or pawn.
func (v view) isPhilidor() bool {
	sixth, rook := chess.RankSquares(5), v.other(chess.Rook)
	if v.pos.Turn() != v.side {
		rook |= v.turned(tactics.Reach(v.pos, v.turned(rook).First())) &^ v.turned(tactics.Reach(v.pos, v.pos.Pieces(v.side, chess.Rook).First()))
	}
	return v.isDrawish() && v.blocksPawn() && v.defender().Rank() >= 6 && rook&sixth != 0 &&
		v.pawn().Rank() >= 3 && max(v.pawn().Rank(), v.own(chess.King).First().Rank()) < 5
}

// isVancura has White's rook in front of a rook's pawn, which Black's attacks from the side, with its king in the far corner.
func (v view) isVancura() bool {
	pawn, king := v.pawn(), v.defender()
	return v.isDrawish() && v.hasRookPawn() && pawn.Rank() <= 5 && v.own(chess.Pawn).FrontSpan(chess.White)&v.own(chess.Rook) != 0 &&
		v.other(chess.Rook).First().Rank() == pawn.Rank() && king.Rank() >= 5 && max(king.File()-pawn.File(), pawn.File()-king.File()) >= 6
}
