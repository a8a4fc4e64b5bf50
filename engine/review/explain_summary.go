package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/tablebase"
)

func summary(pos *chess.Position, outcome game.Outcome, threat, best idea) string {
	if outcome.Over() {
		return ending(outcome) + ". " + balance(pos) + "."
	}
	sentences := []string{balance(pos), race(pos), check(pos), cmp.Or(best.headline, verdictOfTables(pos))}
	// Beside a win, a loose piece is no news.
	if !best.wins {
		// Nor is a threat by a piece that is about to be taken.
		if threat.Idea != nil && (best.pawns == 0 || best.Moves[0].To() != threat.Moves[0].From()) {
			sentences = append(sentences, threat.headline)
		}
		if pos.InCheck() && best.headline == "" {
			sentences = append(sentences, hanging(pos))
		}
		sentences = append(sentences, pinned(pos, chess.White), pinned(pos, chess.Black))
	}
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), ". ") + "."
}

var manners = map[game.Status]string{
	game.Checkmate:            " by checkmate",
	game.ThreeChecks:          " by giving three checks",
	game.KingOfTheHill:        " by bringing the king to the hill",
	game.Resigned:             " by resignation",
	game.Timeout:              " on time",
	game.Stalemate:            " by stalemate",
	game.InsufficientMaterial: ", as too little is left to mate with",
	game.DeadPosition:         ", as nobody can mate",
	game.ThreefoldRepetition:  " by repetition",
	game.FiftyMoves:           " by the fifty-move rule",
	game.AgreedDraw:           " by agreement",
}

func ending(outcome game.Outcome) string {
	if winner, won := outcome.Result.Winner(); won {
		return title(winner) + " has won" + manners[outcome.Status]
	}
	if outcome.Status == game.Timeout {
		return "The game is drawn, as time ran out against a side that cannot win"
	}
	return "The game is drawn" + manners[outcome.Status]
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
		return fmt.Sprintf("%s is ahead in material, by %d points to %d", title(leader), tactics.Material(pos, leader), tactics.Material(pos, leader.Other()))
	case len(short) == 0:
		return title(leader) + " is " + strings.Join(extra, " and ") + " up"
	}
	return title(leader) + " is ahead, with " + strings.Join(extra, " and ") + " for " + short[0]
}

// surplus names what a side has and the other lacks. A bishop is as good as a knight.
func surplus(pos *chess.Position, side chess.Colour) []string {
	var kinds []chess.Kind
	minorsOver := minors(pos, side).Count() - minors(pos, side.Other()).Count()
	for kind := chess.Pawn; kind < chess.King; kind++ {
		over := max(pos.Pieces(side, kind).Count()-pos.Pieces(side.Other(), kind).Count(), 0)
		if kind == chess.Knight || kind == chess.Bishop {
			over = max(min(over, minorsOver), 0)
			minorsOver -= over
		}
		kinds = append(kinds, slices.Repeat([]chess.Kind{kind}, over)...)
	}
	return tactics.Tally(kinds)
}

func verdictOfTables(pos *chess.Position) string {
	switch result, known := tablebase.Probe(pos); {
	case !known:
		return ""
	case result == tablebase.Win:
		return title(pos.Turn()) + " wins this ending with best play"
	case result == tablebase.Loss:
		return title(pos.Turn().Other()) + " wins this ending with best play"
	}
	return "This ending is a draw with best play"
}

func race(pos *chess.Position) string {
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
	return title(pos.Turn()) + " is in check from " + strings.Join(checkers, " and ")
}

// owned returns "White's knight on f3".
func owned(pos *chess.Position, s chess.Square) string {
	return title(pos.At(s).Colour()) + "'s " + strings.TrimPrefix(tactics.Call(pos, s), "the ")
}

// hanging names what else the side to move stands to lose, when it is in check and so faces no threat.
func hanging(pos *chess.Position) (words string) {
	most := 0
	for s := range (pieces(pos) & pos.ByColour(pos.Turn())).Squares() {
		if stake := tactics.Stake(pos, s); stake > most {
			most, words = stake, owned(pos, s)+" is attacked too"
		}
	}
	return words
}

// pinned names a piece of a side's that is pinned to its king.
func pinned(pos *chess.Position, side chess.Colour) string {
	for s := range (pieces(pos) & pos.ByColour(side)).Squares() {
		if by, ok := tactics.Pinner(pos, s); ok {
			return owned(pos, s) + " is pinned by " + tactics.Call(pos, by)
		}
	}
	return ""
}
