package review

import (
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// worth is in pawns.
var worth = [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9}

// horizon is how many half-moves of a line are believed.
const horizon = 10

// trade is the material that changes hands along a line, for the side that starts it.
type trade struct {
	won, lost []chess.Kind
	// promoted is what promotions add to the balance, in pawns.
	promoted int
	// began and plies count the half-moves up to the first capture that was
	// not returned in kind, and up to the last capture.
	began, plies int
}

func (t trade) balance() int {
	total := t.promoted
	for _, kind := range t.won {
		total += worth[kind]
	}
	for _, kind := range t.lost {
		total -= worth[kind]
	}
	return total
}

// settle returns the trade at the first calm moment of a line that has about
// the balance which lasts, so that a stray pawn later on does not muddle the story.
func settle(pos chess.Position, line []chess.Move) trade {
	var (
		calm  = []trade{{}}
		sofar trade
	)
	for i, m := range line[:min(len(line), horizon)] {
		if pos.Captured(m) != chess.NoKind || m.Promotion() != chess.NoKind {
			sofar = sofar.with(pos.Captured(m), m.Promotion(), i)
		}
		pos.Play(m)
		if i+1 == len(line) || !pos.InCheck() && pos.Captured(line[i+1]) == chess.NoKind {
			calm = append(calm, sofar)
		}
	}
	lasting := calm[len(calm)-1].balance()
	slack := (max(lasting, -lasting) + 1) / 3
	return calm[slices.IndexFunc(calm, func(t trade) bool { return max(t.balance()-lasting, lasting-t.balance()) <= slack })]
}

// with adds the move at index i of the line. Like for like cancels out.
func (t trade) with(captured, promotion chess.Kind, i int) trade {
	if len(t.won)+len(t.lost) == 0 && t.promoted == 0 {
		t.began = i + 1
	}
	t.won, t.lost, t.plies = slices.Clone(t.won), slices.Clone(t.lost), i+1
	takers, givers, sign := &t.won, &t.lost, 1
	if i%2 == 1 {
		takers, givers, sign = givers, takers, -1
	}
	if promotion != chess.NoKind {
		t.promoted += sign * (worth[promotion] - worth[chess.Pawn])
	}
	if at := slices.IndexFunc(*givers, func(k chess.Kind) bool { return worth[k] == worth[captured] }); at >= 0 {
		*givers = slices.Delete(*givers, at, at+1)
	} else if captured != chess.NoKind {
		*takers = append(*takers, captured)
	}
	return t
}

// describe words what goes one way and any return: "the queen for a rook and two pawns".
func (t trade) describe(main, inReturn []chess.Kind) string {
	switch {
	case t.promoted != 0:
		return "material"
	case len(inReturn) == 0:
		return listKinds(main, "the")
	}
	return listKinds(main, "the") + " for " + listKinds(inReturn, "a")
}

func listKinds(kinds []chess.Kind, article string) string {
	var counts [chess.King]int
	for _, kind := range kinds {
		counts[kind]++
	}
	var parts []string
	for kind := chess.Queen; kind >= chess.Pawn; kind-- {
		switch count := counts[kind]; {
		case count > 1:
			parts = append(parts, spell(count)+" "+kind.String()+"s")
		case count == 1 && kind == chess.Pawn:
			parts = append(parts, "a pawn")
		case count == 1:
			parts = append(parts, article+" "+kind.String())
		}
	}
	return strings.Join(parts, " and ")
}
