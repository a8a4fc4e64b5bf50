package review

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// explain says what is wrong with a move: the first of these that the lines bear out.
func (t turn) explain() string {
	actual := settle(t.before.pos, slices.Concat([]chess.Move{t.played}, t.after.line))
	better := settle(t.before.pos, t.before.line)
	fault := cmp.Or(t.allowsMate(), t.missesMate(), t.draws(), t.losesMaterial(actual, better), t.missesMaterial(actual, better), t.drifts())
	return t.before.pos.SAN(t.played) + " " + fault + "."
}

func (t turn) best() string { return t.before.pos.SAN(t.before.line[0]) }

func (t turn) allowsMate() string {
	if moves, _ := t.after.score.Mate(); moves > 0 {
		return "allows " + mateIn(t.after, moves)
	}
	return ""
}

func (t turn) missesMate() string {
	moves, _ := t.before.score.Mate()
	switch {
	case moves <= 0:
		return ""
	case t.after.status == game.Stalemate:
		return "gives stalemate and misses " + mateIn(t.before, moves)
	}
	return "misses " + mateIn(t.before, moves)
}

func mateIn(f *finding, moves int) string {
	win, how := "mate", ", starting with "
	if f.pos.Variant() == chess.ThreeCheck {
		win = "a win"
	}
	if moves == 1 {
		how = " with "
	}
	return win + " in " + spell(moves) + how + f.pos.SAN(f.line[0])
}

func (t turn) draws() string {
	how := map[game.Status]string{
		game.Stalemate:            "stalemate",
		game.InsufficientMaterial: "leaving too little to mate with",
		game.ThreefoldRepetition:  "repetition",
		game.FiftyMoves:           "the fifty-move rule",
	}[t.after.status]
	if how == "" {
		return ""
	}
	return fmt.Sprintf("draws by %s, where %s keeps the advantage", how, t.best())
}

// explains reports whether a trade worth so many pawns is the reason for the
// fall in score; other is what the other line adds to the difference. A pawn
// or two are not blamed if they go only much later, or for a far greater fall.
func (t turn) explains(what trade, pawns, other int) bool {
	const soon, centipawnsPerPawn = 4, 400
	gap, fall := pawns+other, int(t.before.score+t.after.score)
	return pawns > 0 && gap > 0 && (pawns >= worth[chess.Knight] || what.began <= soon && gap*centipawnsPerPawn >= fall)
}

func (t turn) losesMaterial(actual, better trade) string {
	// Where more was missed than is lost, the miss is the story.
	if -actual.balance() < better.balance() || actual.plies < 2 || !t.explains(actual, -actual.balance(), better.balance()) {
		return ""
	}
	what := actual.describe(actual.lost, actual.won)
	return fmt.Sprintf("loses %s to %s", what, spellLine(t.after.pos, t.after.line[:actual.plies-1]))
}

func (t turn) missesMaterial(actual, better trade) string {
	if !t.explains(better, better.balance(), -actual.balance()) {
		return ""
	}
	return fmt.Sprintf("misses %s, which wins %s",
		spellLine(t.before.pos, t.before.line[:better.plies]), better.describe(better.won, better.lost))
}

// drifts needs nothing from the lines, so it always applies.
func (t turn) drifts() string {
	side := [2]string{"White", "Black"}[t.before.pos.Turn()]
	return fmt.Sprintf("drops %s's winning chance from %.0f%% to %.0f%%, where %s was better",
		side, 100*t.before.score.WinChance(), 100*(-t.after.score).WinChance(), t.best())
}

// spellLine names a line's first move, and any others in brackets: "Nc7+ (then Kd8 Nxa8)".
func spellLine(pos chess.Position, line []chess.Move) string {
	moves := make([]string, len(line))
	for i, m := range line {
		moves[i] = pos.SAN(m)
		pos.Play(m)
	}
	if len(moves) == 1 {
		return moves[0]
	}
	return moves[0] + " (then " + strings.Join(moves[1:], " ") + ")"
}

func spell(number int) string {
	if words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}; number < len(words) {
		return words[number]
	}
	return strconv.Itoa(number)
}
