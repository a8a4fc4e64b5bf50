package service

import (
	"bytes"
	"encoding/json"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
)

// Tags are a PGN's tags. As JSON they are one object, in the order of the file.
type Tags []pgn.Tag

// Get returns the value of a tag, or "".
func (tags Tags) Get(name string) string { return (&pgn.Record{Tags: tags}).Tag(name) }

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
func (m *match) asRecord() *pgn.Record {
	record, names := m.record, m.players()
	if record == nil {
		record = m.newRecord()
		// A bare list of moves may be anyone's game, whatever the default level.
		if m.levelGiven || m.reply.made() {
			names = m.withAI(names)
		}
	} else {
		m.reviseRecord()
	}
	for side, name := range names {
		if name != "" {
			record.SetTag(sideNames[side], name)
		}
	}
	return record
}

// reviseRecord drops the tags that were about another game, if the request has made this one differ.
func (m *match) reviseRecord() {
	outcome := m.Outcome()
	declared := outcome.Status == game.Resigned || outcome.Status == game.AgreedDraw || outcome.Status == game.Timeout
	if m.move.made() || m.Len() != m.plies || declared && string(outcome.Result) != m.record.Tag("Result") {
		m.record.MovesChanged()
		m.record.SetTag("Result", string(outcome.Result))
	}
}

// newRecord has no date, as the same request must get the same answer.
func (m *match) newRecord() *pgn.Record {
	record := &pgn.Record{Game: m.Game}
	record.SetTag("Event", "DChess game")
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
