package explorer

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// DefaultPlies is how much of a game is counted, unless [Options] say otherwise.
const DefaultPlies = 50

// Options say what goes into an index.
type Options struct {
	// Plies is how many half-moves of each game are counted.
	Plies int
	// MinGames leaves out the positions that fewer games went through.
	MinGames int
	// Player keeps only the games of the player with this name, in any case.
	Player string
	// TempDir is where counts wait to be merged. They take about as much room as
	// the index would with no MinGames. It defaults to [os.TempDir].
	TempDir string
}

// A Game is one that is over, in standard chess.
type Game struct {
	Start   chess.Position
	Moves   []chess.Move
	Result  game.Result
	Names   [2]string // by colour
	Ratings [2]int    // by colour; 0 if not known
	Speed   Speeds    // one, or 0 if not known
}

// A Builder makes an index in bounded memory, however many games there are. It
// sorts what it is given in runs, which wait in a temporary file, and merges
// them at the end. Games may be added from several goroutines at once.
type Builder struct {
	options Options
	runSize int
	spare   chan *buffer // bounds how many runs are sorted at once

	filling         sync.Mutex
	buffer          *buffer
	games, minGames int64
	mixed           bool // not all of them are one player's

	spilling sync.Mutex
	temp     *os.File
	tempSize int64
	runs     []run
	merged   []*os.File
	err      error
}

// NewBuilder begins an index. Close it when done.
func NewBuilder(options Options) *Builder {
	const runSize, sortedAtOnce = 1 << 20, 3 // at 32 MB each
	options.Plies = cmp.Or(options.Plies, DefaultPlies)
	b := &Builder{options: options, runSize: runSize, spare: make(chan *buffer, sortedAtOnce), buffer: new(buffer)}
	for range sortedAtOnce {
		b.spare <- new(buffer)
	}
	return b
}

// Add counts a game. It reports false for one that has no result, is in a
// variant or is not the player's.
func (b *Builder) Add(g Game) bool {
	result := slices.Index([]game.Result{whiteWon: game.WhiteWins, drawn: game.Draw, blackWon: game.BlackWins}, g.Result)
	isPlayer := [2]bool{b.isPlayer(g.Names[chess.White]), b.isPlayer(g.Names[chess.Black])}
	if result < 0 || g.Start.Variant() != chess.Standard || b.options.Player != "" && isPlayer == [2]bool{} {
		return false
	}
	var room [2 * DefaultPlies]visit
	group, ratings := g.rated()
	visits, class, pos := room[:0], classOf(group, g.Speed), g.Start
	for ply := 0; ; ply++ {
		v := visit{key: pos.Hash(), class: class, result: uint8(result), rating: ratings[pos.Turn()]}
		if ply < min(len(g.Moves), b.options.Plies) && g.Moves[ply] != chess.NullMove {
			v.move = g.Moves[ply]
		}
		// No position comes again after a capture or a pawn's move.
		recent := visits[max(len(visits)-2*pos.HalfmoveClock(), 0):]
		if !slices.ContainsFunc(recent, func(earlier visit) bool { return earlier.key == v.key }) {
			if visits = append(visits, v); isPlayer[pos.Turn()] {
				visits = append(visits, v)
				visits[len(visits)-1].key ^= playersOwn
			}
		}
		if v.move == chess.NoMove {
			b.store(visits)
			return true
		}
		pos.Play(v.move)
	}
}

func (b *Builder) isPlayer(name string) bool {
	return b.options.Player != "" && strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(b.options.Player))
}

// rated returns the game's rating group and its ratings, or none unless both are credible.
func (g *Game) rated() (Ratings, [2]uint16) {
	const highest = 4000
	white, black := g.Ratings[chess.White], g.Ratings[chess.Black]
	if min(white, black) <= 0 || max(white, black) > highest {
		return Unrated, [2]uint16{}
	}
	return RatingGroup((white + black) / 2), [2]uint16{uint16(white), uint16(black)}
}

// store takes the visits of one game. Whoever fills the buffer sorts it.
func (b *Builder) store(visits []visit) {
	b.filling.Lock()
	b.games, b.mixed = b.games+1, b.mixed || b.options.Player == ""
	full := b.buffer
	if full.visits == nil {
		full.visits = make([]visit, 0, b.runSize+2*(b.options.Plies+1))
	}
	if full.visits = append(full.visits, visits...); len(full.visits) < b.runSize {
		b.filling.Unlock()
		return
	}
	b.buffer = <-b.spare
	b.filling.Unlock()

	full.sort()
	b.spilling.Lock()
	b.err = cmp.Or(b.err, b.spill(full))
	b.spilling.Unlock()
	b.spare <- full
}

func (b *Builder) spill(sorted *buffer) (err error) {
	if b.temp == nil {
		if b.temp, err = os.CreateTemp(b.options.TempDir, "dchess-*.tmp"); err != nil {
			return err
		}
		_ = os.Remove(b.temp.Name()) // so that it goes even if the program is killed, where the system allows
	}
	out := bufio.NewWriterSize(b.temp, writeBuffer)
	size := sorted.writePages(out) * pageSize
	b.runs = append(b.runs, run{b.temp.Name(), io.NewSectionReader(b.temp, b.tempSize, size)})
	b.tempSize += size
	return out.Flush()
}

const writeBuffer = 256 << 10

// failure returns the error that has spoilt the index, such as a full disk.
func (b *Builder) failure() error {
	b.spilling.Lock()
	defer b.spilling.Unlock()
	return b.err
}

// Merge takes in all of another index. Its errors name the file.
func (b *Builder) Merge(path string) error {
	x, err := Open(path)
	if err != nil {
		return err
	}
	defer x.Close()
	if b.options.Player != "" && !x.ofOnePlayer {
		return fmt.Errorf("%s holds no names, so one player's games cannot be picked from it", path)
	}
	file, err := os.Open(path) // to be read once, where mapped pages would pile up
	if err != nil {
		return err
	}
	b.filling.Lock()
	b.games, b.minGames, b.mixed = b.games+x.games, max(b.minGames, x.minGames), b.mixed || !x.ofOnePlayer
	b.filling.Unlock()
	b.spilling.Lock()
	defer b.spilling.Unlock()
	b.merged, b.runs = append(b.merged, file), append(b.runs, run{path, io.NewSectionReader(file, pageSize, int64(len(x.pages)))})
	return nil
}

// Games returns how many games have been counted or merged in.
func (b *Builder) Games() int64 {
	b.filling.Lock()
	defer b.filling.Unlock()
	return b.games
}

// WriteTo writes the index, once all has been added, and closes the Builder. The
// same games give the same bytes, in whatever order they came.
func (b *Builder) WriteTo(to io.Writer) (int64, error) {
	defer b.Close()
	if b.err != nil {
		return 0, b.err
	}
	var latest bytes.Buffer
	b.buffer.sort()
	b.buffer.writePages(&latest)

	out := bufio.NewWriterSize(to, writeBuffer)
	w := pageWriter{out: out, page: header{b.games, max(b.minGames, int64(b.options.MinGames), 1), !b.mixed}.bytes()}
	w.endPage()
	err := merge(append(b.runs, run{pages: &latest}), func(position []entry) {
		var all Counts
		for i := range position {
			all.add(position[i].Counts)
		}
		for i := 0; i < len(position) && all.Games() >= int64(b.options.MinGames); i++ {
			w.write(&position[i])
		}
	})
	if err != nil {
		return 0, err
	}
	w.endPage()
	_, _ = out.Write(binary.LittleEndian.AppendUint64(nil, uint64(w.pages-1)))
	return w.pages*pageSize + trailerSize, out.Flush()
}

// Close releases the Builder's files. It may be called more than once.
func (b *Builder) Close() (err error) {
	b.spilling.Lock()
	defer b.spilling.Unlock()
	for _, file := range b.merged {
		err = errors.Join(err, file.Close())
	}
	if b.temp != nil {
		err = errors.Join(err, b.temp.Close())
		_ = os.Remove(b.temp.Name()) // it is gone already, except on Windows
	}
	b.merged, b.temp = nil, nil
	return err
}
