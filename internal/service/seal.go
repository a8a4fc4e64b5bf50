package service

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/token"
)

// Sealed is in the answer if the server vouches for the game or puzzle.
type Sealed struct {
	ID string `json:"id"`
	// Seat is the caller's side, if their seat has one.
	Seat string `json:"seat,omitempty"`
	// Start is the position that was given to start from, if one was.
	Start string `json:"start,omitempty"`
	// State is a game's in the clear, but for the seed, which would let the AI's replies be rehearsed.
	State *State `json:"state,omitempty"`
}

// TokenState is the state of a sealed game or puzzle.
type TokenState struct {
	Token string `json:"token"`
}

// Query returns the state as the query of a link.
func (s *TokenState) Query() string { return "token=" + s.Token }

// A parameter that is in neither of these sets is refused beside a seal, and so
// is any that is added later, until someone has thought about it.
var (
	// harmless are those that only look at a game, and the three that act for a seat.
	harmless = setOf(`token sealed seat move offer resign language render style orientation
		square depth lines nodes time_ms only effort ratings speeds size coordinates light dark arrows highlight delay`)
	// terms may also come with the request that starts one.
	terms = setOf(`variant number fen bitboard turn name white black colour level elo seed clock auto_draw event date theme solution`)
)

func setOf(names string) map[string]bool {
	set := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		set[name] = true
	}
	return set
}

// guardSeal refuses whatever would rewrite a sealed game, or give away a sealed puzzle.
func (j *job) guardSeal(req tokenRequest) error {
	j.Uncacheable = true
	for p, value := range params.Fields(req) {
		if !value.IsZero() && !harmless[p.Name] {
			return problem.Sealed.New(p.Name, "This game is sealed, so it cannot take %s: only move, offer, resign and seat change it. "+
				"To study it freely, send an answer's sealed.state in place of the token.", p.Name)
		}
	}
	switch req.(type) {
	case *PuzzleRequest, *PictureRequest, *GIFRequest, *MovesRequest:
	default:
		if j.token.Puzzle {
			return problem.Sealed.New("token", "This is a sealed puzzle, so it cannot be played out or analysed. Send it to be solved as a puzzle.")
		}
	}
	return nil
}

// startSeal seals a new game or puzzle.
func (j *job) startSeal(req tokenRequest) error {
	if !j.Keys.CanSeal() {
		return problem.InvalidRequest.New("sealed", "This server cannot seal, as it was started without --secret. Leave out sealed to play on trust.")
	}
	for p, value := range params.Fields(req) {
		if !value.IsZero() && (p.Name == "token" || !harmless[p.Name] && !terms[p.Name]) {
			return problem.Sealed.New(p.Name, "A sealed game cannot start with %s, as the server vouches only for what it saw played. "+
				"Leave it out. To start from a position, send fen.", p.Name)
		}
	}
	j.seal, j.Uncacheable = token.NewSeal(), true
	return nil
}

// checkTerms keeps a new sealed game from naming its players falsely.
func (m *match) checkTerms() error {
	if ai := m.colour.Other(); m.level > 0 && m.names[ai] != "" {
		return problem.Sealed.New(ai.String(), "The AI plays %s, and in a sealed game it goes by its own name. Leave out %s, or send level=0 for two people.", ai.Title(), ai)
	}
	if m.level == 0 { // either of them may be the caller from now on
		m.names, m.name = m.players(), ""
	}
	return nil
}

// seating says who may act in a sealed game. In any other its seal is nil, and anyone may.
type seating struct {
	seal *token.Seal
	// people are the sides that people play, in the order in which seats take them.
	people []chess.Colour
	hash   int64 // of the caller's seat, or 0
}

var sidesInTurn = []chess.Colour{chess.White, chess.Black, chess.White}

func newSeating(seal *token.Seal, seat string, first chess.Colour, twoPeople bool) seating {
	s := seating{seal: seal, people: sidesInTurn[first:][:2]}
	if !twoPeople {
		s.people = s.people[:1]
	}
	if seat != "" {
		s.hash = seal.HashSeat(seat)
	}
	return s
}

// side returns the side that the caller's seat has, if it has one.
func (s *seating) side() (side chess.Colour, seated bool) {
	for _, side := range s.people {
		if s.hash != 0 && s.seal.Seats[side] == s.hash {
			return side, true
		}
	}
	return side, false
}

// takeFreeSide seats a caller who is new. It is not for a game that is over, or anyone could take the winner's place.
func (s *seating) takeFreeSide() {
	for _, side := range s.people {
		if _, seated := s.side(); !seated && s.seal.Seats[side] == 0 {
			s.seal.Seats[side] = s.hash
		}
	}
}

// authorise refuses the parameter unless the caller may act for that side.
func (s *seating) authorise(field string, side chess.Colour) error {
	if s.seal == nil {
		return nil
	}
	alone := len(s.people) == 1
	switch own, seated := s.side(); {
	case alone && side != s.people[0]:
		return problem.Sealed.New(field, "The AI plays %s, and in a sealed game nobody can act for it. You play %s.", side.Title(), side.Other().Title())
	case seated && own == side, alone && s.seal.Seats[side] == 0:
		return nil
	case seated && field == "move":
		return problem.WrongSeat.New("seat", "Your seat plays %s, and it is %s's turn. Wait for their move.", own.Title(), side.Title())
	case seated:
		return problem.WrongSeat.New("seat", "Your seat plays %s, so it cannot act for %s.", own.Title(), side.Title())
	case s.hash == 0:
		return problem.WrongSeat.New("seat", "In this sealed game %s needs a seat: a secret of the player's own, such as a random string. Send the same seat every time.", field)
	}
	return problem.WrongSeat.New("seat", "That seat has no side in this game, so it can only look. Send the seat that you played with before.")
}

func (s *seating) describe() *Sealed {
	sealed := &Sealed{ID: s.seal.ID}
	if side, seated := s.side(); seated {
		sealed.Seat = side.String()
	}
	return sealed
}

// sealGame puts a token in place of a game's state and links.
func (j *job) sealGame(g *Game, m *match) {
	if j.token != nil {
		g.state.Language = j.token.Language // the request's was only for its own move
	}
	state := &TokenState{j.gameToken(m, &g.state)}
	g.State, g.Sealed, g.state.Seed = state, m.seats.describe(), nil
	g.Sealed.State, g.Sealed.Start = &g.state, g.state.FEN

	query := state.Query()
	g.Links = Links{Review: j.link("/review", query), GIF: j.link("/game.gif", query), Play: j.link("/play", query)}
	g.Links.Game, g.Links.PGN = j.linkGame(query)
	g.Links.Image, g.Links.PNG = j.linkPictures(query, m.orientation())
}

// IsSealed reports whether text is a token that this server sealed.
func (s *Service) IsSealed(text string) bool {
	c, err := s.Keys.Read(text)
	return err == nil && c.Seal != nil
}
