// Package mine finds puzzles in games, fits their ratings, and has another
// engine check them.
package mine

import (
	"context"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/internal/difficulty"
	"github.com/dchess/dchess/engine/internal/human"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/lab/remote"
	"github.com/dchess/dchess/engine/search"
)

const (
	tableBytes = 2 << 20
	// hard is the rating of a first move that is worth a long search.
	hard = 1200
	// A collection drops the count towards fifty moves, so it must not matter.
	longestLull = 30
	// typicalRating is of the people whose other likely moves are tried.
	typicalRating = 1200
)

// Miner adds to a collection.
type Miner struct {
	*Quota
	// Nodes is the judge's search of a move that a short search leaves in doubt.
	Nodes int
	// Judge is another engine, which shows two lines.
	Judge *remote.Engine
	// The number of positions that reached each stage.
	Seen, Screened, Solved int

	searcher *search.Searcher
	// One tactic often stays on the board for many moves, and is wanted only once.
	tried map[chess.Move]bool
}

// Mine keeps the puzzles of one game.
func (m *Miner) Mine(ctx context.Context, g *Game) error {
	if m.searcher == nil {
		m.searcher = search.New(tableBytes)
	}
	m.tried = map[chess.Move]bool{}
	start := chess.Start(chess.Standard)
	line := tactics.Replay(&start, g.Moves...)
	for ply := 2; ply < line.Len(); ply++ {
		if g.pointsTo(line, ply) {
			if err := m.consider(ctx, line.At(ply), kind{}); err != nil {
				return err
			}
		}
	}
	for _, p := range patterns {
		if err := m.seek(ctx, line, p); err != nil {
			return err
		}
	}
	return nil
}

// seek looks for one puzzle of a rare kind, after the moves that a person might have played in a game.
func (m *Miner) seek(ctx context.Context, line tactics.Line, p pattern) error {
	var room [chess.MaxMoves]chess.Move
	had := len(m.Entries)
	for ply := 0; ply < line.Len() && m.lacks(p.kind) && len(m.Entries) == had; ply++ {
		pos := line.At(ply)
		allows := func(move chess.Move) bool { return p.shows(pos.After(move)) }
		if !p.near(pos) || !slices.ContainsFunc(pos.LegalMoves(room[:0]), allows) {
			continue
		}
		likely := human.Rank(&human.Query{Position: pos, Played: line.Moves[:ply], Rating: typicalRating}).Candidates
		likely = slices.DeleteFunc(likely, func(c human.Candidate) bool { return c.Logit < p.leastLogit || !allows(c.Move) })
		for _, c := range likely[:min(len(likely), p.tries)] {
			if err := m.consider(ctx, pos.After(c.Move), p.kind); err != nil || len(m.Entries) > had {
				return err
			}
		}
	}
	return nil
}

// consider keeps a position if it is a puzzle that is wanted, and of that kind.
// Each test costs more than the last, and is given to fewer.
func (m *Miner) consider(ctx context.Context, pos *chess.Position, want kind) error {
	if pos.CountMoves() < 2 || pos.HalfmoveClock() > longestLull || m.positions[pos.Hash()] {
		return nil
	}
	m.Seen++
	first, ok := m.screen(ctx, pos)
	if !ok || m.tried[first] || want.theme == collection.Underpromotion && first.Promotion() != chess.Knight {
		return nil
	}
	opening := describe(pos, []chess.Move{first})
	if gain(pos, opening.Solution) >= leastGain && !m.wants(opening) {
		return nil
	}
	// Easy puzzles are so many that only the plain ones are needed.
	nodes := m.Nodes
	if opening.Rating < hard && want.theme == "" && !isSimpleEnding(pos) {
		nodes = 0
	}
	m.Screened++
	solution, err := solve(m.Judge, pos, nodes)
	if solution == nil || m.tried[solution[0]] {
		return err
	}
	for ply := 0; ply < len(solution); ply += 2 {
		m.tried[solution[ply]] = true
	}
	m.Solved++
	if e := describe(pos, solution); m.wants(e) && want.fits(e) && m.isForced(ctx, e) {
		m.Add(e)
	}
	return nil
}

// screen returns a move that stands out from the rest. A short search sees that
// much long before it sees that the move wins.
func (m *Miner) screen(ctx context.Context, pos *chess.Position) (chess.Move, bool) {
	const nodes, leastGap, mostSecond, plain = 2000, 110, 80, 200
	unsure := func(r search.Result) bool {
		return r.Nodes < nodes/8 || r.Lines[1].Score < plain && r.Lines[0].Score-r.Lines[1].Score < plain
	}
	lines := m.searcher.Search(ctx, pos, nil, search.Limits{Nodes: nodes, Lines: 2, Progress: unsure}).Lines
	return lines[0].Moves[0], lines[0].Score > 0 && lines[1].Score <= mostSecond && lines[0].Score-lines[1].Score >= leastGap
}

// isForced reports whether a solution that ends in mate does so against any defence, and no sooner.
func (m *Miner) isForced(ctx context.Context, e *collection.Entry) bool {
	const nodes = 20_000
	if !tactics.Replay(&e.Position, e.Solution...).End().IsCheckmate() {
		return true
	}
	seen := func(r search.Result) bool {
		moves, _ := r.Lines[0].Score.Mate()
		return moves == (len(e.Solution)+1)/2
	}
	return seen(m.searcher.Search(ctx, &e.Position, nil, search.Limits{Nodes: nodes, Progress: func(r search.Result) bool { return !seen(r) }}))
}

func describe(pos *chess.Position, solution []chess.Move) *collection.Entry {
	return &collection.Entry{Position: *pos, Solution: solution, Rating: difficulty.Rate(pos, solution), Themes: collection.Themes(pos, solution)}
}
