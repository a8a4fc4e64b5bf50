package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A capture is a man that is taken at a ply of a line, by the side whose first move there is at an earlier ply or the same.
type capture struct {
	tactics.Line
	ply, first int
	victim     chess.Square
	// haul is the victim's worth in pawns, and won what is left of that when the captures on its square are over.
	haul, won int
}

// captures remarks on the men that a side takes with its moves from a ply on.
// Both lines start from one position, and the loss between them is in centipawns.
func captures(l, other tactics.Line, first, loss int) (remarks []Remark) {
	for ply := first; ply < min(l.Len(), first+near+1); ply += 2 {
		if !l.Captures(ply) {
			continue
		}
		pos, exchange := l.At(ply), l.From(ply).Cut(l.From(ply).Exchange())
		c := capture{l, ply, first, tactics.Victim(l.Moves[ply]), tactics.Haul(pos, l.Moves[ply]), exchange.Net(pos.Turn())}
		if l.TakesBack(ply) {
			c.won -= tactics.Haul(l.At(ply-1), l.Moves[ply-1])
		}
		r := c.remark(other, loss)
		r.Line = l.Cut(ply + 1)
		remarks = append(remarks, r)
	}
	return remarks
}

// remark is none for a mere trade. It weighs more for each later moment at which the taker has more than in the other line.
func (c capture) remark(other tactics.Line, loss int) Remark {
	const lossPerPawn, mostPawns, moments = 45, 4, 3
	pos, isPawn, start := c.At(c.ply), c.haul == 1, c.Origin(c.victim, c.ply)
	isLostAnyway := other.Cut(c.ply+far).Loses(start) && (!isPawn || other.Takes(c.ply, c.victim))
	if wasPromoted := c.At(0).At(start) != pos.At(c.victim); wasPromoted || isLostAnyway || c.won < min(c.haul, tactics.LeastSacrifice) {
		return Remark{}
	}
	ahead, choices := c.ahead(other), c.choices()
	hangs := tactics.Gain(pos, c.Moves[c.ply]) > 0
	isOffered := c.ply > c.first && c.Offers(c.ply-1, c.victim)
	switch {
	case hangs && c.ply == c.first && (c.isKept() || isPawn && (ahead > 0 || !other.Cut(c.first+near).Loses(start))):
	case ahead < moments-1 || !c.isKept() || choices > 1 || !hangs:
		return Remark{}
	// A piece that the loser could save is the point only if the loss is that of a piece, and then some other may go instead.
	case !isPawn && (isOffered || choices > 0):
		isThrownIn := c.To(c.ply-1) == c.victim && !isForced(c.Line, c.ply-1)
		if isThrownIn || ahead < moments || loss < lossPerPawn*min(c.won+1, mostPawns) {
			return Remark{}
		}
		return says(90, "wins material")
	case isOffered:
		return Remark{}
	}
	r := says(48+12*ahead, c.words()).about(c.victim)
	if isPawn {
		// The greater the loss, the less of it a pawn explains.
		r.Weight -= 8 + min(max(loss-170, 0)/6, 24)
	}
	return r
}

// ahead counts, of three later moments, those at which the taker has more material than in the other line.
func (c capture) ahead(other tactics.Line) (count int) {
	side := c.At(c.ply).Turn()
	for _, plies := range [...]int{c.ply + 4, c.ply + near, max(tactics.Compared, c.ply+near)} {
		if c.Trim(plies-3, plies).Net(side) > other.Trim(plies-3, plies).Net(side) {
			count++
		}
	}
	return count
}

// isKept reports whether the taker is still up some moves later. A piece must stay won for longer than a pawn.
func (c capture) isKept() bool {
	side, enough := c.At(c.ply).Turn(), min(c.haul, tactics.LeastSacrifice)
	return c.Trim(c.ply+1, c.ply+4).Net(side) >= enough && (c.haul == 1 || c.Trim(c.ply+4, c.ply+near).Net(side) >= enough)
}

// choices counts the loser's moves on the way that were not forced.
func (c capture) choices() (count int) {
	for ply := c.first + 1; ply < c.ply; ply += 2 {
		if !isForced(c.Line, ply) {
			count++
		}
	}
	return count
}

func (c capture) words() string {
	switch pos := c.At(c.ply); {
	case c.won < c.haul:
		return "wins " + tactics.Settle(c.Cut(c.ply+c.From(c.ply).Exchange()), pos.Turn()).Amount()
	case c.At(c.ply + 1).InCheck():
		return "takes " + tactics.Call(pos, c.victim) + " with check"
	default:
		return "takes " + tactics.Call(pos, c.victim)
	}
}

// givesUp is a piece that is put where it is taken, for less than it is worth.
func givesUp(l, other tactics.Line) Remark {
	side, from, run := l.At(0).Turn(), l.Moves[0].From(), 1
	for l.Captures(run) {
		run++
	}
	given := tactics.Settle(l.Cut(run), side.Other())
	if !l.Takes(1, l.To(0)) || given.Net <= 0 || !given.WinsPiece() || !given.Wins(from) || other.Cut(4).Loses(from) || l.Trim(run, run+4).Net(side) > 0 || given.Amount() == "material" {
		return Remark{}
	}
	return Remark{Line: l.Cut(1), Words: "gives up " + given.Amount(), Weight: 70, Target: l.To(0).Bitboard()}
}
