package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/internal/problem"
)

// The nodes of an analysis that names no limit, about a quarter of a second, and the most that any may have.
const (
	DefaultNodes = 450_000
	MaxNodes     = 10_000_000
)

const maxLines = 10

// depthBudgets are tried in turn for a search that is bounded by depth alone.
// Nobody can tell its cost beforehand, and this way a shallow one pays little.
var depthBudgets = []int{150_000, 1_200_000, MaxNodes}

// AnalysisRequest asks for the best lines. The search ends at the first limit that it meets.
type AnalysisRequest struct {
	GameRequest
	Lines  *int   `json:"lines" validate:"min=1,max=10"`
	Depth  *int   `json:"depth" validate:"min=1,max=64" want:"a number of half-moves from 1 to 64"`
	Nodes  *int   `json:"nodes" validate:"min=1,max=10000000"`
	TimeMS *int   `json:"time_ms" validate:"min=1,max=5000" want:"a number of milliseconds from 1 to 5000"`
	Only   string `json:"only" bind:"list" validate:"max=2000" want:"the moves to analyse, such as \"e4,d4\""`
	// Progress, if set, is given the analysis so far at each new depth. It must not block.
	Progress func(*Analysis)
}

// Analysis is what a search found.
type Analysis struct {
	FEN    string      `json:"fen"`
	Turn   string      `json:"turn"`
	Status game.Status `json:"status"`
	Result game.Result `json:"result,omitempty"` // of a finished game
	Exact  *Exact      `json:"exact,omitempty"`
	Best   *MoveName   `json:"best,omitempty"`
	Depth  int         `json:"depth"`
	Nodes  int         `json:"nodes"`
	Lines  []Line      `json:"lines"`
	Notes

	match *match
}

// Exact is the result of perfect play, from the endgame tables.
type Exact struct {
	Result game.Result `json:"result"`
	Mate   int         `json:"mate,omitempty"` // signed as in a Line
}

// Line is best play for both sides, and the score that it leads to.
type Line struct {
	Score
	Moves []MoveName `json:"moves"`
}

// Analyse searches a position, knowing which others the game has already seen.
func (s *Service) Analyse(ctx context.Context, meter Meter, req *AnalysisRequest) (*Analysis, error) {
	return run(ctx, s, meter, req, (*job).analyse)
}

func (j *job) analyse(ctx context.Context, req *AnalysisRequest) (*Analysis, error) {
	m, err := j.loadGame(&req.GameRequest)
	if err != nil {
		return nil, err
	}
	j.Uncacheable = j.Uncacheable || req.TimeMS != nil
	var result search.Result
	if m.Position().CountMoves() > 0 {
		only, err := j.readOnly(m, req)
		if err != nil {
			return nil, err
		}
		if result, err = j.deepen(ctx, m, req, only); err != nil {
			return nil, err
		}
	}
	return m.describeAnalysis(result), nil
}

// readOnly returns the different moves that the parameter only names.
func (j *job) readOnly(m *match, req *AnalysisRequest) (moves []chess.Move, _ error) {
	for text := range chess.SplitMoves(req.Only) {
		move, warning, err := chess.MoveReader{Language: m.language}.Move(m.Position(), text)
		if err != nil {
			return nil, moveProblem("only", err)
		}
		if !slices.Contains(moves, move) {
			moves = append(moves, move)
			j.AddWarnings(warning)
		}
	}
	if len(moves) > maxLines && req.Lines == nil {
		j.Warn("An analysis has at most %d lines, so these are the best of the %d moves in only.", maxLines, len(moves))
	}
	return moves, nil
}

func (j *job) deepen(ctx context.Context, m *match, req *AnalysisRequest, only []chess.Move) (result search.Result, err error) {
	limits := search.Limits{Depth: valueOr(req.Depth, 0), Lines: valueOr(req.Lines, min(len(only), maxLines)), Moves: only, Tables: j.Tables}
	if req.Progress != nil {
		limits.Progress = func(soFar search.Result) bool {
			if soFar.Depth > result.Depth {
				req.Progress(m.describeAnalysis(soFar))
			}
			return true
		}
	}
	for try, budget := range req.budgets() {
		deeper, err := j.searchLines(ctx, m, budget, time.Duration(valueOr(req.TimeMS, 0))*time.Millisecond, &limits)
		if refusal, ok := errors.AsType[*problem.Error](err); ok && try > 0 {
			// What has been paid for is worth having.
			j.Uncacheable = true
			j.Warn("The search stopped at depth %d of %d. %s", result.Depth, limits.Depth, refusal.Detail)
			return result, nil
		} else if err != nil {
			return result, err
		}
		if deeper.Depth >= result.Depth {
			result = deeper
		}
		if deeper.Interrupted || deeper.Depth >= limits.Depth || deeper.Nodes < limits.Nodes || limits.Nodes < budget {
			return result, nil
		}
	}
	if req.Nodes == nil && req.TimeMS == nil {
		j.Warn("The search reached depth %d of %d within the limit of %d nodes.", result.Depth, limits.Depth, limits.Nodes)
	}
	return result, nil
}

// searchLines makes one search, and leaves in limits the nodes that it was allowed.
func (j *job) searchLines(ctx context.Context, m *match, budget int, timeout time.Duration, limits *search.Limits) (result search.Result, err error) {
	if err := j.pay(ctx, Cost(search.MaxExtraNodes(m.Position(), limits))); err != nil {
		return result, err
	}
	err = j.search(ctx, "analyse", budget, func(ctx context.Context, limit int) (int, bool) {
		if limits.Nodes = cmp.Or(limit, budget); timeout > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, timeout)
			defer cancel()
		}
		result = search.Analyse(ctx, m.Position(), m.Hashes(), *limits)
		return result.Nodes, result.Interrupted
	})
	return result, err
}

// budgets lists the nodes of each search to try.
func (req *AnalysisRequest) budgets() []int {
	budget := MaxNodes
	switch {
	case req.Nodes != nil:
		budget = *req.Nodes
	case req.TimeMS != nil:
	case req.Depth != nil:
		return depthBudgets
	default:
		budget = DefaultNodes
	}
	if req.TimeMS != nil {
		const fastMachine = 2 // times the usual speed
		budget = min(budget, *req.TimeMS*int(Millisecond)*fastMachine)
	}
	return []int{budget}
}

func (m *match) describeAnalysis(result search.Result) *Analysis {
	pos := m.Position()
	outcome := m.Outcome()
	a := &Analysis{
		FEN: pos.FEN(), Turn: pos.Turn().String(), Status: outcome.Status,
		Depth: result.Depth, Nodes: result.Nodes, Lines: []Line{}, match: m,
	}
	if outcome.Over() {
		a.Result = outcome.Result
	} else if result.Exact != nil {
		a.Exact = exactly(*result.Exact, pos.Turn())
	}
	for _, line := range result.Lines {
		if pos.Turn() == chess.Black {
			line.Score = -line.Score
		}
		a.Lines = append(a.Lines, Line{scoreOf(line.Score), nameLine(pos, line.Moves)})
		a.Best = &a.Lines[0].Moves[0]
	}
	return a
}

func exactly(ending search.Ending, turn chess.Colour) *Exact {
	if turn == chess.Black {
		ending.Result, ending.Mate = -ending.Result, -ending.Mate
	}
	return &Exact{[...]game.Result{game.BlackWins, game.Draw, game.WhiteWins}[ending.Result+1], ending.Mate}
}

// words says the result in a line of text, if there is one.
func (e *Exact) words() string {
	if e == nil {
		return ""
	}
	switch winner, decided := e.Result.Winner(); {
	case e.Mate != 0:
		return fmt.Sprintf("With perfect play %s mates in %d.\n", winner.Title(), max(e.Mate, -e.Mate))
	case decided:
		return fmt.Sprintf("With perfect play %s wins.\n", winner.Title())
	}
	return "With perfect play it is a draw.\n"
}

// Text writes the best move, and then each line after its score.
func (a *Analysis) Text() string {
	if len(a.Lines) == 0 {
		return a.WarningLines() + describeEnd(a.match.Outcome(), a.match.called()) + "\n"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%sBest move: %s (depth %d, %d nodes)\n", a.WarningLines(), a.Best.SAN, a.Depth, a.Nodes)
	for _, line := range a.Lines {
		fmt.Fprintf(&text, "%6s  %s\n", line.figure(), numbered(a.match.Position(), line.Moves...))
	}
	return text.String() + a.Exact.words()
}
