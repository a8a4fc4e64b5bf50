package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A trade is an even exchange of pieces that suits one side, the winner.
type trade struct {
	// Line ends with the exchange. given is where the loser's piece stands as it starts, and got the winner's.
	tactics.Line
	given, got chess.Square
	winner     chess.Colour
}

// tradeIn finds a trade near the start of a line, that the loser starts at once or is not asked about.
func tradeIn(l tactics.Line, winner chess.Colour) (trade, bool) {
	taken := func(ply int) int { return tactics.Pawns(l.At(ply).Captured(l.Moves[ply])) }
	for ply := range min(4, l.Len()-1) {
		pos := l.At(ply)
		if taken(ply) <= 1 || taken(ply) != taken(ply+1) || ply > 0 && pos.Turn() != winner && !l.IsForced(ply) {
			continue
		}
		t := trade{l.Cut(ply + 2), l.Moves[ply].From(), l.To(ply), winner}
		if !l.Takes(ply+1, t.got) {
			t.given = l.To(ply + 1)
		}
		if pos.Turn() == winner {
			t.given, t.got = t.got, t.given
		}
		return t, true
	}
	return trade{}, false
}

func (t trade) before() *chess.Position { return t.At(t.Len() - 2) }

// trades remarks on a trade at the start of a line, if the other line does not soon make it too.
// score is the winner's in that line, in centipawns.
func trades(l, other tactics.Line, winner chess.Colour, score int) (remarks []Remark) {
	t, ok := tradeIn(l, winner)
	if !ok {
		return nil
	}
	given := t.before().At(t.given)
	left := func(l tactics.Line) int { return l.End().Pieces(given.Colour(), given.Kind()).Count() }
	if left(other.Trim(2, max(t.Len(), 4))) <= left(t.Line) {
		return nil
	}
	for _, r := range [...]Remark{t.simplifies(l, score), t.intoEnding(l, score), t.ofQueens(other, score), t.ofBishop(), t.ofBetterPiece()} {
		// The loser's own capture needs no line.
		if r.Line, r.Target = t.Line, t.given.Bitboard(); t.Len() == 2 && t.At(0).Turn() != winner {
			r.Line = l.Cut(1)
		}
		remarks = append(remarks, r)
	}
	return remarks
}

// simplifies is a trade by the side that is ahead in material, and stays so in the whole line.
func (t trade) simplifies(whole tactics.Line, score int) Remark {
	kind, what := t.before().At(t.given).Kind(), "pieces"
	if kind == t.before().At(t.got).Kind() {
		what = kind.String() + "s"
	}
	lead := min(tactics.Lead(t.End(), t.winner), tactics.Lead(t.At(0), t.winner), tactics.Lead(whole.Trim(2, near).End(), t.winner))
	if lead <= 0 || score < 50 {
		return Remark{}
	}
	return says(7*tactics.Pawns(kind)+6*min(lead, 2), "trades", what, "while", tactics.Side(t.winner), "is ahead in material")
}

// intoEnding is a trade that leaves each side one piece at most, with the game decided or drawn.
func (t trade) intoEnding(whole tactics.Line, score int) Remark {
	const decided, level = 180, 40 // centipawns
	end := whole.Trim(t.Len(), t.Len()+4).End()
	pieces := tactics.Pieces(end)
	if (pieces & end.ByColour(chess.White)).Several() || (pieces & end.ByColour(chess.Black)).Several() {
		return Remark{}
	}
	switch {
	case score >= decided:
		return says(68, "trades into an ending that clearly favours", tactics.Side(t.winner))
	case max(score, -score) <= level:
		return says(60, "trades into a level ending")
	}
	return Remark{}
}

// ofQueens is a trade of queens by the side whose king is in the greater danger, or that a side with an edge could have avoided.
func (t trade) ofQueens(other tactics.Line, score int) Remark {
	const least, level = 25, 20 // centipawns
	if t.before().At(t.given).Kind() != chess.Queen {
		return Remark{}
	}
	kept, first := other.Trim(2, near).End(), 0
	if t.At(0).Turn() == t.winner {
		first = 1
	}
	isAttacked := len(forcing(other, first)) > 0 || attackers(t.At(0), t.winner).Several()
	danger := min(kingDanger(t.At(0), t.winner), kingDanger(kept, t.winner))
	if isAttacked && danger >= 2*least && danger-kingDanger(kept, t.winner.Other()) >= least {
		return says(80, "trades queens and takes the pressure off", owner(t.winner), "king")
	}
	if first == 0 && score <= level && other.Cut(far).End().ByKind(chess.Queen).Several() {
		return says(54, "trades queens and eases", owner(t.winner), "game")
	}
	return says(24, "trades queens")
}

// ofBishop is a trade that costs the loser the pair of bishops, or in which it gives a bishop for a knight.
func (t trade) ofBishop() Remark {
	before, loser, ply := t.before(), t.winner.Other(), t.Len()-2
	if before.At(t.given).Kind() != chess.Bishop {
		return Remark{}
	}
	// A trade that the move makes or invites with its own piece is likelier to be its fault.
	own := 0
	if t.At(0).Turn() == loser && t.Origin(t.given, ply) == t.Moves[0].From() && ply <= 1 {
		own = 20
	}
	switch forKnight, bishops := before.At(t.got).Kind() == chess.Knight, t.End().Pieces(t.winner, chess.Bishop).Count(); {
	case before.Pieces(loser, chess.Bishop).Several() && (forKnight || bishops == 0):
		return says(12+10*bishops+own, "costs", tactics.Side(loser), "the pair of bishops")
	case forKnight && own > 0:
		return says(20+own, "costs", tactics.Side(loser), "a good bishop for a knight")
	}
	return Remark{}
}

// ofBetterPiece is a move that gives a well placed knight or bishop for one that does little.
func (t trade) ofBetterPiece() Remark {
	const least = 24 // centipawns
	pos := t.before()
	given, got := pos.At(t.given).Kind(), pos.At(t.got).Kind()
	if t.Len() > 2 || pos.Turn() == t.winner || given > chess.Bishop || activity(pos, t.given) < max(activity(pos, t.got)+least, 1) {
		return Remark{}
	}
	return says(50, "trades an active", given.String(), "for a passive", got.String())
}

// activates is an even trade that brings the piece which takes back to a better square.
func activates(l, other tactics.Line) Remark {
	const least = 10 // centipawns
	kind := l.Mover(1)
	isEven := l.TakesBack(1) && l.Cut(2).Net(l.At(0).Turn()) == 0
	stays := l.Cut(near).End().At(l.To(1)) == l.At(2).At(l.To(1))
	if !isEven || !stays || kind == chess.Pawn || kind >= chess.Queen || other.Cut(4).Plays(l.Moves[1]) {
		return Remark{}
	}
	gain := activity(l.At(2), l.To(1)) - activity(l.At(0), l.Moves[1].From())
	if gain < least {
		return Remark{}
	}
	r := says(34+gain/2, "brings", owner(l.At(1).Turn()), kind.String(), "to a better square")
	r.Line = l.Cut(2)
	return r
}
