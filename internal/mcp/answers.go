package mcp

import (
	"context"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/dchess/dchess/engine/render"
	"github.com/dchess/dchess/internal/service"
)

// Each of these makes a request of a call's arguments, and words the service's answer for a model.

func newGame(ctx context.Context, c *call) (*sdk.CallToolResult, error) { return c.play(ctx, true) }

func playMove(ctx context.Context, c *call) (*sdk.CallToolResult, error) { return c.play(ctx, false) }

func (c *call) play(ctx context.Context, fresh bool) (*sdk.CallToolResult, error) {
	req := c.values.PlayRequest()
	req.New, req.Bitboards, req.Style = fresh, false, render.ASCII
	game, err := c.Play(ctx, c.meter, req)
	if err != nil {
		return nil, err
	}
	c.adopt(game)
	brief := briefGame(game)
	return textResult(brief.text(game.Board), brief), nil
}

func legalMoves(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	req, err := c.values.MovesRequest()
	if err != nil {
		return nil, err
	}
	req.Replies = false
	moves, err := c.Moves(ctx, c.meter, req)
	if err != nil {
		return nil, err
	}
	c.adopt(moves)
	return textResult(moves.Text(), briefMoves(moves)), nil
}

func explainPosition(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	return c.whole(c.Explain(ctx, c.meter, c.values.CoachRequest()))
}

func analyse(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	return c.whole(c.Analyse(ctx, c.meter, c.values.AnalysisRequest()))
}

// whole gives an answer that is short enough as its route gives it.
func (c *call) whole(answer service.Readable, err error) (*sdk.CallToolResult, error) {
	if err != nil {
		return nil, err
	}
	c.adopt(answer)
	return textResult(answer.Text(), answer), nil
}

func reviewGame(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	review, err := c.Review(ctx, c.meter, c.values.CoachRequest())
	if err != nil {
		return nil, err
	}
	return c.whole(review.Notable(), nil)
}

func solvePuzzle(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	req, err := c.values.PuzzleRequest()
	if err != nil {
		return nil, err
	}
	req.Style = render.ASCII
	puzzle, err := c.Puzzle(ctx, c.meter, req)
	if err != nil {
		return nil, err
	}
	c.adopt(puzzle)
	brief := briefPuzzle(puzzle)
	return textResult(brief.text(puzzle.Board), brief), nil
}

func boardImage(ctx context.Context, c *call) (*sdk.CallToolResult, error) {
	req, err := c.values.PictureRequest(service.PNG)
	if err != nil {
		return nil, err
	}
	picture, err := c.Draw(ctx, c.meter, req)
	if err != nil {
		return nil, err
	}
	c.adopt(picture)
	content := []sdk.Content{&sdk.ImageContent{Data: picture.Data, MIMEType: string(service.PNG)}}
	if warnings := picture.WarningLines(); warnings != "" {
		content = append(content, &sdk.TextContent{Text: warnings})
	}
	return &sdk.CallToolResult{Content: content}, nil
}

// textResult has both forms, as some clients show a model only one of them.
func textResult(text string, structured any) *sdk.CallToolResult {
	return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: text}}, StructuredContent: structured}
}
