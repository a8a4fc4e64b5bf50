package collection

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// motifs are the themes that name a tactic, the more telling first.
var motifs = []tactics.Name{
	tactics.SmotheredMate, tactics.BackRankMate, tactics.Mate, tactics.DoubleCheck, tactics.Fork, tactics.Skewer, tactics.DiscoveredAttack,
	tactics.Pin, tactics.HangingPiece, tactics.TrappedPiece, tactics.RemovingTheDefender, tactics.Deflection, tactics.Promotion, tactics.Sacrifice,
}

// The themes that are no motif. There are also mate_in_1 to mate_in_4.
const (
	Underpromotion = "underpromotion"
	Endgame        = "endgame"
)

// IsMotif reports whether a theme is one of the tactics that a review names.
func IsMotif(theme string) bool { return slices.Contains(motifs, tactics.Name(theme)) }

// Themes names the motifs of a solution, the main one first, and then what kind of puzzle it is. It is never nil.
func Themes(pos *chess.Position, solution []chess.Move) []string {
	const longestMate, endgamePieces = 4, 6
	line, themes := tactics.Replay(pos, solution...), []string{}
	for _, motif := range line.Motifs() {
		themes = append(themes, string(motif.Name))
	}
	for ply := 0; ply < line.Len(); ply += 2 {
		// Where a queen would give the same mate, there is nothing to see.
		if kind := line.Moves[ply].Promotion(); kind == chess.Knight || kind != chess.NoKind && kind != chess.Queen && !line.At(ply+1).IsCheckmate() {
			themes = append(themes, Underpromotion)
			break
		}
	}
	if moves := (line.Len() + 1) / 2; line.End().IsCheckmate() && moves <= longestMate {
		themes = append(themes, "mate_in_"+strconv.Itoa(moves))
	}
	if pieces := pos.Occupied() &^ pos.ByKind(chess.Pawn) &^ pos.ByKind(chess.King); pieces.Count() <= endgamePieces {
		themes = append(themes, Endgame)
	}
	return themes
}

// themeKey is the same for every spelling of a theme, ours and Lichess's.
func themeKey(theme string) string {
	key := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '_' || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, theme)
	if key == "capturingdefender" {
		return "removingthedefender"
	}
	return key
}

var (
	themeWord = regexp.MustCompile(`^[A-Za-z]\w{0,39}$`)
	wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])|([a-z])([0-9])`)
)

// ourSpelling turns one of Lichess's themes, such as mateIn2, into mate_in_2.
func ourSpelling(theme string) (name string, ok bool) {
	for _, ours := range append(slices.Clip(motifs), Underpromotion) {
		if themeKey(theme) == themeKey(string(ours)) {
			return string(ours), true
		}
	}
	return strings.ToLower(wordStart.ReplaceAllString(theme, "$1${3}_$2$4")), themeWord.MatchString(theme)
}

// sortThemes puts motifs first, the more telling before the less.
func sortThemes(themes []string) {
	rank := func(theme string) int {
		if i := slices.Index(motifs, tactics.Name(theme)); i >= 0 {
			return i
		}
		return len(motifs)
	}
	slices.SortStableFunc(themes, func(a, b string) int { return rank(a) - rank(b) })
}
