package service

import "github.com/dchess/dchess/engine/chess"

// Links are the ways on from a game.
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

func (s *Service) links(m *match, state *State) Links {
	query := state.Query()
	links := Links{
		Game: s.link("/game", query), PGN: s.link("/game", query+"&format=pgn"),
		Review: s.link("/review", query), GIF: s.link("/game.gif", query), Play: s.link("/play", query),
	}

	// These carry the clock as it stands now, or thinking would be given back.
	other := *state
	if m.keeper != nil {
		other.setClock(m.keeper.Reading())
	}
	if m.undone() {
		other.show(m, m.Ply()+m.step())
		links.Redo = s.link("/game", other.Query())
	}
	if ply := m.Ply() - m.step(); ply >= 0 {
		other.Resign, other.Draw = "", false // undo takes these back too
		other.show(m, ply)
		links.Undo = s.link("/game", other.Query())
	}

	links.Image, links.PNG = s.pictureLinks(m.lastPlayed(), m.orientation())
	return links
}

func (s *Service) link(path, query string) string { return s.PublicURL + path + "?" + query }

// step is the half-moves from here to the player's nearest other turn.
func (m *match) step() int {
	if m.level == 0 || m.aiToMove() {
		return 1
	}
	return 2
}

// pictureLinks lead to the position after a move. They hold no more of the game,
// so they stay short enough for any chat and are shared between games.
func (s *Service) pictureLinks(last *played, orientation chess.Colour) (svg, png string) {
	var line []chess.Move
	if last.made() {
		line = []chess.Move{last.Move}
	}
	query := queryOf(&struct {
		BoardState
		Orientation string `json:"orientation"`
	}{boardState(&last.before, line), orientation.String()})
	return s.link("/board.svg", query), s.link("/board.png", query)
}
