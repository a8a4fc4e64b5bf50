package service

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/internal/problem"
)

// readStart makes the game that the request's moves go on from.
func (j *job) readStart(m *match, req *GameRequest) error {
	if req.Token != "" {
		m.Game = gameIn(j.token)
		return nil
	}
	reader, err := j.positionReader(req)
	if err != nil {
		return err
	}
	source, err := req.startSource()
	if err != nil {
		return err
	}
	if req.Game != nil && req.PGN == "" {
		j.Warn("Ignored game, which picks one of the games in pgn.")
	}

	var start chess.Position
	var warnings []string
	switch {
	case req.PGN != "":
		return j.readPGN(m, req, reader)
	case req.FEN != "":
		start, warnings, err = reader.FEN(req.FEN)
	case req.Bitboard != "":
		start, warnings, err = reader.Hex(req.Bitboard)
	default:
		start, _ = m.openingPosition(req, reader.Variant).WithTurn(reader.Turn) // nobody starts in check
	}
	if refusal, ok := errors.AsType[*problem.Error](err); ok {
		return refusal
	}
	if j.addStartWarnings(warnings); err != nil {
		return positionProblem(source, err)
	}
	m.Game = game.New(start)
	return nil
}

func (j *job) positionReader(req *GameRequest) (reader chess.PositionReader, err error) {
	reader.Turn, reader.TurnGiven = chess.ParseColour(req.Turn)
	if reader.VariantGiven = req.Variant != ""; reader.VariantGiven {
		if reader.Variant, err = chess.ParseVariant(req.Variant); err != nil {
			return reader, problem.InvalidRequest.Wrap("variant", err)
		}
	}
	if req.Number != nil && !reader.Variant.Shuffled() {
		if reader.VariantGiven {
			return reader, problem.InvalidRequest.New("number", "number picks a Chess960 start, but the variant is %s. Leave it out, or send variant=chess960.", reader.Variant)
		}
		reader.Variant, reader.VariantGiven = chess.Chess960, true
		j.Warn("number picks a Chess960 start, so the variant is taken to be chess960.")
	}
	return reader, nil
}

// startSource names the one parameter that says where the game begins, if any does.
func (req *GameRequest) startSource() (source string, err error) {
	for _, s := range [...]struct {
		name  string
		given bool
	}{{"fen", req.FEN != ""}, {"bitboard", req.Bitboard != ""}, {"pgn", req.PGN != ""}, {"number", req.Number != nil}} {
		if s.given && source != "" {
			return "", problem.InvalidRequest.New(s.name, "%s and %s both say where the game starts. Send just one of them.", source, s.name)
		} else if s.given {
			source = s.name
		}
	}
	return source, nil
}

// openingPosition sets out the pieces for a game that names no position.
func (m *match) openingPosition(req *GameRequest, variant chess.Variant) *chess.Position {
	start := chess.Start(variant)
	switch {
	case req.Number != nil:
		start = chess.Start960(*req.Number)
	case m.fresh && variant.Shuffled() && req.Moves == "":
		start = chess.Start960(pickBySeed(m.seed, chess.Chess960Starts))
	}
	return &start
}

// pickBySeed picks one of so many, so that one seed is one game.
func pickBySeed(seed int64, choices int) int {
	return int(rand.NewPCG(uint64(seed), uint64(choices)).Uint64() % uint64(choices))
}

func (j *job) readPGN(m *match, req *GameRequest, reader chess.PositionReader) error {
	file := pgn.Reader{
		Game: valueOr(req.Game, 0), Variant: reader.Variant, VariantGiven: reader.VariantGiven, Language: m.language, Reread: j.payToReread,
		Ply: valueOr(req.Ply, 0), PlyGiven: req.Ply != nil && req.Moves == "", // moves go on from the true end
	}
	record, warnings, err := file.Read(req.PGN)
	if err == nil && req.Game == nil && record.More > 0 {
		warnings[0] += " Set game=2 for the next."
	}
	if refusal, ok := errors.AsType[*problem.Error](err); ok {
		return refusal
	}
	if j.addStartWarnings(warnings); err != nil {
		return pgnProblem(err)
	}
	if opener := record.Game.Start().Turn(); reader.TurnGiven && reader.Turn != opener {
		return problem.InvalidRequest.New("turn", "turn is the side to move at the start of the game, and in this PGN that is %s. Leave turn out.", opener.Title())
	}
	m.Game, m.record, m.plies = record.Game, record, record.Game.Len()
	return nil
}

// addStartWarnings names the parameter that the engine can only hint at.
func (j *job) addStartWarnings(warnings []string) {
	for _, warning := range warnings {
		j.AddWarnings(strings.Replace(warning, "This may be a start from Chess960.", "If this is Chess960, set variant=chess960.", 1))
	}
}
