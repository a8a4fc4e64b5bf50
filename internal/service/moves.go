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
	Square Optional[chess.Square]
	// Replies adds the answers to each move.
	Replies bool
}

// LegalMoves is every legal move in detail.
type LegalMoves struct {
	FEN   string `json:"fen"`
	Moves []Move `json:"moves"`
	Notes
}

// Moves lists the legal moves, even in a position that is drawn.
func (s *Service) Moves(ctx context.Context, meter Meter, req *MovesRequest) (*LegalMoves, error) {
	j := &job{Service: s, meter: meter}
	answer, err := j.moves(ctx, req)
	return finish(j, answer, err)
}

func (j *job) moves(ctx context.Context, req *MovesRequest) (*LegalMoves, error) {
	m, err := j.study(&req.GameRequest)
	if err != nil {
		return nil, err
	}
	pos, depth := m.Position(), 1
	if req.Replies {
		depth = 2
	}
	moves := pos.LegalMoves(nil)
	if square := req.Square.Value; req.Square.Given {
		j.checkMover(pos, square)
		moves = slices.DeleteFunc(moves, func(m chess.Move) bool { return m.From() != square })
	}
	var forecast player.Forecast
	if req.Elo > 0 && len(moves) > 0 {
		if forecast, err = j.forecast(ctx, m, req.Elo); err != nil {
			return nil, err
		}
	}
	if err := j.labour(ctx, costOfListing(int(pos.Perft(depth)))); err != nil {
		return nil, err
	}
	t := borrowTexts()
	defer t.release()
	answer := &LegalMoves{FEN: pos.FEN(), Moves: t.tree(pos, moves, depth)}
	for _, chance := range forecast.Moves {
		if i := slices.Index(moves, chance.Move); i >= 0 {
			answer.Moves[i].Chance = chance.Share
		}
	}
	return answer, nil
}

func (j *job) forecast(ctx context.Context, m *match, elo int) (forecast player.Forecast, err error) {
	err = j.search(ctx, "chances", player.AtElo(elo).Nodes(), func(ctx context.Context, limit int) (int, bool) {
		forecast = player.Chances(ctx, m.aiTurn(limit), elo)
		return forecast.Nodes, forecast.Interrupted
	})
	return forecast, err
}

func (j *job) checkMover(pos *chess.Position, square chess.Square) {
	if piece := pos.At(square); piece == chess.NoPiece {
		j.Warn("There is no piece on %s.", square)
	} else if piece.Colour() != pos.Turn() {
		j.Warn("The %s on %s is %s's, and it is %s's turn.", piece.Kind(), square, sideName(piece.Colour()), sideName(pos.Turn()))
	}
}

// tree describes moves, and within each its answers, to depth.
func (t *texts) tree(pos *chess.Position, moves []chess.Move, depth int) []Move {
	tree := make([]Move, len(moves))
	for i, move := range moves {
		after := *pos
		after.Play(move)
		if tree[i] = t.move(pos, move, &after); depth > 1 {
			tree[i].Moves = t.tree(&after, after.LegalMoves(nil), depth-1)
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

func listMoves(moves []Move) string {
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
