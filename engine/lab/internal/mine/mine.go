// Package mine finds puzzles in games that the human-like AI plays against
// itself, fits their ratings, and has another engine check them.
package mine

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/internal/difficulty"
	"github.com/dchess/dchess/engine/internal/mind"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/search"
)

// The games.
const (
	weakest, strongest = 900, 1400
	opening, longest   = 12, 140 // plies
	// A player who is this far behind has little to spoil, and at lost takes the last move back.
	behind, lost search.Score = -60, -170
	// After takeBacks in a row the trouble began earlier, so the game goes back further.
	takeBacks = 3
	mostMoves = 220 // half-moves, counting those taken back
)

// The moves that are tried beside the one played: the likeliest few, down to a
// sixty-fourth of the chance of the first.
const (
	temptations = 7
	leastAppeal = -6 * policy.Bit
	// longestAttack is the most checks in a mate that is looked for.
	longestAttack = 4
)

// Each look at a position costs more than the last, and is given to fewer: a
// glance, a [sketch] and a [proof].
const (
	glanceNodes = 350
	tableBytes  = 2 << 20
	// A glance must show a win, by a swing this large.
	promising, leastSwing search.Score = 170, 230
)

// Miner adds to a collection.
type Miner struct {
	Entries []collection.Entry
	// Target is the size that the collection is to have.
	Target int
	// ProofNodes is the search that each of the solver's moves must pass last.
	ProofNodes int
	// The number of positions that reached each stage.
	Glanced, Sketched, Proved int

	prospector
	// One tactic often answers many moves of a game, and is wanted only once.
	tried map[chess.Move]bool
}

// Play plays one game, and keeps the puzzles that its players' likely moves
// would set. A blunder is taken back, since a decided game has no more to give.
func (m *Miner) Play(ctx context.Context, random *rand.Rand) {
	if m.searcher == nil {
		m.searcher = search.New(tableBytes)
	}
	m.tried = map[chess.Move]bool{}
	g, rating := game.New(chess.Start(chess.Standard)), weakest+random.IntN(strongest-weakest)
	for played, blunders := 0, 0; played < mostMoves && g.Ply() < longest && ctx.Err() == nil; played++ {
		if g.Play(player.AtElo(rating).Choose(ctx, player.TurnIn(g, random.Uint32())).Move) != nil || g.Outcome().Over() {
			return
		}
		score := m.search(ctx, g.Position(), glanceNodes, 1)[0].Score
		if -score < lost {
			blunders++
			g.Seek(max(g.Ply()-1-2*(blunders/takeBacks), 0))
			g.Truncate()
			continue
		}
		if blunders = 0; g.Ply() >= opening && score >= behind {
			m.tempt(ctx, &mind.Question{Position: g.Position(), Past: g.Moves(), Rating: rating}, score)
		}
	}
}

// tempt looks into the moves that come to mind in a position with that score.
func (m *Miner) tempt(ctx context.Context, q *mind.Question, score search.Score) {
	ideas := mind.Glance(q).Ideas
	for rank, idea := range ideas {
		pos := *q.Position
		pos.Play(idea.Move)
		if idea.Appeal < 2*leastAppeal || pos.CountMoves() < 2 || tactics.Lead(&pos, pos.Turn()) >= leastGain {
			continue
		}
		// Mates are rare and cheap to look for, so less likely moves may set those.
		if check, ok := mateByChecks(&pos, longestAttack); ok && !m.tried[check] {
			m.consider(ctx, &pos, check)
			m.tried[check] = true
			continue
		}
		if rank >= temptations || idea.Appeal < leastAppeal {
			continue
		}
		m.Glanced++
		best := m.search(ctx, &pos, glanceNodes, 1)[0]
		if best.Score >= promising && best.Score+score >= leastSwing && !m.tried[best.Moves[0]] {
			m.tried[best.Moves[0]] = m.consider(ctx, &pos, best.Moves[0])
		}
	}
}

// mateByChecks returns the first of at most so many checks that force mate.
// It sees behind any sacrifice, but follows only checks that leave few replies.
func mateByChecks(pos *chess.Position, checks int) (chess.Move, bool) {
	var room, replies [chess.MaxMoves]chess.Move
	for _, m := range pos.LegalMoves(room[:0]) {
		after := *pos
		if after.Play(m); !after.InCheck() {
			continue
		}
		escapes := func(reply chess.Move) bool {
			next := after
			next.Play(reply)
			_, mated := mateByChecks(&next, checks-1)
			return !mated
		}
		if ways := after.LegalMoves(replies[:0]); len(ways) < checks && !slices.ContainsFunc(ways, escapes) {
			return m, true
		}
	}
	return chess.NoMove, false
}

// consider keeps a position if it is a puzzle that is wanted. It reports whether it looked like one.
func (m *Miner) consider(ctx context.Context, pos *chess.Position, likely chess.Move) bool {
	if at := []chess.Move{likely}; gain(pos, at) >= leastGain && !m.wants(pos, at) {
		return false
	}
	m.Sketched++
	pos = withoutHistory(pos)
	solution := m.solve(ctx, pos, *pos, nil)
	if solution == nil || !m.wants(pos, solution) {
		return solution != nil
	}
	m.Proved++
	if m.holds(ctx, pos, solution, proof(m.ProofNodes)) && ctx.Err() == nil {
		m.Entries = append(m.Entries, collection.Entry{
			Position: *pos, Solution: solution, Rating: difficulty.Rate(pos, solution), Themes: difficulty.Themes(pos, solution),
		})
	}
	return true
}

// withoutHistory returns a position as a collection keeps it, with no count towards fifty moves.
func withoutHistory(pos *chess.Position) *chess.Position {
	const clockField = 4
	fields := strings.Fields(pos.FEN())
	fields[clockField] = "0"
	fresh, _ := chess.ParseFEN(strings.Join(fields, " "), chess.Standard) // it is our own FEN
	return &fresh
}

// wants reports whether the collection has room for a puzzle. Left to itself it
// would be nearly all of one move, so those have a share for each set of themes.
// The traps of the opening, which recur with a pawn or two moved, are taken once.
func (m *Miner) wants(pos *chess.Position, solution []chess.Move) bool {
	const oneMoveShare = 14
	themes, alike := difficulty.Themes(pos, solution), 0
	if IsDull(collection.Entry{Solution: solution, Themes: themes}) {
		return false
	}
	for i := range m.Entries {
		switch other := &m.Entries[i]; {
		case other.Position.Hash() == pos.Hash(), pos.MoveNumber() <= opening && slices.Equal(other.Solution, solution):
			return false
		case len(solution) == 1 && len(other.Solution) == 1 && slices.Equal(other.Themes, themes):
			alike++
		}
	}
	return alike <= m.Target/oneMoveShare
}

// IsDull reports whether a puzzle is one move with no motif, such as a plain recapture.
func IsDull(e collection.Entry) bool { return len(e.Solution) == 1 && len(e.Themes) == 0 }
