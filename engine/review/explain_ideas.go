package review

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/tablebase"
)

// idea is an Idea, or nil, with what is at stake in it.
type idea struct {
	*Idea
	// wins says that the line wins the game. Otherwise it wins so many pawns.
	wins  bool
	pawns int
	// headline is the idea as the summary has it, if it is worth a place there.
	headline string
}

func ideaOf(f *finding, l tactics.Line, motifs []tactics.Motif, comment string) *Idea {
	return &Idea{From: f.pos, Moves: shown(l, f), Score: forWhite(f), Motifs: motifsOf(motifs), Comment: comment + "."}
}

// threatened words a win as a threat, where "in one" goes without saying.
func threatened(l tactics.Line) string { return strings.Replace(l.Win(), " in one with", " with", 1) }

// isPlain reports whether a gain is near enough to be the point of a line's first move.
func isPlain(won tactics.Trade) bool {
	return won.Net > 0 && won.Delay() <= 2*won.Net && won.IsForcing()
}

func (s *study) threat(here *finding, nodes int) idea {
	if here.pos.InCheck() {
		return idea{}
	}
	// No position before a pass can come again, so it has no history.
	f := &finding{pos: tactics.Pass(&here.pos)}
	if f.pos.CountMoves() == 0 {
		return idea{}
	}
	s.look(f, nodes)
	threatens := title(f.pos.Turn()) + " threatens "
	// A long mate is how the game will end, not what a free move threatens.
	if l, ok := s.win(f); ok && f.mateIn() <= plainMate {
		words := threatens + threatened(l)
		return idea{Idea: ideaOf(f, l, l.Motifs(), words), wins: true, headline: words}
	}
	won := s.settle(f, f.replay(), f.pos.Turn())
	if !isPlain(won) {
		return idea{}
	}
	words := threatens + won.Point().String()
	return idea{Idea: ideaOf(f, won.Play(), won.Motifs(), words), pawns: won.Net, headline: words}
}

func (s *study) best(ply int, threat idea) idea {
	f := &s.findings[ply]
	side, move := title(f.pos.Turn()), f.pos.SAN(f.line[0])
	if l, ok := s.win(f); ok {
		words := side + " has " + l.Win()
		return idea{Idea: ideaOf(f, l, l.Motifs(), words), wins: true, headline: words}
	}
	if l, ok := s.defeat(f); ok {
		words := "Nothing saves " + side + ": " + move + " is met by " + l.From(1).Win()
		return idea{Idea: ideaOf(f, l, nil, words), headline: words}
	}
	if l, how := drawingLine(f); how != "" {
		return idea{Idea: ideaOf(f, l, nil, move+" "+how)}
	}
	s.lengthen(f)
	won := s.settle(f, f.replay(), f.pos.Turn())
	if isPlain(won) {
		point, motifs := gain(won, s.justTaken(ply))
		return idea{Idea: ideaOf(f, won.Play(), motifs, point.Sentence()), pawns: won.Net, headline: side + " can play " + point.String()}
	}
	return idea{Idea: ideaOf(f, tactics.Line{}, nil, move+" "+reason(f, threat, -won.Net))}
}

// defeat returns the line in which the side to move loses the game, if it can be shown to the end.
func (s *study) defeat(f *finding) (tactics.Line, bool) {
	l := f.replay()
	winner, won := l.Winner()
	return l, f.mateIn() < 0 && won && winner != f.pos.Turn() && l.Len() > 1
}

// reason says what a best move that wins nothing is for. Its line loses so many pawns.
func reason(f *finding, threat idea, loses int) string {
	var first string
	result, known := tablebase.Probe(f.replay().At(1))
	deed := chief(f.replay(), tactics.Line{}, blows, cares)
	switch {
	case f.pos.CountMoves() == 1:
		return "is the only legal move"
	case f.pos.InCheck():
		first, deed = "gets out of check", chief(f.replay(), tactics.Line{}, blows)
	case parries(f, threat, loses):
		first, deed = "meets the threat of "+threat.From.SAN(threat.Moves[0]), chief(f.replay(), tactics.Line{}, blows)
	case threat.Idea != nil && loses > 0 && len(f.line) > 1 && f.line[1] == threat.Moves[0]:
		return "is the best try, though " + f.replay().SAN(1) + " still comes"
	case known && result == tablebase.Draw:
		first = "holds the draw"
	case deed.words != "":
		return deed.words
	default:
		// Half of a clear lead is worth calling an advantage.
		return [...]string{"is the best try in a worse position", "keeps the game in the balance", "keeps the advantage"}[standing(2*f.score)+1]
	}
	if deed.weight < fair || strings.Contains(deed.words, " and ") {
		return first
	}
	return first + " and " + deed.words
}

// parries reports whether the best move deals with the threat, and does not only put it off with a check.
func parries(f *finding, threat idea, loses int) bool {
	if threat.Idea == nil || f.mateIn() < 0 {
		return false
	}
	l, blow := f.replay(), threat.Moves[0]
	if l.At(1).InCheck() && l.At(1).At(blow.From()) == f.pos.At(blow.From()) || l.Len() > 1 && l.Moves[1] == blow && !threat.wins && loses > 0 {
		return false
	}
	// A capture that still gains as much has been ignored, not met.
	ignored := !threat.wins && l.At(1).IsLegal(blow) && l.At(1).Captured(blow) != chess.NoKind && tactics.Gain(l.At(1), blow) >= threat.pawns
	return threat.wins || !ignored && loses < threat.pawns
}
