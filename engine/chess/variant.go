package chess

import (
	"strings"
	"unicode"
)

// Variant is a set of rules.
type Variant uint8

// The variants.
const (
	Standard Variant = iota
	// Chess960 shuffles the back rank and castles from wherever king and rook start.
	Chess960
	// ThreeCheck is also won by giving check three times.
	ThreeCheck
)

// checksToWin is how many checks win a game of three-check.
const checksToWin = 3

// String returns "standard", "chess960" or "three-check".
func (v Variant) String() string {
	switch v {
	case Chess960:
		return "chess960"
	case ThreeCheck:
		return "three-check"
	default:
		return "standard"
	}
}

// ParseVariant reads a variant's name as sites and programs spell it, whatever
// its case, spaces and hyphens.
func ParseVariant(name string) (Variant, error) {
	key := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
	switch key {
	case "standard", "standardchess", "chess", "normal", "classic", "classical", "orthodox", "fromposition":
		return Standard, nil
	case "chess960", "960", "frc", "fischer", "fischerrandom", "fischerandom", "fischerrandomchess",
		"fischerandomchess", "freestyle", "freestylechess", "wildfr":
		return Chess960, nil
	case "threecheck", "threechecks", "threecheckchess", "3check", "3checks", "3checkchess":
		return ThreeCheck, nil
	}
	return Standard, sentence("The variant " + quote(name) + " is not played here. Choose standard, chess960 or three-check.")
}
