package mcp

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/puzzle"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

// A model pays for every character that it reads, so these say only what it can act on.

// textResult has both forms, as some clients show a model only one of them.
func textResult(text string, structured any) *sdk.CallToolResult {
	return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: text}}, StructuredContent: structured}
}

// wholeResult gives an answer that is short enough as its route gives it.
func wholeResult[A service.Readable](answer A) *sdk.CallToolResult {
	return textResult(answer.Text(), answer)
}

func reviewResult(review *service.Review) *sdk.CallToolResult { return wholeResult(review.Notable()) }

func pictureResult(picture *service.Picture) *sdk.CallToolResult {
	content := []sdk.Content{&sdk.ImageContent{Data: picture.Data, MIMEType: picture.MediaType}}
	if warnings := picture.WarningLines(); warnings != "" {
		content = append(content, &sdk.TextContent{Text: warnings})
	}
	return &sdk.CallToolResult{Content: content}
}

// position is a game or a puzzle, with the string that carries it on.
type position struct {
	Game       string         `json:"game"`
	FEN        string         `json:"fen"`
	Status     string         `json:"status"`
	GameOver   bool           `json:"game_over"`
	Message    string         `json:"message"`
	LegalMoves []string       `json:"legal_moves"`
	Clock      *service.Clock `json:"clock,omitempty"`
	Rating     int            `json:"rating,omitempty"` // of a puzzle
	service.Notes
}

func gameResult(g *service.Game) *sdk.CallToolResult {
	return positionResult(g.Board, &position{
		Game: g.State.Query(), FEN: g.FEN, Status: string(g.Status), GameOver: g.GameOver, Message: g.Message,
		LegalMoves: inSAN(g.LegalMoves), Clock: g.Clock, Notes: g.Notes,
	})
}

func puzzleResult(p *service.Puzzle) *sdk.CallToolResult {
	return positionResult(p.Board, &position{
		Game: p.Token.Query(), FEN: p.FEN, Status: string(p.Outcome), GameOver: p.Outcome == puzzle.Solved, Message: p.Message,
		LegalMoves: inSAN(p.LegalMoves), Rating: p.Rating, Notes: p.Notes,
	})
}

func inSAN(list json.RawMessage) []string {
	var moves []service.MoveName
	_ = json.Unmarshal(list, &moves) // the service has just written it
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = move.SAN
	}
	return names
}

func positionResult(board string, p *position) *sdk.CallToolResult {
	var text strings.Builder
	fmt.Fprintf(&text, "%s%s\n\n%s\n\nFEN: %s\n", p.WarningLines(), p.Message, board, p.FEN)
	if p.Clock != nil {
		fmt.Fprintln(&text, p.Clock.Text())
	}
	if p.Rating > 0 {
		fmt.Fprintf(&text, "Rating: %d\n", p.Rating)
	}
	if len(p.LegalMoves) > 0 {
		fmt.Fprintf(&text, "Legal moves: %s\n", strings.Join(p.LegalMoves, " "))
	}
	return textResult(text.String()+"game: "+p.Game, p)
}

type moveList struct {
	FEN        string             `json:"fen"`
	LegalMoves []string           `json:"legal_moves"`
	Chances    map[string]float64 `json:"chances,omitempty"`
	service.Notes
}

func movesResult(l *service.LegalMoves) *sdk.CallToolResult {
	list := &moveList{FEN: l.FEN, LegalMoves: []string{}, Chances: map[string]float64{}, Notes: l.Notes}
	for _, move := range l.Moves {
		if list.LegalMoves = append(list.LegalMoves, move.SAN); move.Chance > 0 {
			list.Chances[move.SAN] = move.Chance
		}
	}
	return textResult(l.Text(), list)
}

// explainRefusal adds to a refusal what a model can do about it with these tools.
func explainRefusal(p *problem.Error) string {
	text := p.Detail
	if len(p.Suggestions) > 0 {
		text += " Try: " + strings.Join(p.Suggestions, ", ") + "."
	}
	over, isOver := errors.AsType[*service.OverError](p)
	switch {
	case isOver && !over.Sealed && over.Status != game.Timeout && over.Status != game.Resigned && over.Status != game.AgreedDraw:
		text += " Send ply to take moves back, call review_game, or start again with new_game."
	case isOver:
		text += " Call review_game, or start again with new_game."
	case p.Field == "move":
		text += " The game has not changed: send the same game with another move. legal_moves lists them all."
	case p.Field == "pgn" && p.Kind == problem.InvalidPGN:
		text += " game takes the game string of an earlier answer, a FEN, a PGN or a DChess link."
	}
	return (&service.Notes{Warnings: p.Warnings}).WarningLines() + text
}
