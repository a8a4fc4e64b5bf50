package artwork

// The coordinates are drawn with one pen, not set in a font, so they look the
// same everywhere and no font has to be carried or parsed.
const (
	// LetterPen is the width of the pen.
	LetterPen = 12
	// LetterWidth is how much of the box's width a letter takes. Digits and
	// tall letters run from y = 8 to y = 76, and only the g hangs lower.
	LetterWidth = 56
)

// The bowls that several letters share, open towards a stem.
const (
	leftBowl  = "M 48 42 C 44 32 37 28 28 28 C 15 28 7 38 7 52 C 7 66 15 76 28 76 C 37 76 44 72 48 62 "
	rightBowl = "M 8 42 C 12 32 19 28 28 28 C 41 28 49 38 49 52 C 49 66 41 76 28 76 C 19 76 12 72 8 62 "
)

// FileLetter returns the letter of a file, from 0 for a to 7 for h.
func FileLetter(file int) Path {
	return [...]Path{
		"M 12 33 C 22 25 46 24 46 45 L 46 76 M 46 49 C 26 49 8 50 8 64 C 8 80 38 80 46 61",
		rightBowl + "M 8 6 L 8 76",
		"M 47 36 C 43 31 37 28 30 28 C 17 28 9 38 9 52 C 9 66 17 76 30 76 C 37 76 43 73 47 68",
		leftBowl + "M 48 6 L 48 76",
		"M 8 51 L 49 51 C 49 37 41 28 29 28 C 16 28 8 38 8 52 C 8 66 16 76 30 76 C 36 76 42 74 46 70",
		"M 46 7 C 33 4 26 9 26 21 L 26 76 M 13 31 L 44 31",
		"M 48 40 C 44 32 37 28 28 28 C 15 28 7 37 7 49 C 7 61 15 70 28 70 C 37 70 44 66 48 58 M 48 28 L 48 73 C 48 95 22 96 12 88",
		"M 9 6 L 9 76 M 9 44 C 15 23 47 22 47 45 L 47 76",
	}[file]
}

// RankDigit returns the digit of a rank, from 0 for the first to 7 for the eighth.
func RankDigit(rank int) Path {
	return [...]Path{
		"M 13 21 L 32 8 L 32 76",
		"M 9 22 C 13 2 47 3 47 26 C 47 42 27 54 9 76 L 49 76",
		"M 10 17 C 18 3 46 5 46 24 C 46 35 37 40 25 40 C 39 40 49 46 49 58 C 49 80 16 82 8 65",
		"M 40 76 L 40 8 L 6 58 L 52 58",
		"M 45 8 L 15 8 L 11 40 C 24 29 49 34 49 55 C 49 79 17 82 8 66",
		"M 44 12 C 24 0 8 16 8 48 C 8 68 16 76 29 76 C 41 76 49 67 49 55 C 49 30 13 28 8 52",
		"M 8 8 L 49 8 L 21 76",
		"M 28 39 C 4 39 4 8 28 8 C 52 8 52 39 28 39 C 0 39 0 76 28 76 C 56 76 56 39 28 39",
	}[rank]
}
