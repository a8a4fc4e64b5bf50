package explain

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A Piece is one man on the board, and what bears on it.
type Piece struct {
	Square chess.Square
	Piece  chess.Piece
	// Attackers and Defenders bear on its square directly, pinned or not.
	Attackers, Defenders chess.Bitboard
	// PinnedBy holds the piece that pins it to its king, if one does.
	PinnedBy chess.Bitboard
	// Hanging says that taking it wins material on its square, and Poisoned that to take it is a mistake all the same.
	Hanging, Poisoned bool
}

func piecesOf(pos *chess.Position) (all []Piece) {
	for s := range pos.Occupied().Squares() {
		side := pos.At(s).Colour()
		p := Piece{
			Square: s, Piece: pos.At(s), Hanging: tactics.Stake(pos, s) > 0,
			Attackers: tactics.Bearing(pos, side.Other(), s), Defenders: tactics.Bearing(pos, side, s),
		}
		if by, pinned := tactics.Pinner(pos, s); pinned {
			p.PinnedBy = by.Bitboard()
		}
		all = append(all, p)
	}
	return all
}

// markPoisoned tries the capture of each piece that hangs. It returns a warning
// about one that the side to move had better not take.
func markPoisoned(a *analysis.Analyser, p *analysis.Position, best best, threat *analysis.Threat, pieces []Piece) (warning string) {
	for i, piece := range pieces {
		switch {
		case !piece.Hanging:
		case piece.Piece.Colour() != p.Turn():
			if why := poison(a, p, piece.Square, threat, best.mates || best.pawns > 0); why != "" {
				pieces[i].Poisoned, warning = true, tactics.Owned(&p.Position, piece.Square)+" is poisoned: "+why
			}
		case !p.InCheck():
			passed := analysis.Position{Position: *tactics.Pass(&p.Position), Score: -p.Score}
			pieces[i].Poisoned = poison(a, &passed, piece.Square, nil, true) != ""
		}
	}
	return warning
}

// poison says what is wrong with taking the piece on s, if anything is. Where the taker has
// something better to do, or stays better, a fall in score proves nothing: the capture itself must be punished.
func poison(a *analysis.Analyser, p *analysis.Position, s chess.Square, threat *analysis.Threat, busy bool) string {
	const leastFall = 70 // centipawns
	taken, ok := a.Probe(p, p.Line(), 4*a.ProbeNodes, slices.Collect(tactics.Captures(&p.Position, s))...)
	if !ok || len(taken.Moves) < 2 || p.Score-taken.Score < leastFall || taken.Score >= analysis.ClearLead {
		return ""
	}
	l := a.PlayOut(p, p.Line(taken.Moves...), 2)
	words, _ := l.Refute()
	// A threat that is carried out would have come anyway.
	anyway := l.Captures(1) && !l.Takes(1, s) && tactics.Stake(&p.Position, tactics.Victim(l.Moves[1])) > 0 ||
		threat != nil && l.Moves[1] == threat.Line.Moves[0]
	if staysBetter := taken.Score >= analysis.ClearLead/4; anyway || words == "" && (busy || threat != nil || staysBetter) {
		return ""
	}
	return cmp.Or(words, l.SAN(0)+" is met by "+l.SAN(1))
}
