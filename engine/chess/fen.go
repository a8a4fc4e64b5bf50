package chess

import (
	"errors"
	"strconv"
	"strings"
)

// ParseFEN reads a position.
func ParseFEN(text string, v Variant) (Position, error) {
	p := Position{variant: v, checksLeft: [2]uint8{checksToWin, checksToWin}}
	fields := strings.Fields(text)
	if len(fields) < 4 {
		return p, errors.New("a FEN needs four fields")
	}
	file, rank := 0, lastRank
	for _, c := range []byte(fields[0]) {
		switch at := strings.IndexByte(pieceLetters, c); {
		case c == '/':
			file, rank = 0, rank-1
		case at > 0:
			p.put(Piece(at), NewSquare(file, rank))
			file++
		default:
			file += int(c - '0')
		}
	}
	if fields[1] == "b" {
		p.turn = Black
	}
	for _, c := range []byte(strings.Trim(fields[2], "-")) {
		side := Colour(c >> 5 & 1)
		rooks := p.Pieces(side, Rook) & rankSquares(homeRank(side))
		switch c |= 32; c {
		case 'k':
			p.castling |= rooks.last().Bitboard()
		case 'q':
			p.castling |= rooks.First().Bitboard()
		default:
			p.castling |= NewSquare(int(c-'a'), homeRank(side)).Bitboard()
		}
	}
	if target, ok := ParseSquare(fields[3]); ok {
		p.offerEnPassant(target)
	}
	rest := fields[4:]
	if len(rest) > 0 && len(rest[0]) == 3 && rest[0][1] == '+' {
		p.checksLeft, rest = [2]uint8{rest[0][0] - '0', rest[0][2] - '0'}, rest[1:]
	}
	p.ply = uint32(p.turn)
	if len(rest) > 1 {
		clock, _ := strconv.Atoi(rest[0])
		number, _ := strconv.Atoi(rest[1])
		p.clock, p.ply = uint16(clock), p.ply+uint32(max(number-1, 0)*2)
	}
	p.settle()
	return p, nil
}

// FEN writes the position.
func (p *Position) FEN() string {
	out := make([]byte, 0, 96)
	for rank := lastRank; rank >= firstRank; rank-- {
		for file := range 8 {
			switch piece := p.At(NewSquare(file, rank)); {
			case piece != NoPiece:
				out = append(out, piece.Letter())
			case file > 0 && out[len(out)-1] < '9':
				out[len(out)-1]++
			default:
				out = append(out, '1')
			}
		}
		out = append(out, '/')
	}
	out = append(out[:len(out)-1], ' ', "wb"[p.turn], ' ')
	for rook := range p.castling.Squares() {
		side := p.At(rook).Colour()
		letter := byte('A' + rook.File())
		if p.variant != Chess960 {
			letter = "Q......K"[rook.File()]
		}
		out = append(out, letter|byte(side)<<5)
	}
	if p.castling == 0 {
		out = append(out, '-')
	}
	enPassant := "-"
	if p.enPassant != 0 {
		enPassant = p.enPassant.String()
	}
	return string(out) + " " + enPassant + " " + strconv.Itoa(int(p.clock)) + " " + strconv.Itoa(p.MoveNumber())
}
