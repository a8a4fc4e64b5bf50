package api

import (
	"github.com/dchess/dchess/api/internal/jsonw"
	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/engine/game"
)

// appendStateAndLinks writes the members "state" and "links".
func (x *exchange) appendStateAndLinks(dst []byte, outcome game.Outcome, last *played) []byte {
	m := &x.match
	var room [maxSettings]setting
	whole := state(room[:0]).game(m)

	present := whole.at(m, m.Ply(), m.clock.Clock).ending(outcome)
	dst = present.appendJSON(jsonw.Key(dst, "state"))
	x.scratch = present.appendQuery(x.scratch[:0])
	dst = append(jsonw.Key(dst, "links"), '{')
	dst = append(append(x.openLink(dst, "game", "/game?"), x.scratch...), '"')

	// These carry the clock as it stands now, or thinking would be given back.
	// Undo takes back a resignation too.
	if ply := m.Ply() - m.step(); ply >= 0 {
		dst = append(whole.at(m, ply, m.clockNow()).appendQuery(x.openLink(dst, "undo", "/game?")), '"')
	}
	if m.undone() {
		redo := whole.at(m, m.Ply()+m.step(), m.clockNow()).ending(outcome)
		dst = append(redo.appendQuery(x.openLink(dst, "redo", "/game?")), '"')
	}

	dst = append(append(x.openLink(dst, "pgn", "/game?"), x.scratch...), `&format=pgn"`...)
	dst = append(m.picture(room[:0], last).appendQuery(x.openLink(dst, "image", "/board.svg?")), '"')
	return append(append(x.openLink(dst, "play", "/play?"), x.scratch...), '"', '}')
}

func (x *exchange) openLink(dst []byte, name, path string) []byte {
	dst = append(jsonw.Key(dst, name), '"')
	return append(append(dst, x.PublicURL...), path...)
}

// step is the half-moves from here to the player's nearest other turn.
func (m *match) step() int {
	if m.level == 0 || m.aiToMove() {
		return 1
	}
	return 2
}

// picture is the state of the picture of the game. It holds only the last move,
// so the link stays short enough for any chat and is shared between games.
func (m *match) picture(s state, last *played) state {
	if last.made() {
		s = s.board(&last.before, m.Moves()[m.Ply()-1:])
	} else {
		s = s.board(m.Position(), nil)
	}
	return s.text(params.Orientation, m.orientation().String())
}
