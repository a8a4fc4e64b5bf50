package service

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strconv"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
)

// Tags are a PGN's tags. As JSON they are one object, in the order of the file.
type Tags []pgn.Tag

// MarshalJSON writes that object.
func (tags Tags) MarshalJSON() ([]byte, error) {
	object := bytes.NewBufferString("{")
	encoder := json.NewEncoder(object)
	encoder.SetEscapeHTML(false)
	put := func(text string, then byte) {
		_ = encoder.Encode(text)              // a string cannot fail
		object.Bytes()[object.Len()-1] = then // in place of the newline
	}
	for _, tag := range tags {
		put(tag.Name, ':')
		put(tag.Value, ',')
	}
	return append(bytes.TrimSuffix(object.Bytes(), []byte(",")), '}'), nil
}

// AppendPGN appends the game up to the ply shown.
func (g *Game) AppendPGN(dst []byte) []byte {
	if g.match.undone() {
		g.match.Truncate()
	}
	return g.match.asRecord().Append(dst)
}

// asRecord returns the PGN that came in, or else one with tags of our own.
// They hold no date, as the same request must get the same answer.
func (m *match) asRecord() *pgn.Record {
	if m.record != nil {
		if m.move.made() || m.Len() != m.plies {
			m.record.SetTag("Result", string(game.Undecided)) // it was another game's
		}
		return m.record
	}
	record := &pgn.Record{Game: m.Game}
	record.SetTag("Event", "DChess game")
	record.SetTag(sideName(m.namedSide()), cmp.Or(m.name, "?"))
	// A bare list of moves may be anyone's game, whatever the default level.
	if m.level > 0 && (m.levelGiven || m.reply.made()) {
		record.SetTag(sideName(m.colour.Other()), "DChess level "+strconv.Itoa(m.level))
	}
	if named := m.opening(); named.ECO != "" {
		record.SetTag("ECO", named.ECO)
		record.SetTag("Opening", named.Name)
	}
	if m.keeper != nil {
		clock := m.keeper.Clock()
		record.SetTag("TimeControl", clock.String())
	}
	if m.Outcome().Status == game.Timeout {
		record.SetTag("Termination", "time forfeit")
	}
	return record
}

// namedSide is the side that the player's name goes to. With two players at
// one board it must not change sides with every move.
func (m *match) namedSide() chess.Colour {
	if m.seated {
		return m.colour
	}
	return chess.White
}
