package positional

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A feature is something that a side has more or less of.
type feature struct {
	// value is in centipawns, and higher is better for the side.
	value func(pos *chess.Position, side chess.Colour) int
	// gain and loss remark on a rise or a fall. They return none, or are nil, where there is nothing plain to name.
	gain, loss func(c change) Remark
}

// A change is two positions of a line, and the side whose feature differs between them.
type change struct {
	before, after *chess.Position
	side          chess.Colour
}

var features = [...]feature{
	kingSafety, castling, kingActivity, passedPawns, pawnWeaknesses, centre,
	development, rookActivity, openFiles,
}

// A sample is a line, with the quiet moments at which it is measured.
type sample struct {
	tactics.Line
	near, far int
}

func sampleOf(l tactics.Line) sample {
	return sample{l, l.Trim(2, near).Len(), l.Trim(near, far).Len()}
}

// compareFeatures remarks on each feature that differs between two lines both early and late.
func compareFeatures(worse, better tactics.Line) (conceded, missed []Remark) {
	const least, full = 20, 50 // centipawns
	mover, w, b := worse.At(0).Turn(), sampleOf(worse), sampleOf(better)
	for _, f := range features {
		for _, side := range [...]chess.Colour{mover, mover.Other()} {
			at := f.seenBy(mover, side)
			gap := at(b.At(b.near)) - at(w.At(w.near))
			lasting := min(gap, at(b.At(b.far))-at(w.At(w.far)), full)
			if lasting < least {
				continue
			}
			// The words are of the line that changes most.
			s, loser, list := w, mover, &conceded
			if fall := at(w.At(0)) - at(w.At(w.near)); 2*fall < gap {
				s, loser, list = b, mover.Other(), &missed
			}
			r := f.remark(s, side, loser)
			if n := r.Line.Len(); at(worse.Cut(n).End()) == at(better.Cut(n).End()) {
				continue // The moves that it quotes make no difference yet.
			}
			r.Weight = r.Weight * lasting / full
			*list = append(*list, r)
		}
	}
	return conceded, missed
}

// gained remarks on the feature that a line improves most with its first move, for the side that starts it.
func gained(l tactics.Line) (best Remark) {
	mover, s, most := l.At(0).Turn(), sampleOf(l), 24 // centipawns
	for _, f := range features {
		for _, side := range [...]chess.Colour{mover, mover.Other()} {
			at := f.seenBy(mover, side)
			// A later move of the line may be the cause of the rest.
			gain := min(at(s.At(l.Exchange())), at(s.At(s.near)), at(s.At(s.far))) - at(s.At(0))
			if gain <= most {
				continue
			}
			if r := f.remark(sample{l, l.Exchange(), s.far}, side, mover.Other()); r.Words != "" {
				best, most = r, gain
			}
		}
	}
	return best
}

// seenBy returns what a side's feature is worth to the mover.
func (f feature) seenBy(mover, side chess.Colour) func(*chess.Position) int {
	if side == mover {
		return func(pos *chess.Position) int { return f.value(pos, side) }
	}
	return func(pos *chess.Position) int { return -f.value(pos, side) }
}

// remark words the change in a side's feature, from the move that makes most of it for good.
// loser is the side that it does harm to.
func (f feature) remark(s sample, side, loser chess.Colour) Remark {
	start := f.value(s.At(0), side)
	whole, describe := f.value(s.At(s.near), side)-start, f.gain
	if whole < 0 {
		describe = f.loss
	}
	if whole == 0 || describe == nil {
		return Remark{}
	}
	after := func(ply int) Remark { return describe(change{s.At(0), s.At(ply), side}) }
	ply := s.near
	for ply > 1 && 100*(f.value(s.At(ply-1), side)-start)/whole >= 60 {
		ply--
	}
	// What is said may have been true for some moves before it came to matter.
	for said := after(ply).Words; ply > 1 && (f.value(s.At(ply-1), side)-start)*whole > 0 && after(ply-1).Words == said; {
		ply--
	}
	// A change does not count if it takes a move that the loser was free not to make.
	for at := 1; at < ply; at++ {
		if s.At(at).Turn() == loser && !s.IsForced(at) {
			return Remark{}
		}
	}
	// An exchange is told to its end.
	for ply < s.near && s.TakesBack(ply) {
		ply++
	}
	r := after(ply)
	r.Line = s.Cut(ply)
	return r
}
