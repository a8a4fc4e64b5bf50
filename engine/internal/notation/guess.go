package notation

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/plaintext"
)

// A Board is a position, whose moves are of type M. It settles between readings.
type Board[M comparable] interface {
	// Legal returns the legal moves that fit.
	Legal(Move) []M
	// CouldMean reports whether some piece would make the move on an empty board.
	CouldMean(Move) bool
	SAN(M) string
	After(M) Board[M]
}

// Read returns what text says, whatever it is wrapped in: nothing if it is no
// move, and several readings if languages disagree. The warning tells of a
// guess. A move in the record of a game is never guessed at on its own.
func Read[M comparable](b Board[M], text string, l Language, inRecord bool) (readings []Move, warning string) {
	if inRecord && hasOuterBracket(text) {
		return nil, ""
	}
	bare, m, ok := parseEnglish(text)
	if l.IsForeign() {
		if translated, found := translateOn(b, l, bare); found.piece != noPiece {
			return []Move{translated}, ""
		}
	}
	if ok {
		readings = []Move{m}
	}
	if l != anyLanguage {
		return readings, ""
	}
	if !inRecord && (!ok || !b.CouldMean(m)) {
		var guessed []Move
		for g := range guesses(b, bare) {
			guessed = append(guessed, g.said)
			warning = fmt.Sprintf("%s was read as %s, so the move is %s.", plaintext.Quote(plaintext.Trim(text)), g, b.SAN(g.move))
		}
		if guessed != nil {
			return guessed, warning
		}
	}
	if ok && m.MayBeForeign {
		for g := range guesses(b, bare) {
			if legal := b.Legal(m); len(legal) == 1 && g.move != legal[0] {
				return readings, fmt.Sprintf("%s was read as English, so the move is %s. In %s, it would be %s.", plaintext.Quote(bare), b.SAN(legal[0]), g, b.SAN(g.move))
			}
		}
	}
	return readings, ""
}

// IsMove reports whether text is a move in English or in l, legal or not.
func IsMove(text string, l Language) bool {
	bare, _, ok := parseEnglish(text)
	if !ok && l.IsForeign() {
		_, found := l.translate(bare)
		ok = found.piece != noPiece
	}
	return ok || IsNullMove(text)
}

// parseEnglish reads algebraic notation or words, and also returns them bare.
func parseEnglish(text string) (bare string, m Move, ok bool) {
	if m, ok = ParseAlgebraic(text); ok {
		return withoutMoveNumber(text), m, true
	}
	bare = unwrap(text)
	if m, ok = ParseAlgebraic(latinise(bare)); !ok {
		m, ok = parsePhrase(latinise(bare))
	}
	return bare, m, ok
}

// translateOn leaves the like of C1e3 to be coordinates with a phone's capital,
// unless a piece's move fits it.
func translateOn[M comparable](b Board[M], l Language, bare string) (Move, letter) {
	m, found := l.translate(bare)
	if found.piece != noPiece && isCoordinates(bare) && len(b.Legal(m)) == 0 {
		return m, letter{}
	}
	return m, found
}

// A guess is a legal move that text is in some language other than English.
type guess[M comparable] struct {
	said     Move
	move     M
	language Language
	letter   letter
}

func (g guess[M]) String() string {
	return fmt.Sprintf("%s, where %s is a %s", g.language.name(), g.letter.text, pieceNames[g.letter.piece])
}

// guesses yields each such reading once, with the commonest language that has it.
func guesses[M comparable](b Board[M], bare string) iter.Seq[guess[M]] {
	return func(yield func(guess[M]) bool) {
		var tried []Move
		for _, l := range suspects(slices.Values([]string{bare})) {
			m, found := l.translate(bare)
			if !l.isSuggestedBy(found) || slices.Contains(tried, m) {
				continue
			}
			tried = append(tried, m)
			if legal := b.Legal(m); len(legal) > 0 && !yield(guess[M]{m, legal[0], l, found}) {
				return
			}
		}
	}
}

// isSuggestedBy reports whether a letter is reason enough to think of l unasked.
// It is not if a commoner language gives it to another piece, or a slip in English
// would move a Finnish knight. R for a king is too widespread to leave out.
func (l Language) isSuggestedBy(found letter) bool {
	if found.piece == noPiece || isSmallFile(found.text) {
		return false
	}
	if found == (letter{"R", king}) && l <= lastCommonLanguage {
		return true
	}
	for commoner := english; commoner < l && commoner <= lastCommonLanguage; commoner++ {
		if theirs, rest := commoner.cutLetter(found.text); rest == "" && (commoner == english || theirs.piece != found.piece) {
			return false
		}
	}
	return true
}

// suspects returns the languages that have a letter of the line which English
// lacks, the commonest first, and only one of any that have the same letters.
func suspects(line iter.Seq[string]) []Language {
	var owners uint64
	for word := range line {
		for _, r := range word {
			if r > 'h' || 'A' <= r && r <= 'Z' {
				owners |= letterOwners[r]
			}
		}
	}
	var found []Language
	for l := english; owners>>l != 0; l++ {
		if owners>>l&1 != 0 {
			found = append(found, l)
		}
	}
	return found
}

// letterOwners has a bit for each language that suspects returns for a letter.
var letterOwners = func() map[rune]uint64 {
	owners, seen := map[rune]uint64{}, map[string]bool{}
	for l := english + 1; l.IsForeign(); l++ {
		own := languages[l].letters
		for _, r := range strings.ToUpper(own) + strings.ToLower(own) {
			if !seen[own] && !strings.ContainsRune("KQBN", r) {
				owners[r] |= 1 << l
			}
		}
		seen[own] = true
	}
	return owners
}()

// A Doubt says that a line reads as far in two languages, with different moves.
type Doubt struct {
	Text  string   // of the first move that differs
	Moves []string // in SAN
	Could string   // "be this in one or that in the other"
}

// GuessLanguage finds the language of a line, as chess.Position.GuessLanguage describes.
func GuessLanguage[M comparable](start Board[M], line iter.Seq[string]) (l Language, warning string, doubt *Doubt) {
	others := suspects(line)
	if others == nil {
		return anyLanguage, "", nil
	}
	best, rival := readIn(english, start, line), trial[M]{}
	for _, l := range others {
		switch t := readIn(l, start, line); {
		case !t.notEnglish:
		case len(t.moves) > len(best.moves):
			best, rival = t, trial[M]{}
		case len(t.moves) == len(best.moves) && rival.moves == nil && !slices.Equal(t.moves, best.moves):
			rival = t
		}
	}
	if best.language == english {
		return anyLanguage, "", nil
	}
	if rival.moves == nil {
		return best.language, fmt.Sprintf("The piece letters were read as %s: %s.", best.language.name(), best.language.legend()), nil
	}
	b, i := start, 0
	for ; best.moves[i] == rival.moves[i]; i++ {
		b = b.After(best.moves[i])
	}
	first, second := b.SAN(best.moves[i]), b.SAN(rival.moves[i])
	could := fmt.Sprintf("be %s in %s or %s in %s", first, best.language.name(), second, rival.language.name())
	return anyLanguage, "", &Doubt{best.words[i], []string{first, second}, could}
}

// A trial is as much of a line as one language can read.
type trial[M comparable] struct {
	language   Language
	words      []string
	moves      []M
	notEnglish bool // one of the moves cannot be
}

func readIn[M comparable](l Language, b Board[M], line iter.Seq[string]) trial[M] {
	t := trial[M]{language: l}
	for word := range line {
		bare, m, ok := parseEnglish(word)
		suggests := false
		switch translated, found := translateOn(b, l, bare); {
		case IsNullMove(word):
			m, ok = Move{Passes: true}, true
		case l == english:
		case found.piece != noPiece:
			suggests = l.isSuggestedBy(found) && (!ok || !b.CouldMean(m))
			m, ok = translated, true
		case ok && hasEnglishLetter(bare):
			return trial[M]{}
		}
		if !ok {
			break
		}
		legal := b.Legal(m)
		if len(legal) != 1 {
			break
		}
		t.words, t.moves, t.notEnglish = append(t.words, word), append(t.moves, legal[0]), t.notEnglish || suggests
		b = b.After(legal[0])
	}
	return t
}

func hasEnglishLetter(bare string) bool {
	m, ok := ParseAlgebraic(latinise(bare))
	return ok && (m.Piece != noPiece && pieceOf[bare[0]] != noPiece || m.InitialB == 'B' && !m.From.isOne())
}
