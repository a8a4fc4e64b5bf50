package service

import (
	"cmp"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/token"
)

// TokenParams are part of every request that takes a game or a puzzle.
type TokenParams struct {
	Token string `json:"token"`
	// Seat has no rules to break, as a refusal would repeat it.
	Seat string `json:"seat"`
}

func (p *TokenParams) tokenParams() *TokenParams { return p }

// A tokenRequest is a request that can take its game or puzzle from a token.
type tokenRequest interface {
	tokenParams() *TokenParams
	// unpack fills in the parameters that were not sent.
	unpack(*token.Contents) error
	// asksForSeal reports whether it has sealed=true.
	asksForSeal() bool
}

// openToken comes before validation, as anyone can put anything in an open token.
func (j *job) openToken(req tokenRequest) (err error) {
	sent := req.tokenParams()
	if sent.Token != "" {
		if j.token, err = j.Keys.Read(sent.Token); err != nil {
			return problem.InvalidToken.Wrap("token", err)
		}
		j.seal = j.token.Seal
	}
	switch {
	case j.seal != nil:
		err = j.guardSeal(req)
	case req.asksForSeal():
		err = j.startSeal(req)
	case sent.Seat != "":
		j.Warn("Ignored seat, which only a sealed game has. Start one with sealed=true.")
	}
	if err != nil || j.token == nil {
		return err
	}
	return req.unpack(j.token)
}

func (*GameRequest) asksForSeal() bool { return false }

// unpack leaves the start and the moves to gameIn. As with a link, what was sent beats what is stored.
func (req *GameRequest) unpack(c *token.Contents) error {
	if source, _ := req.startSource(); source != "" || req.Variant != "" || req.Turn != "" {
		field := cmp.Or(source, "turn")
		if source == "" && req.Variant != "" {
			field = "variant"
		}
		return problem.InvalidRequest.New(field, "token and %s both say where the game starts. Send just one of them.", field)
	}
	if c.Seal != nil && isDeclared(c) {
		req.Resign = "" // the game has its ending
	}
	for _, text := range [...]struct {
		sent   *string
		stored string
	}{
		{&req.Language, c.Language}, {&req.Name, c.Name}, {&req.White, c.White}, {&req.Black, c.Black}, {&req.Colour, c.Colour},
		{&req.Clock, c.Clock}, {&req.Resign, c.Resign}, {&req.Offered, c.Offered}, {&req.Event, c.Event}, {&req.Date, c.Date},
	} {
		*text.sent = cmp.Or(*text.sent, text.stored)
	}
	req.Seed, req.Draw = cmp.Or(req.Seed, &c.Seed), req.Draw || c.Draw
	switch {
	case req.Level != nil, req.Elo != nil && c.Level > 0:
	case c.Elo > 0 && !c.Puzzle: // whose rating is no opponent's
		req.Elo = new(int(c.Elo))
	default:
		req.Level = new(int(c.Level))
	}
	if c.Clock != "" {
		req.WhiteMS, req.BlackMS = cmp.Or(req.WhiteMS, &c.WhiteMS), cmp.Or(req.BlackMS, &c.BlackMS)
	}
	if req.ClockAt == nil && c.ClockAt != 0 {
		req.ClockAt = &c.ClockAt
	}
	if req.Ply == nil && req.Moves == "" && c.Ahead > 0 && !c.Puzzle { // moves go on from the true end
		req.Ply = new(len(c.Moves) - int(c.Ahead))
	}
	if req.AutoDraw == nil && c.ClaimDraws {
		req.AutoDraw = new(false)
	}
	return nil
}

func isDeclared(c *token.Contents) bool { return c.Resign != "" || c.Draw }

// endedByToken reports whether the request's resign or draw is one that its token had stored.
func (j *job) endedByToken() bool { return j.token != nil && isDeclared(j.token) }

// gameIn returns a token's game. Of a puzzle it leaves out the solution.
func gameIn(c *token.Contents) *game.Game {
	if c.Puzzle {
		c.Game.Seek(len(c.Moves) - int(c.Ahead))
		c.Game.Truncate()
	}
	return c.Game
}

// gameToken packs the game that has this state.
func (j *job) gameToken(m *match, s *State) string {
	line := m.Line()
	return j.pack(&token.Contents{
		Start: *m.Start(), Moves: line, Ahead: int64(len(line) - m.Ply()), Seal: j.seal,
		Language: s.Language, Name: s.Name, White: s.White, Black: s.Black, Colour: s.Colour,
		Level: int64(s.Level), Elo: int64(s.Elo), Seed: m.seed,
		Clock: s.Clock, WhiteMS: valueOr(s.WhiteMS, 0), BlackMS: valueOr(s.BlackMS, 0), ClockAt: s.ClockAt,
		Resign: s.Resign, Draw: s.Draw, Offered: s.Offered, ClaimDraws: m.ClaimDraws, Event: s.Event, Date: s.Date,
	})
}

func (s *Service) pack(c *token.Contents) string {
	var room [512]byte
	return string(s.Keys.Append(room[:0], c))
}
