package positional

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// timingWeight is that of every remark on timing, as they prove right about equally often.
const timingWeight = 82

// Timing remarks on a move that works in one of two lines and not in the other. That is often the reason
// where neither line achieves anything plain. The words tell of both lines, and follow the name of the worse move.
func Timing(worse, better tactics.Line) Remark {
	if min(worse.Len(), better.Len()) < 3 || worse.At(1).InCheck() || worse.Takes(1, worse.To(0)) {
		return Remark{}
	}
	if r := allowsReply(worse, better); r.Words != "" {
		return r
	}
	return missesMoment(worse, better)
}

// isAsGood reports whether a move from one position can be played in another too, and gains as much on its square.
func isAsGood(m chess.Move, from, other *chess.Position) bool {
	return other.IsLegal(m) && tactics.Gain(other, m) >= tactics.Gain(from, m)
}

// allowsReply is a reply that the better move rules out. One that only flees from the move is no punishment.
func allowsReply(l, better tactics.Line) Remark {
	reply, pos := l.Moves[1], better.At(1)
	flees, takesMover := slices.Contains(l.Targets(), reply.From()), l.Takes(1, better.Moves[0].From())
	if !avoids(better, l) || flees || takesMover || isAsGood(reply, l.At(1), pos) {
		return Remark{}
	}
	allows := "allows " + l.SAN(1) + ", which"
	if s, unguards := (Remark{Line: l.Cut(2)}).Unguards(); unguards {
		allows = "stops guarding " + s.String() + " and " + allows
	}
	switch {
	case better.Takes(0, reply.From()) && !l.Captures(1):
		return says(timingWeight, allows, better.SAN(0), "rules out by taking the", l.Mover(1).String())
	case better.Captures(0): // The reply to a capture is seldom free.
	case pos.IsLegal(reply):
		if back, gain := tactics.BestCapture(pos.After(reply), l.To(1)); gain > 0 {
			return says(timingWeight, allows, "after", better.SAN(0), "could be met by", pos.After(reply).SAN(back))
		}
	case !chess.Between(reply.From(), l.To(1)).Has(l.Moves[0].From()):
		return says(timingWeight, allows, better.SAN(0), "prevents")
	}
	return Remark{}
}

// missesMoment is a reply that rules out the better move, which until then could still be played.
func missesMoment(l, better tactics.Line) Remark {
	move, start := better.Moves[0], l.At(0)
	if l.At(2).InCheck() || l.Plays(move) || !isOn(start, move) || !isAsGood(move, start, tactics.Pass(l.At(1))) || isAsGood(move, start, l.At(2)) {
		return Remark{}
	}
	misses, then := "misses the moment for "+better.SAN(0)+", as", l.SAN(1)+" then"
	switch {
	case l.Takes(1, move.From()) && !l.Captures(0) && !better.Captures(0) && tactics.Gain(l.At(1), l.Moves[1]) > 0:
		return says(timingWeight, misses, then, "takes the", better.Mover(0).String())
	case l.Captures(1), better.Takes(0, l.Moves[1].From()): // The point is then in what is taken.
		return Remark{}
	case better.Captures(0) && l.At(2).IsLegal(move):
		return says(timingWeight, misses, then, "guards", better.To(0).String())
	case l.To(1) == better.To(0):
		return says(timingWeight, misses, owner(start.Turn().Other()), l.Mover(1).String(), "then gets there first")
	}
	return says(timingWeight, misses, then, "prevents it")
}
