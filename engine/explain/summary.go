package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/tablebase"
)

func (e *Position) summary(a *analysis.Analyser, pos *chess.Position, best best, poisoned string) string {
	sentences := []string{balance(pos), checksLeft(pos), check(pos), cmp.Or(best.headline, verdictOfTables(a, pos))}
	// Beside a win, a loose piece is no news.
	if !best.mates {
		// Nor is a threat by a piece that is about to be taken.
		if e.Threat != nil && (best.pawns == 0 || best.Moves[0].To() != e.Threat.Moves[0].From()) {
			sentences = append(sentences, strings.TrimSuffix(e.Threat.Comment, "."))
		}
		if pos.InCheck() && best.headline == "" {
			sentences = append(sentences, hanging(pos))
		}
		sentences = append(sentences, poisoned, pinned(pos, chess.White), pinned(pos, chess.Black))
	}
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), ". ") + "."
}

var endedBy = map[game.Status]string{
	game.Checkmate:            " by checkmate",
	game.ThreeChecks:          " by giving three checks",
	game.KingOfTheHill:        " by bringing the king to the hill",
	game.Resigned:             " by resignation",
	game.Timeout:              " on time",
	game.Stalemate:            " by stalemate",
	game.InsufficientMaterial: ", as too little is left to mate with",
	game.DeadPosition:         ", as nobody can mate",
	game.ThreefoldRepetition:  " by repetition",
	game.FivefoldRepetition:   " by repetition",
	game.SeventyFiveMoves:     " by the seventy-five-move rule",
	game.FiftyMoves:           " by the fifty-move rule",
	game.AgreedDraw:           " by agreement",
}

func ending(outcome game.Outcome) string {
	if winner, won := outcome.Result.Winner(); won {
		return tactics.Side(winner) + " has won" + endedBy[outcome.Status]
	}
	if outcome.Status == game.Timeout {
		return "The game is drawn, as time ran out against a side that cannot win"
	}
	return "The game is drawn" + endedBy[outcome.Status]
}

func balance(pos *chess.Position) string {
	leader := chess.White
	if tactics.Lead(pos, leader) < 0 {
		leader = chess.Black
	}
	lead, extra, short := tactics.Lead(pos, leader), surplus(pos, leader), surplus(pos, leader.Other())
	switch {
	case lead == 0:
		return "Material is level"
	case len(extra) > 2 || len(short) > 1:
		return fmt.Sprintf("%s is ahead in material, by %d points to %d", tactics.Side(leader), tactics.Material(pos, leader), tactics.Material(pos, leader.Other()))
	case len(short) == 0:
		return tactics.Side(leader) + " is " + strings.Join(extra, " and ") + " up"
	}
	return tactics.Side(leader) + " is ahead, with " + strings.Join(extra, " and ") + " for " + short[0]
}

// surplus names what a side has and the other lacks. A bishop is as good as a knight.
func surplus(pos *chess.Position, side chess.Colour) []string {
	var kinds []chess.Kind
	minorsOver := tactics.Minors(pos, side).Count() - tactics.Minors(pos, side.Other()).Count()
	for kind := chess.Pawn; kind < chess.King; kind++ {
		over := max(pos.Pieces(side, kind).Count()-pos.Pieces(side.Other(), kind).Count(), 0)
		if kind == chess.Knight || kind == chess.Bishop {
			over = max(min(over, minorsOver), 0)
			minorsOver -= over
		}
		kinds = append(kinds, slices.Repeat([]chess.Kind{kind}, over)...)
	}
	return tactics.Enumerate(kinds)
}

func verdictOfTables(a *analysis.Analyser, pos *chess.Position) string {
	switch result, known := a.Result(pos); {
	case !known:
		return ""
	case result == tablebase.Win:
		return tactics.Side(pos.Turn()) + " wins this ending with best play"
	case result == tablebase.Loss:
		return tactics.Side(pos.Turn().Other()) + " wins this ending with best play"
	}
	return "This ending is a draw with best play"
}

func checksLeft(pos *chess.Position) string {
	if !pos.Variant().CountsChecks() {
		return ""
	}
	white, checks := pos.ChecksLeft(chess.White), "checks"
	if white == 1 {
		checks = "check"
	}
	return fmt.Sprintf("White needs %s %s to win, and Black %s", tactics.Spell(white), checks, tactics.Spell(pos.ChecksLeft(chess.Black)))
}

func check(pos *chess.Position) string {
	if !pos.InCheck() {
		return ""
	}
	var checkers []string
	for s := range pos.Checkers().Squares() {
		checkers = append(checkers, tactics.Call(pos, s))
	}
	return tactics.Side(pos.Turn()) + " is in check from " + strings.Join(checkers, " and ")
}

// hanging names what else the side to move stands to lose, when it is in check and so faces no threat.
func hanging(pos *chess.Position) (words string) {
	most := 0
	for s := range (tactics.Pieces(pos) & pos.ByColour(pos.Turn())).Squares() {
		if stake := tactics.Stake(pos, s); stake > most {
			most, words = stake, tactics.Owned(pos, s)+" is attacked too"
		}
	}
	return words
}

// pinned names a piece of a side's that is pinned to its king.
func pinned(pos *chess.Position, side chess.Colour) string {
	for s := range (tactics.Pieces(pos) & pos.ByColour(side)).Squares() {
		if by, ok := tactics.Pinner(pos, s); ok {
			return tactics.Owned(pos, s) + " is pinned by " + tactics.Call(pos, by)
		}
	}
	return ""
}
