package service

import (
	"bytes"
	"cmp"
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
)

// PictureFormat is a kind of picture, by its media type.
type PictureFormat string

// The kinds of picture.
const (
	SVG PictureFormat = "image/svg+xml"
	PNG PictureFormat = "image/png"
)

// PictureRequest asks for a picture of the board.
type PictureRequest struct {
	GameRequest
	Format PictureFormat
	// Orientation is the side at the bottom: if absent the player's, or else White.
	Orientation Optional[chess.Colour]
	// Options gives the rest. Its Orientation and LastMove are not read.
	Options render.Options
}

// Picture is an image file.
type Picture struct {
	Data []byte
	Notes
}

// Draw draws the position, with the last move and any check marked.
func (s *Service) Draw(ctx context.Context, meter Meter, req *PictureRequest) (*Picture, error) {
	j := &job{Service: s, meter: meter}
	answer, err := j.draw(ctx, req)
	return finish(j, answer, err)
}

func (j *job) draw(ctx context.Context, req *PictureRequest) (*Picture, error) {
	m, err := j.study(&req.GameRequest)
	if err != nil {
		return nil, err
	}
	options := req.Options
	options.Orientation, options.LastMove = req.Orientation.Or(req.Colour.Value), m.lastMove()

	var renderer render.Renderer = render.SVG{}
	if req.Format == PNG {
		size := cmp.Or(options.Size, render.DefaultSize)
		if err := j.labour(ctx, costOfPainting(size*size)); err != nil {
			return nil, err
		}
		renderer = render.PNG{}
	}
	var file bytes.Buffer
	err = renderer.Render(&file, m.Position(), options)
	return &Picture{Data: file.Bytes()}, err
}
