package explain

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// structures are tried in order. A side's pattern has the squares or files that its pawns
// must be on, and after "-" those that they must not be on.
var structures = [...]struct{ name, white, black, plan string }{
	{"isolated_queen_pawn", "d4 -c -e", "-d -c5 -e5",
		"White has an isolated queen's pawn, and should attack with the pieces or break with d5, while Black blockades on d5 and trades down to an ending."},
	{"hanging_pawns", "c4 d4 -b -e", "-c -d",
		"White has hanging pawns, and should keep them abreast until d5 opens the game with force, while Black attacks them to make one advance."},
	{"carlsbad", "d4 b e -c -e4 -e5", "c6 d5 -c5 -e",
		"In the Carlsbad structure White pushes the b-pawn to b5 to leave Black a weak pawn, while Black puts a knight on e4 and plays on the kingside."},
	{"hedgehog", "c4 e4 -d", "a6 b6 d6 e6 -c",
		"In the Hedgehog Black waits behind the pawns for the moment to break with b5 or d5, while White uses the extra space to prevent both."},
	{"maroczy_bind", "c4 e4 -d", "-c -d5 -d4 -e5",
		"With the Maróczy Bind White holds d5 and keeps pieces on the board, while Black seeks trades and the break b5 or f5."},
	{"stonewall", "d4 e3 f4", "d5 -e5 -e4",
		"With the Stonewall White plants a knight on e5 and attacks on the kingside, while Black uses the hole on e4 and trades off the bishop that guards it."},
	{"french_chain", "d4 e5", "d5 e6",
		"In the French pawn chain White has room to attack on the kingside, while Black attacks its base on d4 and plays on the queenside."},
	{"benoni", "d5 e4 -c", "c5 d6 b -e",
		"In the Benoni structure White prepares the central break e5, while Black holds that square and advances on the queenside with b5."},
	{"kings_indian_chain", "c4 d5 e4", "d6 e5 -c5",
		"In the King's Indian pawn chain White opens the queenside with c5, while Black attacks on the kingside with f5."},
	{"boleslavsky_hole", "e4 -d", "d6 e5 -c",
		"Black has the Boleslavsky hole on d5: White tries to settle a piece there, while Black prepares to free the game by pushing the pawn to d5."},
	{"scheveningen", "e4 -d -c4", "d6 e6 -c",
		"In the Scheveningen structure White advances the kingside pawns, while Black plays on the c-file and looks for the break d5."},
	{"dragon", "e4 -d -c4", "d6 e7 g6 -c",
		"In the Dragon structure White tries to trade off Black's fianchettoed bishop and attack the king, while Black strikes along the long diagonal and the c-file."},
	{"caro_kann", "d4 -e", "c6 e6 -d",
		"In the Caro-Kann structure White has more space and the square e5 for a knight, while Black prepares to free the game with c5."},
	{"slav", "d4 -c -e5", "c6 e6 -d",
		"In the Slav structure White builds up in the centre with e4, while Black prepares to strike back with c5 or e5."},
}

// structure needs pieces to carry out the plans, and pawns that are not in the middle of an exchange.
func (v view) structure() (Idea, bool) {
	white, black := v.own(chess.Pawn), v.other(chess.Pawn)
	lead := tactics.Lead(v.pos, v.side)
	if positional.PhaseOf(v.pos) == positional.Endgame || max(lead, -lead) > 1 {
		return Idea{}, false
	}
	if _, gain := tactics.Grab(v.pos); gain > 0 && tactics.Lead(v.pos, v.pos.Turn()) < 0 {
		return Idea{}, false
	}
	for _, s := range structures {
		if s.name == "isolated_queen_pawn" && lead > 0 {
			continue // With the pawn as an extra one, it is its owner who wants to trade.
		}
		own, ownFits := fit(s.white, white)
		if other, otherFits := fit(s.black, black); ownFits && otherFits {
			return v.idea(s.name, own|other, s.plan), true
		}
	}
	return Idea{}, false
}

// fit returns the pawns that a pattern names by their squares, if it fits.
func fit(pattern string, pawns chess.Bitboard) (named chess.Bitboard, fits bool) {
	for word := range strings.FieldsSeq(pattern) {
		name, isBarred := strings.CutPrefix(word, "-")
		squares := chess.FileSquares(int(name[0] - 'a'))
		if s, isSquare := chess.ParseSquare(name); isSquare {
			squares = s.Bitboard()
			named |= squares & pawns
		}
		if isBarred == (squares&pawns != 0) {
			return 0, false
		}
	}
	return named, true
}
