package datagen

import "github.com/dchess/dchess/engine/chess"

const (
	// branches is the most positions that are kept at each stop of a game.
	branches = 8
	// A game past decidedScore ends with a chance of one in decidedOdds a stop.
	decidedScore = 600
	decidedOdds  = 4
	// A game that swings past swingScore is taken back, but for one time in
	// swingOdds, so that enough close games reach an ending.
	swingScore = 250
	swingOdds  = 6
	// shufflingPlies without a capture or pawn move end a game.
	shufflingPlies = 30
	// Neighbouring positions teach little that is new, so a few moves are played between stops.
	minSkippedPlies = 3
	maxSkippedPlies = 6
	// A game taken up from a real one ends with a chance of one in realOdds a
	// stop, before it strays far from what is really played.
	realOdds = 2
)

// playout is one game of our network against itself.
type playout struct {
	pos       chess.Position
	lastClose *chess.Position // the previous stop, if the game was close there
	decided   bool
	real      bool // it is taken up from a real game
}

func realGame(games [][]chess.Move, m *mover) *playout {
	g := &playout{pos: realStart(games, m), real: true}
	g.skip(m, m.random.IntN(maxSkippedPlies))
	return g
}

func randomGame(m *mover) *playout {
	g := &playout{pos: randomStart(m.random)}
	g.skip(m, minSkippedPlies+maxSkippedPlies)
	return g
}

func (g *playout) ongoing() bool {
	return !g.decided && g.pos.HalfmoveClock() < shufflingPlies && g.pos.CountMoves() > 0 && !g.pos.InsufficientMaterial()
}

// play plays the game out. At each stop it tries several moves, and appends
// the quiet position that each leads to.
func (g *playout) play(m *mover, positions []chess.Position) []chess.Position {
	for g.ongoing() {
		best, bestScore := g.pos, -maxScore-1
		for _, move := range m.variedMoves(&g.pos, branches) {
			end := g.pos
			end.Play(move)
			if !m.resolveCaptures(&end) {
				continue
			}
			positions = append(positions, end)
			score := m.score(&end)
			if end.Turn() != g.pos.Turn() {
				score = -score
			}
			if score += m.random.IntN(noise); score > bestScore {
				best, bestScore = end, score
			}
		}
		g.advance(m, &best, max(bestScore, -bestScore))
	}
	return positions
}

// advance moves on to the next stop, by way of best, where one side has that lead.
func (g *playout) advance(m *mover, best *chess.Position, lead int) {
	switch {
	case lead <= swingScore:
		here := g.pos
		g.lastClose, g.pos = &here, *best
	case g.lastClose != nil && m.random.IntN(swingOdds) != 0:
		g.pos = *g.lastClose
	default:
		g.lastClose, g.pos = nil, *best
		g.decided = lead > maxScore || lead > decidedScore && m.random.IntN(decidedOdds) == 0
	}
	g.decided = g.decided || g.real && m.random.IntN(realOdds) == 0
	g.skip(m, minSkippedPlies+m.random.IntN(maxSkippedPlies-minSkippedPlies+1))
}

func (g *playout) skip(m *mover, plies int) {
	for ; plies > 0 && g.ongoing(); plies-- {
		g.pos.Play(m.choose(&g.pos))
	}
}
