package review

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// blows are what a move does to the other side.
var blows = []observer{
	threatensToWin, nearsGoal, takes, attacks, checks, stripsKing, joinsAttack, pins,
	passesPawn, weakensPawns, simplifies, invades, activatesKing, strikes,
}

func threatensToWin(p *play) remark {
	if p.after.InCheck() || !p.stays {
		return remark{}
	}
	passed := tactics.Pass(p.after)
	m, ok := tactics.WinningMove(&passed)
	if !ok {
		return remark{}
	}
	return remark{decisive, "threatens " + threatened(tactics.Replay(&passed, m))}
}

func nearsGoal(p *play) remark {
	switch p.before.Variant().Goal() {
	case chess.GoalChecks:
		return remarkIf(p.after.InCheck(), decisive, "gives one of the three checks")
	case chess.GoalHill:
		return remarkIf(p.kind == chess.King && max(offCentre(p.to)) < max(offCentre(p.from)), decisive, "brings the king nearer to the hill")
	case chess.GoalMate:
	}
	return remark{}
}

func takes(p *play) remark {
	if !p.Captures(0) || p.Takes(1, p.to) {
		return remark{}
	}
	words := "takes " + tactics.Call(p.before, tactics.Victim(p.Moves[0]))
	// What is taken back a move later, or elsewhere, was only traded.
	kept := tactics.Lead(p.Trim(2, 4).End(), p.side) > tactics.Lead(p.before, p.side)
	switch isPawn := p.before.Captured(p.Moves[0]) == chess.Pawn; {
	case !isPawn:
		return remarkIf(kept, decisive, words)
	case !kept && p.Captures(1):
		return remark{modest, words}
	}
	return remark{strong + 4, words}
}

func attacks(p *play) remark {
	if !p.stays {
		return remark{}
	}
	var targets []chess.Square
	for s := range (tactics.Hanging(p.after, p.foe) &^ tactics.Hanging(p.before, p.foe)).Squares() {
		if tactics.Reach(p.after, p.to).Has(s) {
			targets = append(targets, s)
		}
	}
	slices.SortStableFunc(targets, func(a, b chess.Square) int { return int(p.after.At(b).Kind()) - int(p.after.At(a).Kind()) })
	if len(targets) == 0 {
		return remark{}
	}
	first := tactics.Call(p.after, targets[0])
	switch {
	case p.after.InCheck():
		return remark{weighty, "gives check and attacks " + first}
	case len(targets) > 1 && p.after.At(targets[0]).Kind() != chess.Pawn:
		return remark{weighty - 2, "attacks both " + tactics.CallBoth(p.after, targets[0], targets[1])}
	case p.after.At(targets[0]).Kind() == chess.Pawn:
		return remark{modest + 5, "attacks " + first}
	case p.kind == chess.Pawn && p.Len() > 1 && p.Moves[1].From() == targets[0] && !p.Captures(1):
		return remark{fair + 5, "drives " + first + " away"}
	}
	return remark{fair, "attacks " + first}
}

func checks(p *play) remark {
	switch {
	case !p.after.InCheck() || p.Len() < 2 || p.Mover(1) != chess.King || p.Captures(1):
		return remark{}
	case p.after.CastlingRights()&p.after.ByColour(p.foe) != 0:
		return remark{weighty, "drives the king to " + p.To(1).String() + " before it can castle"}
	}
	return remark{fair + 2, "drives the king to " + p.To(1).String()}
}

func stripsKing(p *play) remark {
	was, _ := shelter(p.before, p.foe)
	is, matters := shelter(p.end, p.foe)
	king := p.before.King(p.foe)
	return remarkIf(matters && onAWing(king) && king == p.end.King(p.foe) && is.Count() < was.Count(),
		weighty+2, "breaks up the pawns in front of the king on "+king.String())
}

func joinsAttack(p *play) remark {
	king := p.after.King(p.foe)
	near := chess.KingAttacks(king)
	var attackers chess.Bitboard
	for s := range near.Squares() {
		attackers |= tactics.Bearing(p.after, p.side, s) & pieces(p.after)
	}
	joins := attackers.Has(p.to) && tactics.Reach(p.before, p.from)&near == 0 && p.stays
	return remarkIf(joins && attackers.Count() > 1 && p.after.Pieces(p.side, chess.Queen) != 0,
		fair+3, "brings the "+p.kind.String()+" into the attack on the king")
}

// newPin returns a side's piece that the move leaves pinned to its king or queen, and that was not before.
func (p *play) newPin(side chess.Colour) (pinned, by, rear chess.Square, ok bool) {
	for s := range (pieces(p.after) & p.after.ByColour(side)).Squares() {
		was := s
		if s == p.to {
			was = p.from
		}
		_, _, already := tactics.Shields(p.before, was)
		if by, rear, ok = tactics.Shields(p.after, s); ok && !already && p.after.At(rear).Kind() >= chess.Queen {
			return s, by, rear, true
		}
	}
	return 0, 0, 0, false
}

func pins(p *play) remark {
	s, _, rear, ok := p.newPin(p.foe)
	return remarkIf(ok && p.stays, strong, "pins "+tactics.Call(p.after, s)+" to "+tactics.Call(p.after, rear))
}

func passesPawn(p *play) remark {
	if r := p.passes(p.side); r.weight > 0 && (p.stays || p.end != p.after) {
		return r
	}
	pushes := passedPawns(p.before, p.side).Has(p.from) && p.stays
	if promotion := p.Moves[0].Promotion(); promotion != chess.NoKind {
		return remark{decisive, "promotes the pawn"}
	}
	return remarkIf(pushes, modest+weight(5*advance(p.side, p.to)), "pushes the passed pawn on")
}

func weakensPawns(p *play) remark { return p.weakens(p.foe) }

func simplifies(p *play) remark {
	if p.trades() && pieces(p.end) == 0 {
		return remark{weighty, "trades into a pawn ending"}
	}
	return remarkIf(p.trades() && p.kind == chess.Queen, fair+2, "trades queens")
}

func invades(p *play) remark {
	const seventh = 6
	rank, pawns := advance(p.side, p.to), p.after.ByKind(chess.Pawn)
	switch {
	case !p.stays:
	case p.kind == chess.Rook && rank == seventh && advance(p.side, p.from) != seventh:
		return remark{fair + 1, "brings the rook to the " + [2]string{"seventh", "second"}[p.side] + " rank"}
	case p.kind == chess.Rook && pawns != 0 && pawns&fileOf(p.to) == 0 && pawns&fileOf(p.from) != 0:
		return remark{modest + 3, "puts the rook on the open " + fileName(p.to)}
	case p.kind == chess.Knight && rank >= 4 && rank < seventh && tactics.Bearing(p.after, p.side, p.to)&pawns != 0 &&
		p.after.Pieces(p.foe, chess.Pawn)&besides(p.to)&ahead(p.side, p.to, 7) == 0:
		return remark{fair + 1, "posts the knight where no pawn can drive it away"}
	}
	return remark{}
}

func activatesKing(p *play) remark {
	if p.kind != chess.King || phaseOf(p.before) != Endgame {
		return remark{}
	}
	other := p.after.King(p.foe)
	if pieces(p.after) == 0 && steps(p.to, other) == 2 && (p.to.File() == other.File() || p.to.Rank() == other.Rank()) {
		return remark{strong, "takes the opposition"}
	}
	if s, ok := runner(p.after, p.foe); ok && advance(p.foe, s) > 1 && steps(p.to, s) < steps(p.from, s) {
		return remark{fair + 2, "brings the king nearer to the passed pawn on " + s.String()}
	}
	return remarkIf(remoteness(p.to) < remoteness(p.from), fair, "brings the king towards the centre")
}

func strikes(p *play) remark {
	if p.kind != chess.Pawn || p.Captures(0) {
		return remark{}
	}
	if struck := tactics.Reach(p.after, p.to) & p.after.Pieces(p.foe, chess.Pawn); struck != 0 {
		return remark{modest + 1, "strikes at " + tactics.Call(p.after, struck.First())}
	}
	if remoteness(p.to) == 0 {
		return remark{modest + 1, "puts a pawn in the centre"}
	}
	return remarkIf(advance(p.side, p.to) >= 3 && p.stays, slight+2, "gains space on the "+[2]string{"queenside", "kingside"}[p.to.File()/4])
}
