package chess

import (
	"slices"
	"strings"
	"unicode"

	"github.com/dchess/dchess/engine/plaintext"
)

// Variant is a set of rules. Code that depends on them asks the Variant's
// methods, so that it keeps working when more are added.
type Variant uint8

// The variants.
const (
	Standard Variant = iota
	// Chess960 shuffles the back rank and castles from wherever king and rook start.
	Chess960
	// ThreeCheck is also won by giving check three times.
	ThreeCheck
	// KingOfTheHill is also won by bringing the king to the [Hill].
	KingOfTheHill
)

// rules are all that sets one variant apart from another.
type rules struct {
	name, title, uci string
	aliases          []string // other names, as spellingKey leaves them
	shuffled         bool
	goal             Goal
}

var variants = [...]rules{
	Standard: {
		name: "standard", title: "Standard", uci: "chess",
		aliases: []string{"standardchess", "chess", "normal", "classic", "classical", "orthodox", "fromposition"},
	},
	Chess960: {
		name: "chess960", title: "Chess960", uci: "chess", shuffled: true,
		aliases: []string{
			"960", "frc", "fischer", "fischerrandom", "fischerandom", "fischerrandomchess", "fischerandomchess",
			"freestyle", "freestylechess", "wildfr",
		},
	},
	ThreeCheck: {
		name: "three-check", title: "Three-check", uci: "3check", goal: GoalChecks,
		aliases: []string{"threechecks", "threecheckchess", "3check", "3checks", "3checkchess"},
	},
	KingOfTheHill: {
		name: "king-of-the-hill", title: "King of the Hill", uci: "kingofthehill", goal: GoalHill,
		aliases: []string{"koth", "kingofhill", "kingofthehillchess"},
	},
}

// rules takes a number that is no variant for [Standard].
func (v Variant) rules() *rules {
	if int(v) >= len(variants) {
		v = Standard
	}
	return &variants[v]
}

// Variants returns every variant, [Standard] first.
func Variants() []Variant {
	all := make([]Variant, len(variants))
	for i := range all {
		all[i] = Variant(i)
	}
	return all
}

// String returns the name in lower case, like "standard" or "three-check".
func (v Variant) String() string { return v.rules().name }

// Title returns the name as a heading or PGN's Variant tag has it, like
// "King of the Hill".
func (v Variant) Title() string { return v.rules().title }

// UCIName returns the value of the option UCI_Variant. The protocol has
// another option, UCI_Chess960, for what [Variant.Shuffled] says.
func (v Variant) UCIName() string { return v.rules().uci }

// Shuffled reports whether games begin from any of the arrays of [Start960].
// King and rook then castle from wherever they start, and in coordinates the
// king takes the rook.
func (v Variant) Shuffled() bool { return v.rules().shuffled }

// Goal returns how a game is won.
func (v Variant) Goal() Goal { return v.rules().goal }

// CountsChecks reports whether the checks given are part of a position.
func (v Variant) CountsChecks() bool { return v.Goal() == GoalChecks }

// ParseVariant reads a variant's name as sites and programs spell it, whatever
// its case, spaces and hyphens.
func ParseVariant(name string) (Variant, error) {
	key := spellingKey(name)
	for v := range variants {
		if r := &variants[v]; name == r.name || key == spellingKey(r.name) || slices.Contains(r.aliases, key) {
			return Variant(v), nil
		}
	}
	var names []string
	for _, v := range Variants() {
		names = append(names, v.String())
	}
	return Standard, plaintext.Error("The variant " + plaintext.Quote(name) + " is not played here. Choose " + plaintext.List(names, "or") + ".")
}

// spellingKey keeps a name's letters, in lower case, and its digits.
func spellingKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
