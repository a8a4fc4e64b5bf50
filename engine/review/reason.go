package review

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// reasons are the remarks of a comment: on the harm that the move does by itself, on the reply, and on the better move.
// Those on one line are in the order of their moves.
type reasons struct {
	harm, reply, better []positional.Remark
}

// only is a part of a comment with one remark.
func only(l tactics.Line, words string) []positional.Remark {
	return []positional.Remark{{Line: l, Words: words}}
}

// choose takes the weightiest remarks of two ranked lists that do not repeat each other.
// It takes none unless together they have enough weight.
func choose(conceded, missed []positional.Remark, enough int) (chosen reasons) {
	const most, longest = 2, 130 // remarks and letters
	for len(chosen.all()) < most && len(conceded)+len(missed) > 0 {
		var next positional.Remark
		part, said := &chosen.better, slices.Concat(chosen.harm, chosen.better)
		switch {
		case len(conceded) == 0 || len(missed) > 0 && missed[0].Weight > conceded[0].Weight:
			next, missed = missed[0], missed[1:]
		case conceded[0].Line.Len() == 1:
			next, conceded = conceded[0], conceded[1:]
			part, said = &chosen.harm, slices.Concat(chosen.reply, chosen.better)
		default:
			next, conceded = conceded[0], conceded[1:]
			part, said = &chosen.reply, slices.Concat(chosen.harm, chosen.reply)
		}
		// Beside a piece that is won, the rest of a line is a small thing.
		hasRoom := len(*part) == 0 || part != &chosen.harm && !(*part)[0].WinsMaterial
		isShort := len(chosen.all()) == 0 || letters(append(chosen.all(), next)) <= longest
		if hasRoom && isShort && next.Weight >= needed(next, *part, chosen.weight()) && !slices.ContainsFunc(said, next.Repeats) {
			*part = joined(*part, next)
		}
	}
	if chosen.weight() < enough {
		return reasons{}
	}
	for _, part := range [...][]positional.Remark{chosen.reply, chosen.better} {
		slices.SortStableFunc(part, func(a, b positional.Remark) int { return a.Line.Len() - b.Line.Len() })
	}
	return chosen
}

func (why reasons) all() []positional.Remark { return slices.Concat(why.harm, why.reply, why.better) }

// weight is about how often, in a hundred, one of the remarks is the real reason.
func (why reasons) weight() (total int) {
	for _, r := range why.all() {
		total += (100 - total) * r.Weight / 100
	}
	return total
}

// joined returns the remarks on a line with one more. The win of a piece displaces one that would follow it, as its words may end in a side line.
func joined(part []positional.Remark, r positional.Remark) []positional.Remark {
	return append(slices.DeleteFunc(part, func(said positional.Remark) bool { return r.WinsMaterial && said.Line.Len() > r.Line.Len() }), r)
}

func letters(remarks []positional.Remark) (total int) {
	for _, r := range remarks {
		total += len(r.Line.String()) + len(r.Words)
	}
	return total
}

// needed returns the weight at which a remark is more than padding, in a comment that has some weight already.
// It needs more if it quotes moves beyond those of its part of the comment.
func needed(r positional.Remark, part []positional.Remark, weight int) int {
	const least, forLength = 26, 15
	need := max(least, weight*3/5)
	if isQuoted := len(part) > 0 && part[0].Line.Len() >= r.Line.Len(); weight > 0 && r.Line.Len() > 2 && !isQuoted {
		need += forLength
	}
	return need
}

// fault makes one sentence of the reasons, if there are any.
func (why reasons) fault(t turn) fault {
	f := fault{cause: Position}
	if len(why.harm) > 0 {
		f.words = why.harm[0].Words
	}
	if len(why.reply) > 0 {
		words, l := told(why.reply, 1)
		if s, unguards := why.reply[0].Unguards(); unguards && f.words == "" {
			f.words = "stops guarding " + s.String()
		}
		verb := "allows "
		if l.Captures(0) && l.Exchange() > 1 {
			verb = "leads to "
		}
		f.words, f.refutation = and(f.words, verb+words), analysis.Showing(t.after.Best(), l.Len()-1)
	}
	f.hint = cmp.Or(f.words, "misses a stronger move")
	if len(why.better) > 0 {
		words, l := told(why.better, 0)
		f.words, f.better = instead(f.words, "misses "+words), analysis.Showing(t.before.Best(), l.Len())
	}
	if f.words == "" {
		return fault{}
	}
	return f
}

// told words one or two remarks on a line, from a ply on. It returns the line that they need.
func told(remarks []positional.Remark, from int) (string, tactics.Line) {
	first, last := remarks[0], remarks[len(remarks)-1]
	words := first.Words
	switch sequel := last.Line.From(first.Line.Len()).String(); {
	case len(remarks) == 1:
	case sequel == "":
		words = and(words, last.Words)
	case last.Line.Captures(last.Line.Len()-1) && (strings.HasPrefix(last.Words, "wins ") || strings.HasPrefix(last.Words, "takes the ")) && !strings.Contains(last.Words, " and "):
		words += ", and " + last.Words + " after " + sequel
	default:
		words += ", and then " + sequel + ", which " + last.Words
	}
	return first.Line.From(from).String() + ", which " + words, last.Line
}

// instead joins what a move gives away, which may be nothing, to what it misses.
func instead(gives, misses string) string {
	if gives == "" {
		return misses
	}
	return gives + "; better is " + strings.TrimPrefix(misses, "misses ")
}

// and joins two clauses, of which the first may be empty.
func and(first, second string) string {
	switch {
	case first == "":
		return second
	case strings.Contains(first, ",") || strings.Contains(first, " and "):
		return first + ", and " + second
	}
	return first + " and " + second
}
