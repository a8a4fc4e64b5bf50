package service

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/render"
	"github.com/dchess/dchess/internal/problem"
)

// PictureRequest asks for a picture of the board.
type PictureRequest struct {
	GameRequest
	Size *int `json:"size" validate:"min=64,max=2048" want:"a number of pixels from 64 to 2048"`
	// Orientation is the side at the bottom: if absent the player's, or else White.
	Orientation string   `json:"orientation" validate:"side" want:"the side at the bottom, white or black"`
	Coordinates *bool    `json:"coordinates"`
	Light       string   `json:"light" validate:"squarecolour" want:"a hex colour such as f0d9b5"`
	Dark        string   `json:"dark" validate:"squarecolour" want:"a hex colour such as b58863"`
	Arrows      []string `json:"arrows" validate:"max=64,dive,arrow" want:"up to 64 pairs of squares, such as e2e4,g1f3"`
	Highlight   []string `json:"highlight" validate:"dive,square" want:"squares such as e4,d5"`
}

// GIFRequest asks for the whole game up to the ply shown, a frame for each position.
type GIFRequest struct {
	PictureRequest
	Delay *int `json:"delay" validate:"min=20,max=10000" want:"the milliseconds for each move, from 20 to 10000"`
}

// Picture is an image file.
type Picture struct {
	MediaType string
	Data      []byte
	Notes
}

// SVG draws the position, with the last move and any check marked.
func (s *Service) SVG(ctx context.Context, meter Meter, req *PictureRequest) (*Picture, error) {
	return run(ctx, s, meter, req, (*job).svg)
}

// PNG draws the same as a bitmap.
func (s *Service) PNG(ctx context.Context, meter Meter, req *PictureRequest) (*Picture, error) {
	return run(ctx, s, meter, req, (*job).png)
}

// GIF plays the game through.
func (s *Service) GIF(ctx context.Context, meter Meter, req *GIFRequest) (*Picture, error) {
	return run(ctx, s, meter, req, (*job).gif)
}

func (j *job) svg(_ context.Context, req *PictureRequest) (*Picture, error) {
	subject, err := j.loadSubject(req)
	if err != nil {
		return nil, err
	}
	return subject.draw("image/svg+xml", render.SVG{})
}

func (j *job) png(ctx context.Context, req *PictureRequest) (*Picture, error) {
	subject, err := j.loadSubject(req)
	if err != nil {
		return nil, err
	}
	if err := j.pay(ctx, costOfPainting(subject.options.Size*subject.options.Size)); err != nil {
		return nil, err
	}
	return subject.draw("image/png", render.PNG{})
}

func (j *job) gif(ctx context.Context, req *GIFRequest) (*Picture, error) {
	subject, err := j.loadSubject(&req.PictureRequest)
	if err != nil {
		return nil, err
	}
	names, plies := [2]string{req.White, req.Black}, 0
	m := subject.match
	if m != nil {
		if names, plies = m.players(), m.Ply(); names[m.colour] != "" {
			names = m.withAI(names)
		}
	}
	animation := render.GIF{White: names[chess.White], Black: names[chess.Black], Delay: time.Duration(valueOr(req.Delay, 0)) * time.Millisecond}
	if m != nil {
		animation.Result = string(m.shownResult())
	}
	plan := animation.Plan(plies, subject.options)
	j.AddWarnings(plan.Warnings...)
	if err := j.pay(ctx, costOfPainting(plan.Pixels)); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if m == nil {
		err = animation.RenderDiagram(&file, subject.diagram, subject.options)
	} else if err = animation.Render(ctx, &file, m.Start(), m.Moves(), subject.options); ctx.Err() != nil {
		return nil, problem.Busy.New("", "The picture was not finished in time. Ask for a smaller size.")
	}
	return &Picture{MediaType: "image/gif", Data: file.Bytes()}, err
}

// shownResult is that of the position shown. A PGN may give one that its moves do not, as after a resignation.
func (m *match) shownResult() game.Result {
	if m.record != nil && !m.undone() {
		if tagged := game.Result(m.asRecord().Tag("Result")); tagged != "" && tagged != game.Undecided {
			return tagged
		}
	}
	return m.Outcome().Result
}

// subject is what a picture shows: a game, or without one a bare diagram.
type subject struct {
	match   *match
	diagram chess.Diagram
	options render.Options
}

func (j *job) loadSubject(req *PictureRequest) (subject, error) {
	m, err := j.loadGame(&req.GameRequest)
	if diagram, ok := req.diagram(err); ok {
		j.Warn("The pieces are drawn as they stand, though no game could be played from there. %s", err)
		return subject{diagram: diagram, options: req.options(sideOr(req.Colour, chess.White))}, nil
	} else if err != nil {
		return subject{}, err
	}
	if req.Colour == "" {
		return subject{match: m, options: req.options(chess.White)}, nil
	}
	return subject{match: m, options: req.options(m.colour)}, nil
}

// stillRenderer is what SVG and PNG have in common.
type stillRenderer interface {
	render.Renderer
	RenderDiagram(io.Writer, chess.Diagram, render.Options) error
}

func (s subject) draw(mediaType string, renderer stillRenderer) (picture *Picture, err error) {
	var file bytes.Buffer
	if s.match == nil {
		err = renderer.RenderDiagram(&file, s.diagram, s.options)
	} else {
		s.options.LastMove = s.match.lastMove()
		err = renderer.Render(&file, s.match.Position(), s.options)
	}
	return &Picture{MediaType: mediaType, Data: file.Bytes()}, err
}

// diagram returns the pieces of a start that was refused as a position, as a
// picture needs no kings. Moves cannot be played on such a board.
func (req *PictureRequest) diagram(refusal error) (chess.Diagram, bool) {
	p, refused := errors.AsType[*problem.Error](refusal)
	if !refused || p.Kind != problem.InvalidPosition || req.Moves != "" || req.Move != "" {
		return chess.Diagram{}, false
	}
	diagram, err := chess.ParseDiagram(req.FEN + req.Bitboard)
	return diagram, err == nil
}

// options converts a request that has been validated.
func (req *PictureRequest) options(player chess.Colour) render.Options {
	options := render.Options{
		Size: valueOr(req.Size, render.DefaultSize), Orientation: sideOr(req.Orientation, player),
		HideCoordinates: !valueOr(req.Coordinates, true),
	}
	if req.Light != "" {
		options.Light, _ = render.ParseHexColour(req.Light)
	}
	if req.Dark != "" {
		options.Dark, _ = render.ParseHexColour(req.Dark)
	}
	for _, text := range req.Arrows {
		arrow, _ := parseArrow(text)
		options.Arrows = append(options.Arrows, arrow)
	}
	for _, text := range req.Highlight {
		square, _ := chess.ParseSquare(text)
		options.Highlights |= square.Bitboard()
	}
	return options
}

// parseArrow reads e2e4 or e2-e4, and so that any move in UCI will do, e7e8q.
func parseArrow(word string) (render.Arrow, bool) {
	word = strings.Replace(word, "-", "", 1)
	if len(word) == len("e7e8q") && strings.ContainsAny(word[4:], "qrbnQRBN") {
		word = word[:4]
	}
	from, fromOK := chess.ParseSquare(word[:len(word)/2])
	to, toOK := chess.ParseSquare(word[len(word)/2:])
	return render.Arrow{From: from, To: to}, fromOK && toOK
}
