package review

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/engine/tablebase"
)

// finding is what is known of one position of the game.
type finding struct {
	pos     chess.Position
	history []uint64
	status  game.Status
	// final says that the game ended here, and lost that the side to move lost it.
	final, lost bool
	score       search.Score // for the side to move
	line        []chess.Move
	nodes       int // the budget that found them
}

// lostScore is beyond every mate that is yet to come.
const (
	lostScore = search.Score(-32000)
	mateInOne = -lostScore - 1
)

// study holds a finding for the start and after each move.
type study struct {
	*purse
	moves    []chess.Move
	findings []finding
}

// newStudy takes the moves as far as they are legal.
func newStudy(p *purse, start *chess.Position, moves []chess.Move) *study {
	g := game.New(*start)
	s := &study{purse: p, findings: append(make([]finding, 0, len(moves)+1), finding{pos: *start})}
	for _, m := range moves {
		// A stalemated side could still pass, but would have no best move.
		if g.Position().CountMoves() == 0 || g.Play(m) != nil {
			break
		}
		s.findings = append(s.findings, finding{pos: *g.Position()})
	}
	s.moves = g.Moves()
	for ply := range s.findings {
		s.findings[ply].history = g.Hashes()[:ply:ply]
	}

	last, outcome := &s.findings[len(s.moves)], g.Outcome()
	last.status, last.final = outcome.Status, outcome.Over()
	if _, last.lost = outcome.Result.Winner(); last.lost {
		last.score = lostScore
	}
	return s
}

// Each round spends a percentage of the nodes that are left on the positions
// around the moves whose loss is in a range: first all, then the suspects, then the close calls.
var rounds = [...]struct {
	percent     int
	least, most float64
}{{24, 0, 1}, {36, 0.03, 1}, {26, 0.045, 0.17}}

// examine searches the positions from last to first, so that each search
// finds in the table what really came next.
func (s *study) examine() {
	for _, round := range rounds {
		var plies []int
		for ply := len(s.moves); ply >= 0; ply-- {
			if round.least == 0 || s.loses(ply, round.least, round.most) || s.loses(ply-1, round.least, round.most) {
				plies = append(plies, ply)
			}
		}
		share := s.left() * round.percent / 100
		for _, ply := range plies {
			s.look(&s.findings[ply], share/len(plies))
		}
		if s.interrupted {
			return
		}
	}
	s.checkBetterMoves()
	for ply := range s.moves {
		s.thrift(&s.findings[ply])
	}
}

// checkBetterMoves plays the move that a blunder is compared with, and looks at
// the position after it too. A search flatters its choice, which it picked for its score.
func (s *study) checkBetterMoves() {
	var plies []int
	for ply := range s.moves {
		if s.loses(ply, blunderLoss, 2*blunderLoss) {
			plies = append(plies, ply)
		}
	}
	share := s.left() / 8
	for _, ply := range plies {
		f := &s.findings[ply]
		// Mates and draws are not estimates.
		if _, mates := f.score.Mate(); mates || f.score == 0 {
			continue
		}
		if next, ok := s.probe(f, f.replay().Cut(1), min(share/len(plies), f.nodes), nil); ok && -next.Score < f.score {
			f.score, f.line = -next.Score, slices.Concat(f.line[:1], next.Moves)
		}
	}
}

func (s *study) loses(ply int, least, most float64) bool {
	if ply < 0 || ply >= len(s.moves) {
		return false
	}
	loss := s.turn(ply).loss()
	return least <= loss && loss <= most
}

// look searches a position, unless that would be no closer a look than it has had.
func (s *study) look(f *finding, nodes int) {
	if nodes = max(min(nodes, s.budget/4), 1); f.final || nodes <= f.nodes {
		return
	}
	f.nodes = nodes
	if m, ok := tactics.WinningMove(&f.pos); ok {
		f.score, f.line = mateInOne, []chess.Move{m}
	} else if found := s.search(&f.pos, f.history, nodes, nil); f.line == nil || !s.interrupted {
		f.score, f.line = certain(&f.pos, found.Score), found.Moves
	}
}

// certain corrects a hasty score by the endgame tables. They know nothing of a draw by repetition, so that stands.
func certain(pos *chess.Position, score search.Score) search.Score {
	switch result, known := tablebase.Probe(pos); {
	case !known || score == 0:
		return score
	case result == tablebase.Win:
		return max(score, 2*wonScore)
	case result == tablebase.Loss:
		return min(score, -2*wonScore)
	}
	return 0
}

// probe searches the end of a line that starts at f, if there is a move there and nodes to spare.
func (s *study) probe(f *finding, l tactics.Line, nodes int, moves []chess.Move) (search.Line, bool) {
	if !s.affords(nodes) || l.End().CountMoves() == 0 {
		return search.Line{}, false
	}
	history := f.history
	for ply := range l.Moves {
		history = append(history, l.At(ply).Hash())
	}
	found := s.search(l.End(), history, nodes, moves)
	return found, !s.interrupted
}

// replay returns the best line.
func (f *finding) replay() tactics.Line { return tactics.Replay(&f.pos, f.line...) }

// mateIn returns the moves until the side to move wins, negative if it loses, or else 0.
func (f *finding) mateIn() int {
	moves, _ := f.score.Mate()
	return moves
}

// turn is one move with the findings on either side of it.
type turn struct {
	played        chess.Move
	before, after *finding
}

func (s *study) turn(ply int) turn { return turn{s.moves[ply], &s.findings[ply], &s.findings[ply+1]} }

func (t turn) mover() chess.Colour { return t.before.pos.Turn() }

// actual returns the move and the line that answers it.
func (t turn) actual() tactics.Line {
	return tactics.Replay(&t.before.pos, slices.Concat([]chess.Move{t.played}, t.after.line)...)
}
