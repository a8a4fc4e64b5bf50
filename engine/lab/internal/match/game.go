package match

import (
	"fmt"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/lab/remote"
)

// A game is called when both engines have agreed on it for some half-moves.
const (
	wonScore   = 400
	wonPlies   = 6
	drawnScore = 12
	drawnPlies = 10
	drawnAfter = 60 // half-moves
)

// seat is a running engine and the limit that it plays under.
type seat struct {
	*remote.Engine
	Player
}

// playGame plays from start, with seats by colour, and returns the result.
func playGame(seats [2]seat, start *chess.Position, adjudicate bool) (game.Result, error) {
	for _, s := range seats {
		if err := s.NewGame(); err != nil {
			return game.Undecided, err
		}
	}
	g, position := game.New(*start), "fen "+start.FEN()
	var judge adjudicator
	for separator := " moves "; !g.Outcome().Over(); separator = " " {
		turn := g.Position().Turn()
		m, answer, err := seats[turn].move(g.Position(), position)
		if err != nil {
			return game.Undecided, err
		}
		if verdict := judge.update(turn, answer, g.Ply()); adjudicate && verdict != game.Undecided {
			return verdict, nil
		}
		if g.Ply() == game.MaxPlies {
			return game.Draw, nil
		}
		if err := g.Play(m); err != nil {
			return game.Undecided, err
		}
		position += separator + answer.Best
	}
	return g.Outcome().Result, nil
}

func (s seat) move(pos *chess.Position, position string) (chess.Move, remote.Answer, error) {
	if err := s.Go(position, s.Limit); err != nil {
		return chess.NoMove, remote.Answer{}, err
	}
	answer, err := s.Wait()
	m, legal := remote.FindMove(pos, answer.Best)
	if err == nil && !legal {
		err = fmt.Errorf("%s played %q, which is illegal in %s", s.Command, answer.Best, pos.FEN())
	}
	return m, answer, err
}

// adjudicator counts the half-moves in a row whose scores say the same.
type adjudicator struct{ whiteWins, blackWins, drawn int }

func (r *adjudicator) update(turn chess.Colour, answer remote.Answer, ply int) game.Result {
	if len(answer.Lines) == 0 {
		return game.Undecided
	}
	score := answer.Lines[0].Score
	if turn == chess.Black {
		score = -score
	}
	streak := func(count *int, holds bool) int {
		if *count++; !holds {
			*count = 0
		}
		return *count
	}
	whiteWins, blackWins := streak(&r.whiteWins, score >= wonScore), streak(&r.blackWins, score <= -wonScore)
	switch drawn := streak(&r.drawn, ply >= drawnAfter && max(score, -score) <= drawnScore); {
	case whiteWins >= wonPlies:
		return game.WhiteWins
	case blackWins >= wonPlies:
		return game.BlackWins
	case drawn >= drawnPlies:
		return game.Draw
	}
	return game.Undecided
}
