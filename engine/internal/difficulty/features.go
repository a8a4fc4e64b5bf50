package difficulty

import (
	"math/bits"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/human"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// What makes a puzzle hard. Surprise is the logarithm of the odds against a
// person finding a move. The others are counts, or 1 for yes.
const (
	constant   = iota
	threeMoves // or more to find
	fourMoves  // or more
	endsInMate
	opensWithCheck
	quietMoves
	sacrifices
	fewPieces
	noviceFirst // a novice's surprise at the first move
	noviceWhole // and at the whole line, on a scale that flattens
	expertFirst
	expertWhole

	// FeatureCount is the number of features.
	FeatureCount
)

// Features describe a puzzle.
type Features [FeatureCount]int

const (
	novice, expert = 1000, 2200
	// ratedMoves is how many of the solver's moves are looked at.
	ratedMoves = 4
	// Nodes is about the most that [Measure] costs: the model of people is asked twice about each move.
	Nodes = 2 * ratedMoves * 1000
)

// Measure describes a legal solution.
func Measure(pos *chess.Position, solution []chess.Move) (f Features) {
	const ending = 12
	line := tactics.Replay(pos, solution...)
	_, won := line.Winner()
	f[constant], f[endsInMate], f[fewPieces] = 1, count(won), count(pos.Occupied().Count() <= ending)
	f[threeMoves], f[fourMoves] = count(line.Len() >= 5), count(line.Len() >= 7)
	for ply := 0; ply < min(line.Len(), 2*ratedMoves); ply += 2 {
		before, m, check := line.At(ply), line.Moves[ply], line.At(ply+1).InCheck()
		f[quietMoves] += count(!check && tactics.Haul(before, m) == 0)
		f[sacrifices] += count(tactics.Gain(before, m) < 0)
		f[noviceWhole] += surprise(line, ply, novice)
		f[expertWhole] += surprise(line, ply, expert)
		if ply == 0 {
			f[opensWithCheck], f[noviceFirst], f[expertFirst] = count(check), flatten(f[noviceWhole]), flatten(f[expertWhole])
		}
	}
	f[noviceWhole], f[expertWhole] = flatten(f[noviceWhole]), flatten(f[expertWhole])
	return f
}

// surprise returns -log₂ of the chance that a person plays a move of the line,
// or another that wins at once, in 1/[policy.Bit]s.
func surprise(line tactics.Line, ply, rating int) int {
	ranking := human.Rank(&human.Query{Position: line.At(ply), Played: line.Moves[:ply], Rating: rating})
	right, all := 1, 1
	for _, c := range ranking.Candidates {
		odds := policy.Odds(-c.Logit) >> 8 // so that their total fits 32 bits
		all += odds
		if c.Move == line.Moves[ply] || c.Eval.Static == policy.Won {
			right += odds
		}
	}
	return log2(all) - log2(right)
}

// flatten makes the first doubts about a move count for more than further ones.
func flatten(surprise int) int {
	const knee = policy.Bit / 4
	return (log2(surprise+knee) - log2(knee)) / 16
}

// log2 is in 1/[policy.Bit]s, and straight between powers of two.
func log2(n int) int {
	whole := bits.Len(uint(n)) - 1
	return (whole-1)*policy.Bit + int(int64(n)*policy.Bit>>whole)
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
