package review

import (
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/tablebase"
)

var draws = map[game.Status]string{
	game.Stalemate:            "gives stalemate",
	game.InsufficientMaterial: "leaves too little to mate with",
	game.DeadPosition:         "leaves a position where nobody can mate",
	game.ThreefoldRepetition:  "draws by repetition",
	game.FiftyMoves:           "draws by the fifty-move rule",
}

func (t turn) allowsDraw() fault {
	if t.after.score != 0 || t.before.score <= 0 {
		return fault{}
	}
	if how, drawn := draws[t.after.status]; drawn {
		return fault{cause: AllowsDraw, words: how + ", where " + t.best() + " keeps the advantage"}
	}
	if l, how := drawingLine(t.after); how != "" {
		return fault{cause: AllowsDraw, words: "allows " + l.SAN(0) + ", which " + how, refutation: l}
	}
	return fault{}
}

// drawingLine returns f's line as far as the draw that it ends in, if it does, and how that comes about.
func drawingLine(f *finding) (_ tactics.Line, how string) {
	l := f.replay()
	if f.score != 0 {
		return l, ""
	}
	checks := 0
	for ply := 1; ply <= min(l.Len(), 2*maxLine); ply++ {
		pos := l.At(ply)
		if ply%2 == 1 && pos.InCheck() {
			checks++
		}
		switch _, won := l.Cut(ply).Winner(); {
		case pos.CountMoves() == 0 && !won:
			return l.Cut(ply), "leads to stalemate"
		case pos.InsufficientMaterial():
			return l.Cut(ply), "leads to a draw, with too little left to mate"
		case checks == (ply+1)/2 && repeats(l, ply):
			return l.Cut(ply), "draws by perpetual check"
		}
	}
	return l, ""
}

func repeats(l tactics.Line, ply int) bool {
	for earlier := range ply {
		if l.At(earlier).Hash() == l.At(ply).Hash() {
			return true
		}
	}
	return false
}

// spoilsEnding is a move that changes the result of an ending, by the tables.
func (t turn) spoilsEnding() fault {
	is, known := tablebase.Probe(&t.after.pos)
	was, wasKnown := tablebase.Probe(&t.before.pos)
	switch {
	case !known || is == tablebase.Loss || wasKnown && was == -is:
		return fault{}
	case is == tablebase.Draw && wasKnown:
		return fault{cause: AllowsDraw, words: "turns a won ending into a draw, where " + t.best() + " wins"}
	case is == tablebase.Draw && t.before.score > 0:
		return fault{cause: AllowsDraw, words: "goes into a drawn ending, where " + t.best() + " keeps the advantage"}
	case is == tablebase.Draw:
		return fault{}
	case !wasKnown:
		return fault{cause: Position, words: "goes into a lost ending, where " + t.best() + " was better"}
	case was == tablebase.Draw:
		return fault{cause: Position, words: "turns a drawn ending into a lost one, where " + t.best() + " holds"}
	}
	return fault{cause: Position, words: "turns a won ending into a lost one, where " + t.best() + " wins"}
}
