package service

import (
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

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

// maxLink is the length above which a link that is for sharing takes a token. Chats allow little more.
const maxLink = 400

func (j *job) links(m *match, state *State) Links {
	query, short := state.Query(), ""
	shared := func(path string) string {
		if len(j.PublicURL)+len(path)+len("?")+len(query) <= maxLink {
			return j.link(path, query)
		}
		if short == "" {
			short = "token=" + j.gameToken(m, state)
		}
		return j.link(path, short)
	}
	links := Links{Review: shared("/review"), GIF: shared("/game.gif"), Play: shared("/play")}
	links.Game, links.PGN = j.linkGame(query)

	// These carry the clock as it stands now, or thinking would be given back.
	other := *state
	other.Offered = ""
	if m.keeper != nil {
		other.setClock(m.keeper.Reading())
	}
	if m.undone() {
		other.show(m, m.Ply()+m.step())
		links.Redo = j.link("/game", other.Query())
	}
	if ply := m.Ply() - m.step(); ply >= 0 {
		other.Resign, other.Draw = "", false     // undo takes these back too
		if other == *state && other.Ply == nil { // the usual case, which need not be written out again
			links.Undo = links.Game + "&ply=" + strconv.Itoa(ply)
		} else {
			other.show(m, ply)
			links.Undo = j.link("/game", other.Query())
		}
	}

	if m.Len() == 1 && !m.undone() { // a position and a move, which state has written out already
		links.Image, links.PNG = j.linkPictures(queryOf(&state.BoardState), m.orientation())
	} else {
		links.Image, links.PNG = j.pictureLinks(new(m.lastPlayed()), m.orientation())
	}
	return links
}

func (s *Service) link(path, query string) string { return s.PublicURL + path + "?" + query }

func (s *Service) linkGame(query string) (game, pgn string) {
	const asPGN = "&format=pgn"
	pgn = s.PublicURL + "/game?" + query + asPGN
	return strings.TrimSuffix(pgn, asPGN), pgn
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
func (s *Service) pictureLinks(last *played, orientation chess.Colour) (svg, png string) {
	var line []chess.Move
	if last.made() {
		line = []chess.Move{last.Move}
	}
	return s.linkPictures(queryOf(new(boardState(&last.before, line))), orientation)
}

func (s *Service) linkPictures(query string, orientation chess.Colour) (svg, png string) {
	facing := "&orientation="
	if query == "" {
		facing = facing[1:]
	}
	return s.PublicURL + "/board.svg?" + query + facing + orientation.String(), s.PublicURL + "/board.png?" + query + facing + orientation.String()
}
