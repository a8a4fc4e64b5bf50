package analysis

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

const (
	// Won is a won game, in centipawns.
	Won = 500
	// ClearLead is a winning chance of about two in three, in centipawns.
	ClearLead = 180
	// mated is beyond every mate that is yet to come.
	mated     = search.Score(-32000)
	mateInOne = -mated - 1
)

// A Position is one position of a game, with what a search has found there.
type Position struct {
	chess.Position
	History []uint64
	// Over says that the game ended here, with that Status, and Lost that the side to move lost it.
	Over, Lost bool
	Status     game.Status
	// Taken is the square where the last move took a piece, unless it took less than it put at stake.
	Taken chess.Bitboard

	// Score is for the side to move. It and PV come from a search of so many Nodes.
	Score search.Score
	PV    []chess.Move
	Nodes int

	playedOut bool
	margin    *float64
}

// Positions returns the start and the position after each move, with the moves as far as they are legal.
func Positions(start *chess.Position, moves []chess.Move) ([]Position, []chess.Move) {
	g := game.New(*start)
	all := append(make([]Position, 0, len(moves)+1), Position{Position: *start})
	for ply, m := range moves {
		// A stalemated side could still pass, but would have no best move.
		if g.Position().CountMoves() == 0 || g.Play(m) != nil {
			break
		}
		next := Position{Position: *g.Position()}
		if before := &all[ply].Position; before.Captured(m) != chess.NoKind && tactics.Gain(before, m) >= 0 {
			next.Taken = m.To().Bitboard()
		}
		all = append(all, next)
	}
	for ply := range all {
		all[ply].History = g.Hashes()[:ply:ply]
	}
	last, outcome := &all[len(all)-1], g.Outcome()
	last.Status, last.Over = outcome.Status, outcome.Over()
	if _, last.Lost = outcome.Result.Winner(); last.Lost {
		last.Score = mated
	}
	return all, g.Moves()
}

// Line plays moves from the position.
func (p *Position) Line(moves ...chess.Move) tactics.Line {
	return tactics.Replay(&p.Position, moves...)
}

// Best returns the principal variation.
func (p *Position) Best() tactics.Line { return p.Line(p.PV...) }

// MateIn returns the moves until the side to move wins, negative if it loses, or else 0.
func (p *Position) MateIn() int {
	moves, _ := p.Score.Mate()
	return moves
}

// WhiteScore returns the score from White's side.
func (p *Position) WhiteScore() search.Score {
	if p.Turn() == chess.Black {
		return -p.Score
	}
	return p.Score
}

// maxShown is the most half-moves of a line that are shown, unless a claim needs more.
const maxShown = 8

// Shown returns the moves that a claim rests on, or if it rests on none, the start of the best line.
func (p *Position) Shown(claimed tactics.Line) []chess.Move {
	if claimed.Len() > 0 {
		return claimed.Moves
	}
	return Showing(p.Best(), 2).Moves
}

// Showing returns the start of a line, with at least so many half-moves.
func Showing(l tactics.Line, least int) tactics.Line {
	return l.Trim(max(l.Exchange(), least, 2), maxShown)
}

// Standing returns 1 for a side that is clearly better, -1 for one that is clearly worse, or else 0.
func Standing(score search.Score) int { return max(min(int(score)/ClearLead, 1), -1) }
