package token

import (
	"cmp"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// fields visits the fields of a payload in their order, to write or to read
// them. The moves follow. variant and fen are empty where they are the usual ones.
func (c *Contents) fields(s *stream, variant, fen *string, plies *int64) {
	s.flags(&c.Puzzle, &c.Draw, &c.ClaimDraws)
	s.texts(variant, fen, &c.Language, &c.Name, &c.White, &c.Black, &c.Colour, &c.Clock, &c.Resign, &c.Offered, &c.Event, &c.Date)
	s.numbers(plies, &c.Ahead, &c.Level, &c.Elo, &c.Seed, &c.WhiteMS, &c.BlackMS, &c.ClockAt)
	if seal := c.Seal; seal != nil {
		s.flags(&seal.Posed)
		s.texts(&seal.ID)
		s.numbers(&seal.Seats[chess.White], &seal.Seats[chess.Black], &seal.WrongTries)
	}
}

// A start of Chess960 is stored as its back rank alone.
const rankLength = 8

func shuffledFEN(rank string) string {
	return rank + "/pppppppp/8/8/8/8/PPPPPPPP/" + strings.ToUpper(rank) + " w KQkq - 0 1"
}

func (c *Contents) appendPayload(dst []byte) []byte {
	var variant, fen string
	if v := c.Start.Variant(); v != chess.Standard {
		variant = v.String()
	}
	if c.Start != chess.Start(c.Start.Variant()) {
		if fen = c.Start.FEN(); fen == shuffledFEN(fen[:rankLength]) {
			fen = fen[:rankLength]
		}
	}
	s, plies, position := stream{data: dst}, int64(len(c.Moves)), c.Start
	c.fields(&s, &variant, &fen, &plies)
	for _, m := range c.Moves {
		s.writeMove(&position, m)
		position.Play(m)
	}
	return s.flush()
}

func readPayload(payload []byte, seal *Seal) (*Contents, error) {
	var variant, fen string
	var plies int64
	c, s := &Contents{Seal: seal, Start: chess.Start(chess.Standard)}, stream{data: payload, reading: true}
	c.fields(&s, &variant, &fen, &plies)
	if len(fen) == rankLength {
		fen = shuffledFEN(fen)
	}
	if variant != "" || fen != "" {
		v, err := chess.ParseVariant(cmp.Or(variant, chess.Standard.String()))
		if c.Start = chess.Start(v); err == nil && fen != "" {
			c.Start, err = chess.ParseFEN(fen, v)
		}
		s.failed = s.failed || err != nil
	}
	if s.failed || plies > game.MaxPlies || c.Ahead > plies {
		return nil, ErrDamaged
	}
	const moveAndReply = 2
	c.Moves, c.Game = make([]chess.Move, plies), game.New(c.Start)
	c.Game.Grow(len(c.Moves) + moveAndReply)
	for i := range c.Moves {
		if c.Moves[i] = s.readMove(c.Game.Position()); s.failed || c.Game.Play(c.Moves[i]) != nil {
			return nil, ErrDamaged
		}
	}
	return c, nil
}
