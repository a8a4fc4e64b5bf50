package review

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/positional"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// centipawnsPerChance turns a loss into what it would be near a level score, where the features' worths hold.
const centipawnsPerChance = 1100

// strength is how sure a guide to the loss a reason is. The zero value is no reason.
type strength int

const (
	weak strength = iota + 1
	fair
	strong
)

// positional looks for a reason other than material. It gives none that does not account for a good part of the loss.
func (r *reviewer) positional(t turn) fault {
	played, better := t.line(), t.before.Best()
	if f := t.pawnEnding(played, better); f.cause != "" {
		return f
	}
	isKeyReply, isKeyMove := r.isKeyReply(t), r.isKeyMove(t)
	// Where a piece falls in either line, nothing smaller is the point.
	var conceded, missed positional.Remark
	least := strong
	if won := piecesWon(played); won == piecesWon(better) && (won == 0 || won == t.before.Taken.Count()) {
		conceded, missed = positional.Compare(played, better)
		least = weak
	}

	var best fault
	var most strength
	consider := func(s strength, f fault) {
		if s > most && s >= least {
			most, best = s, f
		}
	}
	// What comes some moves later is no reason unless the reply is what brings it.
	soon := conceded.Line.Len() <= 2 || played.Captures(0) || played.Captures(1) && conceded.Line.Len() == 3
	byReply := isKeyReply && conceded.Line.Len() > 1
	// A reply whose line goes on to win material is as sure a guide as one that has no equal.
	material := tactics.Compare(played, better, tactics.Horizon)
	wins := material.Gap > 0 && 2*material.Lost.Net >= material.Gap && played.Exchange() == 1
	if isKeyReply || wins || t.strengthOf(conceded, false) > 0 && played.From(1).Sacrifices() {
		words, s := r.point(t.after, better.From(1))
		consider(s, allows(played.From(1).Cut(1), words))
	}
	if soon || byReply {
		consider(t.strengthOf(conceded, byReply), concedes(conceded))
	}
	if isKeyMove {
		// A slight merit of the better move is seldom what was wrong with the other.
		if words, s := r.point(t.before, played); s > weak {
			consider(s, misses(better.Cut(1), words))
		}
	}
	// What the better move does is no reason if other moves would have done as well.
	if s := t.strengthOf(missed, false); isKeyMove || s == strong && missed.Line.Len() <= 2 {
		consider(s, misses(missed.Line, "which "+missed.Words))
	}
	if words := positional.GainsTime(played.From(1), better.From(1)); words != "" && positional.PhaseOf(&t.before.Position) == positional.Opening {
		consider(weak, allows(played.From(1).Cut(1), "which "+words))
	}
	if l := positional.QueenTrade(played, better); l.Len() > 0 && (isKeyReply || played.Captures(0) && !isKeyMove) {
		consider(weak, concedes(positional.Remark{Line: l, Words: "takes the queens off"}))
	}
	return best
}

// strengthOf weighs a remark against the loss. One that comes of a key move is known to account for that.
func (t turn) strengthOf(remark positional.Remark, byKeyMove bool) strength {
	const leastWorth = 35
	switch fall := int(t.loss() * centipawnsPerChance); {
	case remark.Worth >= max(fall*2/3, 2*leastWorth):
		return strong
	case remark.Worth >= min(max(fall/3, leastWorth), 2*leastWorth):
		return fair
	case remark.Worth >= leastWorth && byKeyMove:
		return weak
	}
	return 0
}

func allows(reply tactics.Line, words string) fault {
	return fault{cause: Position, words: "allows " + reply.String() + ", " + words}
}

func misses(better tactics.Line, words string) fault {
	return fault{cause: Position, words: "misses " + better.String() + ", " + words, hint: "misses a stronger move"}
}

func concedes(remark positional.Remark) fault {
	switch l := remark.Line; {
	case l.Len() <= 1:
		return fault{cause: Position, words: remark.Words}
	case l.Exchange() == l.Len():
		return fault{cause: Position, words: "leads to " + l.From(1).String() + ", which " + remark.Words}
	}
	return allows(remark.Line.From(1), "which "+remark.Words)
}

// pawnEnding is a trade of the last pieces that decides the game.
func (t turn) pawnEnding(played, better tactics.Line) fault {
	entered, missed := untilPawnEnding(played), untilPawnEnding(better)
	switch {
	case entered.Len() > 0 == (missed.Len() > 0), isOffered(entered, t.mover()), isOffered(missed, t.mover().Other()):
	case entered.Len() > 0 && t.score() <= -analysis.ClearLead:
		return concedes(positional.Remark{Line: entered, Words: "goes into a lost pawn ending"})
	case entered.Len() > 0 && t.before.Score >= analysis.ClearLead && isLevel(t.score()):
		return concedes(positional.Remark{Line: entered, Words: "goes into a pawn ending that is only level"})
	case missed.Len() > 0 && t.before.Score >= analysis.ClearLead:
		return misses(missed, "which goes into a won pawn ending")
	}
	return fault{}
}

// isOffered reports whether it is the loser that starts the trades of a line, when it has had time to go another way.
func isOffered(l tactics.Line, loser chess.Colour) bool {
	for ply := range l.Len() {
		if l.Captures(ply) {
			return ply > 2 && l.At(ply).Turn() == loser
		}
	}
	return false
}

// untilPawnEnding returns the start of a line, if that soon trades off the last pieces.
func untilPawnEnding(l tactics.Line) tactics.Line {
	const soon = 6
	for ply := 1; ply <= min(l.Len(), soon) && tactics.Pieces(l.At(0)) != 0; ply++ {
		if pos := l.At(ply); tactics.Pieces(pos) == 0 && pos.ByKind(chess.Pawn) != 0 {
			return l.Cut(ply)
		}
	}
	return l.Cut(0)
}
