package service

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// Links are the ways on from a game. None holds anything that JSON would escape.
type Links struct {
	Game   string `json:"game"`
	Undo   string `json:"undo,omitempty"`
	Redo   string `json:"redo,omitempty"`
	PGN    string `json:"pgn"`
	Image  string `json:"image"`
	PNG    string `json:"png"`
	GIF    string `json:"gif"`
	Review string `json:"review"`
	Play   string `json:"play"`
}

func (s *Service) links(t *texts, m *match, state *State, last *played) Links {
	const asPGN = "&format=pgn"
	var links Links
	links.PGN = t.keep(append(state.appendQuery(s.link(t, "/game?")), asPGN...))
	links.Game = links.PGN[:len(links.PGN)-len(asPGN)]
	query := queryOf(links.Game)
	links.Review = t.keep(append(s.link(t, "/review?"), query...))
	links.GIF = t.keep(append(s.link(t, "/game.gif?"), query...))
	links.Play = t.keep(append(s.link(t, "/play?"), query...))

	// These carry the clock as it stands now, or thinking would be given back.
	other := *state
	if m.keeper != nil {
		other.setClock(m.keeper.Reading())
	}
	if m.undone() {
		other.show(m, m.Ply()+m.step())
		links.Redo = t.keep(other.appendQuery(s.link(t, "/game?")))
	}
	if ply := m.Ply() - m.step(); ply >= 0 {
		other.Resign, other.Draw = "", false // undo takes these back too
		other.show(m, ply)
		links.Undo = t.keep(other.appendQuery(s.link(t, "/game?")))
	}

	links.Image, links.PNG = s.pictureLinks(t, last, m.orientation())
	return links
}

func queryOf(link string) string { return link[strings.IndexByte(link, '?')+1:] }

// link begins a link in t's draft.
func (s *Service) link(t *texts, path string) []byte {
	return append(append(t.draft, s.PublicURL...), path...)
}

// step is the half-moves from here to the player's nearest other turn.
func (m *match) step() int {
	if m.level == 0 || m.aiToMove() {
		return 1
	}
	return 2
}

// pictureLinks lead to the position after a move. They hold no more of the game,
// so they stay short enough for any chat and are shared between games.
func (s *Service) pictureLinks(t *texts, last *played, orientation chess.Colour) (svg, png string) {
	var line []chess.Move
	if last.made() {
		line = []chess.Move{last.Move}
	}
	var room [MaxSettings]Setting
	board := boardState(t, &last.before, line)
	settings := appendText(board.appendBoard(room[:0]), "orientation", orientation.String())
	svg = t.keep(appendQuery(s.link(t, "/board.svg?"), settings))
	return svg, t.keep(append(s.link(t, "/board.png?"), queryOf(svg)...))
}
