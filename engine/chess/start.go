package chess

// Chess960Starts is the number of starting positions in Chess960.
const Chess960Starts = 960

// usualStart is the Chess960 number of the standard array.
const usualStart = 518

var standardStart = arrange(usualStart)

// Start returns the usual starting position, to be played by a variant's rules.
func Start(v Variant) Position {
	p := standardStart
	p.variant = v
	return p
}

// Start960 returns a Chess960 starting position by its Scharnagl number, taken
// modulo [Chess960Starts].
func Start960(number int) Position {
	p := arrange((number%Chess960Starts + Chess960Starts) % Chess960Starts)
	p.variant = Chess960
	return p
}

func arrange(number int) Position {
	p := Position{checksLeft: [2]uint8{checksToWin, checksToWin}}
	for file, kind := range backRank(number) {
		p.put(NewPiece(White, kind), NewSquare(file, firstRank))
		p.put(NewPiece(White, Pawn), NewSquare(file, firstRank+1))
		p.put(NewPiece(Black, Pawn), NewSquare(file, lastRank-1))
		p.put(NewPiece(Black, kind), NewSquare(file, lastRank))
	}
	p.castling = p.kinds[Rook]
	p.hash = p.computeHash()
	return p
}

// backRank reads number as digits that place the bishops, the queen and the
// knights. The king goes between the rooks on what is left.
func backRank(number int) (rank [8]Kind) {
	place := func(kind Kind, skip int) {
		for file := range rank {
			if rank[file] != NoKind {
				continue
			}
			if skip == 0 {
				rank[file] = kind
				return
			}
			skip--
		}
	}
	rank[number%4*2+1] = Bishop
	rank[number/4%4*2] = Bishop
	place(Queen, number/16%6)
	knights := [10][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}[number/96]
	place(Knight, knights[1])
	place(Knight, knights[0])
	place(Rook, 0)
	place(King, 0)
	place(Rook, 0)
	return rank
}
