package api

import (
	"strings"

	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/api/internal/problem"
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
)

// starts are the parameters that each say where a game begins.
const starts params.Set = 1<<params.FEN | 1<<params.Bitboard | 1<<params.PGN | 1<<params.Number

// readStart makes the game that the request's moves go on from.
func (x *exchange) readStart() error {
	p := &x.params
	reader, err := x.positionReader()
	if err != nil {
		return err
	}
	source, given, err := x.startSource()
	if err != nil {
		return err
	}
	if p.Has(params.Game) && !p.Has(params.PGN) {
		p.Warn("Ignored game, which picks one of the games in pgn.")
	}

	var start chess.Position
	var warnings []string
	switch {
	case !given || source == params.Number:
		start, err = x.openingPosition(reader)
	case source == params.PGN:
		return x.readPGN(reader)
	case source == params.FEN:
		start, warnings, err = reader.FEN(p.Text(source))
	default:
		start, warnings, err = reader.Hex(p.Text(source))
	}
	if err != nil {
		return positionProblem(source, err)
	}
	p.AddWarnings(warnings...)
	x.match.Game = game.New(start)
	return nil
}

func (x *exchange) positionReader() (reader chess.PositionReader, err error) {
	p := &x.params
	reader.Turn, reader.TurnGiven = p.Side(params.Turn)
	if reader.VariantGiven = p.Has(params.Variant); reader.VariantGiven {
		if reader.Variant, err = chess.ParseVariant(p.Text(params.Variant)); err != nil {
			return reader, problem.InvalidRequest.New("variant", "%s", err)
		}
	}
	if p.Has(params.Number) && reader.Variant != chess.Chess960 {
		if reader.VariantGiven {
			return reader, problem.InvalidRequest.New("number", "number picks a Chess960 start, but the variant is %s. Leave it out, or send variant=chess960.", reader.Variant)
		}
		reader.Variant, reader.VariantGiven = chess.Chess960, true
		p.Warn("number picks a Chess960 start, so the variant is taken to be chess960.")
	}
	return reader, nil
}

// startSource returns the one parameter that says where the game begins, if any does.
func (x *exchange) startSource() (source params.Name, given bool, err error) {
	for n := range starts.All {
		if !x.params.Has(n) {
			continue
		}
		if given {
			return n, true, problem.InvalidRequest.New(n.String(),
				"%s and %s both say where the game starts. Send just one of them.", source, n)
		}
		source, given = n, true
	}
	return source, given, nil
}

// openingPosition sets out the pieces for a game that names no position.
func (x *exchange) openingPosition(reader chess.PositionReader) (chess.Position, error) {
	start := chess.Start(reader.Variant)
	switch {
	case x.params.Has(params.Number):
		start = chess.Start960(x.params.Int(params.Number))
	case x.match.fresh && reader.Variant == chess.Chess960 && !x.params.Has(params.Moves):
		start = chess.Start960(drawStart(x.match.seed))
	}
	if reader.Turn == chess.White {
		return start, nil
	}
	// A bitboard that stops before its counters leaves the turn open.
	const wordsWithoutTurn = 13
	words := strings.Split(start.Hex(), "-")[:wordsWithoutTurn]
	start, _, err := reader.Hex(strings.Join(words, "-"))
	return start, err
}

func (x *exchange) readPGN(reader chess.PositionReader) error {
	p := &x.params
	file := pgn.Reader{Game: p.Int(params.Game), Variant: reader.Variant, VariantGiven: reader.VariantGiven}
	record, warnings, err := file.Read(p.Text(params.PGN))
	if err != nil {
		return pgnProblem(err)
	}
	if opener := record.Game.Start().Turn(); reader.TurnGiven && reader.Turn != opener {
		return problem.InvalidRequest.New("turn", "turn is the side to move at the start of the game, and in this PGN that is %s. Leave turn out.", sideName(opener))
	}
	p.AddWarnings(warnings...)
	x.match.Game, x.match.record, x.match.plies = record.Game, record, record.Game.Len()
	return nil
}
