package tactics

import (
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// A Point is the gist of a combination.
type Point struct {
	// Moves lead up to the tactic: Nc7+, or Bxf6 gxf6 Nd5.
	Moves []string
	// Gist is a thing, such as "a fork of the king and the rook on a8", or else a deed: "wins the rook on a8".
	Gist    string
	IsThing bool
}

// String joins the moves and the gist, to follow a verb such as "allows".
func (p Point) String() string {
	if p.IsThing {
		return strings.Join(p.Moves, " ") + ", " + p.Gist
	}
	return strings.Join(p.Moves, " ") + ", which " + p.Gist
}

// Tactic is [Point.String] without what the tactic wins.
func (p Point) Tactic() string {
	words, _, _ := strings.Cut(p.String(), " that wins ")
	return words
}

// Sentence has the first move as its subject, and no full stop.
func (p Point) Sentence() string {
	switch last := len(p.Moves) - 1; {
	case last > 0:
		return p.Moves[0] + " leads to " + Point{p.Moves[last:], p.Gist, p.IsThing}.String()
	case p.IsThing:
		return p.Moves[0] + " is " + p.Gist
	}
	return p.Moves[0] + " " + p.Gist
}

// Loss words what the move that starts the line gives away, to follow its name.
func (t Trade) Loss() string {
	if m, ok := t.mainMotif(); t.Delay() == 0 && !t.Play().Sacrifices() && !t.Promotes() && (!ok || m.Name == HangingPiece) {
		if seen := t.shown(); len(seen.lost) > 0 || len(seen.won) > 1 {
			return "loses " + t.Price() + " after " + t.Play().SAN(0)
		}
		return "loses " + t.Price() + " to " + t.Play().SAN(0)
	}
	return "allows " + t.Point().String()
}

// mainMotif returns the tactic that wins the dearest piece, if it comes soon enough to be spelt out.
func (t Trade) mainMotif() (Motif, bool) {
	for _, m := range t.Motifs() {
		if m.Name == Sacrifice || m.Name == Promotion || m.prize+t.first != t.won[0].ply || m.Name == Pin && m.prize > m.ply+4 {
			continue
		}
		if m.Name == TrappedPiece && !t.Play().From(m.ply).springsTrap(m.Squares[0]) {
			continue
		}
		if m.ply == 0 || m.ply <= 4 && t.WinsPiece() && t.IsNear() {
			return m, true
		}
	}
	return Motif{}, false
}

// springsTrap reports whether it is the point of the first move that the piece on s has nowhere to go.
// One that was attacked already was trapped by some earlier move, and a threat of mate comes first.
func (l Line) springsTrap(s chess.Square) bool {
	pos := l.At(0)
	return Stake(pos, s) == 0 && (!pos.InCheck() || Bearing(pos, pos.Turn(), s) == 0) && !ThreatensMate(l.At(1))
}

// Point words a gain of material: the tactic and its price.
func (t Trade) Point() Point {
	l := t.Play()
	if ply, ok := t.promotion(); ok {
		return Point{Moves: l.upTo(0), Gist: promoting(l, ply)}
	}
	m, ok := t.mainMotif()
	switch {
	case ok && m.Name != HangingPiece:
		gist, isThing := t.gist(m)
		return Point{l.upTo(m.ply), gist, isThing}
	case t.Delay() >= l.Len():
		return Point{Moves: l.upTo(0), Gist: "goes on to win " + t.Price()}
	}
	// Without what the first move does, the defence would seem to give the piece up for no reason.
	first, sequel := l.firstPoint(), " after "+l.Cut(t.Delay()+1).From(1).String()
	if takesBack := t.first == 1 && t.Line.Captures(0) && t.Line.Exchange() > 1; takesBack && strings.HasPrefix(first, "takes") {
		first = l.attack()
	}
	if at := t.Delay() - 2; at > 0 && ThreatensMate(l.At(at+1)) && !l.At(at).InCheck() {
		sequel += ", as " + l.SAN(at) + " threatens mate"
	}
	switch {
	// By now the defence has had choices, so the price is only that of one line among several.
	case t.Delay() > 4 && t.WinsPiece() && first != "" && !l.Sacrifices():
		return Point{Moves: l.upTo(0), Gist: first + " and wins material" + sequel}
	case t.Delay() > 4 && t.WinsPiece() && first == "":
		return Point{Moves: l.upTo(0), Gist: "wins material" + sequel}
	case l.Sacrifices() && t.Delay() == 0:
		return Point{Moves: l.upTo(0), Gist: first + " but comes out ahead after " + l.From(1).String()}
	case l.Sacrifices():
		return Point{Moves: l.upTo(0), Gist: first + " but comes out ahead" + sequel}
	case t.Delay() > 0 && strings.HasPrefix(first, "takes"):
		return Point{Moves: l.upTo(0), Gist: first + " and comes out ahead" + sequel}
	case t.Delay() == 0, first == "" && t.Delay() <= 2:
		return Point{Moves: l.upTo(t.Delay()), Gist: "wins " + t.Price()}
	case first == "":
		return Point{Moves: l.upTo(0), Gist: "wins " + t.Price() + sequel}
	}
	price, prize := t.Price(), Call(l.At(0), t.won[0].home)
	if named := t.shown().price(true); first == "attacks "+prize {
		price = strings.Replace(named, prize, "it", 1)
	} else if strings.Contains(first, strings.TrimPrefix(prize, "the ")) {
		price = strings.Replace(named, prize, "the "+t.won[0].kind.String(), 1)
	}
	return Point{Moves: l.upTo(0), Gist: first + " and wins " + price + sequel}
}

// Brief words a gain in a side line. It names no price, which would leave out what was taken on the way there.
func (t Trade) Brief() string {
	l, point := t.Play(), t.Point()
	// A discovered attack or check names no victim but in its price.
	if point.IsThing && strings.Contains(point.Tactic(), " the ") {
		return point.Tactic()
	}
	if ply, ok := t.promotion(); ok {
		return l.Cut(ply+1).String() + ", promoting the pawn"
	}
	ply := min(t.Delay(), l.Len()-1)
	return l.Cut(ply+1).String() + ", taking " + Call(l.At(ply), Victim(l.Moves[ply]))
}

// PointAfter is [Trade.Point] and [Trade.Motifs], but to take back on a square where a piece has just been taken wins nothing.
func (t Trade) PointAfter(taken chess.Bitboard) (Point, []Motif) {
	l := t.Play()
	if t.Delay() > 0 || !taken.Has(l.To(0)) || t.Net > Haul(l.At(0), l.Moves[0]) {
		return t.Point(), t.Motifs()
	}
	motifs := slices.DeleteFunc(t.Motifs(), func(m Motif) bool { return m.Name == HangingPiece })
	return Point{Moves: l.upTo(0), Gist: "takes back on " + l.To(0).String()}, motifs
}

// Sacrifices reports whether the first move gives up a piece, which is taken and not won straight back.
func (l Line) Sacrifices() bool {
	if l.Len() < 3 || !l.Takes(1, l.To(0)) || Gain(l.At(0), l.Moves[0]) >= 0 {
		return false
	}
	_, ok := sacrifice(l, 0)
	return ok
}

// firstPoint words what the first move does at once, if that is plain.
func (l Line) firstPoint() string {
	after, to := l.At(1), l.To(0)
	switch {
	case l.Sacrifices():
		return "sacrifices the " + l.Mover(0).String()
	case ThreatensMate(after):
		return "threatens mate"
	case l.Takes(1, to):
		return ""
	case l.At(0).Captured(l.Moves[0]) > chess.Pawn:
		return "takes " + Call(l.At(0), to)
	}
	return l.attack()
}

// SacrificesExchange reports whether the first move gives a rook for a knight or bishop, by choice.
func (l Line) SacrificesExchange() bool {
	return l.Mover(0) == chess.Rook && Haul(l.At(0), l.Moves[0]) == Pawns(chess.Knight) && l.Exchange() == 2 && Stake(l.At(0), l.Moves[0].From()) == 0 &&
		l.Len() > 2 && Haul(l.At(2), l.Moves[2]) < Pawns(chess.Knight)
}

// Plays reports whether the line has a move.
func (l Line) Plays(m chess.Move) bool { return slices.Contains(l.Moves, m) }

// Targets returns the men that the first move attacks, so that they hang, the dearest first.
func (l Line) Targets() []chess.Square {
	before, after, side := l.At(0), l.At(1), l.At(0).Turn()
	targets := slices.DeleteFunc(slices.Collect((hanging(after, side.Other()) &^ hanging(before, side.Other())).Squares()), func(s chess.Square) bool {
		fresh := Bearing(after, side, s) &^ Bearing(before, side, s)
		return fresh == 0 || fresh == l.To(0).Bitboard() && Bearing(before, side, s).Has(l.Moves[0].From())
	})
	slices.SortStableFunc(targets, func(a, b chess.Square) int { return rank(after.At(b).Kind()) - rank(after.At(a).Kind()) })
	return targets
}

// prey returns the pieces, the king among them, that the man which makes the first move goes on to attack.
func (l Line) prey() []chess.Square {
	return slices.DeleteFunc(targetsOf(l.At(1), l.To(0)), func(s chess.Square) bool { return l.At(1).At(s).Kind() == chess.Pawn })
}

// attack words the fork, pin or attack on a piece that the first move makes, or is "".
func (l Line) attack() string {
	after, targets := l.At(1), l.prey()
	switch _, pin := l.Pin(); {
	case len(targets) > 1:
		return "forks " + CallBoth(after, targets[0], targets[1])
	case pin == "" && len(targets) == 1 && Stake(after, targets[0]) > 0:
		return "attacks " + Call(after, targets[0])
	default:
		return pin
	}
}

// Pin returns a piece that the first move pins, or attacks when it is pinned, with words for that. They are "" if there is none.
func (l Line) Pin() (chess.Square, string) {
	after, to := l.At(1), l.To(0)
	for s := range (Reach(after, to) & after.ByColour(after.Turn()) & Pieces(after)).Squares() {
		if by, rear, pinned := Shields(after, s); pinned && by == to && !Reach(after, s).Has(to) {
			return s, "pins " + Call(after, s) + " to " + Call(after, rear)
		} else if pinned && (Stake(after, s) > 0 || by != to) {
			return s, "attacks the pinned " + strings.TrimPrefix(Call(after, s), "the ")
		}
	}
	return to, ""
}

// Traps reports whether the piece on s, which the first move attacks, has nowhere to go and is not saved by the reply.
func (l Line) Traps(s chess.Square) bool {
	after := l.At(1)
	_, _, pinned := Shields(after, s)
	return !after.InCheck() && !pinned && !canFlee(after, s) && (l.moves(1, s) || Stake(l.At(2), s) > 0)
}

// Skewers returns a piece that the first move would attack to some purpose if the dearer one on s got out of the way.
func (l Line) Skewers(s chess.Square) (chess.Square, bool) {
	after, by := l.At(1), l.To(0)
	rear := behind(after, by, s) & after.ByColour(after.Turn()) & Pieces(after)
	if rear == 0 || !Reach(after, by).Has(s) {
		return 0, false
	}
	return rear.First(), rank(after.At(s).Kind()) > rank(after.At(rear.First()).Kind()) && menaces(after, by, rear.First())
}

// Fork names the two pieces that the first move forks, or is "". If the forker is taken, that must cost material.
func (l Line) Fork() string {
	// A piece of the forker's own kind can simply trade itself for it.
	prey := slices.DeleteFunc(l.prey(), func(s chess.Square) bool { return l.At(1).At(s).Kind() == l.Mover(0) })
	if len(prey) < 2 || l.Takes(1, l.To(0)) && (!l.Takes(2, l.To(0)) || l.Cut(l.Exchange()).Net(l.At(0).Turn()) <= 0) {
		return ""
	}
	return CallBoth(l.At(1), prey[0], prey[1])
}

// DiscoversCheck reports whether the first move uncovers a check, and the line soon profits by that.
func (l Line) DiscoversCheck() bool {
	m, ok := discoveredAttack(l.Cut(firstMoves), 0)
	return ok && l.At(1).At(m.Squares[1]).Kind() == chess.King
}

// MateThreat returns the mate that the side which has just moved would give with a second move.
func MateThreat(pos *chess.Position) (chess.Move, bool) {
	if pos.InCheck() {
		return chess.NoMove, false
	}
	passed := Pass(pos)
	m, wins := WinningMove(passed)
	return m, wins && passed.After(m).IsCheckmate()
}

// ThreatensMate reports whether [MateThreat] finds one.
func ThreatensMate(pos *chess.Position) bool {
	_, mates := MateThreat(pos)
	return mates
}

// upTo names the moves up to and including one.
func (l Line) upTo(last int) []string {
	moves := make([]string, last+1)
	for ply := range moves {
		moves[ply] = l.SAN(ply)
	}
	return moves
}

func promoting(l Line, ply int) string {
	if ply == 0 {
		return "makes a new " + l.Moves[0].Promotion().String()
	}
	// Where a pawn has done its work by promoting, a search may pick any piece.
	if l.Moves[ply].Promotion() != chess.Queen || l.Takes(ply+1, l.To(ply)) {
		return "leads to a promotion on " + l.To(ply).String()
	}
	return "leads to a new queen on " + l.To(ply).String()
}

func (t Trade) gist(m Motif) (gist string, isThing bool) {
	l := t.Play()
	before, after, s := l.At(m.ply), l.At(m.ply+1), m.Squares
	// From here on, the prize goes by the square that it has when the tactic appears.
	t.won = slices.Clone(t.won)
	t.won[0].home = l.origin(Victim(l.Moves[m.prize]), m.prize, m.ply)
	prey, price := t.won[0].home, t.shown().price(true)
	prize := Call(before, prey)
	// again is the price once the prize has been named.
	again := func(word string) string { return strings.Replace(price, prize, word, 1) }
	pair := func(tactic string, other chess.Square) string {
		a, b := other, prey
		if rank(after.At(a).Kind()) < rank(after.At(b).Kind()) {
			a, b = b, a
		}
		text := tactic + " of " + CallBoth(after, a, b)
		switch kind := after.At(prey).Kind(); {
		case after.At(other).Kind() == chess.King && !l.Captures(m.prize+1):
			return text // The prey falls, as goes without saying. What comes later is in the line.
		case strings.Contains(price, " and "), price == "material":
			return text + " that wins material" // Two more pieces would be too many for one sentence.
		case kind == after.At(other).Kind():
			return text + " that wins " + again("a "+kind.String())
		default:
			return text + " that wins " + again("the "+kind.String())
		}
	}

	switch m.Name { //nolint:exhaustive // The others are never the main motif of a trade.
	case Fork:
		return pair("a fork", s[1+slices.IndexFunc(s[1:], func(target chess.Square) bool { return target != prey })]), true
	case Skewer:
		return pair("a skewer", s[1]), true
	case DoubleCheck:
		return "a double check that wins " + price, true
	case DiscoveredAttack:
		switch {
		case after.At(s[1]).Kind() == chess.King:
			return "a discovered check that wins " + price, true
		case s[1] == prey:
			return "a discovered attack that wins " + price, true
		}
		return "a discovered attack on " + Call(after, s[1]) + " that wins " + price, true
	case Pin:
		switch _, _, was := Shields(before, s[1]); {
		case s[0] == l.To(m.ply) && s[1] == prey && !was:
			return "pins " + prize + " to " + Call(after, s[2]) + " and wins " + again("it"), false
		case s[1] == prey:
			return "wins " + again("the pinned "+strings.TrimPrefix(prize, "the ")), false
		case m.prize > m.ply && l.Captures(m.ply):
			return "takes " + Call(before, Victim(l.Moves[m.ply])) + ", as " + Call(after, s[1]) + " is pinned, and wins material", false
		}
		return "wins " + price + ", as " + Call(after, s[1]) + " is pinned", false
	case TrappedPiece:
		return "traps " + prize + " and wins " + again("it"), false
	case RemovingTheDefender:
		return "removes the defender of " + prize + " and wins " + again("it"), false
	}
	return "draws " + Call(after, s[0]) + " away and wins " + price, false
}
