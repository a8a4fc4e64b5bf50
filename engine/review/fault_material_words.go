package review

import (
	"strings"

	"github.com/dchess/dchess/engine/internal/tactics"
)

func lossOf(lost tactics.Trade) fault {
	return fault{cause: LosesMaterial, words: lost.Loss(), motifs: lost.Motifs(), refutation: lost.Play()}
}

func (t turn) losesMaterial(c tactics.Comparison) fault {
	f := lossOf(c.Lost)
	// A man that the move takes goes uncounted if it falls in both lines, but a reader sees a trade.
	if l := t.line(); l.Captures(0) && !t.before.Taken.Has(l.To(0)) {
		if l.Captures(1) && l.Cut(2).Net(t.mover()) >= 0 && c.Lost.IsImmediate() && c.Lost.WinsPiece() && !isGain(c.Lost) {
			return t.tradesTooCheaply()
		}
		if seen := tactics.Settle(c.Lost.Line, t.mover().Other()); seen.Net > 0 {
			f = lossOf(seen)
		}
	}
	instead := "gives up less"
	if s, _ := c.Lost.Prize(); t.fallsAnyway(c.Lost) {
		instead = "gets more for the " + t.before.At(s).Kind().String()
	} else if !t.losesAnyway(c) && (!c.Won.Reversed().IsImmediate() || -2*c.Won.Net < c.Lost.Net) {
		return f
	}
	f.hint, f.words, f.better = f.words, f.words+", where "+t.best()+" "+instead, c.Won.Line
	return f
}

func (t turn) tradesTooCheaply() fault {
	l := t.line()
	given := tactics.Call(l.At(1), l.To(1))
	if l.TakesBack(1) {
		given = "the " + l.Mover(0).String()
	}
	trades := "gives up " + given + " for " + tactics.Call(l.At(0), l.To(0))
	return fault{cause: MissesMaterial, words: trades + ", where " + t.best() + " wins more", hint: "misses a chance to win more"}
}

func (t turn) missesMaterial(c tactics.Comparison) fault {
	point, motifs := c.Won.PointAfter(t.before.Taken)
	f := fault{cause: MissesMaterial, words: "misses " + point.String(), hint: "misses a chance to win material", motifs: motifs, better: c.Won.Play()}
	played := t.line()
	took := played.Cut(played.Exchange()).Net(t.mover())
	// A man that the move wins, or that the mover's next one does, is not missed.
	s, stands := c.Won.Prize()
	winsToo := played.TakesPrize(c.Won) && took >= tactics.LeastSacrifice || stands && played.Takes(2, s) && !played.Takes(3, s)
	if winsToo && played.Trim(3, firstMoves).Net(t.mover()) > 0 {
		f.words, f.hint = "wins less than "+t.best(), "misses a chance to win more"
	} else if winsToo {
		f.words = "ends with less material than " + t.best()
	}
	switch {
	case t.leavesPiece() && (winsToo || played.Trim(2, 8).Net(t.mover()) < 0):
		f.hint = "leaves " + tactics.Call(played.At(1), played.To(1)) + " to " + played.SAN(1)
		f.words, f.refutation = f.hint+", and "+f.words, played.From(1).Trim(1, tactics.Horizon/2)
	case winsToo:
	case played.TakesPrize(c.Won):
		f.words = "is only a trade, and " + f.words
	case c.Lost.Reversed().IsImmediate() && took > 0:
		f.words, f.hint = "wins "+less(c.Lost.Reversed())+", and "+f.words, "misses a chance to win more"
	}
	return f
}

// leavesPiece reports whether the reply takes a piece that hangs, and that the better move does not leave.
func (t turn) leavesPiece() bool {
	played := t.line()
	return played.Cut(2).Net(t.mover()) <= -tactics.LeastSacrifice && tactics.Gain(played.At(1), played.Moves[1]) > 0 &&
		!played.Takes(2, played.To(1)) && !t.before.Best().LosesInPlace(played.Origin(played.To(1), 1))
}

// less words a gain that is smaller than another.
func less(gain tactics.Trade) string {
	if amount := gain.Amount(); amount != "material" {
		return "only " + amount
	}
	return "less"
}

// worded is the fault of one trade of a comparison, with what its line leaves unexplained. There is none if there is no explanation.
// If the trade is a gain only beside the other line, it gives both lines to their ends.
func (r *reviewer) worded(t turn, c tactics.Comparison, trade tactics.Trade, plies int) fault {
	first, word := trade.First(), t.losesMaterial
	if first == 0 {
		word = t.missesMaterial
	}
	f := word(c)
	if f.worth = 100 * trade.Net; trade.Delay() > 4 || trade.Net == 1 && trade.Delay() > 0 {
		f.worth = min(f.worth*3/4, 130)
	}
	// Where the piece is given up by choice, the line does not show why.
	if point := trade.Point().String(); trade.IsOffered() && strings.Contains(f.words, point) {
		if why, costs := r.cannotSave(t.before, trade.Line.Cut(first+1), first); why.Words != "" {
			f.words = strings.Replace(f.words, point, trade.Line.SAN(first)+", which "+why.Words, 1)
		} else if !costs && trade.CouldRun() {
			return fault{}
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
