package review

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// cares are what a move does for its own side.
var cares = []observer{saves, unpins, blocksPawn, castles, develops, exchanges, frees, makesRoom}

func saves(p *play) (r remark) {
	most := 0
	for s := range p.before.ByColour(p.side).Squares() {
		switch stake := tactics.Stake(p.before, s); {
		case stake <= most:
		case s == p.from && p.stays:
			most, r = stake, remark{fair + weight(4*min(stake, 3)), "moves " + tactics.Call(p.before, s) + " out of danger"}
		case s != p.from && !p.after.InCheck() && !p.Captures(0) && tactics.Stake(p.after, s) == 0:
			most, r = stake, remark{fair + weight(4*min(stake, 3)), "protects " + tactics.Call(p.before, s)}
		}
	}
	return r
}

func unpins(p *play) remark {
	for s := range (pieces(p.before) & p.before.ByColour(p.side) &^ p.from.Bitboard()).Squares() {
		_, rear, was := tactics.Shields(p.before, s)
		if _, _, is := tactics.Shields(p.after, s); was && !is && p.before.At(rear).Kind() >= chess.Queen && p.stays {
			return remark{fair + 2, "frees " + tactics.Call(p.before, s) + " from the pin"}
		}
	}
	return remark{}
}

func blocksPawn(p *play) remark {
	s, ok := runner(p.after, p.foe)
	switch {
	case !ok || !p.stays || advance(p.foe, s) < 3 || fileOf(s).Has(p.from) || !fileOf(s).Has(p.to):
		return remark{}
	case ahead(p.foe, s, 7).Has(p.to):
		return remark{fair + 4, "gets in front of the passed pawn on " + s.String()}
	}
	return remarkIf(p.kind == chess.Rook && tactics.Reach(p.after, p.to).Has(s), fair+4, "puts the rook behind the passed pawn on "+s.String())
}

func castles(p *play) remark {
	return remarkIf(p.Moves[0].IsCastle(), fair-1, "gets the king out of the centre")
}

func develops(p *play) remark {
	home := rankOf(p.side, 0)
	return remarkIf(minors(p.before, p.side).Has(p.from) && home.Has(p.from) && p.stays && phaseOf(p.before) == Opening,
		modest+2, "develops the "+p.kind.String())
}

func exchanges(p *play) remark {
	if p.kind == chess.Pawn && p.before.Captured(p.Moves[0]) == chess.Pawn && p.Takes(1, p.to) {
		return remark{modest - 1, "trades pawns on " + p.to.String()}
	}
	return remarkIf(p.trades(), modest+1, "trades off "+tactics.Call(p.before, p.to))
}

// frees is a piece that gains scope, by moving or by having a line opened.
func frees(p *play) (r remark) {
	most := 1
	for s := range (pieces(p.after) & p.after.ByColour(p.side)).Squares() {
		was, words := s, "opens a line for "+tactics.Call(p.after, s)
		if s == p.to {
			was, words = p.from, "gives the "+p.kind.String()+" more squares"
		}
		if gain := scope(p.after, s) - scope(p.before, was); gain > most && p.stays && p.before.At(was) == p.after.At(s) && (s == p.to || p.after.At(s).Kind() != chess.Queen) {
			most, r = gain, remark{slight + weight(min(gain, 8)), words}
		}
	}
	return r
}

// makesRoom opens a way out for a king that has only its back rank.
func makesRoom(p *play) remark {
	king := p.before.King(p.side)
	exits := chess.KingAttacks(king) & rankOf(p.side, 1)
	return remarkIf(advance(p.side, king) == 0 && onAWing(king) && exits&^p.before.Pieces(p.side, chess.Pawn) == 0 && exits.Has(p.from),
		modest-2, "gives the king a way off the back rank")
}
