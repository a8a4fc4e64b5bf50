package review

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A Cause says what kind of fault a move is. Where a variant has another way to win, that counts as mate.
type Cause string

// The causes.
const (
	AllowsMate     Cause = "allows_mate"
	MissesMate     Cause = "misses_mate"
	LosesMaterial  Cause = "loses_material"
	MissesMaterial Cause = "misses_material"
	AllowsDraw     Cause = "allows_draw"
	Position       Cause = "position"
)

// A fault is what is wrong with a move. The zero value is none.
type fault struct {
	cause Cause
	// words follow the name of the move. So does hint, which is needed only if words name the better move.
	words, hint string
	motifs      []tactics.Motif
	// worth is how much of the loss a claim of material accounts for, in centipawns.
	worth int
	// better or refutation is the line that the words rest on.
	better, refutation tactics.Line
}

// shortMate is in moves: a student can be expected to see it.
const shortMate = 3

// diagnose returns the first of the faults that the lines bear out.
func (r *reviewer) diagnose(t turn) fault {
	allowed, missed := r.allowsMate(t), r.missesMate(t)
	switch {
	case allowed.cause != "" && t.after.MateIn() <= analysis.PlainMate:
		return allowed
	case missed.cause != "" && t.before.MateIn() <= shortMate:
		return missed
	}
	better, reply := r.PlayOutBest(t.before), r.PlayOutBest(t.after)
	// A man that is won after the move may be won after the better one too.
	if reply.Captures(0) && better.At(1).IsLegal(reply.Moves[0]) && tactics.Gain(better.At(1), reply.Moves[0]) > 0 {
		better, _ = r.TryReply(t.before, reply.Moves[0])
		t.before.PV = better.Moves
	}
	if f := r.allowsDraw(t); f.cause != "" {
		return f
	}
	material := r.material(t)
	// Material that is most of the loss needs no more said, unless there is a mate that it pales beside.
	isMate := allowed.cause != "" || missed.cause != "" && t.before.MateIn() <= analysis.PlainMate
	isAside := isMate && (material.worth <= 300 || material.cause == MissesMaterial)
	if material.cause != "" && material.worth >= min(t.fall()*2/3, 200) && !isAside {
		return material
	}
	rest := func(t turn) fault { return r.difference(t, material) }
	for _, find := range [...]func(turn) fault{r.spoilsEnding, r.allowsMate, r.missesMate, r.givesAway, turn.perpetual, turn.pawnEnding, rest} {
		if f := find(t); f.cause != "" {
			return f
		}
	}
	const plies = 4
	played, better := t.line().Cut(plies), t.before.Best().Cut(plies)
	return fault{cause: Position, words: "is worse than " + t.best() + ": compare " + played.String() + " with " + better.String()}
}

// oversight returns a fault that is worth a word however decided the game is,
// though it costs next to no winning chance.
func (r *reviewer) oversight(t turn) fault {
	if !t.isChoice() || t.judgement() == Best {
		return fault{}
	}
	if t.after.MateIn() == 1 {
		if _, anyway := tactics.WinningMove(t.before.Best().At(1)); !anyway {
			return r.allowsMate(t)
		}
	}
	if t.before.MateIn() == 1 {
		return r.missesMate(t)
	}
	return r.givesAway(t)
}

func (r *reviewer) allowsMate(t turn) fault {
	if l, ok := r.Mate(t.after); ok {
		return fault{cause: AllowsMate, words: "allows " + l.Win(), motifs: l.Motifs(), refutation: l}
	}
	return fault{}
}

func (r *reviewer) missesMate(t turn) fault {
	l, ok := r.Mate(t.before)
	if !ok {
		return fault{}
	}
	f := fault{cause: MissesMate, words: "misses " + l.Win(), hint: "misses a forced win", motifs: l.Motifs(), better: l}
	if t.after.Status == game.Stalemate {
		f.words, f.hint = "gives stalemate and "+f.words, "gives stalemate"
	}
	return f
}

// hintAt returns words on a fault that do not give the better move away.
func (f fault) hintAt(t turn) string {
	names := func(words string) bool {
		return slices.ContainsFunc(strings.FieldsFunc(words, func(c rune) bool { return strings.ContainsRune(" ,:+#", c) }),
			func(word string) bool { return word == strings.TrimRight(t.best(), "+#") })
	}
	switch words := cmp.Or(f.hint, f.words); {
	case !names(words):
		return words
	case f.cause == LosesMaterial:
		return "loses material"
	case f.cause == AllowsMate:
		return "loses by force"
	}
	return "is not the best: there is a stronger move"
}
