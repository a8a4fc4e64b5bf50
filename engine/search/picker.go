package search

import (
	"github.com/dchess/dchess/engine/chess"
)

// stage is how far a picker has come. Moves are listed only when their turn
// comes, since most nodes are refuted by the first or second.
type stage uint8

const (
	stageTTMove stage = iota
	stageListNoisy
	stageGoodNoisy
	stageKiller
	stageListQuiet
	stageQuiet
	stageBadNoisy
	stageDone
)

// picker hands out a node's moves, the likeliest to refute it first. The
// frame's list holds the losing captures put aside, then those still to pick.
type picker struct {
	ply              int
	next, end, aside int
	ttMove, killer   chess.Move
	stage            stage
	// noQuiets and noBadNoisy may be set at any time to skip those moves.
	noQuiets, noBadNoisy bool
}

// pick returns the next move, or NoMove.
func (w *worker) pick(p *picker) chess.Move {
	f := w.frame(p.ply)
	switch p.stage {
	case stageTTMove:
		p.stage++
		if p.ttMove != chess.NoMove {
			return p.ttMove
		}
		fallthrough
	case stageListNoisy:
		w.listNoisy(p, f)
		p.stage++
		fallthrough
	case stageGoodNoisy:
		if m := w.pickGoodNoisy(p, f); m != chess.NoMove {
			return m
		}
		p.stage++
		fallthrough
	case stageKiller:
		p.stage++
		if m := p.killer; m != chess.NoMove && m != p.ttMove && !p.noQuiets && isQuiet(&f.pos, m) && f.pos.IsLegal(m) {
			return m
		}
		fallthrough
	case stageListQuiet:
		if !p.noQuiets {
			w.listQuiet(p, f)
		}
		p.stage++
		fallthrough
	case stageQuiet:
		for !p.noQuiets && p.next < p.end {
			if m := p.takeBest(f); m != p.ttMove && m != p.killer {
				return m
			}
		}
		p.next = 0
		p.stage++
		fallthrough
	case stageBadNoisy:
		if !p.noBadNoisy && p.next < p.aside {
			p.next++
			return f.moves[p.next-1]
		}
		p.stage++
	case stageDone:
	}
	return chess.NoMove
}

func (w *worker) pickGoodNoisy(p *picker, f *frame) chess.Move {
	for p.next < p.end {
		m := p.takeBest(f)
		if m == p.ttMove {
			continue
		}
		// A capture that has been working is forgiven a small loss.
		margin := -goodCaptureSlack - int(*w.history.noisyScore(&f.pos, m))/goodCaptureHistoryDivisor
		if !isUnderpromotion(m) && f.pos.ExchangeWins(m, margin) {
			return m
		}
		f.moves[p.aside] = m
		p.aside++
	}
	return chess.NoMove
}

func isUnderpromotion(m chess.Move) bool {
	return m.Promotion() != chess.NoKind && m.Promotion() != chess.Queen
}

// indexBits of each rank hold its place in the list, so that finding the best
// is a plain maximum, with no branch to mispredict.
const (
	indexBits = 9
	indexMask = 1<<indexBits - 1
)

func (p *picker) takeBest(f *frame) chess.Move {
	ranks := f.ranks[p.next:p.end]
	best := ranks[0]
	for _, rank := range ranks[1:] {
		best = max(best, rank)
	}
	at := best & indexMask
	m := f.moves[at]
	f.moves[at], f.ranks[at] = f.moves[p.next], ranks[0]&^indexMask|at
	p.next++
	return m
}

func (w *worker) listNoisy(p *picker, f *frame) {
	pos := &f.pos
	moves := pos.NoisyMoves(f.moves[:0])
	for i, m := range moves {
		gain := pos.Captured(m).Value() + m.Promotion().Value()
		f.ranks[i] = int32(victimWeight*gain+int(*w.history.noisyScore(pos, m)))<<indexBits | int32(i)
	}
	p.end = len(moves)
}

// listQuiet needs the frame's threats to have been found.
func (w *worker) listQuiet(p *picker, f *frame) {
	pos, first := &f.pos, p.end
	moves := pos.QuietMoves(f.moves[first:first])
	ranks := f.ranks[first:][:len(moves)]
	histories, checks := w.quietHistories(p.ply, f.attacked), checkingSquares(pos)
	for i, m := range moves {
		from, to := m.From(), m.To()
		piece := pos.At(from)
		attackedByLesser := f.attackedByLesser[piece.Kind()]
		rank := histories.quietScore(piece, from, to) +
			escapeBonus*(int(attackedByLesser>>from&1)-int(attackedByLesser>>to&1)) +
			checkBonus*int(checks[piece.Kind()]&^histories.threats>>to&1)
		ranks[i] = int32(rank)<<indexBits | int32(first+i)
	}
	p.end += len(moves)
}
