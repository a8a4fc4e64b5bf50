package service

import (
	"cmp"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/puzzle"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/token"
)

// PuzzleState holds the puzzle itself, so that a link outlives any change to the collection.
type PuzzleState struct {
	Variant  string `json:"variant,omitempty"`
	FEN      string `json:"fen"`
	Solution string `json:"solution"`
	Language string `json:"language,omitempty"`
}

func puzzleState(pos *chess.Position, solution []chess.Move) *PuzzleState {
	board := boardState(pos, solution)
	return &PuzzleState{Variant: board.Variant, FEN: pos.FEN(), Solution: board.Moves}
}

// Query returns the state as the query of a link.
func (s *PuzzleState) Query() string { return queryOf(s) }

func (req *PuzzleRequest) asksForSeal() bool { return req.Sealed }

// playedIn returns the moves of a puzzle's token that lie behind. A solved
// puzzle keeps its last move ahead, and is solved with it again.
func playedIn(c *token.Contents) []chess.Move { return c.Moves[:len(c.Moves)-int(max(c.Ahead, 1))] }

func (req *PuzzleRequest) unpack(c *token.Contents) error {
	switch {
	case !c.Puzzle || len(c.Moves) == 0:
		return problem.InvalidToken.New("token", "This token holds a game, not a puzzle. Send it to be played as a game.")
	case req.FEN != "" || req.Solution != "" || req.Variant != "":
		return problem.InvalidRequest.New("token", "token holds the whole puzzle. Leave out fen, solution and variant, or else token.")
	case c.Ahead == 0 && req.Move != "":
		return problem.GameOver.New("move", "This puzzle is solved already. Ask for another.")
	}
	position, played := c.Start, playedIn(c)
	for _, move := range played {
		position.Play(move)
	}
	state := puzzleState(&position, c.Moves[len(played):])
	req.Variant, req.FEN, req.Solution, req.Language = state.Variant, state.FEN, state.Solution, cmp.Or(req.Language, c.Language)
	if c.Ahead == 0 {
		req.Move = state.Solution
	}
	return nil
}

// seatSolver refuses a move in a sealed puzzle that is someone else's.
func (j *job) seatSolver(req *PuzzleRequest, solver chess.Colour) (seats seating, err error) {
	if j.seal == nil {
		return seats, nil
	}
	seats = newSeating(j.seal, req.Seat, solver, false)
	if j.token == nil {
		j.seal.Posed = req.FEN != ""
	} else if j.token.Ahead == 0 {
		return seats, nil
	}
	if seats.takeFreeSide(); req.Move != "" {
		err = seats.authorise("move", solver)
	}
	return seats, err
}

// linkPuzzle gives an answer its state, and links that do not spell out the solution. left is what there is to come back to.
func (s *Service) linkPuzzle(p *Puzzle, left *puzzle.Puzzle, language chess.Language) {
	state := puzzleState(&left.Position, left.Solution)
	p.State, state.Language = state, language.String()
	s.setPuzzleLinks(p, unsolved(&left.Position, left.Solution, state.Language))
}

func unsolved(pos *chess.Position, solution []chess.Move, language string) *token.Contents {
	return &token.Contents{Puzzle: true, Start: *pos, Moves: solution, Ahead: int64(len(solution)), Language: language}
}

func (s *Service) setPuzzleLinks(p *Puzzle, c *token.Contents) {
	p.Token.Token = s.pack(c)
	query := p.Token.Query()
	p.Links.Puzzle, p.Links.Play = s.link("/puzzle", query), s.link("/play", query+"#puzzle")
}

// sealPuzzle puts a token in place of a puzzle's state. It keeps the moves that were found, and the rating that was first given.
func (j *job) sealPuzzle(p *Puzzle, set *puzzle.Puzzle, move chess.Move, attempt *puzzle.Attempt, seats *seating, language chess.Language) {
	c := &token.Contents{Puzzle: true, Start: set.Position, Elo: int64(set.Rating), Language: language.String(), Seal: j.seal}
	if j.token != nil {
		c.Start, c.Elo, c.Language, c.Moves = j.token.Start, j.token.Elo, j.token.Language, playedIn(j.token)
	}
	found := slices.DeleteFunc([]chess.Move{move, attempt.Reply}, func(m chess.Move) bool { return m == chess.NoMove })
	if attempt.Outcome == puzzle.Wrong {
		found = nil
		j.seal.WrongTries++
	}
	c.Moves, c.Ahead = slices.Concat(c.Moves, found, attempt.Next.Solution), int64(len(attempt.Next.Solution))

	j.setPuzzleLinks(p, c)
	p.Links.Image, p.Links.PNG = j.linkPictures(p.Token.Query(), c.Start.Turn())
	p.State, p.Sealed, p.WrongTries, p.Rating = &p.Token, seats.describe(), &j.seal.WrongTries, int(c.Elo)
	if j.seal.Posed {
		p.Sealed.Start = c.Start.FEN()
	}
}
