package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// Trade is an even trade of pieces at the start of a line, that the other line avoids and that suits the winner.
func Trade(l, other tactics.Line, winner chess.Colour) Remark {
	const idle = 3 // squares
	ply, loser := 0, winner.Other()
	for ; !isTrade(l, ply); ply++ {
		if ply >= min(1, l.Len()-2) || l.At(ply+1).Turn() == loser && !isForced(l, ply+1) {
			return Remark{}
		}
	}
	before, after := l.At(ply), l.At(ply+2)
	given, got := l.Moves[ply].From(), l.To(ply)
	if !l.Takes(ply+1, got) {
		given = l.To(ply + 1)
	}
	if before.Turn() == winner {
		given, got = got, given
	}
	kind, kept := before.At(given).Kind(), other.Trim(2, near).End()
	if kept.Pieces(loser, kind).Count() <= after.Pieces(loser, kind).Count() {
		return Remark{}
	}
	what := "pieces"
	if kind == before.At(got).Kind() {
		what = kind.String() + "s"
	}
	remark := func(worth int, words string) Remark { return Remark{Line: l.Cut(ply + 2), Words: words, Worth: worth} }
	lead := min(tactics.Lead(after, winner), tactics.Lead(l.At(0), winner), tactics.Lead(l.Trim(2, near).End(), winner)+1)
	switch {
	case lead > 0:
		return remark(min(min(lead, 2)*(20+6*tactics.Pawns(kind)), 90), "trades "+what+" while "+tactics.Side(winner)+" is ahead in material")
	case kind == chess.Bishop && before.Pieces(loser, kind).Several() && before.At(got).Kind() == chess.Knight:
		return remark(35, "costs "+tactics.Side(loser)+" the pair of bishops")
	case kind == chess.Queen:
		// The side whose king is the less safe gains most.
		return remark(30+min(max(kingDanger(kept, winner)-kingDanger(kept, loser), 0)/2, 50), "trades queens")
	case ply == 0 && scope(before, got, before.Occupied()) <= idle && scope(before, given, before.Occupied()) >= 2*idle:
		return remark(55, "trades "+tactics.Side(loser)+"'s active "+kind.String()+" for an idle "+before.At(got).Kind().String())
	}
	return Remark{}
}

// isTrade reports whether a piece is taken, and then one of the same worth.
func isTrade(l tactics.Line, ply int) bool {
	taken := func(ply int) int { return tactics.Pawns(l.At(ply).Captured(l.Moves[ply])) }
	return l.Captures(ply) && l.Captures(ply+1) && taken(ply) > 1 && taken(ply) == taken(ply+1)
}
