package uci

import (
	"context"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/search"
)

// strength reports false if it is unlimited.
func (s *settings) strength() (player.Strength, bool) {
	if s.limitStrength {
		return player.AtElo(s.elo), true
	}
	return player.AtLevel(s.level), s.level > 0
}

// seed is the option's. Left at 0, it would have a rated opponent play every
// game alike, so that one takes the moment at which the game began.
func (s *session) seed() uint32 {
	if s.settings.limitStrength && s.settings.seed == 0 {
		return uint32(s.gameBegan.UnixNano())
	}
	return uint32(s.settings.seed)
}

// scoringNodes give a person's move a score and a line, which other programs expect.
const scoringNodes = 2000

func (s *session) limits(o *order) (limits search.Limits) {
	switch strength, limited := s.settings.strength(); {
	case !limited:
		limits.Threads = s.settings.threads
	case strength.Elo() > 0:
		limits.Nodes = scoringNodes
	default:
		limits = player.Limits(&s.pos, strength.Level(), s.seed())
		if s.seed() == 0 && len(s.history) < 2 {
			limits.Handicap = search.Handicap{} // see [player.Turn.Seed]
		}
	}
	o.tighten(&limits.Depth, "depth")
	o.tighten(&limits.Nodes, "nodes")
	limits.Lines, limits.Moves = s.settings.lines, o.moves
	return limits
}

func (s *session) search(ctx context.Context, limits search.Limits) search.Result {
	strength, limited := s.settings.strength()
	switch {
	case !limited:
		s.prepare()
		return s.searcher.Search(ctx, &s.pos, s.history, limits)
	case strength.Elo() > 0:
		return s.playAsPerson(ctx, strength, limits)
	}
	// A level remembers nothing between moves, and so plays as it does over HTTP.
	return search.Run(ctx, &s.pos, s.history, limits)
}

// playAsPerson puts the line of the move that a person chose first, however it scores.
func (s *session) playAsPerson(ctx context.Context, strength player.Strength, limits search.Limits) search.Result {
	choice := strength.Choose(ctx, player.Turn{Position: &s.pos, History: s.history, Moves: s.moves, Seed: s.seed(), Only: limits.Moves})
	limits.Progress = nil
	chosen := limits
	chosen.Moves = []chess.Move{choice.Move}
	result := search.Run(ctx, &s.pos, s.history, chosen)
	result.Nodes += choice.Nodes
	if limits.Lines > 1 {
		all := search.Run(ctx, &s.pos, s.history, limits)
		others := slices.DeleteFunc(all.Lines, func(l search.Line) bool { return l.Moves[0] == choice.Move })
		result.Lines = append(result.Lines, others[:min(len(others), limits.Lines-1)]...)
		result.Nodes += all.Nodes
	}
	return result
}
