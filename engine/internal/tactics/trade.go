package tactics

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
)

const (
	// Horizon is how many half-moves of a line are believed.
	Horizon = 14
	// holdFor is how many more half-moves a gain must last.
	holdFor = 6
	// firstMoves is the half-moves in which what happens is plainly due to the first of them.
	firstMoves = 6
)

// A man is a piece that is taken.
type man struct {
	kind chess.Kind
	// start is where it stood before the line, and home where it stood when the winner's first move was due.
	start, home chess.Square
	ply         int
}

// A Trade is the material that changes hands along a line, for one side.
type Trade struct {
	// Line ends where the material was counted.
	Line Line
	// sequel is how the line goes on from there.
	sequel []chess.Move
	// Net is in [Pawns].
	Net int
	// first is the side's first move in the line: 0, or 1 if it answers a move.
	first int
	// won and lost leave out what was exchanged like for like. The dearest is first.
	won, lost []man
	// promoted is what the promotions that last add to Net.
	promoted int
}

// Settle counts what a side has won, or lost, at the first quiet moment of a
// line when it has about what it keeps. A line that never goes quiet counts for nothing.
func Settle(l Line, side chess.Colour) Trade { return settle(l, side, 0) }

// FirstLoss counts a piece that the side which starts a line loses, as soon as that can be done.
// It suits a decided game, whose lines run on to promotions and mate, or give the piece back for no reason.
func (l Line) FirstLoss() (Trade, bool) {
	const latest = 8 // half-moves
	for plies := 2; plies <= min(l.Len(), latest); plies++ {
		if lost := Settle(l.Cut(plies), l.At(1).Turn()); lost.Net >= LeastSacrifice {
			return lost, true
		}
	}
	return Trade{}, false
}

// Count is the trade of a whole line, however it ends.
func Count(l Line, side chess.Colour) Trade { return count(l, side, 0) }

// settle leaves out the capture of the men that start on the ignored squares.
func settle(l Line, side chess.Colour, ignored chess.Bitboard) Trade {
	l = l.Cut(Horizon + holdFor)
	var quiet []int
	for ply := 1; ply <= l.Len(); ply++ {
		if l.isQuiet(ply) {
			quiet = append(quiet, ply)
		}
	}
	net := func(ply int) int { return l.Cut(ply).net(side, ignored) }
	// Failing a moment that tells the whole story, there is the least of a gain that never goes.
	least := 0
	for i, ply := range quiet {
		if ply > Horizon {
			break
		}
		// A run of checks and captures may outlast holdFor, so the first quiet moment after that counts too.
		since, _ := slices.BinarySearch(quiet, ply+holdFor)
		changes := func(later int) bool { return !isAbout(net(ply), net(later)) }
		if net(ply) != 0 && !slices.ContainsFunc(quiet[i+1:min(since+1, len(quiet))], changes) {
			least = ply
			break
		}
		goes := func(later int) bool { return net(later) <= 0 }
		if !slices.ContainsFunc(quiet[i:], goes) && (least == 0 || net(ply) < net(least)) {
			least = ply
		}
	}
	t := count(l.Cut(least), side, ignored)
	t.sequel = l.Moves[least:]
	return t
}

// Net returns the [Pawns] that a side has gained by the end of the line.
func (l Line) Net(side chess.Colour) int { return Lead(l.End(), side) - Lead(l.At(0), side) }

func (l Line) net(side chess.Colour, ignored chess.Bitboard) int {
	net := l.Net(side) + l.premium(side) - l.premium(side.Other())
	for s := range ignored.Squares() {
		if _, taken := l.fate(0, s); !taken {
			continue
		}
		if piece := l.At(0).At(s); piece.Colour() == side {
			net += Pawns(piece.Kind())
		} else {
			net -= Pawns(piece.Kind())
		}
	}
	return net
}

// premium is 1 if a side wins a piece for pawns, or two for a rook, in a trade that counts as about even. It is not.
func (l Line) premium(side chess.Colour) int {
	lead := func(pos *chess.Position) int { return 2*(Pieces(pos)&pos.ByColour(side)).Count() - Pieces(pos).Count() }
	if net := l.Net(side); lead(l.End()) == lead(l.At(0))+1 && net >= 0 && net <= 1 && l.End().ByKind(chess.Queen).Count()%2 == l.At(0).ByKind(chess.Queen).Count()%2 {
		return 1
	}
	return 0
}

// isAbout reports whether a gain is still the story when it has become another:
// little of it has gone back, and it was not the small start of something large.
func isAbout(gain, later int) bool {
	if gain < 0 {
		gain, later = -gain, -later
	}
	// With a queen more, a search will give her back to simplify.
	if gain >= Pawns(chess.Queen)-1 {
		return later >= Pawns(chess.Knight)
	}
	return later >= gain-gain/3 && (gain >= LeastSacrifice || later < gain+Pawns(chess.Knight))
}

// isQuiet reports that there is no check, nothing is about to be taken or
// promoted, and the side to move has no more than one piece to save.
func (l Line) isQuiet(ply int) bool {
	pos := l.At(ply)
	if pos.InCheck() || ply < l.Len() && Haul(pos, l.Moves[ply]) > 0 {
		return false
	}
	_, gain := Grab(pos)
	return gain == 0 && (hanging(pos, pos.Turn())&^pos.ByKind(chess.Pawn)).Count() < 2
}

// Grab returns the capture or promotion that gains most, if any gains.
func Grab(pos *chess.Position) (best chess.Move, gain int) {
	var room [chess.MaxMoves]chess.Move
	for _, m := range pos.NoisyMoves(room[:0]) {
		if g := Gain(pos, m); g > gain {
			best, gain = m, g
		}
	}
	return best, gain
}

func count(l Line, side chess.Colour, ignored chess.Bitboard) Trade {
	t := Trade{Line: l, Net: l.net(side, ignored)}
	if l.At(0).Turn() != side {
		t.first = 1
	}
	for ply, m := range l.Moves {
		start := l.origin(Victim(m), ply, 0)
		if !l.Captures(ply) || ignored.Has(start) {
			continue
		}
		// A promoted piece that is taken was only ever a pawn.
		taken := man{l.At(0).At(start).Kind(), start, l.origin(Victim(m), ply, t.first), ply}
		if l.At(ply).Turn() == side {
			t.won = append(t.won, taken)
		} else {
			t.lost = append(t.lost, taken)
		}
	}
	t.cancel(func(a, b man) bool { return l.To(a.ply) == l.To(b.ply) && a.kind == b.kind })
	t.cancel(func(a, b man) bool { return l.To(a.ply) == l.To(b.ply) })
	// A queen that the first move takes is not merely exchanged, if the side gives its own back long after.
	t.cancel(func(won, lost man) bool {
		return won.kind != chess.Queen || won.ply != t.first || lost.ply <= won.ply+firstMoves
	})
	for _, men := range [][]man{t.won, t.lost} {
		slices.SortStableFunc(men, func(a, b man) int { return Pawns(b.kind) - Pawns(a.kind) })
	}
	// Of several equal captures, one that starts the line is the point, and the others are an exchange.
	if p := t.Play(); len(t.won) > 0 && p.Captures(0) && !p.Takes(1, p.To(0)) && !p.Takes(3, p.To(0)) &&
		(!l.Cut(t.first).Captures(0) || Gain(l.At(0), l.Moves[0]) < 0) {
		victim := Victim(p.Moves[0])
		first := man{p.At(0).At(victim).Kind(), l.origin(victim, t.first, 0), victim, t.first}
		if Pawns(first.kind) == Pawns(t.won[0].kind) && !ignored.Has(first.start) && !slices.Contains(t.won, first) {
			t.won[0] = first
		}
	}
	t.promoted = t.Net - worth(t.won) + worth(t.lost) - l.premium(side) + l.premium(side.Other())
	return t
}

// cancel strikes out pairs of men of one worth, one won and one lost. The nearest in time go together.
func (t *Trade) cancel(pairs func(won, lost man) bool) {
	for apart := range t.Line.Len() {
		t.won = slices.DeleteFunc(t.won, func(won man) bool {
			at := slices.IndexFunc(t.lost, func(lost man) bool {
				return max(won.ply-lost.ply, lost.ply-won.ply) == apart && Pawns(won.kind) == Pawns(lost.kind) && pairs(won, lost)
			})
			if at >= 0 {
				t.lost = slices.Delete(t.lost, at, at+1)
			}
			return at >= 0
		})
	}
}

func worth(men []man) (total int) {
	for _, m := range men {
		total += Pawns(m.kind)
	}
	return total
}

// First returns the half-move of [Trade.Line] at which the side first moves.
func (t Trade) First() int { return t.first }

// Play returns the line from the side's first move.
func (t Trade) Play() Line { return t.Line.From(t.first) }

// Delay returns how many half-moves pass between the side's first move and its main gain.
func (t Trade) Delay() int {
	if len(t.won) == 0 {
		return t.Play().Len()
	}
	return t.won[0].ply - t.first
}

// promotion returns the half-move of [Trade.Play] at which the side promotes, if that is what brings the gain.
func (t Trade) promotion() (ply int, ok bool) {
	ply, ok = t.Play().Promotion(0)
	return ply, ok && (t.promoted > 0 && t.Net-t.promoted < Pawns(chess.Rook) || t.Delay() > ply+2)
}

// Promotes reports whether the gain comes of a promotion.
func (t Trade) Promotes() bool {
	_, ok := t.promotion()
	return ok
}

// WinsPiece reports whether more than pawns are won.
func (t Trade) WinsPiece() bool { return len(t.won) > 0 && t.won[0].kind != chess.Pawn }

// TakesInPlace reports whether the dearest man that is won is taken where it stood.
func (t Trade) TakesInPlace() bool {
	return len(t.won) > 0 && Victim(t.Line.Moves[t.won[0].ply]) == t.won[0].home
}

// IsImmediate reports whether the first move makes the gain.
func (t Trade) IsImmediate() bool { return t.Net > 0 && t.Delay() == 0 }

// IsForced reports whether the loser has no free move before the main gain.
func (t Trade) IsForced() bool { return t.Play().Choices(1, t.Delay()) == 0 }

// NeedsHelp reports whether a piece falls to no tactic, after two moves in a row with which its side was free to save it.
func (t Trade) NeedsHelp() bool {
	return t.WinsPiece() && t.Delay() == 4 && t.Play().Choices(1, 4) == 2 && len(t.Motifs()) == 0
}

// IsNear reports whether there is a gain, and it comes soon enough to be the point of the first move.
// The further down a line, the likelier it is that either side would have gone another way.
func (t Trade) IsNear() bool {
	const pawnDelay, pieceDelay = 6, 8
	l, at := t.Play(), t.Delay()
	if t.Net <= 0 || t.Promotes() || at >= l.Len() {
		return t.Net > 0 && t.Promotes()
	}
	// In a gambit the other side could take back, and prefers not to.
	if _, back := BestCapture(l.At(at+1), l.To(at)); t.Net == 1 && back > 0 && !l.Captures(at+1) && l.Mover(at) == chess.Pawn {
		return false
	}
	quiet := 0
	for ply := 0; ply < at; ply += 2 {
		if !l.Captures(ply) && !l.At(ply+1).InCheck() && l.From(ply).attack() == "" {
			quiet++
		}
	}
	return (at <= pawnDelay || t.Net > 1 && at <= pieceDelay) && (at <= 4 || quiet <= 1) && !t.IsOffered()
}

// IsPrompt is [Trade.IsNear] for a line that no other is compared with. The less is won, the sooner it must come.
func (t Trade) IsPrompt() bool { return t.IsNear() && t.Delay() <= 2*t.Net }

// IsOffered reports whether the loser puts the main gain there to be taken, or leaves it, of its own free will.
func (t Trade) IsOffered() bool {
	l, at := t.Play(), t.Delay()
	if at == 0 || at >= l.Len() {
		return false
	}
	prey := Victim(l.Moves[at])
	for ply := 1; ply < at-1; ply += 2 {
		s := l.origin(prey, at, ply)
		puts := l.moves(ply, s) && l.throwsAway(ply) && l.Offers(ply, l.To(ply))
		if leaves := !l.moves(ply, s) && Stake(l.At(ply), s) > 0 && l.Offers(ply, s); puts || leaves {
			return true
		}
	}
	return l.Offers(at-1, prey)
}

// throwsAway reports whether a move loses a man that was safe where it stood.
func (l Line) throwsAway(ply int) bool {
	return Gain(l.At(ply), l.Moves[ply]) < 0 && Stake(l.At(ply), l.Moves[ply].From()) == 0
}

// CouldRun reports whether the main gain is the dearest piece that the first move attacks, and is free to go to a safe square.
// The loser then picks what to give up.
func (t Trade) CouldRun() bool {
	if !t.WinsPiece() {
		return false
	}
	l, s := t.Play(), t.won[0].home
	after, targets := l.At(1), l.Targets()
	_, _, pinned := Shields(after, s)
	isAsDear := func(other chess.Square) bool {
		return other != s && rank(after.At(other).Kind()) >= rank(t.won[0].kind)
	}
	return slices.Contains(targets, s) && !slices.ContainsFunc(targets, isAsDear) && !pinned && !after.InCheck() && !ThreatensMate(after) && canFlee(after, s)
}

// Wins reports whether the main gain is the man that starts on s.
func (t Trade) Wins(s chess.Square) bool { return len(t.won) > 0 && t.won[0].start == s }

// Offers reports whether a move leaves a man on s to be taken, when nothing forces its side to give anything up.
func (l Line) Offers(ply int, s chess.Square) bool {
	pos, from, moves := l.At(ply), s, l.To(ply) == s
	if moves {
		from = l.Moves[ply].From()
	}
	stopsPawn := pos.Captured(l.Moves[ply]) == chess.Pawn && chess.RelativeRank(pos.Turn(), l.To(ply)) <= 2
	isSacrifice := moves && Gain(pos, l.Moves[ply]) < 0 && !stopsPawn
	if pos.InCheck() || ThreatensMate(pos) || l.Takes(ply, l.To(ply-1)) && !isSacrifice {
		return false
	}
	threat, gain := Grab(Pass(pos))
	_, _, pinned := Shields(pos, from)
	switch {
	case isSacrifice && Stake(pos, from) == 0 && !pinned:
		return true
	case gain == 0:
		// A capture that gains nothing on its own square rests on some tactic, such as a pin.
		return moves || Stake(l.At(ply+1), s) > 0
	}
	onlyItself := threat.To() == from && hanging(pos, pos.Turn())&^from.Bitboard() == 0
	return onlyItself && !pinned && pos.At(from).Kind() != chess.Pawn && canFlee(pos, from) && (moves || !l.Captures(ply) && !l.At(ply+1).InCheck())
}

// Motifs returns the tactics that win the material. One that only leads to an even exchange is left out.
func (t Trade) Motifs() []Motif {
	return slices.DeleteFunc(t.Play().Motifs(), func(m Motif) bool {
		if m.Name == Pin && t.Play().isIdlePin(m) {
			return true
		}
		return m.Name != Sacrifice && m.Name != Promotion &&
			!slices.ContainsFunc(t.won, func(won man) bool { return won.ply == m.prize+t.first })
	})
}

// isIdlePin reports whether a pin is no cause of the gain.
func (l Line) isIdlePin(pin Motif) bool {
	after, to, haul := l.At(pin.ply+1), l.To(pin.ply), Haul(l.At(pin.ply), l.Moves[pin.ply])
	takesBack := Reach(after, pin.Squares[1]).Has(to)
	if pin.prize == pin.ply {
		// The capture makes the pin, or would win a piece all the same.
		return !takesBack || haul-rank(l.Mover(pin.ply)) >= LeastSacrifice
	}
	// The pinner has just taken a piece, and the pinned one is free to take back.
	return pin.Squares[0] == to && takesBack && haul >= Pawns(chess.Knight)
}

// Trim shortens a line to between least and most half-moves, where it can at a
// quiet moment, so that it does not end halfway through an exchange.
func (l Line) Trim(least, most int) Line {
	for ply := min(most, l.Len()); ply >= max(least, 1); ply-- {
		if l.isQuiet(ply) {
			return l.Cut(ply)
		}
	}
	return l.Cut(max(least, most))
}
