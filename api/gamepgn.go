package api

import (
	"cmp"
	"strconv"

	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/opening"
	"github.com/dchess/dchess/engine/pgn"
)

// dropUndone makes the game end at the ply shown.
func (m *match) dropUndone() {
	if m.undone() {
		m.Truncate()
	}
}

func (x *exchange) succeedWithPGN() error {
	x.body = x.asRecord().Append(x.body)
	x.w.Header().Set("Content-Disposition", `inline; filename="game.pgn"`)
	return x.succeedWithFile(typePGN)
}

// asRecord returns the PGN that came in, or else one with tags of our own.
// They hold no date, as the same request must get the same answer.
func (x *exchange) asRecord() *pgn.Record {
	m := &x.match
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
	if m.level > 0 && (x.params.Has(params.Level) || m.reply.made()) {
		record.SetTag(sideName(m.colour.Other()), "DChess level "+strconv.Itoa(m.level))
	}
	if named, ok := opening.Find(m.Position(), m.Hashes()); ok {
		record.SetTag("ECO", named.ECO)
		record.SetTag("Opening", named.Name)
	}
	if m.clock.timed {
		record.SetTag("TimeControl", m.clock.String())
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
