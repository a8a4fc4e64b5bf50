package review

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/tablebase"
)

// firstMoves is in half-moves.
const firstMoves = 6

// fall is the loss in centipawns, as it would be near a level score.
func (t turn) fall() int { return int(t.loss() * 1100) }

// material blames what the two lines differ by. Far down a line either side may give material back
// for other gains, so if that shows nothing, or a mere pawn of a great loss, the first moves are compared,
// where all hangs on one of them.
func (r *reviewer) material(t turn) fault {
	const oneEach, onePawn = 2, 100
	// Where the tables say that all is drawn, the search's line is any that comes to hand.
	if result, known := r.Result(&t.after.Position); known && result == tablebase.Draw {
		return r.materialWithin(t, oneEach)
	}
	f := r.materialWithin(t, tactics.Horizon)
	if f.cause != "" && (f.worth > onePawn || t.fall() < 2*onePawn) {
		return f
	}
	if near := r.materialWithin(t, firstMoves); near.worth > f.worth {
		return near
	}
	return f
}

// materialWithin makes no claim until neither line needs the loser's help.
func (r *reviewer) materialWithin(t turn, plies int) fault {
	const maxDefences = 3
	for range maxDefences {
		c := tactics.Compare(t.line(), t.before.Best(), plies)
		trade, ok := t.blamed(c, func(trade tactics.Trade) bool { return r.holds(t, trade, c.Gap, plies) })
		if !ok {
			break
		}
		winner := t.winnerOf(trade)
		defence, ok := r.BetterDefence(t.before, trade, winner.Score, trade.First()+1)
		if !ok {
			return r.worded(t, c, trade, plies)
		}
		winner.PV = defence.Moves[trade.First():]
	}
	return fault{}
}

// blamed returns the greater of the loss and the missed gain, of those that need no help, come in one line only and pass a test.
func (t turn) blamed(c tactics.Comparison, holds func(tactics.Trade) bool) (tactics.Trade, bool) {
	passes := func(trade tactics.Trade) bool { return !t.needsHelp(trade) && !t.bothPromote(trade) && holds(trade) }
	lost, missed := t.mayBlame(c) && passes(c.Lost), t.couldHaveWon(c) && passes(c.Won)
	if lost && (!missed || c.Lost.Net >= c.Won.Net) {
		return c.Lost, true
	}
	return c.Won, missed
}

// needsHelp reports whether the loser is free to avoid a trade. So it is if it has a choice on the way,
// and the scores of a game that is still open differ by far too little for what it gives up.
func (t turn) needsHelp(trade tactics.Trade) bool {
	const leastFallPerPawn, mostPawns = 30, 6
	isOpen := max(t.before.Score, -t.before.Score) < lostScore
	return trade.NeedsHelp() || isOpen && !trade.IsForced() && int(t.before.Score-t.score()) < leastFallPerPawn*min(trade.Net, mostPawns)
}

// bothPromote reports whether a trade rests on a pawn that promotes after either move.
func (t turn) bothPromote(trade tactics.Trade) bool {
	return trade.Promotes() && t.line().Promoted(trade.First())&t.before.Best().Promoted(trade.First()) != 0
}

// holds reports whether a trade can be called the reason for the loss.
func (r *reviewer) holds(t turn, trade tactics.Trade, gap, plies int) bool {
	const keyShare = 0.4
	played, better := t.ends(plies)
	isDifference := (trade.WinsPiece() || t.bothTakeBack()) && trade.Delay() <= 2 && better.Net(t.mover()) > played.Net(t.mover())
	switch {
	case !isGain(trade) && !isDifference || !t.accountsFor(trade, gap):
		return false
	case plies == tactics.Horizon:
		// A mere pawn may have little to do with the first move, unless the way to it is forced.
		return trade.Net > 1 || trade.WinsPiece() || trade.IsForced()
	}
	// The first moves may stop short of the truth, so much of the loss must hang on the winner's very first.
	p := t.winnerOf(trade)
	isPromising := p == t.after || p.Score > analysis.ClearLead/2
	return (trade.TakesInPlace() || len(trade.Motifs()) > 0) && isPromising && r.Margin(p) >= keyShare*t.loss()
}

// mayBlame reports whether the trade in the move's line can fairly be called a loss.
// One that the better move shares is told only if that can be told too.
func (t turn) mayBlame(c tactics.Comparison) bool {
	return !t.isTakenBack(c.Lost) && (!t.losesAnyway(c) || c.Won.Reversed().IsNear()) && (!t.fallsAnyway(c.Lost) || c.Lost.IsImmediate() && t.getsMore())
}

// fallsAnyway reports whether the better move leaves the same piece to be taken, where it stands.
func (t turn) fallsAnyway(lost tactics.Trade) bool {
	s, stands := lost.Prize()
	return stands && lost.WinsPiece() && t.before.Best().Cut(firstMoves).LosesInPlace(s)
}

// getsMore reports whether the mover takes more with its first two moves in the better line than in its own.
func (t turn) getsMore() bool {
	takes := func(l tactics.Line) (pawns int) {
		for ply := 0; ply < min(l.Len(), 3); ply += 2 {
			pawns += tactics.Haul(l.At(ply), l.Moves[ply])
		}
		return pawns
	}
	return takes(t.before.Best()) > takes(t.line())
}

// isTakenBack reports whether a loss does no more than pay for what the move took, as when queens are traded.
func (t turn) isTakenBack(lost tactics.Trade) bool {
	took, net := t.before.Captured(t.played), lost.Line.Net(t.mover().Other())
	switch {
	case took == chess.NoKind, t.bothTakeBack():
		return false
	case took == chess.Queen:
		return net < tactics.LeastSacrifice
	}
	return net <= 0 && !lost.WinsPiece()
}

// bothTakeBack reports whether the two moves are ways to take back on one square.
func (t turn) bothTakeBack() bool {
	s := t.line().To(0)
	return t.before.Taken.Has(s) && t.before.Best().Takes(0, s)
}

// losesAnyway reports whether the better move loses most of the material too.
func (t turn) losesAnyway(c tactics.Comparison) bool {
	return -2*c.Won.Net > c.Lost.Net && c.Won.Reversed().Delay() < tactics.Compared-1
}

// couldHaveWon reports whether the trade in the better line can fairly be called missed.
func (t turn) couldHaveWon(c tactics.Comparison) bool {
	won, played := c.Won, t.line()
	atFirst := played.Trim(3, firstMoves)
	if played.TakesPrize(won) {
		atFirst = played.Cut(played.Exchange())
	}
	switch {
	case !isGain(won):
		return false
	case atFirst.Net(t.mover()) >= won.Line.Net(t.mover()):
		return false // The move played wins as much, at first.
	case t.before.Score <= -analysis.ClearLead/2 && !won.IsForced():
		return false // A side that stays ahead gives material back by choice, which is nothing to hope for.
	}
	// Where both moves win pawns, one more is seldom the point. Nor is which of two they take.
	isOther := won.IsImmediate() && played.WinsAtOnce()
	return won.WinsPiece() || !isOther && c.Lost.Net >= 0
}

// isGain reports whether a trade wins material in its own line, and not only beside the other.
func isGain(trade tactics.Trade) bool { return trade.Line.Net(trade.Play().At(0).Turn()) > 0 }

// ends returns the two lines as far as they are compared.
func (t turn) ends(plies int) (played, better tactics.Line) {
	plies = min(plies, tactics.Compared)
	return t.line().Trim(2, plies), t.before.Best().Trim(1, plies)
}

// accountsFor reports whether a trade makes most of the gap in material, and the scores bear that out.
func (t turn) accountsFor(trade tactics.Trade, gap int) bool {
	// A line that wins far more than the scores differ by is not the best play, or not the whole story.
	const leastFallPerPawn, mostPawns = 40, 4
	// A piece that falls late is the story only if the scores differ by plainFall. After latest half-moves, the line must be forcing too.
	const plainFall, late, latest = 130, 5, 6
	fall := int(t.before.Score - t.score())
	bears := func(pawns int) bool { return fall >= leastFallPerPawn*min(pawns, mostPawns) }
	// The best defence may give a piece up, but not if it then stands no worse, and not on top of one that has just fallen.
	play := trade.Play()
	isDoomed := trade.Delay() <= 4 && t.winnerOf(trade).Score >= analysis.ClearLead/2 && play.Cut(1).Net(play.At(0).Turn()) < tactics.LeastSacrifice
	// A piece that is just taken is reason enough, whatever else differs.
	isHung := trade.IsImmediate() && trade.Net >= tactics.LeastSacrifice
	isPlain := trade.WinsPiece() && trade.Net > 0 && trade.Delay() <= latest && (!trade.IsOffered() || isDoomed) && fall >= plainFall && bears(trade.Net)
	switch {
	case gap <= 0 || 2*trade.Net < gap && !isHung || !trade.IsNear() && !isPlain:
		return false
	case trade.Promotes():
		// In a game that is lost already, the pawn is likely to get through after any move.
		return t.before.Score > -lostScore || trade.TakesInPlace()
	case trade.WinsPiece() && trade.Delay() >= late && fall < plainFall, !trade.WinsPiece() && !t.pawnsExplain(trade):
		return false
	}
	return trade.Delay() <= 2 && trade.TakesInPlace() || bears(min(gap, trade.Net))
}

// winnerOf returns the position in which the winner of a trade makes its first move.
func (t turn) winnerOf(trade tactics.Trade) *analysis.Position {
	if trade.First() == 0 {
		return t.before
	}
	return t.after
}

// pawnsExplain reports whether the loss is about that of the pawns in a trade. It is not if it is far more,
// nor if the mover stays clearly ahead and loses so little that a deeper search may see no loss at all.
func (t turn) pawnsExplain(trade tactics.Trade) bool {
	isSlight := t.score() >= analysis.ClearLead && t.loss() < 0.1
	if trade.Net == 1 && trade.Delay() >= 4 {
		return !isSlight && t.fall() < 170
	}
	return !isSlight && t.fall() < 200+50*trade.Net
}

// givesAway is a piece that is given away for nothing, or for a pawn.
func (r *reviewer) givesAway(t turn) fault {
	if lost, ok := r.Giveaway(t.before, t.played, t.score()); ok {
		return lossOf(lost)
	}
	return fault{}
}
