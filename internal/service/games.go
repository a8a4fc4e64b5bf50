package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/internal/problem"
)

// maxListed keeps the answer to a file of tiny games no larger than a real file's.
const maxListed = 1000

// GamesRequest asks for the games of a PGN file.
type GamesRequest struct {
	PGN      string `json:"pgn" bind:"verbatim" want:"the text of a PGN"`
	First    *int   `json:"game" validate:"min=1,max=1000000" want:"the number of the first game to list, counting from 1"`
	Variant  string `json:"variant" want:"the name of a variant, such as chess960"`
	Language string `json:"language" want:"the code of a language, such as de"`
}

// Games lists the games of a file.
type Games struct {
	Games []ListedGame `json:"games"`
	Notes
}

// ListedGame is one of them: how to open it, or why it cannot be read.
type ListedGame struct {
	Game    int            `json:"game"`
	Tags    Tags           `json:"tags"`
	Plies   *int           `json:"plies,omitempty"`
	Opening Opening        `json:"opening,omitzero"`
	State   *State         `json:"state,omitempty"`
	Error   *problem.Error `json:"error,omitempty"`
	Notes
}

// Games reads a whole file, so that it need be sent only once.
func (s *Service) Games(ctx context.Context, meter Meter, req *GamesRequest) (*Games, error) {
	return run(ctx, s, meter, req, (*job).games)
}

func (j *job) games(ctx context.Context, req *GamesRequest) (*Games, error) {
	if req.PGN == "" {
		return nil, problem.InvalidRequest.New("pgn", "There are no games to list. Send a PGN file as pgn, or as the body of a POST.")
	}
	positions, err := j.positionReader(&GameRequest{Variant: req.Variant})
	if err != nil {
		return nil, err
	}
	file := pgn.Reader{Variant: positions.Variant, VariantGiven: positions.VariantGiven, Reread: j.payToReread}
	if file.Language, err = readLanguage(req.Language); err != nil {
		return nil, err
	}
	if err := j.pay(ctx, costOfIndexing(len(req.PGN))); err != nil {
		return nil, err
	}

	list, last := &Games{Games: []ListedGame{}}, 0
	for entry := range file.Games(req.PGN) {
		if refusal, ok := errors.AsType[*problem.Error](entry.Err); ok {
			return nil, refusal
		}
		if ctx.Err() != nil {
			return nil, notReadInTime()
		}
		if last = entry.Number; last < valueOr(req.First, 1) {
			continue
		}
		if len(list.Games) == maxListed {
			j.Warn("Only %d games are listed at a time. Set game=%d for the next.", maxListed, last)
			break
		}
		list.Games = append(list.Games, j.ListGame(entry))
	}
	if len(list.Games) == 0 {
		j.Warn("The last game of the file is number %d, so there are none to list from there.", last)
	}
	return list, nil
}

// payToReread charges for a PGN that makes sense only at a second reading, and
// stops that if the caller has gone.
func (j *job) payToReread(bytes int) error {
	const unit = 75 * Millisecond // a meter may round less than a token's worth down to nothing
	if j.request.Err() != nil {
		return notReadInTime()
	}
	if j.unpaid += CostOfReading(bytes); j.unpaid < unit {
		return nil
	}
	due := j.unpaid - j.unpaid%unit
	j.unpaid -= due
	return j.pay(j.request, due)
}

func notReadInTime() error {
	return problem.Busy.New("", "The PGN was not read in time. Send a part of it.")
}

// ListGame describes one game of a file.
func (s *Service) ListGame(entry pgn.Entry) ListedGame {
	listed := ListedGame{Game: entry.Number, Tags: append(Tags{}, entry.Tags...), Notes: Notes{Warnings: entry.Warnings}}
	if entry.Err != nil {
		listed.Error = pgnProblem(entry.Err)
		listed.Error.Locate(s.PublicURL)
		return listed
	}
	m := recordedMatch(entry.Record)
	listed.Plies, listed.Opening, listed.State = new(m.Len()), m.opening(), new(m.state(m.Outcome()))
	players := m.players()
	listed.State.White, listed.State.Black = clip(players[chess.White]), clip(players[chess.Black])
	return listed
}

// recordedMatch is a game from a file, with no AI in it.
func recordedMatch(record *pgn.Record) *match {
	return &match{Game: record.Game, record: record, plies: record.Game.Len()}
}

// Title says who played the game and how it ended.
func (g *ListedGame) Title() string {
	return fmt.Sprintf("%d. %s - %s, %s", g.Game, cmp.Or(g.Tags.Get("White"), "?"), cmp.Or(g.Tags.Get("Black"), "?"), cmp.Or(g.Tags.Get("Result"), "*"))
}

// Text writes a line for each game, and its warnings under it.
func (l *Games) Text() string {
	var text strings.Builder
	text.WriteString(l.WarningLines())
	for _, g := range l.Games {
		if g.Error != nil {
			fmt.Fprintf(&text, "%s: cannot be read. %s\n", g.Title(), g.Error.Detail)
		} else {
			fmt.Fprintln(&text, strings.TrimSpace(fmt.Sprintf("%s, %d half-moves. %s", g.Title(), *g.Plies, g.Opening.Name)))
		}
		text.WriteString(g.WarningLines())
	}
	return text.String()
}
