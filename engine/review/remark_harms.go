package review

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// harms are what a move does to its own side.
var harms = []observer{forfeitsCastling, baresKing, unguards, walksIntoPin, shutsIn, spoilsPawns, tradesBadly, strays}

func forfeitsCastling(p *play) remark {
	own := p.before.ByColour(p.side)
	return remarkIf(p.kind == chess.King && !p.Moves[0].IsCastle() && p.before.CastlingRights()&own != 0 && phaseOf(p.before) != Endgame,
		weighty+4, "gives up the right to castle")
}

func baresKing(p *play) remark {
	const kingsBishopFile = 5
	king := p.before.King(p.side)
	was, matters := shelter(p.before, p.side)
	is, _ := shelter(p.end, p.side)
	switch {
	case !matters || p.kind == chess.King || p.end.Pieces(p.foe, chess.Queen) == 0:
	case onAWing(king) && is.Count() < was.Count() && king == p.end.King(p.side):
		return remark{strong + 2, "opens up the pawns in front of the king on " + king.String()}
	case was.Has(p.from) && p.from.File() == kingsBishopFile && advance(p.side, p.from) == 1 && advance(p.side, king) == 0:
		return remark{fair + 4, "opens a diagonal to the king on " + king.String()}
	}
	return remark{}
}

func unguards(p *play) remark {
	if !p.Captures(1) || p.Takes(1, p.to) || p.Takes(2, p.To(1)) {
		return remark{}
	}
	s := tactics.Victim(p.Moves[1])
	return remarkIf(tactics.Reach(p.before, p.from).Has(s) && !tactics.Reach(p.after, p.to).Has(s),
		strong+6, "stops guarding "+tactics.Call(p.after, s))
}

func walksIntoPin(p *play) remark {
	s, by, _, ok := p.newPin(p.side)
	return remarkIf(ok && !p.Takes(1, p.to), fair+6, "leaves "+tactics.Call(p.after, s)+" pinned by "+tactics.Call(p.after, by))
}

func shutsIn(p *play) remark {
	for s := range (p.after.Pieces(p.side, chess.Bishop) | p.after.Pieces(p.side, chess.Rook)).Squares() {
		if p.before.At(s) == p.after.At(s) && p.stays && scope(p.after, s) <= 1 && scope(p.before, s) >= 4 {
			return remark{fair + 5, "shuts in " + tactics.Call(p.after, s)}
		}
	}
	return remark{}
}

func spoilsPawns(p *play) remark {
	if r := p.passes(p.foe); r.weight > 0 {
		return r
	}
	return p.weakens(p.side)
}

func tradesBadly(p *play) remark {
	switch {
	case !p.trades():
		return remark{}
	case pieces(p.end) == 0:
		return remark{decisive, "trades into a pawn ending"}
	case p.kind == chess.Queen && tactics.Lead(p.before, p.side) < 0:
		return remark{strong, "trades queens while behind in material"}
	case p.kind == chess.Queen:
		return remark{fair + 2, "trades queens"}
	case p.kind == chess.Bishop && p.before.Pieces(p.side, chess.Bishop).Count() == 2 && p.before.Captured(p.Moves[0]) == chess.Knight:
		return remark{fair, "gives up the pair of bishops"}
	}
	return remark{modest + 6, "trades off " + tactics.Call(p.before, p.from)}
}

// strays is a piece that goes where it does less.
func strays(p *play) remark {
	files, _ := offCentre(p.to)
	switch {
	case p.Captures(0) || p.Moves[0].IsCastle():
	case p.kind == chess.King:
		return remarkIf(phaseOf(p.before) == Endgame && remoteness(p.to) > remoteness(p.from), modest+6, "takes the king away from the centre")
	case p.kind == chess.Knight && files == 3:
		return remark{modest + 4, "puts the knight on the edge of the board"}
	case minors(p.before, p.side).Has(p.from) && advance(p.side, p.to) == 0:
		return remark{modest + 2, "takes the " + p.kind.String() + " back to the back rank"}
	case p.kind != chess.Pawn && scope(p.after, p.to) <= scope(p.before, p.from)-4:
		return remark{slight + 4, "leaves the " + p.kind.String() + " with fewer squares"}
	}
	return remark{}
}
