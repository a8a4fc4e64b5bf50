package explain

import (
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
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
	case won.IsPrompt() && (p.Score != 0 || won.IsImmediate()):
		point, motifs := won.PointAfter(p.Taken)
		return best{Line: lineOf(p, won.Play(), motifs, point.Sentence()), pawns: won.Net, headline: side + " can play " + point.String()}
	}
	return best{Line: lineOf(p, tactics.Line{}, nil, move+" "+purpose(a, p, threat))}
}
