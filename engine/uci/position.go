package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// setPosition obeys "position (startpos | fen FEN) [moves …]".
func (s *session) setPosition(args []string) error {
	var moves []string
	if at := slices.Index(args, "moves"); at >= 0 {
		args, moves = args[:at], args[at+1:]
	}
	pos, err := s.readStart(args)
	if err != nil {
		return err
	}
	s.history, s.moves = s.history[:0], s.moves[:0]
	for i, text := range moves {
		m, _, err := chess.MoveReader{InRecord: true}.Move(&pos, text)
		if err != nil {
			return fmt.Errorf("half-move %d: %w", i+1, err)
		}
		s.history, s.moves = append(s.history, pos.Hash()), append(s.moves, m)
		pos.Play(m)
	}
	s.pos = pos
	return nil
}

func (s *session) readStart(args []string) (chess.Position, error) {
	switch {
	case len(args) == 1 && args[0] == "startpos":
		return chess.Start(s.settings.variant()), nil
	case len(args) > 1 && args[0] == "fen":
		reader := chess.PositionReader{Variant: s.settings.variant(), VariantGiven: true}
		pos, warnings, err := reader.FEN(strings.Join(args[1:], " "))
		for _, warning := range warnings {
			s.send("info string %s", warning)
		}
		return pos, err
	}
	return chess.Position{}, errors.New("write position startpos or position fen FEN, then any moves after the word moves")
}
