package analysis

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// To an engine one decided game is much like another, so it gives pieces away where no person would.

// leastFall, in centipawns, shows that a piece has bought nothing.
const leastFall = 150

// Giveaway returns the trade in which a move from p gives a piece away for nothing, or for a pawn,
// however decided the game is. score is the mover's after it.
func (a *Analyser) Giveaway(p *Position, m chess.Move, score search.Score) (tactics.Trade, bool) {
	played, better := p.Line(m), p.Best()
	capture, given := hangs(played)
	_, anyway := hangs(better)
	if given-max(anyway, 0) < tactics.LeastSacrifice || !isWaste(played, p.Score, score) {
		return tactics.Trade{}, false
	}
	// The engine may have a reply that is better still, so it is made to take the piece.
	taken, ok := a.Probe(p, played, a.ProbeNodes, capture)
	if !ok || !isWaste(played, p.Score, -taken.Score) {
		return tactics.Trade{}, false
	}
	l := played.Then(taken.Moves...)
	// A piece is not given away if it comes back, or if as much was going to be lost anyway.
	doomed := deficit(l)-deficit(better) < tactics.LeastSacrifice && p.Score+taken.Score < leastFall
	if deficit(l) < tactics.LeastSacrifice || doomed && p.MateIn() == 0 {
		return tactics.Trade{}, false
	}
	return l.FirstLoss()
}

// AvoidGiveaway replaces a best move that wastes a piece in a won game, if the game can be won without.
func (a *Analyser) AvoidGiveaway(p *Position) {
	if p.Score < Won || p.PV == nil {
		return
	}
	l := p.Best()
	wastes := func(m chess.Move) bool {
		_, given := hangs(p.Line(m))
		return given >= tactics.LeastSacrifice
	}
	if !wastes(l.Moves[0]) || !isWaste(l, p.Score, p.Score) || deficit(l) < tactics.LeastSacrifice {
		return
	}
	if others := slices.DeleteFunc(p.LegalMoves(nil), wastes); len(others) > 0 {
		if found, ok := a.Probe(p, l.Cut(0), a.ProbeNodes, others...); ok && found.Score >= min(p.Score, 2*Won) {
			p.Score, p.PV = found.Score, found.Moves
		}
	}
}

// PreferGrab returns p, or a copy whose line starts by taking a hanging piece or by promoting,
// if p's own gains less at once, and that wins too or is little worse.
func (a *Analyser) PreferGrab(p *Position) *Position {
	const margin = 0.03
	grab, gain := tactics.Grab(&p.Position)
	// A move that comes before taking back is a point in itself, and so is a plain mate.
	isPoint := p.Taken.Has(grab.To()) || p.MateIn() > 0 && p.MateIn() <= PlainMate
	if p.Over || isPoint || gain < max(tactics.Gain(&p.Position, p.PV[0]), 0)+tactics.LeastSacrifice {
		return p
	}
	if taken, ok := a.Probe(p, p.Line(), 2*a.ProbeNodes, grab); ok && (taken.Score >= Won || p.Score.WinChance()-taken.Score.WinChance() <= margin) {
		simple := *p
		simple.PV, simple.playedOut = taken.Moves, false
		return &simple
	}
	return p
}

// deficit returns what the side that starts a line is down, once it has had two more moves to take back or promote.
func deficit(l tactics.Line) int { return -l.Trim(4, 6).Net(l.At(0).Turn()) }

// hangs returns the capture of a piece that the first move of a line allows, and what that leaves the mover down.
func hangs(l tactics.Line) (capture chess.Move, pawns int) {
	capture, gain := tactics.Grab(l.At(1))
	if gain == 0 || l.At(1).Captured(capture) <= chess.Pawn {
		return chess.NoMove, 0
	}
	pawns = gain - tactics.Haul(l.At(0), l.Moves[0])
	// A rook for a knight, or a piece for a pawn that is about to promote, is a way to simplify.
	stopsPawn := l.At(0).Captured(l.Moves[0]) == chess.Pawn && chess.RelativeRank(l.At(0).Turn(), l.To(0)) <= 1
	if stopsPawn || pawns < tactics.Pawns(chess.Knight) && l.At(1).Captured(capture) > chess.Bishop {
		return chess.NoMove, 0
	}
	return capture, pawns
}

// isWaste reports whether a piece that the first move of a line gives up buys
// nothing, from the mover's scores with the best move and with this one.
func isWaste(l tactics.Line, best, score search.Score) bool {
	const shortMate = 3
	moves, _ := score.Mate()
	_, decided := best.Mate()
	switch {
	case moves != 0 && decided && score < best-1:
		return true
	case moves > 0:
		// No long mate of a king with only pawns needs a sacrifice.
		return moves >= shortMate && tactics.Pieces(l.At(0))&l.At(0).ByColour(l.At(1).Turn()) == 0
	case max(score, -score) >= Won && tactics.Haul(l.At(0), l.Moves[0]) <= 1:
		return true
	}
	return best-score >= leastFall
}
