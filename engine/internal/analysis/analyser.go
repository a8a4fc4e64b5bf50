// Package analysis searches the positions of a game within one budget of nodes,
// and checks what the lines seem to show before anything is said of them.
package analysis

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/material"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/engine/tablebase"
)

// Options set up an [Analyser].
type Options struct {
	// Budget is the nodes for all its searches.
	Budget int
	// ProbeNodes is the size of a probe: a small search that checks one detail.
	ProbeNodes int
	Tables     *tablebase.Tables
	// Progress, if set, is called each time that done rises.
	Progress func(done, total int)
}

// An Analyser does the searches of one review or explanation.
type Analyser struct {
	Options
	Spent int
	// Interrupted says that the context has ended.
	Interrupted bool

	ctx      context.Context
	searcher *search.Searcher
	material *material.Searcher
	done     int
}

const (
	progressSteps   = 100
	leastProbeNodes = 300
)

// New returns an Analyser, which must be closed.
func New(ctx context.Context, options Options) *Analyser {
	return &Analyser{Options: options, ctx: ctx, searcher: search.Borrow(options.Budget)}
}

// Close frees the search's memory, and reports that the work is done.
func (a *Analyser) Close() {
	a.searcher.Release()
	a.report(progressSteps)
}

// Left returns the nodes that are not yet spent.
func (a *Analyser) Left() int { return a.Budget - a.Spent }

// Plan makes probes smaller if there would not be nodes enough for so many.
func (a *Analyser) Plan(probes int) {
	a.ProbeNodes = max(min(a.ProbeNodes, a.Left()/probes), leastProbeNodes)
}

// Search finds a position's score and line, unless it has had a search as long.
func (a *Analyser) Search(p *Position, nodes int) {
	if nodes = max(min(nodes, a.Budget/4), 1); p.Over || nodes <= p.Nodes {
		return
	}
	p.Nodes = nodes
	if m, ok := tactics.WinningMove(&p.Position); ok {
		p.Score, p.PV = mateInOne, []chess.Move{m}
	} else if found := a.search(&p.Position, p.History, nodes, nil); p.PV == nil || !a.Interrupted {
		p.Score, p.PV = a.corrected(&p.Position, found.Score), found.Moves
	}
	if m, draws := desperado(&p.Position); draws && p.Score <= 0 {
		p.Score, p.PV = 0, a.search(&p.Position, p.History, 1, []chess.Move{m}).Moves
	} else if _, draws := desperado(p.Best().At(1)); draws && p.Score > 0 && p.MateIn() == 0 {
		if other, ok := a.RunnerUp(p, p.Line(), p.PV[0], nodes); ok && other.Score > 0 {
			p.Score, p.PV = other.Score, other.Moves
		}
	}
}

// Probe searches the end of a line that starts at p, among some moves or if there are none, all.
// It fails if the game is over there, or the nodes cannot be spared.
func (a *Analyser) Probe(p *Position, l tactics.Line, nodes int, moves ...chess.Move) (search.Line, bool) {
	if a.Interrupted || nodes+chess.MaxMoves > a.Left() || l.End().CountMoves() == 0 {
		return search.Line{}, false
	}
	history := p.History
	for ply := range l.Moves {
		history = append(history, l.At(ply).Hash())
	}
	found := a.search(l.End(), history, nodes, moves)
	return found, !a.Interrupted
}

func (a *Analyser) search(pos *chess.Position, history []uint64, nodes int, moves []chess.Move) search.Line {
	limits := search.Limits{Nodes: max(nodes, 1), Moves: moves, Tables: a.Tables}
	if nodes < leastProbeNodes {
		limits.Depth = 1
	}
	result := a.searcher.Search(a.ctx, pos, history, limits)
	a.Spent += result.Nodes
	a.Interrupted = a.Interrupted || result.Interrupted
	a.report(min(int(int64(a.Spent)*progressSteps/int64(a.Budget)), progressSteps-1))
	// The first move may have been asked for, and where checks are counted a queen is not like a rook.
	switch best := result.Lines[0].Moves; {
	case len(best) < 2 || pos.Variant().Goal() == chess.GoalChecks:
	case len(moves) == 0:
		queenIfTaken(pos, best)
	default:
		queenIfTaken(pos.After(best[0]), best[1:])
	}
	return result.Lines[0]
}

// queenIfTaken mends a line in which a pawn that is taken at once becomes a lesser piece, as all are alike to a search.
// A knight's check may be what forces the capture, so that stays.
func queenIfTaken(pos *chess.Position, moves []chess.Move) {
	for ply, m := range moves {
		if kind := m.Promotion(); kind == chess.NoKind || kind == chess.Queen {
			continue
		}
		l := tactics.Replay(pos, moves...)
		if l.Takes(ply+1, m.To()) && (m.Promotion() != chess.Knight || !l.At(ply+1).InCheck()) {
			moves[ply] = l.At(ply).MoveBetween(m.From(), m.To(), chess.Queen)
		}
	}
}

// Result returns what the endgame tables give the side to move.
func (a *Analyser) Result(pos *chess.Position) (tablebase.Result, bool) {
	verdict, known := a.Tables.Solve(pos)
	return verdict.Result, known
}

// corrected holds a score to the endgame tables. They know nothing of a draw by repetition, so that stands.
func (a *Analyser) corrected(pos *chess.Position, score search.Score) search.Score {
	switch result, known := a.Result(pos); {
	case !known || score == 0:
		return score
	case result == tablebase.Win:
		return max(score, 2*Won)
	case result == tablebase.Loss:
		return min(score, -2*Won)
	}
	return 0
}

func (a *Analyser) report(done int) {
	if done > a.done && a.Progress != nil {
		a.done = done
		a.Progress(done, progressSteps)
	}
}
