package mine

import (
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/difficulty"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/lab/remote"
	"github.com/dchess/dchess/engine/search"
)

// A margin says when a move is the only good one: it wins, the next best does
// not, and a gap in winning chance lies between them. Scores are Stockfish's.
type margin struct {
	best, second search.Score
	gap          float64
}

// What a short search finds by a wide margin, a long one seldom doubts by a narrow one.
var (
	shortMargin = margin{250, 130, 0.235}
	longMargin  = margin{210, 150, 0.19}
	// hopeMargin is what a short search must show to earn a long one.
	hopeMargin = margin{100, 150, 0.13}
)

const (
	shortNodes = 4000
	maxPlies   = 9
	// leastGain is the material, in pawns, that counts as won.
	leastGain = 2
	// secure is a score that needs no material to show for it.
	secure search.Score = 250
)

// verdict is what another engine makes of a position.
type verdict struct {
	best, second search.Score
	move, reply  chess.Move
	// matesSoon says that the best line ends in mate within the length of a puzzle.
	matesSoon bool
}

func (v verdict) meets(m margin) bool {
	return v.best >= m.best && v.second <= m.second && v.best.WinChance()-v.second.WinChance() >= m.gap
}

// ask has an engine search a position, or only some of its moves. If it shows one line, that is also the second.
func ask(judge *remote.Engine, pos *chess.Position, nodes int, only ...chess.Move) (v verdict, err error) {
	limit := []string{"nodes", strconv.Itoa(nodes)}
	if len(only) > 0 {
		limit = append(limit, "searchmoves")
	}
	for _, m := range only {
		limit = append(limit, pos.UCI(m))
	}
	if err := judge.Go("fen "+pos.FEN(), strings.Join(limit, " ")); err != nil {
		return v, err
	}
	answer, err := judge.Wait()
	if err != nil || len(answer.Lines) == 0 || len(answer.Lines[0].Moves) == 0 {
		return v, err
	}
	first := answer.Lines[0]
	v.best, v.second = search.Score(first.Score), search.Score(answer.Lines[min(1, len(answer.Lines)-1)].Score)
	v.matesSoon = first.Score == remote.MateScore && len(first.Moves) <= maxPlies
	if v.move, _ = remote.FindMove(pos, first.Moves[0]); len(first.Moves) > 1 {
		v.reply, _ = remote.FindMove(pos.After(v.move), first.Moves[1])
	}
	return v, nil
}

// onlyMove asks for a long search, of so many nodes unless 0, only where a short one leaves doubt.
func onlyMove(judge *remote.Engine, pos *chess.Position, nodes int) (v verdict, only bool, err error) {
	if v, err = ask(judge, pos, shortNodes); err != nil || v.meets(shortMargin) || !v.meets(hopeMargin) || nodes == 0 {
		return v, v.meets(shortMargin), err
	}
	v, err = ask(judge, pos, nodes)
	return v, v.meets(longMargin), err
}

// solve follows a position for as long as only one move wins. It returns nil if that makes no puzzle.
func solve(judge *remote.Engine, start *chess.Position, nodes int) ([]chess.Move, error) {
	const slack = 0.16 // the winning chance that a fair defence may give away
	var line []chess.Move
	var last verdict
	for pos := start; len(line) < maxPlies && pos.CountMoves() > 1; pos = pos.After(last.move, last.reply) {
		// The last move of a mate need not be the only one, as any mate is right.
		if m, ok := tactics.WinningMove(pos); ok && len(line) > 0 {
			return append(line, m), nil
		}
		v, only, err := onlyMove(judge, pos, nodes)
		switch {
		case err != nil:
			return nil, err
		case len(line) > 0 && (v.best < longMargin.best || v.best.WinChance() > last.best.WinChance()+slack):
			return nil, nil
		case !only:
			return conclude(start, line, v), nil
		}
		if pos.After(v.move).CountMoves() == 0 {
			return append(line, v.move), nil
		}
		if v.reply == chess.NoMove { // the search ended with its line cut short
			defence, err := ask(judge, pos.After(v.move), shortNodes/2)
			if v.reply = defence.move; err != nil || v.reply == chess.NoMove {
				return nil, err
			}
		}
		line, last = append(line, v.move, v.reply), v
	}
	return conclude(start, line, last), nil
}

// conclude ends a line of moves and replies with its point. That is the last gain
// of material, unless there is none or much harder moves are needed to secure it.
func conclude(start *chess.Position, line []chess.Move, last verdict) []chess.Move {
	const muchHarder = 200
	if last.matesSoon || len(line) == 0 { // a mate with more than one way to it makes no puzzle
		return nil
	}
	var whole []chess.Move
	if last.best >= secure {
		whole = line[:len(line)-1]
	}
	for plies := len(line) - 1; plies > 0; plies -= 2 {
		if gain(start, line[:plies]) < leastGain {
			continue
		}
		if plies >= len(whole) || difficulty.Rate(start, whole) < difficulty.Rate(start, line[:plies])+muchHarder {
			return line[:plies]
		}
		break
	}
	return whole
}

// gain returns the pawns that a line has won for good. So that a puzzle ends
// with its point, it is 0 unless the last move mates, captures or promotes.
func gain(start *chess.Position, moves []chess.Move) int {
	const mate = 100
	line, side, last := tactics.Replay(start, moves...), start.Turn(), len(moves)-1
	switch {
	case line.End().IsCheckmate():
		return mate
	case tactics.Haul(line.At(last), moves[last]) == 0:
		return 0
	}
	return tactics.Lead(line.End(), side) - tactics.Lead(start, side) - greatestStake(line.End(), side)
}

func greatestStake(pos *chess.Position, side chess.Colour) (stake int) {
	for square := range pos.ByColour(side).Squares() {
		stake = max(stake, tactics.Stake(pos, square))
	}
	return stake
}
