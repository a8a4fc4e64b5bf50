package service

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/dchess/dchess/engine/chess"
)

var (
	sides     = [...]chess.Colour{chess.White, chess.Black}
	sideNames = [...]string{chess.White.Title(), chess.Black.Title()}
)

// maxName is the most characters that a name may have as a parameter.
const maxName = 64

// clip makes a name from a PGN short enough to be a parameter.
func clip(name string) string { return fmt.Sprintf("%.*s", maxName, name) }

// called is how a message speaks of each side.
func (m *match) called() [2]string {
	return [2]string{cmp.Or(m.names[chess.White], sideNames[chess.White]), cmp.Or(m.names[chess.Black], sideNames[chess.Black])}
}

// players returns the names that were given for the people who play, by
// parameter or in the PGN. It is "" for a side that has none.
func (m *match) players() [2]string {
	names := m.names
	for _, side := range sides {
		if m.record != nil && m.record.Tag(side.Title()) != "?" {
			names[side] = cmp.Or(names[side], m.record.Tag(side.Title()))
		}
	}
	if m.record == nil {
		names[m.namedSide()] = cmp.Or(names[m.namedSide()], m.name)
	}
	return names
}

// withAI adds the AI to names, unless its side has one.
func (m *match) withAI(names [2]string) [2]string {
	if ai := m.colour.Other(); m.level > 0 && m.record == nil && names[ai] == "" {
		if names[ai] = "DChess level " + strconv.Itoa(m.level); m.elo > 0 {
			names[ai] = "DChess " + strconv.Itoa(m.elo)
		}
	}
	return names
}

// namedSide is the side that the player's name goes to. With two players at
// one board it must not change sides with every move.
func (m *match) namedSide() chess.Colour {
	if m.fixedColour {
		return m.colour
	}
	return chess.White
}
