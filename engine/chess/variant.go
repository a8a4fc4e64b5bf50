package chess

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
