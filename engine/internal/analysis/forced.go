package analysis

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/material"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

const (
	// materialNodes take about as long as one node of the engine's, and count as one.
	materialNodes = 3
	// materialProbes is the most that one material search may spend, in probes.
	materialProbes = 8
)

// A Forced is the material that a move wins, or if negative loses, when both sides play for nothing else.
type Forced struct {
	// Gain is in [tactics.Pawns], and comes within depth more half-moves.
	Gain  int
	depth int
}

// countMaterial runs a material search, and reports whether its nodes were enough.
func (a *Analyser) countMaterial(run func(*material.Searcher)) bool {
	if a.Interrupted || a.Left() <= 0 {
		return false
	}
	if a.material == nil {
		a.material = new(material.Searcher)
	}
	nodes := min(materialProbes*a.ProbeNodes, a.Left()) * materialNodes
	a.material.Left = nodes
	run(a.material)
	a.Spent += (nodes - max(a.material.Left, 0)) / materialNodes
	return a.material.Left >= 0
}

// Forced returns what each of some moves from pos gains by force, at the greatest depth that can be afforded for all.
func (a *Analyser) Forced(pos *chess.Position, moves ...chess.Move) []Forced {
	const deepest = 10
	found := make([]Forced, len(moves))
	a.countMaterial(func(s *material.Searcher) {
		// A depth takes about seven times as long as all before it, so it is begun only if that much is left.
		for depth, enough := 2, s.Left*7/8; depth <= deepest && s.Left > enough; depth += 2 {
			var deeper []Forced
			for _, m := range moves {
				deeper = append(deeper, Forced{s.Gain(pos, m, depth), depth})
			}
			if s.Left >= 0 {
				found = deeper
			}
		}
	})
	return found
}

// Force returns a line from p as it goes when each side keeps all the material that it can, so long as that is about as good as its best.
// f is what the line's first move gains, and score what it is worth to the side that makes it.
func (a *Analyser) Force(p *Position, l tactics.Line, f Forced, score search.Score) tactics.Line {
	kept, gain := 0, f.Gain
	for ply, depth := 1, f.depth; ply < min(l.Len(), playedOut) && depth >= 0; ply++ {
		pos := l.At(ply)
		gain, score = tactics.Haul(l.At(ply-1), l.Moves[ply-1])-gain, -score
		if !pos.InCheck() {
			depth--
		}
		var keep []chess.Move
		ok := a.countMaterial(func(s *material.Searcher) {
			if fails := func(m chess.Move) bool { return !s.Gains(pos, m, gain, depth) }; fails(l.Moves[ply]) {
				keep = slices.DeleteFunc(pos.LegalMoves(nil), fails)
			}
		})
		if !ok || len(keep) == 0 {
			continue
		}
		found, ok := a.Probe(p, l.Cut(ply), a.ProbeNodes, keep...)
		if !ok || slips(found.Score, score) {
			break
		}
		l, kept = l.Cut(ply).Then(found.Moves...), ply+1
	}
	if kept == 0 {
		return l
	}
	return a.PlayOut(p, l, max(kept+trusted-1, f.depth+2))
}
