package explain

import (
	"cmp"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/tablebase"
)

// purpose says what a best move that wins nothing is for.
func purpose(a *analysis.Analyser, p *analysis.Position, threat *analysis.Threat) string {
	l := p.Best()
	result, known := a.Result(l.At(1))
	switch {
	case p.CountMoves() == 1:
		return "is the only legal move"
	case known && result != tablebase.Win && positional.TakesOpposition(l):
		return map[tablebase.Result]string{tablebase.Draw: "holds the draw", tablebase.Loss: "keeps the win"}[result] + " and takes the opposition"
	case known && result == tablebase.Draw:
		return "holds the draw"
	case known && result == tablebase.Loss:
		return "keeps the win"
	case p.InCheck():
		return "gets out of check" + byTaking(l)
	case p.Score > 0 && isDeclined(l):
		return "sacrifices " + tactics.Call(l.At(1), l.To(0)) + ", which " + tactics.Side(p.Turn().Other()) + " does best to decline"
	}
	if words := cmp.Or(answer(p, threat), rescue(l)); words != "" {
		return words
	}
	return cmp.Or(threatens(a, p), positional.Purpose(l), standing(p))
}

// isDeclined reports whether the first move of a line offers a piece, and the reply leaves it. One that only a pinned man could take is not offered.
func isDeclined(l tactics.Line) bool {
	if l.Len() < 2 || l.Takes(1, l.To(0)) || tactics.Gain(l.At(0), l.Moves[0]) > -tactics.LeastSacrifice {
		return false
	}
	take, _ := tactics.BestCapture(l.At(1), l.To(0))
	_, _, pinned := tactics.Shields(l.At(1), take.From())
	return !pinned
}

// byTaking names the piece that the first move of a line takes, if it takes one.
func byTaking(l tactics.Line) string {
	if l.At(0).Captured(l.Moves[0]) <= chess.Pawn {
		return ""
	}
	return " by taking " + tactics.Call(l.At(0), l.To(0))
}

// rescue is a move by a piece that hangs for more than a pawn, and that is not lost after it.
func rescue(l tactics.Line) string {
	pos, from := l.At(0), l.Moves[0].From()
	switch {
	case l.Mover(0) == chess.Pawn || tactics.Stake(pos, from) < tactics.LeastSacrifice || tactics.Gain(pos, l.Moves[0]) < 0:
		return ""
	case l.TakesBack(1):
		return "trades off " + tactics.Call(pos, from) + ", which was attacked"
	case l.Takes(1, l.To(0)):
		return ""
	}
	return "saves " + tactics.Call(pos, from)
}

// threatens is the mate or the piece that the best move would win with its next, and that was not there to be won already.
func threatens(a *analysis.Analyser, p *analysis.Position) string {
	l := p.Best()
	// A piece that can simply be taken threatens nothing.
	if l.Takes(1, l.To(0)) {
		return ""
	}
	made := a.Threat(l.At(1), -p.Score, a.ProbeNodes)
	switch {
	case made == nil:
		return ""
	case made.Mates:
		return "threatens " + made.Words
	}
	move, won := made.Line.Moves[0], made.Won
	isTrade := move.From() == l.To(0) && made.Line.At(0).Captured(move) == l.Mover(0)
	if won.Net <= 1 || won.Delay() > 2 || made.Stands(&p.Position) || isTrade {
		return ""
	}
	return "threatens " + made.Words
}

// standing says how the game stands, where the score leaves no doubt.
func standing(p *analysis.Position) string {
	const level = 60 // centipawns
	// Half of a clear lead is worth calling an advantage, except in an ending, which may be a textbook draw.
	lead := p.Score
	if positional.PhaseOf(&p.Position) != positional.Endgame {
		lead *= 2
	}
	if analysis.Standing(lead) == 0 && max(p.Score, -p.Score) >= level {
		return "is the best move"
	}
	return [...]string{"is the best try in a worse position", "keeps the game in the balance", "keeps the advantage"}[analysis.Standing(lead)+1]
}
