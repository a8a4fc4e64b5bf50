package params

import (
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/puzzle"
	"github.com/dchess/dchess/engine/render"
	"github.com/dchess/dchess/engine/review"
	"github.com/dchess/dchess/internal/service"
)

// These make the service's requests out of values that have passed Check.

// optional returns a parameter that Check read as a number.
func optional[T ~int | ~int64 | ~uint8 | ~uint32](v *Values, n Name) service.Optional[T] {
	return service.Optional[T]{Value: T(v.numbers[n]), Given: v.Has(n)}
}

func (v *Values) number(n Name) int { return int(v.numbers[n]) }

func (v *Values) switchedOn(n Name) bool { return v.numbers[n] != 0 }

func (v *Values) switchedOff(n Name) bool { return v.Has(n) && !v.switchedOn(n) }

func (v *Values) game() service.GameRequest {
	req := service.GameRequest{
		FEN: v.texts[FEN], Bitboard: v.texts[Bitboard], PGN: v.texts[PGN], Game: v.number(Game), Variant: v.texts[Variant],
		Number: optional[int](v, Number), Turn: optional[chess.Colour](v, Turn),

		Moves: v.texts[Moves], Move: v.texts[Move], Language: v.texts[Language], Ply: optional[int](v, Ply),
		Resign: optional[chess.Colour](v, Resign), Draw: v.switchedOn(Draw),

		Name: v.texts[Player], Names: [2]string{v.texts[White], v.texts[Black]}, Colour: optional[chess.Colour](v, Colour),
		Level: optional[int](v, Level), Elo: v.number(Elo), Seed: optional[uint32](v, Seed),

		Clock: v.texts[Clock], ClockAt: optional[int64](v, ClockAt),
		LeftMS: [2]service.Optional[int64]{optional[int64](v, WhiteMS), optional[int64](v, BlackMS)},
	}
	if req.RandomColour = v.numbers[Colour] == eitherSide; req.RandomColour {
		req.Colour = service.Optional[chess.Colour]{}
	}
	return req
}

// PlayRequest is for the parameters of ForPlay.
func (v *Values) PlayRequest() *service.PlayRequest {
	return &service.PlayRequest{
		GameRequest: v.game(), OfferDraw: v.Has(Offer), Bitboards: v.switchedOff(Render), Style: render.Style(v.numbers[Style]),
		Orientation: optional[chess.Colour](v, Orientation),
	}
}

// MovesRequest is for the parameters of ForMoves.
func (v *Values) MovesRequest() (*service.MovesRequest, error) {
	req := &service.MovesRequest{GameRequest: v.game(), Replies: v.number(TreeDepth) > 1}
	if v.Has(Square) {
		if req.Square.Value, req.Square.Given = chess.ParseSquare(v.texts[Square]); !req.Square.Given {
			return nil, Refuse(Square, v.texts[Square])
		}
	}
	return req, nil
}

// AnalysisRequest is for the parameters of ForAnalysis.
func (v *Values) AnalysisRequest() *service.AnalysisRequest {
	return &service.AnalysisRequest{
		GameRequest: v.game(), Lines: v.number(Lines), Depth: v.number(Depth), Nodes: v.number(Nodes),
		Time: time.Duration(v.numbers[TimeMS]) * time.Millisecond,
	}
}

// CoachRequest is for the parameters of ForCoach.
func (v *Values) CoachRequest() *service.CoachRequest {
	return &service.CoachRequest{GameRequest: v.game(), Effort: review.Effort(v.numbers[Effort])}
}

// GamesRequest is for the parameters of ForGames.
func (v *Values) GamesRequest() *service.GamesRequest {
	return &service.GamesRequest{PGN: v.texts[PGN], Variant: v.texts[Variant], Language: v.texts[Language], First: v.number(Game)}
}

// PuzzleRequest is for the parameters of ForPuzzle.
func (v *Values) PuzzleRequest() (*service.PuzzleRequest, error) {
	req := &service.PuzzleRequest{
		FEN: v.texts[FEN], Variant: v.texts[Variant], Solution: v.texts[Solution],
		Seed: optional[uint32](v, Seed), Wish: puzzle.Wish{Rating: v.number(Elo), Theme: v.texts[Theme]},
		Move: v.texts[Move], Language: v.texts[Language], Style: render.Style(v.numbers[Style]),
	}
	if v.Has(Date) {
		day, err := time.Parse("2006-1-2", v.texts[Date])
		if err != nil {
			return nil, Refuse(Date, v.texts[Date])
		}
		req.Date = service.Some(day)
	}
	return req, nil
}
