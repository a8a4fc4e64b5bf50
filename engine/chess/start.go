package chess

import "slices"

// Chess960Starts is the number of starting positions in Chess960.
const Chess960Starts = 960

// usualStart is the Chess960 number of the standard array.
const usualStart = 518

var standardStart = Start960(usualStart)

// Start returns the usual starting position, to be played by a variant's rules.
func Start(v Variant) Position {
	p := standardStart
	p.variant = v
	return p
}

// Start960 returns a Chess960 starting position by its Scharnagl number, taken
// modulo [Chess960Starts].
func Start960(number int) Position {
	p := emptyPosition(Chess960)
	for file, kind := range backRank((number%Chess960Starts + Chess960Starts) % Chess960Starts) {
		p.put(NewPiece(White, kind), NewSquare(file, firstRank))
		p.put(NewPiece(White, Pawn), NewSquare(file, firstRank+1))
		p.put(NewPiece(Black, Pawn), NewSquare(file, lastRank-1))
		p.put(NewPiece(Black, kind), NewSquare(file, lastRank))
	}
	p.castling = p.kinds[Rook]
	p.hash = p.computeHash()
	return p
}

func emptyPosition(v Variant) Position {
	return Position{variant: v, checksLeft: [2]uint8{checksToWin, checksToWin}}
}

// backRank reads number as digits that place the bishops, the queen and the
// knights. The king goes between the rooks on what is left.
func backRank(number int) (rank [8]Kind) {
	rank[number%4*2+1], rank[number/4%4*2] = Bishop, Bishop
	free := slices.DeleteFunc([]int{0, 1, 2, 3, 4, 5, 6, 7}, func(file int) bool { return rank[file] == Bishop })
	place := func(kind Kind, i int) {
		rank[free[i]] = kind
		free = slices.Delete(free, i, i+1)
	}
	place(Queen, number/16%6)
	knights := [10][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}[number/96]
	place(Knight, knights[1])
	place(Knight, knights[0])
	rank[free[0]], rank[free[1]], rank[free[2]] = Rook, King, Rook
	return rank
}
