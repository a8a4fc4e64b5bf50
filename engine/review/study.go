package review

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/search"
)

const (
	// maxNodes takes three to four seconds, however long the game.
	maxNodes = 7_000_000
	// maxNodesEach keeps the review of a short game short.
	maxNodesEach = 150_000
	// maxLook bounds a closer look at one position.
	maxLook = 8 * maxNodesEach

	tableBytes = 8 << 20
)

// Each round spends a percentage of the nodes that are left on the positions
// around the moves that seem to lose at least so much: first all, then fewer, more closely.
var rounds = [...]struct {
	percent int
	loss    float64
}{{40, 0}, {45, 0.06}, {65, 0.11}}

// Nodes returns about the most positions that the review of a game of that many
// half-moves looks at: a measure of its cost.
func Nodes(plies int) int { return min((plies+1)*maxNodesEach, maxNodes) }

// finding is what is known of one position of the game.
type finding struct {
	pos    chess.Position
	status game.Status
	// final says that the game ended here, and lost that the side to move lost it.
	final, lost bool
	score       search.Score // for the side to move
	line        []chess.Move
	nodes       int // the budget that found them
}

// study holds a finding for the start and after each move.
type study struct {
	moves    []chess.Move
	hashes   []uint64
	findings []finding

	searcher    *search.Searcher
	nodes       int
	interrupted bool
}

// lostScore is beyond every mate that is yet to come.
const lostScore = search.Score(-32000)

func newStudy(start *chess.Position, moves []chess.Move) *study {
	g := game.New(*start)
	s := &study{findings: append(make([]finding, 0, len(moves)+1), finding{pos: *start})}
	for _, m := range moves {
		// A stalemated side could still pass, but would have no best move.
		if g.Position().CountMoves() == 0 || g.Play(m) != nil {
			break
		}
		s.findings = append(s.findings, finding{pos: *g.Position()})
	}
	s.moves, s.hashes = g.Moves(), g.Hashes()

	last, outcome := &s.findings[len(s.moves)], g.Outcome()
	last.status, last.final = outcome.Status, outcome.Over()
	if _, last.lost = outcome.Result.Winner(); last.lost {
		last.score = lostScore
	}
	return s
}

// examine searches the positions from last to first, so that each search
// finds in the table what really came next.
func (s *study) examine(ctx context.Context) {
	if len(s.moves) == 0 {
		return
	}
	s.searcher = search.New(tableBytes)
	for _, round := range rounds {
		var plies []int
		for ply := len(s.moves); ply >= 0; ply-- {
			if round.loss == 0 || s.loses(ply, round.loss) || s.loses(ply-1, round.loss) {
				plies = append(plies, ply)
			}
		}
		share := (Nodes(len(s.moves)) - s.nodes) * round.percent / 100
		for _, ply := range plies {
			s.look(ctx, &s.findings[ply], ply, share/len(plies))
		}
		if s.interrupted {
			return
		}
	}
	s.checkBetterMoves(ctx)
}

// checkBetterMoves plays the move that a blunder is compared with, and looks at
// the position after it too. A search flatters its choice, which it picked for its score.
func (s *study) checkBetterMoves(ctx context.Context) {
	var plies []int
	for ply := range s.moves {
		if s.loses(ply, blunderLoss) {
			plies = append(plies, ply)
		}
	}
	share := Nodes(len(s.moves)) - s.nodes
	for _, ply := range plies {
		f := &s.findings[ply]
		// Mates and draws are not estimates.
		if _, mates := f.score.Mate(); mates || f.score == 0 {
			continue
		}
		next := finding{pos: f.pos, nodes: f.nodes / 2} // a much hastier look would prove nothing
		next.pos.Play(f.line[0])
		next.final = next.pos.CountMoves() == 0
		if s.look(ctx, &next, ply+1, share/len(plies)); next.line != nil && !s.interrupted {
			f.score = min(f.score, -next.score)
		}
	}
}

func (s *study) loses(ply int, least float64) bool {
	return ply >= 0 && ply < len(s.moves) && s.turn(ply).loss() >= least
}

// look searches a position, unless that would be no closer a look than it has had.
func (s *study) look(ctx context.Context, f *finding, ply, nodes int) {
	if nodes = min(nodes, maxLook); f.final || nodes <= f.nodes {
		return
	}
	f.nodes = nodes
	result := s.searcher.Search(ctx, &f.pos, s.hashes[:ply], search.Limits{Nodes: nodes})
	s.nodes += result.Nodes
	s.interrupted = s.interrupted || result.Interrupted
	if f.line == nil || !result.Interrupted {
		f.score, f.line = result.Lines[0].Score, result.Lines[0].Moves
	}
}

// turn is one move with the findings on either side of it.
type turn struct {
	played        chess.Move
	before, after *finding
}

func (s *study) turn(ply int) turn { return turn{s.moves[ply], &s.findings[ply], &s.findings[ply+1]} }
