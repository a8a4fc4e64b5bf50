package chess

import (
	"cmp"
	"strings"
)

// A Diagram is the piece on each [Square], to be drawn and not played. Unlike a
// [Position] it may hold anything: no kings, nine kings, or nothing at all.
type Diagram [64]Piece

// Diagram returns what there is to see of the position.
func (p *Position) Diagram() Diagram { return p.board }

// ParseDiagram reads the pieces from a FEN or, if there is no slash in text,
// from hex. It passes over the other fields. Its error is a [*PositionError].
func ParseDiagram(text string) (Diagram, error) {
	s := PositionReader{}.newSetup()
	if err := s.readDiagram(text); err != nil {
		return Diagram{}, err
	}
	return s.position.board, nil
}

func (s *setup) readDiagram(text string) error {
	if strings.Contains(text, "/") {
		fields := newFENFields(text)
		return s.readBoard(fields.next())
	}
	words, err := splitWords(nil, text)
	return cmp.Or(err, s.readPieceWords(words))
}
