package service

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/opening"
	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/problem"
)

// OpeningsRequest asks for openings by name.
type OpeningsRequest struct {
	Search string `json:"search" validate:"max=200" want:"part of an opening's name, or a code such as B12"`
}

// Openings are those that a search found, main lines first.
type Openings struct {
	Openings []OpeningLine `json:"openings"`
	Notes
}

// OpeningLine is an opening, and the way to it from the usual start.
type OpeningLine struct {
	ECO   string `json:"eco"`
	Name  string `json:"name"`
	Moves string `json:"moves"`
	FEN   string `json:"fen"`

	game *game.Game
}

// maxOpenings is more than any one family has.
const maxOpenings = 500

// Openings finds openings by part of a name, or by a code.
func (s *Service) Openings(ctx context.Context, meter Meter, req *OpeningsRequest) (*Openings, error) {
	return run(ctx, s, meter, req, (*job).openings)
}

func (j *job) openings(ctx context.Context, req *OpeningsRequest) (*Openings, error) {
	found := opening.Search(req.Search)
	if len(found) > maxOpenings {
		j.Warn("%d openings fit, and these are the first %d. Send more of the name.", len(found), maxOpenings)
	}
	lines, err := j.playOpenings(ctx, found)
	return &Openings{Openings: lines}, err
}

// playOpenings plays through the first maxOpenings.
func (j *job) playOpenings(ctx context.Context, found []opening.Line) ([]OpeningLine, error) {
	lines := make([]OpeningLine, min(len(found), maxOpenings))
	if err := j.pay(ctx, costOfOpenings(len(lines))); err != nil {
		return nil, err
	}
	for i := range lines {
		g := game.New(chess.Start(chess.Standard))
		for san := range strings.FieldsSeq(found[i].Moves) {
			if _, err := g.PlayText(san); err != nil {
				return nil, err
			}
		}
		lines[i] = OpeningLine{found[i].ECO, found[i].Name, strings.ReplaceAll(found[i].Moves, " ", ","), g.Position().FEN(), g}
	}
	return lines, nil
}

// NewGameRequest asks for a new game, which may begin with an opening.
type NewGameRequest struct {
	PlayRequest
	Opening string `json:"opening" validate:"max=200" want:"part of an opening's name, or a code such as B12"`
}

func (j *job) newGameFromOpening(ctx context.Context, req *NewGameRequest) (*Game, error) {
	if strings.TrimSpace(req.Opening) == "" {
		return j.newGame(ctx, &req.PlayRequest)
	}
	if source, _ := req.startSource(); source != "" || j.token != nil || sideOr(req.Turn, chess.White) != chess.White {
		return nil, problem.InvalidRequest.New("opening", "An opening begins at the usual start, so it cannot go with fen, bitboard, pgn, number, token or turn=black. Send just one of them.")
	}
	line, err := j.chooseOpening(ctx, req.Opening)
	if err != nil {
		return nil, err
	}
	var moves strings.Builder
	for _, move := range nameLine(line.game.Start(), line.game.Moves()) {
		moves.WriteString(move.UCI + " ") // which is the same in every language
	}
	req.Moves = moves.String() + req.Moves
	answer, err := j.newGame(ctx, &req.PlayRequest)
	if err == nil {
		answer.Message = fmt.Sprintf("The opening is %s (%s). %s", line.Name, line.ECO, answer.Message)
	}
	return answer, err
}

// chooseOpening returns the fit that people play most. A whole name beats a part of one.
func (j *job) chooseOpening(ctx context.Context, search string) (*OpeningLine, error) {
	found := opening.Search(search)
	if exact := slices.DeleteFunc(slices.Clone(found), func(l opening.Line) bool { return !l.Exact }); len(exact) > 0 {
		found = exact
	}
	lines, err := j.playOpenings(ctx, found)
	if err != nil {
		return nil, err
	}
	var (
		best *OpeningLine
		most int64 = -1
	)
	for i := range lines {
		if stats := j.explorer().Look(lines[i].game.Position(), explorer.Filter{}); stats.Games() > most {
			best, most = &lines[i], stats.Games()
		}
	}
	if best == nil {
		return nil, problem.InvalidRequest.New("opening", "No opening has %s in its name, or as its code. Send a part that you are sure of, such as Najdorf or B90. /openings lists them.", plaintext.Quote(search))
	}
	return best, nil
}

// Text writes a line for each opening.
func (o *Openings) Text() string {
	var text strings.Builder
	text.WriteString(o.WarningLines())
	for _, line := range o.Openings {
		start := line.game.Start()
		fmt.Fprintf(&text, "%s %s: %s\n", line.ECO, line.Name, numbered(start, nameLine(start, line.game.Moves())...))
	}
	if len(o.Openings) == 0 {
		text.WriteString("No opening has that name or code.\n")
	}
	return text.String()
}
