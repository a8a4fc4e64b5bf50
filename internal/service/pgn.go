package service

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"time"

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
	m.setEventAndDate(m.record)
}

// newRecord has no date unless one was sent, as the same request must get the same answer.
func (m *match) newRecord() *pgn.Record {
	record := &pgn.Record{Game: m.Game}
	record.SetTag("Event", "DChess game")
	m.setEventAndDate(record)
	if m.seats.seal != nil {
		record.SetTag("GameId", m.seats.seal.ID)
	}
	if named := m.opening(); named.ECO != "" {
		record.SetTag("ECO", named.ECO)
		record.SetTag("Opening", named.Name)
	}
	if m.keeper != nil {
		clock := m.keeper.Clock()
		record.SetTag("TimeControl", clock.TimeControlTag())
		if clock.Delay > 0 {
			record.SetTag("TimeDelay", strconv.FormatFloat(clock.Delay.Seconds(), 'f', -1, 64))
		}
	}
	if m.Outcome().Status == game.Timeout {
		record.SetTag("Termination", "time forfeit")
	}
	return record
}

func (m *match) setEventAndDate(record *pgn.Record) {
	if m.event != "" {
		record.SetTag("Event", m.event)
	}
	if m.date != "" {
		record.SetTag("Date", pgnDate(m.date))
	}
}

// pgnDate writes a day as PGN does, or gives "" for what is none. It takes the
// year first, and the question marks of PGN for what is not known.
func pgnDate(text string) string {
	text = strings.NewReplacer("-", ".", "/", ".").Replace(text)
	for _, layout := range [...][2]string{
		{"2006.1.2", "2006.01.02"}, {"2006.1.??", "2006.01.??"}, {"2006.??.??", "2006.??.??"}, {"????.??.??", "????.??.??"},
	} {
		if day, err := time.Parse(layout[0], text); err == nil {
			return day.Format(layout[1])
		}
	}
	return ""
}
