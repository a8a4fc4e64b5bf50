package mcp

import (
	"context"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/dchess/dchess/internal/service"
)

// Each of these makes a request of a call's arguments, and words the service's answer for a model.

func newGame(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	c.sent.Set("style", "ascii")
	c.sent.Set("render", "true")
	return gameResult(ask(ctx, c, c.NewGame))
}

func playMove(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	c.sent.Set("style", "ascii")
	c.sent.Set("render", "true")
	return gameResult(ask(ctx, c, c.Play))
}

func gameResult(game *service.Game, err error) (*sdk.CallToolResult, error) {
	if err != nil {
		return nil, err
	}
	brief := briefGame(game)
	return textResult(brief.text(game.Board), brief), nil
}

func legalMoves(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	c.sent.Set("depth", "1")
	moves, err := ask(ctx, c, c.Moves)
	if err != nil {
		return nil, err
	}
	return textResult(moves.Text(), briefMoves(moves)), nil
}

func explainPosition(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	return whole(ask(ctx, c, c.Explain))
}

func analyse(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	return whole(ask(ctx, c, c.Analyse))
}

func exploreOpening(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	return whole(ask(ctx, c, c.Explore))
}

func lookUpEnding(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	return whole(ask(ctx, c, c.Tablebase))
}

// whole gives an answer that is short enough as its route gives it.
func whole(answer service.Readable, err error) (*sdk.CallToolResult, error) {
	if err != nil {
		return nil, err
	}
	return textResult(answer.Text(), answer), nil
}

func reviewGame(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	review, err := ask(ctx, c, c.Review)
	if err != nil {
		return nil, err
	}
	return whole(review.Notable(), nil)
}

func solvePuzzle(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	c.sent.Set("style", "ascii")
	puzzle, err := ask(ctx, c, c.Puzzle)
	if err != nil {
		return nil, err
	}
	brief := briefPuzzle(puzzle)
	return textResult(brief.text(puzzle.Board), brief), nil
}

func boardImage(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	picture, err := ask(ctx, c, c.PNG)
	if err != nil {
		return nil, err
	}
	content := []sdk.Content{&sdk.ImageContent{Data: picture.Data, MIMEType: picture.MediaType}}
	if warnings := picture.WarningLines(); warnings != "" {
		content = append(content, &sdk.TextContent{Text: warnings})
	}
	return &sdk.CallToolResult{Content: content}, nil
}

// textResult has both forms, as some clients show a model only one of them.
func textResult(text string, structured any) *sdk.CallToolResult {
	return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: text}}, StructuredContent: structured}
}
