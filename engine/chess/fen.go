package chess

import "strconv"

// fenRoom is enough for any FEN.
const fenRoom = 112

// FEN returns the position as [Position.AppendFEN] writes it.
func (p *Position) FEN() string { return string(p.AppendFEN(make([]byte, 0, fenRoom))) }

// AppendFEN adds the position to dst in Forsyth-Edwards Notation. It names an
// en passant square only if the capture is legal. Chess960 is written as X-FEN,
// and three-check has the checks still needed, like 3+3, before the counters.
func (p *Position) AppendFEN(dst []byte) []byte {
	dst = p.appendBoard(dst)
	dst = append(dst, ' ', "wb"[p.Turn()], ' ')
	dst = p.appendCastlingRights(dst)
	if p.enPassant == 0 {
		dst = append(dst, ' ', '-', ' ')
	} else {
		dst = append(appendSquare(append(dst, ' '), p.enPassant), ' ')
	}
	if p.variant.CountsChecks() {
		dst = append(dst, '0'+p.checksLeft[White], '+', '0'+p.checksLeft[Black], ' ')
	}
	dst = append(strconv.AppendUint(dst, uint64(p.clock), 10), ' ')
	return strconv.AppendUint(dst, uint64(p.MoveNumber()), 10)
}

func (p *Position) appendBoard(dst []byte) []byte {
	occupied := p.Occupied()
	for rank := lastRank; rank >= firstRank; rank-- {
		file := fileA
		for rest := occupied & RankSquares(rank); rest != 0; rest &= rest - 1 {
			s := rest.First()
			if gap := s.File() - file; gap > 0 {
				dst = append(dst, '0'+byte(gap))
			}
			dst, file = append(dst, p.At(s).Letter()), s.File()+1
		}
		if file <= fileH {
			dst = append(dst, '8'-byte(file))
		}
		dst = append(dst, '/')
	}
	return dst[:len(dst)-1]
}

// appendCastlingRights names a rook by its file only if K or Q would mean
// another, further out.
func (p *Position) appendCastlingRights(dst []byte) []byte {
	if p.castling == 0 {
		return append(dst, '-')
	}
	for _, c := range [...]Colour{White, Black} {
		for rest := p.castling & p.ByColour(c); rest != 0; rest &^= rest.last().Bitboard() {
			rook := rest.last()
			w := wingOf(p.King(c), rook)
			letter := "KQ"[w]
			if p.variant.Shuffled() && !w.outermost(p.homeRooks(c, w)).Has(rook) {
				letter = 'A' + byte(rook.File())
			}
			if c == Black {
				letter += 'a' - 'A'
			}
			dst = append(dst, letter)
		}
	}
	return dst
}
