package service

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/puzzle"
	"github.com/dchess/dchess/engine/render"
	"github.com/dchess/dchess/internal/problem"
)

// PuzzleRequest picks a puzzle or gives one, and may try a move in it.
type PuzzleRequest struct {
	TokenParams
	// Sealed asks for a puzzle that hides its solution and counts the tries.
	Sealed bool `json:"sealed"`

	// These give a puzzle of one's own, or bring one back.
	FEN      string `json:"fen" want:"a position in FEN"`
	Variant  string `json:"variant" want:"the name of a variant, such as chess960"`
	Solution string `json:"solution" bind:"list" want:"the moves that solve the puzzle, such as \"Nc7+,Kd7,Nxa8\""`

	// Without them, these pick one. With neither Date nor Seed it is today's.
	Date  string `json:"date" validate:"datetime=2006-1-2" want:"a day such as 2027-03-01"`
	Seed  *int64 `json:"seed" validate:"min=0,max=4294967295"`
	Elo   *int   `json:"elo" validate:"min=600,max=2600" want:"a rating from 600 to 2600"`
	Theme string `json:"theme" want:"the name of a theme, such as fork"`

	Move     string `json:"move" want:"one move, such as \"e4\""`
	Language string `json:"language" want:"the code of a language, such as de"`
	Style    string `json:"style" validate:"oneofci=unicode ascii ansi"`
}

// Puzzle is a puzzle as it stands after the request's move.
type Puzzle struct {
	FEN    string   `json:"fen"`
	Board  string   `json:"board"`
	Turn   string   `json:"turn"`
	Rating int      `json:"rating"`
	Themes []string `json:"themes"`
	// AllThemes is apart because the release's specification has a closed list of what Themes may hold.
	AllThemes []string       `json:"all_themes"`
	Outcome   puzzle.Outcome `json:"outcome"`
	Message   string         `json:"message"`
	Notes
	Move            *Move           `json:"move,omitempty"`
	Reply           *Move           `json:"reply,omitempty"`
	Refutation      []MoveName      `json:"refutation,omitempty"`
	LegalMoves      json.RawMessage `json:"legal_moves"`
	AvailableThemes []string        `json:"available_themes"`
	Sealed          *Sealed         `json:"sealed,omitempty"`
	WrongTries      *int64          `json:"wrong_tries,omitempty"`
	State           Query           `json:"state"`
	Links           PuzzleLinks     `json:"links"`
	// Token is the one in the links.
	Token TokenState `json:"-"`
}

// PuzzleLinks are the ways on from a puzzle.
type PuzzleLinks struct {
	Puzzle string `json:"puzzle"`
	Image  string `json:"image"`
	PNG    string `json:"png"`
	Play   string `json:"play"`
}

// Puzzle sets a puzzle, and judges a move in it.
func (s *Service) Puzzle(ctx context.Context, meter Meter, req *PuzzleRequest) (*Puzzle, error) {
	return run(ctx, s, meter, req, (*job).puzzle)
}

func (j *job) puzzle(ctx context.Context, req *PuzzleRequest) (*Puzzle, error) {
	language, err := readLanguage(req.Language)
	if err != nil {
		return nil, err
	}
	var set puzzle.Puzzle
	if req.FEN != "" || req.Solution != "" {
		set, err = j.givenPuzzle(ctx, req)
	} else {
		set, err = j.pickPuzzle(req)
	}
	if err != nil {
		return nil, err
	}
	seats, err := j.seatSolver(req, set.Position.Turn())
	if err != nil {
		return nil, err
	}
	move, attempt := chess.NoMove, puzzle.Attempt{Outcome: puzzle.Unsolved, Next: set, Message: set.Message}
	if req.Move != "" {
		var warning string
		if move, warning, err = (chess.MoveReader{Language: language}).Move(&set.Position, req.Move); err != nil {
			return nil, moveProblem("move", err)
		}
		j.AddWarnings(warning)
		err = j.search(ctx, "puzzle", puzzle.TryNodes, func(ctx context.Context, limit int) (int, bool) {
			attempt = set.Try(ctx, move, limit)
			return attempt.Nodes, attempt.Nodes > 0 && ctx.Err() != nil
		})
	}
	p := j.describePuzzle(&set, move, &attempt, language, styleOf(req.Style))
	if j.seal != nil {
		j.sealPuzzle(p, &set, move, &attempt, &seats, language)
	}
	return p, err
}

func (j *job) pickPuzzle(req *PuzzleRequest) (set puzzle.Puzzle, err error) {
	var warning string
	filter := puzzle.Filter{Rating: valueOr(req.Elo, 0), Theme: req.Theme}
	switch day, _ := time.Parse("2006-1-2", req.Date); {
	case req.Seed != nil:
		if req.Date != "" {
			j.Warn("Ignored date, as seed picks the puzzle.")
		}
		set, warning, err = j.Puzzles.Pick(uint64(*req.Seed), filter)
	case req.Date != "":
		set, warning, err = j.Puzzles.Daily(day, filter)
	default:
		j.Uncacheable = true
		set, warning, err = j.Puzzles.Daily(j.Now(), filter)
	}
	if errors.Is(err, puzzle.ErrNoSuchTheme) {
		return set, problem.InvalidRequest.Wrap("theme", err)
	} else if err != nil {
		return set, err
	}
	if j.AddWarnings(warning); req.Variant != "" {
		j.Warn("Ignored variant, which is for a puzzle of your own. Ours are all of standard chess.")
	}
	return set, nil
}

func (j *job) givenPuzzle(ctx context.Context, req *PuzzleRequest) (set puzzle.Puzzle, err error) {
	switch {
	case req.FEN == "":
		return set, problem.InvalidRequest.New("fen", "A solution needs its position. Send that as fen.")
	case req.Solution == "":
		return set, problem.InvalidRequest.New("solution", "A puzzle of your own needs its solution, such as solution=Nc7+,Kd7,Nxa8. Leave out fen to get one of ours.")
	case req.Date != "" || req.Seed != nil || req.Elo != nil || req.Theme != "":
		j.Warn("Ignored date, seed, elo and theme, as fen and solution say which puzzle this is.")
	}
	var m match
	if err := j.readStart(&m, &GameRequest{FEN: req.FEN, Variant: req.Variant}); err != nil {
		return set, err
	}
	solution, warnings, err := puzzle.ParseSolution(m.Position(), req.Solution)
	if j.AddWarnings(warnings...); err != nil {
		return set, solutionProblem(err)
	}
	var unsound error
	err = j.search(ctx, "puzzle", puzzle.PoseNodes, func(ctx context.Context, limit int) (int, bool) {
		set, warnings, unsound = j.Puzzles.Pose(ctx, m.Position(), solution, limit)
		return set.Nodes, set.Nodes > 0 && ctx.Err() != nil
	})
	if j.AddWarnings(warnings...); unsound != nil {
		return set, solutionProblem(unsound)
	}
	return set, err
}

// solutionProblem is a move's problem if a move is at fault, and otherwise the request's.
func solutionProblem(err error) error {
	p := moveProblem("solution", err)
	if _, isMove := errors.AsType[*chess.InvalidMoveError](err); p.Kind == problem.InvalidMove && !isMove {
		p.Kind = problem.InvalidRequest
	}
	return p
}

func (s *Service) describePuzzle(set *puzzle.Puzzle, move chess.Move, attempt *puzzle.Attempt, language chess.Language, style render.Style) *Puzzle {
	tried, replied := played{move, set.Position}, played{attempt.Reply, set.Position}
	if tried.made() {
		replied.before.Play(move)
	}
	// The picture marks the move that led to the position shown, which a wrong one does not.
	shown, left, last := &attempt.Next.Position, &attempt.Next, played{before: set.Position}
	p := &Puzzle{
		FEN: shown.FEN(), Turn: shown.Turn().String(), Rating: set.Rating, Themes: append([]string{}, set.Themes...),
		AllThemes: set.AllThemes, AvailableThemes: s.Puzzles.Themes(),
		Outcome: attempt.Outcome, Message: attempt.Message, Move: describePlayed(&tried), Reply: describePlayed(&replied),
		Refutation: nameLine(&replied.before, attempt.Refutation), LegalMoves: nameLegalMoves(shown),
	}
	if attempt.Outcome == puzzle.Solved {
		p.LegalMoves, left, last = noMoves, set, tried
	} else if replied.made() {
		last = replied
	}
	solver := set.Position.Turn()
	p.Board = textBoard(shown, style, render.Options{Orientation: solver, LastMove: last.Move})
	s.linkPuzzle(p, left, language)
	p.Links.Image, p.Links.PNG = s.pictureLinks(&last, solver)
	return p
}

// Text writes the puzzle for a terminal, with its link as the last line.
func (p *Puzzle) Text() string {
	return fmt.Sprintf("%s\n\n%s%s\n%s\n", p.Board, p.WarningLines(), p.Message, p.Links.Puzzle)
}
