package explain

import (
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/tablebase"
)

// best is the best line, with what is at stake in it.
type best struct {
	*Line
	// mates says that the line wins the game. Otherwise it wins so many pawns.
	mates bool
	pawns int
	// headline is the line as the summary has it, if it is worth a place there.
	headline string
}

func bestOf(a *analysis.Analyser, p *analysis.Position, threat *analysis.Threat) best {
	side, move := tactics.Side(p.Turn()), p.SAN(p.PV[0])
	if l, ok := a.Mate(p); ok {
		words := side + " has " + l.Win()
		return best{Line: lineOf(p, l, l.Motifs(), words), mates: true, headline: words}
	}
	if l := p.Best(); p.MateIn() < 0 && l.Len() > 1 {
		if winner, won := l.Winner(); won && winner != p.Turn() {
			words := "Nothing saves " + side + ": " + move + " is met by " + l.From(1).Win()
			return best{Line: lineOf(p, l, nil, words), headline: words}
		}
	}
	if l, how := a.ForcedDraw(p); how != "" {
		return best{Line: lineOf(p, l, nil, move+" "+how)}
	}
	won := a.Gain(p)
	switch sacrifice := positional.Sacrifice(p.Best()); {
	case sacrifice != "" && p.Score >= 0 && (won.Net < tactics.LeastSacrifice || !won.IsNear()):
		return best{Line: lineOf(p, tactics.Line{}, nil, move+" "+sacrifice)}
	case won.IsNear() && won.Delay() <= 2*won.Net && (p.Score != 0 || won.IsImmediate()):
		point, motifs := won.PointAfter(p.Taken)
		return best{Line: lineOf(p, won.Play(), motifs, point.Sentence()), pawns: won.Net, headline: side + " can play " + point.String()}
	}
	return best{Line: lineOf(p, tactics.Line{}, nil, move+" "+purpose(a, p, threat, -won.Net))}
}

// purpose says what a best move that wins nothing is for. Its line loses so many pawns.
func purpose(a *analysis.Analyser, p *analysis.Position, threat *analysis.Threat, loses int) string {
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
		return "gets out of check"
	case p.Score > 0 && l.Len() > 1 && !l.Takes(1, l.To(0)) && tactics.Gain(&p.Position, l.Moves[0]) <= -tactics.LeastSacrifice:
		return "sacrifices " + tactics.Call(l.At(1), l.To(0)) + ", which " + tactics.Side(p.Turn().Other()) + " does best to decline"
	case parries(p, threat, loses):
		return "meets the threat of " + threat.Line.SAN(0)
	case threat != nil && loses > 0 && l.Len() > 1 && l.Moves[1] == threat.Line.Moves[0]:
		return "is the best try, though " + l.SAN(1) + " still comes"
	}
	// A piece that can simply be taken threatens nothing.
	if !l.Takes(1, l.To(0)) {
		if made := a.Threat(l.At(1), -p.Score, a.ProbeNodes); made != nil && (made.Mates || made.Won.Net > 1) {
			return "threatens " + made.Words
		}
	}
	if words := positional.Purpose(l); words != "" {
		return words
	}
	// Half of a clear lead is worth calling an advantage, except in an ending, which may be a textbook draw.
	score := p.Score
	if positional.PhaseOf(&p.Position) != positional.Endgame {
		score *= 2
	}
	return [...]string{"is the best try in a worse position", "keeps the game in the balance", "keeps the advantage"}[analysis.Standing(score)+1]
}

// parries reports whether the best move deals with the threat, and does not only put it off with a check.
func parries(p *analysis.Position, threat *analysis.Threat, loses int) bool {
	if threat == nil || p.MateIn() < 0 {
		return false
	}
	l, move := p.Best(), threat.Line.Moves[0]
	after := l.At(1)
	if after.InCheck() && after.At(move.From()) == p.At(move.From()) || l.Len() > 1 && l.Moves[1] == move && !threat.Mates && loses > 0 {
		return false
	}
	// A capture that still gains as much has been ignored, not met.
	ignored := after.IsLegal(move) && tactics.Haul(after, move) > 0 && tactics.Gain(after, move) >= threat.Won.Net
	return threat.Mates || !ignored && loses < threat.Won.Net
}
