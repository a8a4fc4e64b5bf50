package review

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// lapse returns a fault that is worth a word however decided the game is,
// though it costs next to no winning chance.
func (s *study) lapse(t turn) fault {
	switch {
	case !t.isChoice() || t.judgement() == Best:
		return fault{}
	case t.after.mateIn() == 1 && !allowsWin(t.before.replay().At(1)):
		return s.allowsMate(t)
	case t.before.mateIn() == 1:
		return s.missesMate(t)
	}
	return s.gift(t)
}

func allowsWin(pos *chess.Position) bool {
	_, ok := tactics.WinningMove(pos)
	return ok
}

// leastFall, in centipawns, shows that a piece has bought nothing.
const leastFall = 150

// gift is a piece that is given away for nothing, or for a pawn.
func (s *study) gift(t turn) fault {
	played, better := t.actual().Cut(1), t.before.replay()
	grab, given := giveaway(played)
	_, anyway := giveaway(better)
	if given-max(anyway, 0) < tactics.LeastSacrifice || !isWaste(played, t.before.score, -t.after.score) {
		return fault{}
	}
	// The engine may have a reply that is better still, so it is made to take the piece.
	taken, ok := s.probe(t.before, played, s.glance, []chess.Move{grab})
	if !ok || !isWaste(played, t.before.score, -taken.Score) {
		return fault{}
	}
	l, taker := extend(played, taken.Moves), t.mover().Other()
	// A piece is no gift if it comes back, or if as much was going to be lost anyway.
	doomed := deficit(l)-deficit(better) < tactics.LeastSacrifice && t.before.score+taken.Score < leastFall
	if deficit(l) < tactics.LeastSacrifice || doomed && t.before.mateIn() == 0 {
		return fault{}
	}
	// A decided game runs on to promotions and mate, so the piece is counted as soon as that can be done.
	for plies := 2; plies <= min(l.Len(), maxLine); plies++ {
		if lost := tactics.Settle(l.Cut(plies), taker); lost.Net >= tactics.LeastSacrifice {
			return loss(lost)
		}
	}
	return s.allowsMate(t)
}

// deficit returns what the side that starts a line is down, once it has had two more moves to take back or promote.
func deficit(l tactics.Line) int {
	side := l.At(0).Turn()
	return tactics.Lead(l.At(0), side) - tactics.Lead(l.Trim(4, 6).End(), side)
}

// giveaway returns the capture of a piece that the first move of a line allows, and what that leaves the mover down.
func giveaway(l tactics.Line) (grab chess.Move, pawns int) {
	grab, gain := tactics.Grab(l.At(1))
	if gain == 0 || l.At(1).Captured(grab) <= chess.Pawn {
		return chess.NoMove, 0
	}
	pawns = gain - tactics.Haul(l.At(0), l.Moves[0])
	// A rook for a knight, or a piece for a pawn that is about to promote, is a way to simplify and no gift.
	stopsPawn := l.At(0).Captured(l.Moves[0]) == chess.Pawn && advance(l.At(0).Turn(), l.To(0)) <= 1
	if stopsPawn || pawns < tactics.Pawns(chess.Knight) && l.At(1).Captured(grab) > chess.Bishop {
		return chess.NoMove, 0
	}
	return grab, pawns
}

// isWaste reports whether a piece that the first move of a line gives up buys
// nothing, from the mover's scores with the best move and with this one.
func isWaste(l tactics.Line, best, score search.Score) bool {
	moves, _ := score.Mate()
	_, decided := best.Mate()
	switch foe := l.At(1).Turn(); {
	case moves != 0 && decided && score < best-1:
		return true
	case moves > 0:
		// No long mate of a king with only pawns needs a sacrifice.
		return moves >= shortMate && pieces(l.At(0))&l.At(0).ByColour(foe) == 0
	case max(score, -score) >= wonScore && tactics.Haul(l.At(0), l.Moves[0]) <= 1:
		return true // To the engine one decided game is much like another.
	}
	return best-score >= leastFall
}

// thrift replaces a best move that wastes a piece in a won game, if the game can be won without.
func (s *study) thrift(f *finding) {
	if f.score < wonScore || f.line == nil {
		return
	}
	l := f.replay()
	wastes := func(m chess.Move) bool {
		_, given := giveaway(tactics.Replay(&f.pos, m))
		return given >= tactics.LeastSacrifice
	}
	if !wastes(l.Moves[0]) || !isWaste(l, f.score, f.score) || deficit(l) < tactics.LeastSacrifice {
		return
	}
	if others := slices.DeleteFunc(f.pos.LegalMoves(nil), wastes); len(others) > 0 {
		if found, ok := s.probe(f, l.Cut(0), s.glance, others); ok && found.Score >= min(f.score, 2*wonScore) {
			f.score, f.line = found.Score, found.Moves
		}
	}
}
