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

func (s *session) turn() player.Turn {
	return player.Turn{Position: &s.pos, History: s.history, Moves: s.moves, Seed: s.seed(), Tables: s.tables}
}

// scoringNodes give a person's move a score and a line, which other programs expect.
const scoringNodes = 2000

func (s *session) limits(g *goCommand) (limits search.Limits) {
	switch strength, limited := s.settings.strength(); {
	case !limited:
		limits.Threads = s.settings.threads
	case strength.Elo() > 0:
		limits.Nodes = scoringNodes
	default:
		limits, _ = strength.Limits(s.turn())
	}
	g.tighten(&limits.Depth, "depth")
	g.tighten(&limits.Nodes, "nodes")
	limits.Lines, limits.Moves, limits.Tables = s.settings.lines, g.moves, s.tables
	return limits
}

func (s *session) search(ctx context.Context, limits search.Limits) search.Result {
	strength, limited := s.settings.strength()
	switch {
	case !limited:
		s.allocate()
		return s.searcher.Search(ctx, &s.pos, s.history, limits)
	case strength.Elo() > 0:
		return s.playAsPerson(ctx, strength, limits)
	}
	// A level remembers nothing between moves, and so plays as it does over HTTP.
	return search.Run(ctx, &s.pos, s.history, limits)
}

// playAsPerson puts the line of the move that a person chose first, however it scores.
func (s *session) playAsPerson(ctx context.Context, strength player.Strength, limits search.Limits) search.Result {
	turn := s.turn()
	turn.Only = limits.Moves
	choice := strength.Choose(ctx, turn)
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
