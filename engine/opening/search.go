package opening

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Line is an opening and the moves that lead to it.
type Line struct {
	Opening
	// Moves are in SAN, with spaces between them and no numbers.
	Moves string
	// Exact says that the search was for the whole of this name.
	Exact bool
}

// Search finds openings by a code, such as B12, or by part of a name. Case,
// accents, punctuation and British spelling do not matter. Main lines come
// first, and an empty search lists only them.
func Search(query string) []Line {
	words := keywords(query)
	phrase := strings.Join(words, "")
	telling := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(commonWords, word) })
	// Each way to match is looser than the one before, and is tried only if that finds nothing.
	for _, matches := range []func(*name) bool{
		func(n *name) bool { return phrase == "" && n.depth == 0 || strings.EqualFold(n.ECO, phrase) },
		func(n *name) bool { return n.has(phrase) },
		func(n *name) bool { return n.has(words...) },
		func(n *name) bool { return len(telling) > 0 && n.has(telling...) },
		func(n *name) bool { return strings.Contains(n.key, phrase) },
	} {
		var leading, others []Line // by whether the name begins with the phrase
		for i := range names() {
			switch n := &names()[i]; {
			case !matches(n):
			case strings.HasPrefix(n.key, phrase):
				leading = append(leading, Line{n.Opening, n.moves, n.key == phrase})
			default:
				others = append(others, Line{n.Opening, n.moves, false})
			}
		}
		if found := slices.Concat(leading, others); len(found) > 0 {
			return found
		}
	}
	return nil
}

// commonWords are those that people add to a name or swap for one another.
var commonWords = []string{"the", "opening", "game", "defense", "variation", "system", "line"}

// A name is a row of the table, ready to be searched.
type name struct {
	Opening
	moves  string
	key    string // its keywords, run together
	starts []int  // where each begins in key
	depth  int    // how many times it narrows its family down
}

// has reports whether each text is found in the name at the start of a word.
func (n *name) has(texts ...string) bool {
	for _, text := range texts {
		if !slices.ContainsFunc(n.starts, func(start int) bool { return strings.HasPrefix(n.key[start:], text) }) {
			return false
		}
	}
	return true
}

// names lists the openings, main lines first.
var names = sync.OnceValue(func() []name {
	all := make([]name, len(table))
	for i := range table {
		n := &all[i]
		n.Opening, n.moves = table[i].opening(), table[i].moves
		n.depth = strings.Count(n.Name, ":") + strings.Count(n.Name, ",")
		for _, word := range keywords(n.Name) {
			n.starts, n.key = append(n.starts, len(n.key)), n.key+word
		}
	}
	slices.SortFunc(all, func(a, b name) int {
		return cmp.Or(a.depth-b.depth, strings.Count(a.moves, " ")-strings.Count(b.moves, " "), cmp.Compare(a.Name, b.Name), cmp.Compare(a.moves, b.moves))
	})
	return all
})

// respelling turns British words into the list's, and the letters that have no
// accent to take off into plain ones.
var respelling = strings.NewReplacer("defence", "defense", "centre", "center", "ø", "o", "ł", "l", "ß", "ss", "'", "", "’", "")

// keywords returns the words of a text in plain small letters.
func keywords(text string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return strings.FieldsFunc(respelling.Replace(plain), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
