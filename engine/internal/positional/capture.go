package positional

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A capture is a man that is taken at a ply of a line, by the side whose first move there is at an earlier ply or the same.
type capture struct {
	tactics.Line
	ply, first int
}

// captures remarks on the men that a side takes for nothing, with its moves from a ply on. Both lines start from one position.
func captures(l, other tactics.Line, first, excess int) (remarks []Remark) {
	for ply := first; ply < min(l.Len(), first+near+1); ply += 2 {
		c := capture{l, ply, first}
		if l.Captures(ply) && !other.Takes(ply, c.victim()) && !other.Takes(first, c.victim()) && c.isFree() && !c.needsHelp() {
			remarks = append(remarks, c.remark(other, excess))
		}
	}
	return remarks
}

func (c capture) victim() chess.Square { return tactics.Victim(c.Moves[c.ply]) }

// isFree reports whether the capture is no part of an exchange, and needs no sacrifice.
func (c capture) isFree() bool {
	pos, exchange := c.At(c.ply), c.Cut(c.ply+c.From(c.ply).Exchange())
	haul := tactics.Haul(pos, c.Moves[c.ply])
	wasPromoted := c.At(0).At(c.Origin(c.victim(), c.ply)) != pos.At(c.victim())
	// Nor is it a loss to pay later for what the first move took: with the man that took it, or a queen for a queen.
	took := c.At(0).Captured(c.Moves[0])
	isPayment := c.first == 1 && tactics.Pawns(took) >= haul && (took == chess.Queen || c.Origin(c.victim(), c.ply) == c.Moves[0].From())
	if wasPromoted || haul > 1 && c.isAnswered() || isPayment || c.TakesBack(c.ply) || tactics.Gain(pos, c.Moves[c.ply]) <= 0 {
		return false
	}
	return exchange.From(c.ply).Net(pos.Turn()) >= haul && exchange.From(c.first).Net(pos.Turn()) > 0
}

// isAnswered reports whether the other side takes as much at once, on another square.
func (c capture) isAnswered() bool {
	next := c.ply + 1
	return c.Captures(next) && tactics.Haul(c.At(next), c.Moves[next]) >= tactics.Haul(c.At(c.ply), c.Moves[c.ply]) && !c.TakesBack(next+1)
}

// needsHelp reports whether the loser offers the man, or has a choice on the way. For a pawn it may have one.
func (c capture) needsHelp() bool {
	allowed := 0
	if c.At(c.ply).Captured(c.Moves[c.ply]) == chess.Pawn {
		allowed = 1
	}
	return c.Choices(c.first+1, c.ply) > allowed || c.ply > c.first && c.Offers(c.ply-1, c.victim())
}

// remark is none if the man falls in the other line too, or is a pawn where the other move takes another.
// The greater the excess of the loss, the less of it a pawn explains.
func (c capture) remark(other tactics.Line, excess int) Remark {
	const perMoment, forReply, withCheck, ifAnswered = 6, 8, 14, -24
	pos, start := c.At(c.ply), c.Origin(c.victim(), c.ply)
	isPiece, anyway := pos.Captured(c.Moves[c.ply]) != chess.Pawn, other.Cut(c.ply+far).Loses(start) || c.comesAnyway(other)
	isTraded := isPiece && c.Trim(c.ply+2, c.ply+near).Net(pos.Turn()) <= tactics.Haul(pos, c.Moves[c.ply])/2
	isOther := c.ply == 0 && !isPiece && other.WinsAtOnce()
	if isTraded || anyway || isOther {
		return Remark{}
	}
	r := says(62+forReply*c.first, "takes", tactics.Call(pos, c.victim())).about(c.victim())
	r.Line, r.WinsMaterial = c.Cut(c.ply+1), isPiece
	if !isPiece {
		r.Weight -= excess * 2 / 3
	}
	for _, plies := range [...]int{c.ply + 4, c.ply + near, max(tactics.Compared, c.ply+near)} {
		if c.isAhead(other, plies) {
			r.Weight += perMoment
		}
	}
	if c.isAnswered() {
		r.Weight += ifAnswered
	}
	if r.Line.End().InCheck() {
		r.Words, r.Weight = r.Words+" with check", r.Weight+withCheck
	}
	return r
}

// comesAnyway reports whether the capture answers a move, and is soon made in the other line too.
func (c capture) comesAnyway(other tactics.Line) bool {
	at := slices.Index(other.Moves, c.Moves[c.ply])
	return c.first == 1 && at > 0 && other.Cut(c.ply+near).Captures(at) && !other.TakesBack(at)
}

// isAhead reports whether the taker has more material than in the other line, after about so many half-moves.
func (c capture) isAhead(other tactics.Line, plies int) bool {
	side := c.At(c.ply).Turn()
	return c.Trim(plies-3, plies).Net(side) > other.Trim(plies-3, plies).Net(side)
}

// givesUp is a piece that is put where it is taken, for less than it is worth.
func givesUp(l, other tactics.Line) Remark {
	side, from, run := l.At(0).Turn(), l.Moves[0].From(), 1
	for l.Captures(run) {
		run++
	}
	given := tactics.Settle(l.Cut(run), side.Other())
	isRegained := l.Trim(run, run+4).Net(side) >= max(l.Cut(run).Net(side)+1, 0)
	anyway := other.Cut(4).Loses(from) || other.Trim(2, 4).Net(side) <= -given.Net
	if !l.Takes(1, l.To(0)) || given.Net <= 0 || !given.WinsPiece() || !given.Wins(from) || anyway || isRegained || given.Amount() == "material" {
		return Remark{}
	}
	return Remark{Line: l.Cut(1), Words: "gives up " + given.Amount(), Weight: 70, Target: l.To(0).Bitboard()}
}
