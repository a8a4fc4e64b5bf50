package review

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/engine/tablebase"
)

// firstMoves is in half-moves.
const firstMoves = 6

// fall is the loss in centipawns, as it would be near a level score.
func (t turn) fall() int { return int(t.loss() * 1100) }

// share returns how much of the loss hangs on p's best move, and not on just any move, as a percentage.
func (r *reviewer) share(t turn, p *analysis.Position) int {
	return min(max(int(100*r.Margin(p)/t.loss()), 0), 100)
}

// material blames what the two lines differ by. Far down a line either side may give material back
// for other gains, so if that shows nothing, the first moves are compared, where all hangs on one of them.
func (r *reviewer) material(t turn) fault {
	const oneEach = 2
	// Where the tables say that all is drawn, the search's line is any that comes to hand.
	if result, known := r.Result(&t.after.Position); known && result == tablebase.Draw {
		return r.materialWithin(t, oneEach)
	}
	if f := r.materialWithin(t, tactics.Horizon); f.cause != "" {
		return f
	}
	return r.materialWithin(t, firstMoves)
}

// materialWithin makes no claim until neither line needs the loser's help.
func (r *reviewer) materialWithin(t turn, plies int) fault {
	const maxDefences, keyShare = 3, 40
	for range maxDefences {
		c := tactics.Compare(t.line(), t.before.Best(), plies)
		// A mere pawn some moves away may have little to do with the first move, and the first moves may stop short of the truth.
		holds := func(trade tactics.Trade, isKey func(turn) bool) bool {
			if played, better := t.ends(plies); !isGain(trade) && (!trade.WinsPiece() || trade.Delay() > 2 || better.Net(t.mover()) <= played.Net(t.mover())) {
				return false
			}
			if plies < tactics.Horizon {
				return t.accountsFor(trade, c.Gap) && (trade.TakesInPlace() || len(trade.Motifs()) > 0) && isKey(t)
			}
			return t.accountsFor(trade, c.Gap) && (trade.Net > 1 || trade.Delay() == 0 || trade.Delay() == 2 && trade.Play().IsForced(1) || isKey(t))
		}
		// A loss that the better move mostly shares is told only if that can be told too.
		lost := !t.isTakenBack(c.Lost) && (!t.losesAnyway(c) || c.Won.Reversed().IsNear()) && holds(c.Lost, func(t turn) bool { return r.share(t, t.after) >= keyShare })
		missed := t.couldHaveWon(c) && holds(c.Won, func(t turn) bool { return t.before.Score > analysis.ClearLead/2 && r.share(t, t.before) >= keyShare })
		switch {
		case lost && (!missed || outweighs(c.Lost, c.Won)):
			defence, ok := r.BetterDefence(t.before, c.Lost, t.after.Score, 2)
			if !ok {
				return r.shownBy(t, t.losesMaterial(c), c.Lost, plies)
			}
			t.after.PV = defence.Moves[1:]
		case missed:
			defence, ok := r.BetterDefence(t.before, c.Won, t.before.Score, 1)
			if !ok {
				return r.shownBy(t, t.missesMaterial(c), c.Won, plies)
			}
			t.before.PV = defence.Moves
		default:
			return fault{}
		}
	}
	return fault{}
}

// outweighs reports whether a loss is more of the story than a missed gain. Between equal pawns, the sooner is.
func outweighs(lost, missed tactics.Trade) bool {
	if lost.Net != missed.Net {
		return lost.Net > missed.Net
	}
	return lost.WinsPiece() || lost.Delay() <= missed.Delay()
}

// isTakenBack reports whether a loss does no more than pay for what the move took, as when queens are traded.
func (t turn) isTakenBack(lost tactics.Trade) bool {
	took, net := t.before.Captured(t.played), lost.Line.Net(t.mover().Other())
	if took == chess.Queen {
		return net < tactics.LeastSacrifice
	}
	if took > chess.Pawn && !lost.WinsPiece() && lost.Wins(t.played.From()) {
		return true
	}
	return took != chess.NoKind && net <= 0 && (!lost.WinsPiece() || lost.Wins(t.played.From()) && lost.Delay() > 0)
}

// losesAnyway reports whether the better move loses most of the material too, and the scores bear that out.
func (t turn) losesAnyway(c tactics.Comparison) bool {
	return -2*c.Won.Net > c.Lost.Net && t.fall() < 80*c.Lost.Net && c.Won.Reversed().Delay() < tactics.Compared-1
}

// couldHaveWon reports whether the trade in the better line can fairly be called missed.
func (t turn) couldHaveWon(c tactics.Comparison) bool {
	won, played := c.Won, t.line()
	atFirst := played.Trim(3, firstMoves)
	if played.TakesPrize(won) {
		atFirst = played.Cut(played.Exchange())
	}
	switch {
	case won.Net <= 0 || !isGain(won):
		return false
	case atFirst.Net(t.mover()) >= won.Line.Net(t.mover()):
		return false // The move played wins as much, at first.
	case t.before.Score <= -analysis.Won && !won.IsImmediate():
		return false // A side that is winning may give material back to simplify, which is nothing to hope for.
	}
	// Where both moves win pawns, one more is seldom the point.
	return c.Won.WinsPiece() || c.Lost.Net >= 0 || c.Lost.Reversed().IsImmediate()
}

// shownBy gives a fault both lines to their ends, if its trade is a gain only beside the other line.
func (r *reviewer) shownBy(t turn, f fault, trade tactics.Trade, plies int) fault {
	if f.worth = 100 * trade.Net; trade.Delay() > 4 || trade.Net == 1 && trade.Delay() > 0 {
		f.worth = min(f.worth*3/4, 130)
	}
	first := trade.First()
	// Where the piece is given up at once, the line does not show why.
	if point := trade.Point().String(); trade.IsOffered() && strings.Contains(f.words, point) {
		if why := r.cannotSave(t.before, trade.Line.Cut(first+1), first); why.Words != "" {
			f.words = strings.Replace(f.words, point, trade.Line.SAN(first)+", which "+why.Words, 1)
		}
	}
	if trade.Delay() == 0 && !strings.Contains(f.words, ", as ") && !strings.Contains(f.words, ", where ") {
		why, ok := r.immune(t.before, trade.Line.Cut(first+1), trade.Play())
		if !ok {
			return fault{}
		}
		f.words += why
	}
	if played, better := t.ends(plies); !isGain(trade) {
		f.better, f.refutation = better, played.From(1)
	}
	return f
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
	// The best defence may give a piece up at once, but a side that does so and still stands better has not lost it.
	isDoomed := trade.Delay() <= 2 && t.scoreOf(trade) >= analysis.ClearLead/2
	isPlain := trade.WinsPiece() && trade.Net > 0 && trade.Delay() <= latest && (!trade.IsOffered() || isDoomed) && fall >= plainFall && bears(trade.Net)
	switch {
	case gap <= 0 || 2*trade.Net < gap || !trade.IsNear() && !isPlain:
		return false
	case trade.Promotes():
		return true
	case trade.WinsPiece() && trade.Delay() >= late && fall < plainFall, !trade.WinsPiece() && !t.pawnsExplain(trade):
		return false
	}
	return trade.Delay() <= 2 && trade.TakesInPlace() || bears(min(gap, trade.Net))
}

// scoreOf returns the score of the line that a trade is in, for its winner.
func (t turn) scoreOf(trade tactics.Trade) search.Score {
	if trade.Play().At(0).Turn() == t.mover() {
		return t.before.Score
	}
	return t.after.Score
}

// pawnsExplain reports whether the loss is about that of the pawns in a trade. It is not if it is far more,
// nor if the mover stays clearly ahead and loses so little that a deeper search may see no loss at all.
func (t turn) pawnsExplain(trade tactics.Trade) bool {
	isSlight := t.score() >= analysis.ClearLead && t.loss() < 0.1
	if trade.Net == 1 && trade.Delay() >= 4 {
		return !isSlight && t.fall() < 170
	}
	return !isSlight && (trade.Net > 2 || t.fall() < 200+50*trade.Net)
}

func (t turn) losesMaterial(c tactics.Comparison) fault {
	// The piece that the move takes falls in both lines and goes uncounted, but a reader sees a trade.
	l := t.line()
	isTrade := l.Captures(1) && l.Cut(2).Net(t.mover()) >= 0 && !t.before.Taken.Has(l.To(0))
	if isTrade && c.Lost.IsImmediate() && c.Lost.WinsPiece() && !isGain(c.Lost) {
		given := tactics.Call(l.At(1), l.To(1))
		if l.TakesBack(1) {
			given = "the " + l.Mover(0).String()
		}
		trades := "gives up " + given + " for " + tactics.Call(l.At(0), l.To(0))
		return fault{cause: MissesMaterial, words: trades + ", where " + t.best() + " wins more", hint: "misses a chance to win more"}
	}
	f := lossOf(c.Lost)
	if t.losesAnyway(c) || c.Won.Reversed().IsImmediate() && -2*c.Won.Net >= c.Lost.Net {
		f.hint = f.words
		f.words += ", where " + t.best() + " gives up less"
		f.better = c.Won.Line
	}
	return f
}

func lossOf(lost tactics.Trade) fault {
	return fault{cause: LosesMaterial, words: lost.Loss(), motifs: lost.Motifs(), refutation: lost.Play()}
}

func (t turn) missesMaterial(c tactics.Comparison) fault {
	point, motifs := c.Won.PointAfter(t.before.Taken)
	f := fault{cause: MissesMaterial, words: "misses " + point.String(), hint: "misses a chance to win material", motifs: motifs, better: c.Won.Play()}
	switch played := t.line(); {
	case t.leavesPiece():
		f.hint = "leaves " + tactics.Call(played.At(1), played.To(1)) + " to " + played.SAN(1)
		f.words, f.refutation = f.hint+", and "+f.words, played.From(1).Trim(1, tactics.Horizon/2)
	case played.TakesPrize(c.Won) && played.Cut(played.Exchange()).Net(t.mover()) < tactics.LeastSacrifice:
		f.words = "is only a trade, and " + f.words
	case played.TakesPrize(c.Won):
		f.words, f.hint = "wins less than "+t.best(), "misses a chance to win more"
	case c.Lost.Reversed().IsImmediate() && played.Cut(played.Exchange()).Net(t.mover()) > 0:
		f.words, f.hint = "wins "+less(c.Lost.Reversed())+", and "+f.words, "misses a chance to win more"
	}
	return f
}

// leavesPiece reports whether the reply takes a piece that hangs, and that the better move does not lose.
func (t turn) leavesPiece() bool {
	played := t.line()
	return played.Cut(2).Net(t.mover()) <= -tactics.LeastSacrifice && played.Trim(2, 8).Net(t.mover()) < 0 &&
		tactics.Gain(played.At(1), played.Moves[1]) > 0 && !played.Takes(2, played.To(1)) && !t.before.Best().Loses(played.To(1))
}

// less words a gain that is smaller than another.
func less(gain tactics.Trade) string {
	if amount := gain.Amount(); amount != "material" {
		return "only " + amount
	}
	return "less"
}

// givesAway is a piece that is given away for nothing, or for a pawn.
func (r *reviewer) givesAway(t turn) fault {
	if lost, ok := r.Giveaway(t.before, t.played, t.score()); ok {
		return lossOf(lost)
	}
	return fault{}
}
