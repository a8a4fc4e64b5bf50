package api

import (
	"context"
	"fmt"
	"time"

	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/api/internal/ratelimit"
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/search"
)

const (
	defaultNodes = 450_000 // about a quarter of a second
	maxNodes     = 10_000_000
)

// depthBudgets are tried in turn for a search that is bounded by depth alone.
// Nobody can tell its cost beforehand, and this way a shallow one pays little.
var depthBudgets = []int{ratelimit.NodesPerToken, 8 * ratelimit.NodesPerToken, maxNodes}

type analysis struct {
	FEN      string         `json:"fen"`
	Status   game.Status    `json:"status"`
	Best     moveName       `json:"best,omitzero"`
	Depth    int            `json:"depth"`
	Nodes    int            `json:"nodes"`
	Lines    []analysedLine `json:"lines"`
	Warnings []string       `json:"warnings,omitempty"`
}

type analysedLine struct {
	score
	Moves []moveName `json:"moves"`
}

func answerAnalysis(x *exchange) error {
	if err := x.study(); err != nil {
		return err
	}
	x.momentary = x.params.Has(params.TimeMS)
	var result search.Result
	if x.match.Position().CountMoves() > 0 {
		var err error
		if result, err = x.analyse(); err != nil {
			return err
		}
	}
	if x.format == formatText {
		x.body = x.match.appendAnalysisText(x.body, result)
		return x.succeedWithText()
	}

	pos := x.match.Position()
	answer := analysis{
		FEN: pos.FEN(), Status: x.match.Outcome().Status, Depth: result.Depth, Nodes: result.Nodes,
		Lines: []analysedLine{}, Warnings: x.params.Warnings,
	}
	for _, line := range result.Lines {
		answer.Lines = append(answer.Lines, analysedLine{lineScore(pos, line), nameLine(*pos, line.Moves)})
		answer.Best = answer.Lines[0].Moves[0]
	}
	return x.succeedWithJSON(answer)
}

func (x *exchange) analyse() (result search.Result, err error) {
	p, m := &x.params, &x.match
	limits := search.Limits{Depth: p.Int(params.Depth), Lines: p.Int(params.Lines)}
	for _, limits.Nodes = range x.nodeBudgets() {
		var deeper search.Result
		err := x.search("analyse", limits.Nodes, func(ctx context.Context) (int, bool) {
			if p.Has(params.TimeMS) {
				var cancel context.CancelFunc
				ctx, cancel = context.WithTimeout(ctx, time.Duration(p.Int(params.TimeMS))*time.Millisecond)
				defer cancel()
			}
			deeper = search.Run(ctx, m.Position(), m.Hashes(), limits)
			return deeper.Nodes, deeper.Interrupted
		})
		if err != nil {
			return result, err
		}
		if deeper.Depth >= result.Depth {
			result = deeper
		}
		if deeper.Interrupted || deeper.Depth >= limits.Depth || deeper.Nodes < limits.Nodes {
			return result, nil
		}
	}
	if !p.Has(params.Nodes) && !p.Has(params.TimeMS) {
		p.Warn("The search reached depth %d of %d within the limit of %d nodes.", result.Depth, limits.Depth, maxNodes)
	}
	return result, nil
}

func (x *exchange) nodeBudgets() []int {
	p := &x.params
	budget := maxNodes
	switch {
	case p.Has(params.Nodes):
		budget = p.Int(params.Nodes)
	case p.Has(params.TimeMS):
	case p.Has(params.Depth):
		return depthBudgets
	default:
		budget = defaultNodes
	}
	if p.Has(params.TimeMS) {
		const fastMachine = 2 // times the usual speed
		budget = min(budget, p.Int(params.TimeMS)*nodesPerMillisecond*fastMachine)
	}
	return []int{budget}
}

func lineScore(pos *chess.Position, line search.Line) score {
	if pos.Turn() == chess.Black {
		return scoreOf(-line.Score)
	}
	return scoreOf(line.Score)
}

func (m *match) appendAnalysisText(dst []byte, result search.Result) []byte {
	if len(result.Lines) == 0 {
		return appendAll(dst, describeEnd(m.Outcome()), "\n")
	}
	pos := m.Position()
	dst = fmt.Appendf(dst, "Best move: %s (depth %d, %d nodes)\n", pos.SAN(result.Lines[0].Moves[0]), result.Depth, result.Nodes)
	for _, line := range result.Lines {
		dst = fmt.Appendf(dst, "%6s  ", lineScore(pos, line))
		dst = append(appendLine(dst, *pos, line.Moves...), '\n')
	}
	return dst
}
