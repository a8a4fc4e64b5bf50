package analysis

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// ForcedDraw returns p's line as far as the draw that it forces, if it does, with words to follow its first move.
func (a *Analyser) ForcedDraw(p *Position) (_ tactics.Line, how string) {
	l := p.Best()
	if p.Score != 0 {
		return l, ""
	}
	if _, ok := desperado(&p.Position); ok {
		return l.Cut(maxShown), "checks without end, as to take the " + l.Mover(0).String() + " gives stalemate"
	}
	// In an ending that is simply drawn, any line will do for the search.
	if _, known := a.Result(&p.Position); known {
		l = l.Cut(2)
	}
	// Where the side that draws makes quiet moves, either side could have gone another way.
	checks, quiet := 0, 0
	for ply := 1; ply <= min(l.Len(), 2*maxShown) && quiet <= 1; ply++ {
		pos := l.At(ply)
		switch {
		case ply%2 == 0:
		case pos.InCheck():
			checks++
		case !l.Captures(ply - 1):
			quiet++
		}
		switch _, won := l.Cut(ply).Winner(); {
		case quiet == 0 && pos.CountMoves() == 0 && !won:
			return l.Cut(ply), "leads to stalemate"
		case quiet == 0 && pos.InsufficientMaterial():
			return l.Cut(ply), "leads to a draw, with too little left to mate"
		case checks == (ply+1)/2 && repeats(l, ply):
			return l.Cut(ply), "draws by perpetual check"
		case checks > 1 && l.At(1).InCheck() && repeats(l, ply):
			return l.Cut(ply), "leads to a draw by repetition"
		}
	}
	if first := slices.Index(p.History, l.Cut(1).End().Hash()); first >= 0 && slices.Contains(p.History[first+1:], p.History[first]) {
		return l.Cut(1), "draws by threefold repetition"
	}
	return l, ""
}

func repeats(l tactics.Line, ply int) bool {
	for earlier := range ply {
		if l.At(earlier).Hash() == l.At(ply).Hash() {
			return true
		}
	}
	return false
}

// desperado returns a check that starts an endless series by a rook or queen whose capture would give stalemate.
// The king can walk for so long that a search never sees the repetition, so this is proved apart.
func desperado(pos *chess.Position) (chess.Move, bool) {
	piece := tactics.Pieces(pos) & pos.ByColour(pos.Turn())
	if piece.Count() != 1 || pos.At(piece.First()).Kind() < chess.Rook || pos.InCheck() || pos.Variant().Goal() != chess.GoalMate ||
		slices.ContainsFunc(pos.LegalMoves(nil), func(m chess.Move) bool { return m.From() != piece.First() }) {
		return chess.NoMove, false
	}
	// Each pass assumes that a position which it has seen is a draw, so it stands only if it finds no new escape.
	proof := perpetual{escapes: map[uint64]bool{}}
	for {
		known := len(proof.escapes)
		proof.seen = map[uint64]bool{}
		if m, ok := proof.check(pos); !ok || len(proof.escapes) == known {
			return m, ok
		}
	}
}

// maxProof bounds the positions that a proof visits, in all its passes.
const maxProof = 20_000

type perpetual struct {
	seen, escapes map[uint64]bool
	visits        int
}

// check returns a check after which every reply gives stalemate, or allows another such check.
func (p *perpetual) check(pos *chess.Position) (chess.Move, bool) {
	hash := pos.Hash()
	if p.escapes[hash] || p.visits > maxProof {
		return chess.NoMove, false
	}
	if p.seen[hash] || pos.CountMoves() == 0 && !pos.InCheck() {
		return chess.NoMove, true
	}
	p.seen[hash] = true
	p.visits++
	for _, m := range pos.LegalMoves(nil) {
		checked := *pos
		checked.Play(m)
		if !checked.InCheck() {
			continue
		}
		if !slices.ContainsFunc(checked.LegalMoves(nil), func(reply chess.Move) bool {
			next := checked
			next.Play(reply)
			_, ok := p.check(&next)
			return !ok
		}) {
			return m, true
		}
	}
	p.escapes[hash] = true
	return chess.NoMove, false
}
