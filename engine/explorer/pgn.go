package explorer

import (
	"cmp"
	"io"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn"
)

// AddPGN counts the games of a file, on all cores. It passes each game that
// cannot be read to damaged, one at a time, and returns how many others
// [Builder.Add] left out.
func (b *Builder) AddPGN(file io.Reader, damaged func(error)) (leftOut int64, err error) {
	var (
		workers   sync.WaitGroup
		reporting sync.Mutex
		others    atomic.Int64
	)
	parts := make(chan pgn.Part, 1)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for part := range parts {
				for line, err := range part.MainLines() {
					if err != nil {
						reporting.Lock()
						damaged(err)
						reporting.Unlock()
					} else if !b.Add(gameOf(line)) {
						others.Add(1)
					}
				}
			}
		})
	}
	for part, unread := range pgn.Parts(file) {
		if err = cmp.Or(unread, b.failure()); err != nil {
			break
		}
		parts <- part
	}
	close(parts)
	workers.Wait()
	return others.Load(), err
}

func gameOf(line *pgn.MainLine) Game {
	tags := pgn.Record{Tags: line.Tags}
	g := Game{Start: line.Start, Moves: line.Moves, Result: line.Result, Names: [2]string{tags.Tag("White"), tags.Tag("Black")}}
	for colour, name := range [...]string{"WhiteElo", "BlackElo"} {
		g.Ratings[colour], _ = strconv.Atoi(tags.Tag(name)) // "?" is not known, and 0
	}
	control := tags.Tag("TimeControl")
	if control == "-" { // as Lichess has it
		g.Speed = Correspondence
	} else if clock, err := game.ParseClock(control); err == nil {
		const usualMoves = 40
		g.Speed = speedOf(int((clock.Initial + usualMoves*clock.Increment).Seconds()))
	}
	return g
}
