package datagen

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// The share of games, in percent, that start each way. The rest start as usual.
const (
	chess960Share = 12
	oddsShare     = 8
	endgameShare  = 35
)

const (
	maxRandomPlies = 8
	maxOddsPieces  = 3
)

// randomStart draws a position to start a game from. All are played as
// Chess960, which has one way to write castling from any array.
func randomStart(random *rand.Rand) chess.Position {
	pos := chess.Start(chess.Chess960)
	switch draw := random.IntN(100); {
	case draw < endgameShare:
		return randomEndgame(random)
	case draw < endgameShare+oddsShare:
		pos = randomOdds(random)
	case draw < endgameShare+oddsShare+chess960Share:
		pos = chess.Start960(random.IntN(chess.Chess960Starts))
	}
	for range random.IntN(maxRandomPlies + 1) {
		if moves := pos.LegalMoves(nil); len(moves) > 0 {
			pos.Play(moves[random.IntN(len(moves))])
		}
	}
	return pos
}

// realStart draws a position from a real game. Many of those are long decided,
// so all but one in lopsidedOdds of such are passed over.
func realStart(games [][]chess.Move, m *mover) chess.Position {
	const firstPly, lopsidedScore, lopsidedOdds = 6, 250, 4
	for {
		start, moves := chess.Start(chess.Chess960), games[m.random.IntN(len(games))]
		first := min(firstPly, len(moves))
		pos := start.After(moves[:first+m.random.IntN(len(moves)-first+1)]...)
		if score := m.score(pos); max(score, -score) <= lopsidedScore || m.random.IntN(lopsidedOdds) == 0 {
			return *pos
		}
	}
}

// ReadGames reads text that has the moves of a game on each line.
func ReadGames(text string) (games [][]chess.Move, err error) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		g := game.New(chess.Start(chess.Chess960))
		if _, err := g.PlayList(line, 0); err != nil {
			return nil, fmt.Errorf("the game on line %d: %w", number, err)
		}
		if g.Len() > 0 {
			games = append(games, slices.Clone(g.Moves()))
		}
	}
	if games == nil {
		return nil, errors.New("the file of games is empty")
	}
	return games, nil
}

// randomOdds takes a few different pieces from each side's usual array.
func randomOdds(random *rand.Rand) chess.Position {
	start := chess.Start(chess.Chess960)
	for {
		var board [64]chess.Piece
		for s := range start.Occupied().Squares() {
			board[s] = start.At(s)
		}
		for range 1 + random.IntN(maxOddsPieces) {
			board[random.IntN(16)], board[63-random.IntN(16)] = chess.NoPiece, chess.NoPiece
		}
		if pos, err := positionOf(&board, "w KQkq -"); err == nil {
			return pos
		}
	}
}

// randomEndgame scatters up to three pieces and six pawns a side.
func randomEndgame(random *rand.Rand) chess.Position {
	pieces := []chess.Kind{chess.Knight, chess.Knight, chess.Bishop, chess.Bishop, chess.Rook, chess.Rook, chess.Rook, chess.Queen}
	for {
		var board [64]chess.Piece
		pawns, officers := random.IntN(6), random.IntN(3)
		for side := range chess.Colour(2) {
			for range pawns + random.IntN(2) {
				// The lower of two draws keeps most pawns near home.
				board[(8+min(random.IntN(48), random.IntN(48)))^56*int(side)] = chess.NewPiece(side, chess.Pawn)
			}
			for range officers + random.IntN(2) {
				board[random.IntN(64)] = chess.NewPiece(side, pieces[random.IntN(len(pieces))])
			}
			board[random.IntN(64)] = chess.NewPiece(side, chess.King)
		}
		if pos, err := positionOf(&board, "w - -"); err == nil {
			return pos
		}
	}
}

// positionOf goes through FEN, whose reader refuses what cannot be played.
func positionOf(board *[64]chess.Piece, rest string) (chess.Position, error) {
	ranks := make([]string, 8)
	for s, piece := range board {
		ranks[7-s/8] += string(piece.Letter())
	}
	gaps := strings.NewReplacer("........", "8", ".......", "7", "......", "6", ".....", "5", "....", "4", "...", "3", "..", "2", ".", "1")
	return chess.ParseFEN(gaps.Replace(strings.Join(ranks, "/"))+" "+rest, chess.Chess960)
}
