package explain

import (
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// answer says what the best move does about a threat, if that is plain.
func answer(p *analysis.Position, threat *analysis.Threat) string {
	if threat == nil || p.MateIn() < 0 {
		return ""
	}
	l, move := p.Best(), threat.Line.Moves[0]
	// A check only puts the question off, unless it is the prey that gives it.
	if l.At(1).InCheck() && l.At(1).At(move.From()) == p.At(move.From()) && !threat.Won.Wins(l.Moves[0].From()) {
		return ""
	}
	if !threat.Mates {
		return answerToGain(p, threat)
	}
	// In a hopeless game a long mate may only be further off than the search sees.
	if p.Score <= -2*analysis.Won && threat.Line.Len() > 1 {
		return ""
	}
	return meets(l, threat)
}

func meets(l tactics.Line, threat *analysis.Threat) string {
	return "meets the threat of " + threat.Line.SAN(0) + byTaking(l)
}

// answerToGain is [answer] for a threat to win material.
func answerToGain(p *analysis.Position, threat *analysis.Threat) string {
	const soon = 8 // half-moves
	l, move, won := p.Best(), threat.Line.Moves[0], threat.Won
	after, loses := l.At(1), -tactics.Settle(l, p.Turn()).Net
	_, falls := l.Cut(soon).Promotion(1)
	if prey, _ := won.Prize(); !won.Promotes() {
		falls = l.Cut(soon).Loses(prey)
	}
	switch targets := l.Targets(); {
	case falls && loses > 0 && p.Score < 0 && l.Moves[1] == move:
		return "is the best try, though " + l.SAN(1) + " still comes"
	case falls, won.IsImmediate() && l.Cut(soon).Plays(move), loses >= max(won.Net, tactics.LeastSacrifice):
		return ""
	case !threat.Stands(after):
		return meets(l, threat)
	case len(targets) > 0 && tactics.Stake(after, targets[0]) >= tactics.LeastSacrifice:
		return "answers the threat of " + threat.Line.SAN(0) + " by attacking " + tactics.Call(after, targets[0])
	}
	return ""
}
