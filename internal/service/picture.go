package service

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
	"github.com/dchess/dchess/internal/problem"
)

// PictureFormat is a kind of picture, by its media type.
type PictureFormat string

// The kinds of picture.
const (
	SVG PictureFormat = "image/svg+xml"
	PNG PictureFormat = "image/png"
	// GIF is the whole game up to the ply shown, a frame for each position.
	GIF PictureFormat = "image/gif"
)

// PictureRequest asks for a picture of the board.
type PictureRequest struct {
	GameRequest
	Format PictureFormat
	// Orientation is the side at the bottom: if absent the player's, or else White.
	Orientation Optional[chess.Colour]
	// Options gives the rest. Its Orientation and LastMove are not read.
	Options render.Options
	// Delay is the time for each frame of a GIF.
	Delay time.Duration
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

// painter is what SVG and PNG have in common.
type painter interface {
	render.Renderer
	RenderDiagram(io.Writer, chess.Diagram, render.Options) error
}

func (j *job) draw(ctx context.Context, req *PictureRequest) (*Picture, error) {
	m, err := j.study(&req.GameRequest)
	diagram, isDiagram := req.diagram(err)
	if isDiagram {
		j.Warn("The pieces are drawn as they stand, though no game could be played from there. %s", err)
	} else if err != nil {
		return nil, err
	}
	options := req.Options
	if options.Orientation = req.Orientation.Or(req.Colour.Value); req.RandomColour && !isDiagram {
		options.Orientation = req.Orientation.Or(m.colour)
	}

	var file bytes.Buffer
	var still painter = render.SVG{}
	if req.Format == PNG || req.Format == GIF && isDiagram {
		size := cmp.Or(options.Size, render.DefaultSize)
		if err := j.labour(ctx, costOfPainting(size*size)); err != nil {
			return nil, err
		}
		still = render.PNG{}
	}
	switch {
	case req.Format == GIF && isDiagram:
		err = render.GIF{White: req.Names[chess.White], Black: req.Names[chess.Black]}.RenderDiagram(&file, diagram, options)
	case req.Format == GIF:
		err = j.animate(ctx, &file, m, req.Delay, options)
	case isDiagram:
		err = still.RenderDiagram(&file, diagram, options)
	default:
		options.LastMove = m.lastMove()
		err = still.Render(&file, m.Position(), options)
	}
	return &Picture{Data: file.Bytes()}, err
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

func (j *job) animate(ctx context.Context, w io.Writer, m *match, delay time.Duration, options render.Options) error {
	names := m.players()
	if names[m.colour] != "" {
		names = m.withAI(names)
	}
	film := render.GIF{White: names[chess.White], Black: names[chess.Black], Delay: delay}
	plan := film.Plan(m.Ply(), options)
	j.AddWarnings(plan.Warnings...)
	if err := j.labour(ctx, costOfPainting(plan.Pixels)); err != nil {
		return err
	}
	err := film.Render(ctx, w, m.Start(), m.Moves(), options)
	if ctx.Err() != nil {
		return problem.Busy.New("", "The picture was not finished in time. Ask for a smaller size.")
	}
	return err
}
