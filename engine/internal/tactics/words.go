package tactics

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// Call names the piece on s: "the rook on a8", or "the king", as each side has only one.
func Call(pos *chess.Position, s chess.Square) string {
	if kind := pos.At(s).Kind(); kind != chess.King {
		return "the " + kind.String() + " on " + s.String()
	}
	return "the king"
}

// Owned names a piece with its side: "White's knight on f3".
func Owned(pos *chess.Position, s chess.Square) string {
	return Side(pos.At(s).Colour()) + "'s " + strings.TrimPrefix(Call(pos, s), "the ")
}

// CallBoth names the pieces on two squares: "the king and the rook on a8", or "the rooks on a8 and f8".
func CallBoth(pos *chess.Position, a, b chess.Square) string {
	if kind := pos.At(a).Kind(); kind == pos.At(b).Kind() {
		return "the " + kind.String() + "s on " + a.String() + " and " + b.String()
	}
	return Call(pos, a) + " and " + Call(pos, b)
}

// Side returns "White" or "Black".
func Side(side chess.Colour) string { return [...]string{"White", "Black"}[side] }

// Spell writes a small number as a word.
func Spell(number int) string {
	if words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}; number < len(words) {
		return words[number]
	}
	return strconv.Itoa(number)
}

// Enumerate names pieces by their kinds, as in "a rook" and "two pawns", the dearest first.
func Enumerate(kinds []chess.Kind) (groups []string) {
	var counts [chess.King]int
	for _, kind := range kinds {
		counts[kind]++
	}
	for kind := chess.Queen; kind >= chess.Pawn; kind-- {
		if counts[kind] == 1 {
			groups = append(groups, "a "+kind.String())
		} else if counts[kind] > 1 {
			groups = append(groups, Spell(counts[kind])+" "+kind.String()+"s")
		}
	}
	return groups
}

// LongestCounted is in moves. A longer mate is only called forced, as there may be a shorter one.
const LongestCounted = 3

// Win words a line that wins the game: "mate in two, starting with Qg8+".
func (l Line) Win() string {
	moves, end := (l.Len()+1)/2, l.End()
	// Where there is another way to win, the defence may choose to lose by that.
	what, forced := "mate", "a forced mate"
	if goal := end.Variant().Goal(); goal != chess.GoalMate && (moves > 1 || !end.IsCheckmate()) {
		what, forced = "a win", "a forced win"
		if moves == 1 {
			return map[chess.Goal]string{chess.GoalChecks: "the third check, ", chess.GoalHill: "a win on the hill with "}[goal] + l.SAN(0)
		}
	}
	if motifs := l.Motifs(); what == "mate" && moves <= LongestCounted {
		switch motifs[0].Name { //nolint:exhaustive // Only these mates have names.
		case BackRankMate:
			what = "a back-rank mate"
		case SmotheredMate:
			what = "a smothered mate"
		}
	}
	switch {
	case moves == 1:
		return what + " in one with " + l.SAN(0)
	case moves <= LongestCounted:
		return what + " in " + Spell(moves) + ", starting with " + l.SAN(0)
	}
	return forced + ", starting with " + l.SAN(0)
}

// Threat is [Line.Win] for a threat, where "in one" goes without saying.
func (l Line) Threat() string { return strings.Replace(l.Win(), " in one with", " with", 1) }

// Price words a gain: "the queen on d1 for a rook". One that would take long to tell is "material".
func (t Trade) Price() string {
	// A square is no help in naming a piece that has left it before it is taken.
	return t.shown().price(t.TakesInPlace())
}

// shown is the trade as far as the captures that run on from its main gain, which is as far as a reader plays it through.
func (t Trade) shown() Trade {
	if len(t.won) == 0 {
		return t
	}
	l, ply, side := t.Line, t.won[0].ply, t.Play().At(0).Turn()
	// The loser's captures are a part of the price, unless they throw another man after it.
	goesOn := func(ply int) bool {
		return l.TakesBack(ply) || l.Captures(ply) && l.At(ply).Turn() != side && (!l.throwsAway(ply) || !l.TakesBack(ply+1))
	}
	// A reader takes back at once, even where the search puts that off or sees no point in it.
	_, gain := BestCapture(l.At(ply+1), l.To(ply))
	isDeclined := gain > 0 && Gain(l.At(ply), l.Moves[ply]) > 0 && (!goesOn(ply+1) || t.isTakenBackLater(ply))
	if isDeclined {
		l = l.Cut(ply + 1).exchanged()
	}
	end := ply + 1
	for goesOn(end) {
		end++
	}
	seen := count(l.Cut(end), side, 0)
	if isDeclined && t.WinsPiece() && !seen.Wins(t.won[0].start) && (t.Delay() > 0 || seen.Net > 0) {
		t.won = t.won[:0] // The piece is only traded.
		return t
	}
	if seen.Net <= 0 || len(seen.lost) > len(t.lost) && !isDeclined || len(seen.won) > len(t.won) || !seen.Wins(t.won[0].start) {
		return t
	}
	seen.won[0] = t.won[0]
	isPaidSoon := slices.ContainsFunc(t.lost, func(m man) bool { return m.ply < ply+firstMoves })
	if seen.Net > t.Net+LeastSacrifice && t.Delay() > 0 || seen.Net > t.Net+1 && len(seen.won) < len(t.won) && isPaidSoon {
		seen.won = nil // Much goes back later, so no short price is the truth.
	}
	return seen
}

// isTakenBackLater reports whether the man that captures at a ply is taken on that square, but not at once.
func (t Trade) isTakenBackLater(ply int) bool {
	whole, s := t.Line.Then(t.sequel...), t.Line.To(ply)
	at, isTaken := whole.fate(ply+1, s)
	return isTaken && at > ply+1 && whole.Takes(at, s)
}

// exchanged goes on with captures on the square of the last move, for as long as they pay.
func (l Line) exchanged() Line {
	if back, gain := BestCapture(l.End(), l.To(l.Len()-1)); gain > 0 {
		return l.Then(back).exchanged()
	}
	return l
}

func (t Trade) price(named bool) string {
	won := t.won
	if len(won) == 2 && worth(won) == 2*Pawns(chess.Knight) && won[0].kind < chess.Rook && len(t.lost) > 0 && len(t.lost) <= 2 && t.lost[0].kind == chess.Rook {
		return "two pieces for " + strings.Join(Enumerate(kindsOf(t.lost)), " and ")
	}
	if t.promoted < 0 || len(won) == 0 || worth(won) < worth(t.lost) || t.CouldRun() {
		return "material"
	}
	// Pawns that come with a piece go unsaid, unless they make the difference.
	for len(won) > 1 && won[0].kind != chess.Pawn && won[len(won)-1].kind == chess.Pawn && worth(won)-1 > worth(t.lost) {
		won = won[:len(won)-1]
	}
	gains, costs := Enumerate(kindsOf(won)), Enumerate(kindsOf(t.lost))
	if len(gains)+len(costs) > 3 || len(gains) > 2 || len(gains)+len(costs) == 3 && len(won)+len(t.lost) > 4 {
		return "material"
	}
	if named && (len(won) == 1 || won[0].kind != won[1].kind) {
		// A pawn that has promoted counts as a pawn, but goes by its new name.
		kind := won[0].kind
		if kind == chess.Pawn && won[0].home.Rank()%7 == 0 {
			kind = t.Line.At(won[0].ply).Captured(t.Line.Moves[won[0].ply])
		}
		gains = append([]string{"the " + kind.String() + " on " + won[0].home.String()}, Enumerate(kindsOf(won[1:]))...)
	}
	gains[0] = strings.Replace(gains[0], "a queen", "the queen", 1)
	if len(costs) == 0 {
		return strings.Join(gains, " and ")
	}
	return strings.Join(gains, " and ") + " for " + strings.Join(costs, " and ")
}

func kindsOf(men []man) (kinds []chess.Kind) {
	for _, m := range men {
		kinds = append(kinds, m.kind)
	}
	slices.SortFunc(kinds, func(a, b chess.Kind) int { return int(b) - int(a) })
	return kinds
}

// Refute words the mate or the loss that the first move of a line allows, and names no better move.
// It also returns the line as far as the mate or the capture. The words are "" if there is neither.
func (l Line) Refute() (words string, shown Line) {
	other := l.At(1).Turn()
	if winner, won := l.Winner(); won && winner == other {
		return l.SAN(0) + " allows " + l.From(1).Win(), l
	}
	lost := Settle(l, other)
	if ply, promotes := lost.promotion(); lost.Net > 0 && promotes {
		return l.SAN(0) + " " + lost.Loss(), l.Cut(ply + 2)
	}
	if lost.IsPrompt() {
		return l.SAN(0) + " " + lost.Loss(), l.Cut(lost.Delay() + 2)
	}
	return "", l
}
