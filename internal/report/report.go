// Package report reviews a whole file of games, and sums up what one player should learn from them.
package report

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/engine/review"
	"github.com/dchess/dchess/internal/service"
)

// Request says which games to review, and how.
type Request struct {
	PGN string
	// Player, if set, keeps only that player's games. A part of the name will do, if it fits no other.
	Player string
	Effort review.Effort
	// Progress, if set, is told of each game that is finished, one call at a time.
	Progress func(done, total int)
}

// Report is the review of each game, in the order of the file.
type Report struct {
	Games  []*Game `json:"games"`
	Player *Player `json:"player,omitempty"`
}

// Game is one game and its review. It has none if it could not be read, or the work was stopped first.
type Game struct {
	service.ListedGame
	Review *service.Review `json:"review,omitempty"`

	record *pgn.Record
	side   chess.Colour // the player's
}

// Make reviews the games on all cores. If ctx ends, it reports on those that were finished.
func Make(ctx context.Context, svc *service.Service, req Request) (*Report, error) {
	if strings.TrimSpace(req.PGN) == "" {
		return nil, errors.New("the file holds no games")
	}
	r := &Report{}
	for entry := range (pgn.Reader{}).Games(req.PGN) {
		r.Games = append(r.Games, &Game{ListedGame: svc.ListGame(entry), record: entry.Record})
	}
	var name string
	if req.Player != "" {
		var err error
		if name, err = r.follow(req.Player); err != nil {
			return nil, err
		}
	}
	r.reviewAll(ctx, svc, req)
	if name != "" {
		r.Player = sumUp(name, r.Games)
	}
	return r, nil
}

func (r *Report) reviewAll(ctx context.Context, svc *service.Service, req Request) {
	waiting := make(chan *Game, len(r.Games))
	for _, g := range r.Games {
		if g.Error == nil {
			waiting <- g
		}
	}
	close(waiting)

	var workers sync.WaitGroup
	var counting sync.Mutex
	done, total := 0, len(waiting)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for g := range waiting {
				// Nothing is metered, so nothing is refused.
				verdict, _ := svc.ReviewRecord(ctx, service.Unmetered{}, g.record, &service.CoachRequest{Effort: req.Effort.String()})
				if ctx.Err() != nil {
					return
				}
				g.Review = verdict
				counting.Lock()
				if done++; req.Progress != nil {
					req.Progress(done, total)
				}
				counting.Unlock()
			}
		})
	}
	workers.Wait()
}

// AppendPGN appends each reviewed game with its glyphs, scores and better lines.
func (r *Report) AppendPGN(dst []byte) []byte {
	for _, g := range r.Games {
		if g.Review != nil {
			dst = append(g.Review.AppendPGN(dst), '\n')
		}
	}
	return dst
}
