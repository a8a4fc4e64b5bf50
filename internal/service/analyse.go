package service

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/search"
)

// The nodes of an analysis that names no limit, about a quarter of a second, and the most that any may have.
const (
	DefaultNodes = 450_000
	MaxNodes     = 10_000_000
)

// depthBudgets are tried in turn for a search that is bounded by depth alone.
// Nobody can tell its cost beforehand, and this way a shallow one pays little.
var depthBudgets = []int{150_000, 1_200_000, MaxNodes}

// AnalysisRequest asks for the best lines. The search ends at the first limit that it meets.
type AnalysisRequest struct {
	GameRequest
	Lines, Depth, Nodes int
	Time                time.Duration
}

// Analysis is what a search found.
type Analysis struct {
	FEN    string      `json:"fen"`
	Status game.Status `json:"status"`
	Best   MoveName    `json:"best,omitzero"`
	Depth  int         `json:"depth"`
	Nodes  int         `json:"nodes"`
	Lines  []Line      `json:"lines"`
	Notes

	match *match
}

// Line is best play for both sides, and the score that it leads to.
type Line struct {
	Score
	Moves []MoveName `json:"moves"`
}

// Analyse searches a position, knowing which others the game has already seen.
func (s *Service) Analyse(ctx context.Context, meter Meter, req *AnalysisRequest) (*Analysis, error) {
	j := &job{Service: s, meter: meter}
	answer, err := j.analyse(ctx, req)
	return finish(j, answer, err)
}

func (j *job) analyse(ctx context.Context, req *AnalysisRequest) (*Analysis, error) {
	m, err := j.study(&req.GameRequest)
	if err != nil {
		return nil, err
	}
	j.Momentary = req.Time > 0
	var result search.Result
	if m.Position().CountMoves() > 0 {
		if result, err = j.deepen(ctx, m, req); err != nil {
			return nil, err
		}
	}
	return m.describeAnalysis(result), nil
}

func (j *job) deepen(ctx context.Context, m *match, req *AnalysisRequest) (result search.Result, err error) {
	limits := search.Limits{Depth: req.Depth, Lines: req.Lines}
	for _, limits.Nodes = range req.budgets() {
		var deeper search.Result
		err := j.search(ctx, "analyse", limits.Nodes, func(ctx context.Context) (int, bool) {
			if req.Time > 0 {
				var cancel context.CancelFunc
				ctx, cancel = context.WithTimeout(ctx, req.Time)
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
	if req.Nodes == 0 && req.Time == 0 {
		j.Warn("The search reached depth %d of %d within the limit of %d nodes.", result.Depth, limits.Depth, limits.Nodes)
	}
	return result, nil
}

// budgets lists the nodes of each search to try.
func (req *AnalysisRequest) budgets() []int {
	budget := MaxNodes
	switch {
	case req.Nodes > 0:
		budget = req.Nodes
	case req.Time > 0:
	case req.Depth > 0:
		return depthBudgets
	default:
		budget = DefaultNodes
	}
	if req.Time > 0 {
		const fastMachine = 2 // times the usual speed
		budget = min(budget, int(req.Time.Milliseconds())*int(Millisecond)*fastMachine)
	}
	return []int{budget}
}

func (m *match) describeAnalysis(result search.Result) *Analysis {
	pos, t := m.Position(), borrowTexts()
	defer t.release()
	a := &Analysis{FEN: pos.FEN(), Status: m.Outcome().Status, Depth: result.Depth, Nodes: result.Nodes, Lines: []Line{}, match: m}
	for _, line := range result.Lines {
		if pos.Turn() == chess.Black {
			line.Score = -line.Score
		}
		a.Lines = append(a.Lines, Line{scoreOf(line.Score), t.names(pos, line.Moves)})
		a.Best = a.Lines[0].Moves[0]
	}
	return a
}

// Text writes the best move, and then each line after its score.
func (a *Analysis) Text() string {
	if len(a.Lines) == 0 {
		return a.warningLines() + describeEnd(a.match.Outcome()) + "\n"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%sBest move: %s (depth %d, %d nodes)\n", a.warningLines(), a.Best.SAN, a.Depth, a.Nodes)
	for _, line := range a.Lines {
		fmt.Fprintf(&text, "%6s  %s\n", line.figure(), numbered(a.match.Position(), line.Moves...))
	}
	return text.String()
}
