package chess

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/internal/notation"
	"github.com/dchess/dchess/engine/plaintext"
)

// ParseFEN reads a position of a known variant as [PositionReader.FEN] does,
// without the warnings.
func ParseFEN(text string, v Variant) (Position, error) {
	p, _, err := PositionReader{Variant: v, VariantGiven: true}.FEN(text)
	return p, err
}

// FEN reads FEN, X-FEN, Shredder-FEN or a line of EPD. Fields that are missing
// from the end count as "w - - 0 1", and "_" may stand for a space. Castling
// rights and en passant squares that cannot be true are dropped. The FEN may
// come in quotes, Markdown, a PGN tag or a link, and "startpos" is the start.
func (r PositionReader) FEN(text string) (position Position, warnings []string, err error) {
	s, fields := r.newSetup(), newFENFields(text)
	return s.finish(s.readBoard(fields.next()), s.readTurn(fields.next()), s.verify(),
		s.readCastling(fields.next()), s.readEnPassant(fields.next()), s.readCounters(&fields))
}

// fenFields hands out the fields of a FEN one by one.
type fenFields struct {
	rest       string
	operations string // of EPD, from the first semicolon on
	gap        int    // the width of the space before the latest field
}

func newFENFields(text string) fenFields {
	text = strings.TrimFunc(notation.UnwrapFEN(text), func(r rune) bool { return plaintext.IsBlank(r) || r == '"' || r == '\'' })
	if strings.Contains(text, "+") && !strings.ContainsFunc(text, isFENSpace) {
		text = strings.ReplaceAll(text, "+", " ") // copied out of a URL
	}
	fields, _, _ := strings.Cut(text, ";")
	return fenFields{rest: fields, operations: text[len(fields):]}
}

func isFENSpace(r rune) bool { return r == '_' || plaintext.IsBlank(r) }

// next returns "" when there are no more.
func (f *fenFields) next() string {
	field := strings.TrimLeftFunc(f.rest, isFENSpace)
	f.gap, f.rest = len(f.rest)-len(field), ""
	for i, r := range field {
		if (r <= ' ' || r == '_' || r >= utf8.RuneSelf) && isFENSpace(r) {
			f.rest = field[i:]
			return field[:i]
		}
	}
	return field
}

// fenPieces is the piece of each letter.
var fenPieces = [256]Piece{
	'P': Piece(Pawn), 'N': Piece(Knight), 'B': Piece(Bishop), 'R': Piece(Rook), 'Q': Piece(Queen), 'K': Piece(King),
	'p': NewPiece(Black, Pawn), 'n': NewPiece(Black, Knight), 'b': NewPiece(Black, Bishop),
	'r': NewPiece(Black, Rook), 'q': NewPiece(Black, Queen), 'k': NewPiece(Black, King),
}

func (s *setup) readBoard(board string) error {
	board = strings.TrimSuffix(board, "/")
	switch ranks := strings.Count(board, "/") + 1; ranks {
	case lastRank + 1:
	case 1:
		return badPosition("%s is not a FEN, which begins with eight ranks split by slashes. The start is %s.", plaintext.Quote(board), notation.StartFEN)
	default:
		return badPosition("The FEN has %d ranks, but a board has 8. Write an empty rank as 8, with a slash between ranks and no space.", ranks)
	}
	for rank := lastRank; rank >= firstRank; rank-- {
		var row string
		row, board, _ = strings.Cut(board, "/")
		if err := s.readRank(row, rank); err != nil {
			return err
		}
	}
	return nil
}

func (s *setup) readRank(row string, rank int) error {
	file := fileA
	for i := range len(row) {
		switch c := row[i]; {
		case fenPieces[c] != NoPiece:
			if file <= fileH {
				s.position.put(fenPieces[c], NewSquare(file, rank))
			}
			file++
		case c < '1' || c > '8':
			r, _ := utf8.DecodeRuneInString(row[i:])
			return badPosition("Rank %d of the FEN holds %s, which is neither a piece (PNBRQK for White, pnbrqk for Black) "+
				"nor a count of empty squares (1 to 8).", rank+1, plaintext.Quote(string(r)))
		case i > 0 && fenPieces[row[i-1]] == NoPiece:
			return badPosition("Rank %d of the FEN, %s, has two digits in a row. Write each run of empty squares as one digit.", rank+1, plaintext.Quote(row))
		default:
			file += int(c - '0')
		}
	}
	if file != fileH+1 {
		return badPosition("Rank %d of the FEN, %s, needs 8 squares but adds up to %d.", rank+1, plaintext.Quote(row), file)
	}
	return nil
}

func (s *setup) readTurn(field string) error {
	if field == "" {
		return nil
	}
	turn, ok := ParseColour(field)
	if !ok {
		return badPosition("The FEN's second field is the side to move, w or b, but it is %s.", plaintext.Quote(field))
	}
	return s.setTurn(turn)
}

// readCastling notes the rooks that the field names.
func (s *setup) readCastling(field string) error {
	p := &s.position
	if field == "" && p.possibleCastling(allSquares) != 0 {
		s.warn("The FEN has no castling field, so neither side may castle. To allow it, add KQkq after the side to move.")
	}
	for _, letter := range field {
		c := Black
		if 'A' <= letter && letter <= 'Z' {
			c, letter = White, unicode.ToLower(letter)
		}
		switch {
		case letter == 'k':
			s.claimed |= p.namedRook(c, kingside)
		case letter == 'q':
			s.claimed |= p.namedRook(c, queenside)
		case 'a' <= letter && letter <= 'h':
			s.claimed |= NewSquare(int(letter-'a'), homeRank(c)).Bitboard()
		case !notation.IsDash(letter):
			return badPosition("The FEN's third field is the castling rights, some of KQkq or else -, but it is %s.", plaintext.Quote(field))
		}
	}
	return nil
}

// namedRook returns the rook that K or Q means, or the corner that lacks one.
func (p *Position) namedRook(c Colour, w wing) Bitboard {
	if p.variant.Shuffled() && p.homeRooks(c, w) != 0 {
		return w.outermost(p.homeRooks(c, w))
	}
	return w.corner(c).Bitboard()
}

func (s *setup) readEnPassant(field string) error {
	if strings.TrimFunc(field, notation.IsDash) == "" {
		return nil
	}
	target, ok := ParseSquare(field)
	if !ok {
		return badPosition("The FEN's fourth field is the en passant square, like e3, or else -, but it is %s.", plaintext.Quote(field))
	}
	s.grantEnPassant(target)
	return nil
}
