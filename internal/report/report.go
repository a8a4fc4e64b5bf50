// Package report reviews a whole file of games, and sums up what one player should learn from them.
//
// It holds only a few games at a time, however large the file.
package report

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/internal/service"
)

// Request says which games to review, and how.
type Request struct {
	// PGN is read twice: first for the players' names and the number of games.
	PGN io.ReadSeeker
	// Player, if set, keeps only that player's games. A part of the name will do, if it fits no other.
	Player string
	// Effort is as for /review, and Format is text, json or pgn.
	Effort, Format string
	// Out gets the report, and Log what was wrong with the games.
	Out, Log io.Writer
	// Progress, if set, is told of each game that is finished.
	Progress func(done, total int)
}

// A reviewedGame has no Review if it could not be read, or the work was stopped first.
type reviewedGame struct {
	service.ListedGame
	Review *service.Review `json:"review,omitempty"`

	text string       // as in the file
	side chess.Colour // the player's
}

// Write reviews the games on all cores, and writes them in the order of the file.
// If ctx ends, it reports on those that were finished, and returns an error.
func Write(ctx context.Context, svc *service.Service, req Request) error {
	name, total, err := survey(req.PGN, req.Player)
	if err != nil {
		return err
	}
	out := newPrinter(req.Out, req.Format, name)
	var done, reviewed int
	for g, err := range reviews(ctx, svc, req, name) {
		if err != nil {
			return err
		}
		complain(req.Log, g)
		if g.Review != nil {
			reviewed++
		}
		if err := out.game(g); err != nil {
			return err
		}
		if done++; req.Progress != nil {
			req.Progress(done, total)
		}
	}
	switch err := out.end(); {
	case err != nil:
		return err
	case ctx.Err() != nil:
		return fmt.Errorf("stopped after %d of %d games", reviewed, total)
	case reviewed == 0:
		return errors.New("no game was reviewed")
	}
	return nil
}

// reviews yields the games of a player, or if there is no name of all, with a few more under way.
func reviews(ctx context.Context, svc *service.Service, req Request, name string) iter.Seq2[*reviewedGame, error] {
	return func(yield func(*reviewedGame, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		var queue []chan *reviewedGame
		// drain yields the oldest games, until only so many are under way.
		drain := func(left int) bool {
			for ; len(queue) > left; queue = queue[1:] {
				if !yield(<-queue[0], nil) {
					return false
				}
			}
			return true
		}
		for entry, err := range (pgn.Reader{}).Stream(req.PGN) {
			if err != nil {
				yield(nil, err)
				return
			}
			side, plays := sideOf(entry, name)
			if !plays {
				continue
			}
			result := make(chan *reviewedGame, 1)
			go func() { result <- reviewGame(ctx, svc, entry, side, req.Effort) }()
			if queue = append(queue, result); !drain(runtime.GOMAXPROCS(0)) {
				return
			}
		}
		drain(0)
	}
}

func reviewGame(ctx context.Context, svc *service.Service, entry pgn.Entry, side chess.Colour, effort string) *reviewedGame {
	g := &reviewedGame{ListedGame: svc.ListGame(entry), text: entry.Text, side: side}
	if g.Error == nil && ctx.Err() == nil {
		// Nothing is metered, so nothing is refused. A review that was cut short is hasty.
		verdict, _ := svc.ReviewRecord(ctx, service.Unmetered{}, entry.Record, &service.CoachRequest{Effort: effort})
		if ctx.Err() == nil {
			g.Review = verdict
		}
	}
	return g
}

func complain(w io.Writer, g *reviewedGame) {
	for _, warning := range g.Warnings {
		fmt.Fprintf(w, "Game %d: %s\n", g.Game, warning)
	}
	if g.Error != nil {
		fmt.Fprintf(w, "Game %d was not reviewed. %s\n", g.Game, g.Error.Detail)
	}
}
