// Package explorer tells what people play in a position and how it scores, from
// an index of games: the one that is built in, or one that a [Builder] has made.
//
// The built-in counts are of games from the open database of Lichess (CC0):
// https://database.lichess.org.
package explorer

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"sort"
	"sync"
	"sync/atomic"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/mmap"
)

// Counts are the results of some games.
type Counts struct{ White, Draws, Black int64 }

// Games returns how many there are.
func (c Counts) Games() int64 { return c.White + c.Draws + c.Black }

func (c *Counts) add(more Counts) {
	c.White, c.Draws, c.Black = c.White+more.White, c.Draws+more.Draws, c.Black+more.Black
}

// Stats are of the games that went through a position, by any order of moves. A
// game that came to it twice counts once, for the first move that it made there.
type Stats struct {
	Counts
	Moves []Move // the commonest first
	// Damaged says that this part of the index cannot be read. The rest is then empty.
	Damaged bool
}

// A Move is one that was played in a position.
type Move struct {
	Move chess.Move
	Counts
	AverageRating int // of those who played it; 0 if no game was rated
}

// An Index holds the counts of some games of standard chess. It is safe for
// concurrent use.
type Index struct {
	header
	pages  []byte
	mapped mmap.Bytes
	// The positions with most games take longest to add up, and are asked for most.
	cache [1024]atomic.Pointer[cached]
}

type cached struct {
	hash   uint64
	filter Filter
	stats  Stats
}

//go:embed builtin.idx
var builtin []byte

// Builtin returns the index that comes with the engine.
func Builtin() *Index { return loadBuiltin() }

var loadBuiltin = sync.OnceValue(func() *Index {
	x, err := Load(builtin)
	if err != nil {
		panic(err)
	}
	return x
})

// Load uses the bytes of an index where they lie.
func Load(data []byte) (*Index, error) {
	h, err := readHeader(data[:min(len(data), pageSize)], data[max(len(data)-trailerSize, 0):], int64(len(data)))
	if err != nil {
		return nil, err
	}
	return &Index{header: h, pages: data[pageSize : len(data)-trailerSize]}, nil
}

// Open maps an index file into memory. Its errors name the file.
func Open(path string) (*Index, error) {
	data, err := mmap.Open(path)
	if err != nil {
		return nil, err
	}
	x, err := Load(data)
	if err != nil {
		_ = data.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	x.mapped = data
	return x, nil
}

// Close releases the file of an index from [Open]. Nothing may look into it afterwards.
func (x *Index) Close() error { return x.mapped.Close() }

// Games returns how many games were counted.
func (x *Index) Games() int64 { return x.games }

// MinGames returns how many games a position needed to be kept.
func (x *Index) MinGames() int64 { return x.minGames }

// OfOnePlayer reports whether the index was made with [Options.Player].
func (x *Index) OfOnePlayer() bool { return x.ofOnePlayer }

// Look returns the stats of those games through pos that pass the filter. In a
// variant there are none.
func (x *Index) Look(pos *chess.Position, filter Filter) Stats {
	const worthCaching = 500 // games
	if pos.Variant() != chess.Standard {
		return Stats{}
	}
	slot := &x.cache[(pos.Hash()+uint64(filter.Ratings)*67+uint64(filter.Speeds))%uint64(len(x.cache))]
	c := slot.Load()
	if c == nil || c.hash != pos.Hash() || c.filter != filter {
		stats := x.read(pos, filter)
		if stats.Games() < worthCaching {
			return stats
		}
		c = &cached{pos.Hash(), filter, stats}
		slot.Store(c)
	}
	return Stats{Counts: c.stats.Counts, Moves: slices.Clone(c.stats.Moves)}
}

func (x *Index) read(pos *chess.Position, filter Filter) (stats Stats) {
	key, intact := pos.Hash(), false
	if filter.PlayersOwn {
		key ^= playersOwn
	}
	if mmap.Guard(func() { stats.Moves, intact = x.addUp(key, filter) }) != nil || !intact {
		return Stats{Damaged: true}
	}
	for _, m := range stats.Moves {
		stats.add(m.Counts)
	}
	// This drops the games that ended here, and any move of another position with the same hash.
	stats.Moves = slices.DeleteFunc(stats.Moves, func(m Move) bool { return !pos.IsLegal(m.Move) })
	slices.SortStableFunc(stats.Moves, func(a, b Move) int { return cmp.Compare(b.Games(), a.Games()) })
	return stats
}

// addUp sums the entries of one key by move, and reports whether their pages are intact.
func (x *Index) addUp(key uint64, filter Filter) (moves []Move, intact bool) {
	const usualMoves = 24
	moves = make([]Move, 0, usualMoves)
	pages, wanted := len(x.pages)/pageSize, filter.classes()
	first := sort.Search(pages, func(i int) bool { return firstKey(x.pages[i*pageSize:]) >= key })
	var e entry
	var sum moveSum
	for i := max(first-1, 0); i < pages && e.key <= key; i++ {
		rest, intact := openPage(x.pages[i*pageSize:][:pageSize])
		if !intact {
			return nil, false
		}
		for e.key = 0; rest[0] != endOfPage && e.key <= key; {
			if rest = e.decode(rest); e.key != key || !wanted[e.class] {
				continue
			}
			if e.move != sum.move {
				moves, sum = sum.appendTo(moves), moveSum{move: e.move}
			}
			if sum.add(e.Counts); e.ratings > 0 {
				sum.rated, sum.ratings = sum.rated+e.Games(), sum.ratings+e.ratings
			}
		}
	}
	return sum.appendTo(moves), true
}

type moveSum struct {
	move chess.Move
	Counts
	rated, ratings int64
}

func (s *moveSum) appendTo(moves []Move) []Move {
	if s.Games() == 0 {
		return moves
	}
	return append(moves, Move{s.move, s.Counts, int((s.ratings + s.rated/2) / max(s.rated, 1))})
}
