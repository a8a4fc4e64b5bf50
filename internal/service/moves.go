package service

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/player"
)

// MovesRequest asks for the legal moves.
type MovesRequest struct {
	GameRequest
	// Square keeps only the moves of the piece on it.
	Square string `json:"square" validate:"square" want:"a square such as e2"`
	// Depth 2 adds the replies to each move.
	Depth *int `json:"depth" validate:"min=1,max=2" want:"1 or 2 (to look further, ask again from any move's fen)"`
}

// LegalMoves is every legal move in detail.
type LegalMoves struct {
	FEN   string      `json:"fen"`
	Moves []LegalMove `json:"moves"`
	Notes
}

// LegalMove is one of them.
type LegalMove struct {
	Move
	// Chance is how often a person of some rating plays it, if that was asked for.
	Chance float64 `json:"chance,omitempty"`
	// Moves are the replies to it, if they were asked for.
	Moves []LegalMove `json:"moves,omitzero"`
}

// Moves lists the legal moves, even in a position that is drawn.
func (s *Service) Moves(ctx context.Context, meter Meter, req *MovesRequest) (*LegalMoves, error) {
	return run(ctx, s, meter, req, (*job).moves)
}

func (j *job) moves(ctx context.Context, req *MovesRequest) (*LegalMoves, error) {
	m, err := j.loadGame(&req.GameRequest)
	if err != nil {
		return nil, err
	}
	pos, depth := m.Position(), valueOr(req.Depth, 1)
	moves := pos.LegalMoves(nil)
	if square, given := chess.ParseSquare(req.Square); given {
		j.checkMover(pos, square)
		moves = slices.DeleteFunc(moves, func(m chess.Move) bool { return m.From() != square })
	}
	var forecast player.Forecast
	if req.Elo != nil && len(moves) > 0 {
		if forecast, err = j.forecast(ctx, m, *req.Elo); err != nil {
			return nil, err
		}
	}
	if err := j.pay(ctx, costOfListing(int(pos.Perft(depth)))); err != nil {
		return nil, err
	}
	answer := &LegalMoves{FEN: pos.FEN(), Moves: moveTree(pos, moves, depth)}
	for _, chance := range forecast.Moves {
		if i := slices.Index(moves, chance.Move); i >= 0 {
			answer.Moves[i].Chance = chance.Share
		}
	}
	return answer, nil
}

func (j *job) forecast(ctx context.Context, m *match, elo int) (forecast player.Forecast, err error) {
	err = j.search(ctx, "chances", player.AtElo(elo).Nodes(), func(ctx context.Context, limit int) (int, bool) {
		forecast = player.Chances(ctx, j.aiTurn(m, limit), elo)
		return forecast.Nodes, forecast.Interrupted
	})
	return forecast, err
}

func (j *job) checkMover(pos *chess.Position, square chess.Square) {
	if piece := pos.At(square); piece == chess.NoPiece {
		j.Warn("There is no piece on %s.", square)
	} else if piece.Colour() != pos.Turn() {
		j.Warn("The %s on %s is %s's, and it is %s's turn.", piece.Kind(), square, piece.Colour().Title(), pos.Turn().Title())
	}
}

// moveTree describes moves, and within each its answers, to depth.
func moveTree(pos *chess.Position, moves []chess.Move, depth int) []LegalMove {
	tree := make([]LegalMove, len(moves))
	for i, move := range moves {
		after := pos.After(move)
		if tree[i].Move = describeMove(pos, move, after); depth > 1 {
			tree[i].Moves = moveTree(after, after.LegalMoves(nil), depth-1)
		}
	}
	return tree
}

// Text writes one line of moves, or a line for each with its replies.
func (l *LegalMoves) Text() string {
	if len(l.Moves) == 0 || l.Moves[0].Moves == nil {
		return l.WarningLines() + listMoves(l.Moves)
	}
	var text strings.Builder
	text.WriteString(l.WarningLines())
	for _, move := range l.Moves {
		text.WriteString(move.SAN + ": " + listMoves(move.Moves))
	}
	return text.String()
}

func listMoves(moves []LegalMove) string {
	if len(moves) == 0 {
		return "No legal moves.\n"
	}
	names := make([]string, len(moves))
	for i := range moves {
		if names[i] = moves[i].SAN; moves[i].Chance > 0 {
			names[i] += fmt.Sprintf(" (%.1f%%)", 100*moves[i].Chance)
		}
	}
	return strings.Join(names, " ") + "\n"
}
