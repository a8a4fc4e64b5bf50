package explorer

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

func after(t testing.TB, moves string) *chess.Position {
	t.Helper()
	g := game.New(chess.Start(chess.Standard))
	if _, err := g.PlayList(moves, 0); err != nil {
		t.Fatal(err)
	}
	return g.Position()
}

// madeUp returns a game that picks among a few moves at first, so that games meet.
func madeUp(random *rand.Rand, plies int) Game {
	g := Game{Start: chess.Start(chess.Standard), Speed: 1 << random.IntN(speedKinds) & 63}
	g.Result = [...]game.Result{game.WhiteWins, game.Draw, game.BlackWins}[random.IntN(3)]
	if random.IntN(10) > 0 {
		g.Ratings = [2]int{600 + random.IntN(2200), 600 + random.IntN(2200)}
	}
	var room [chess.MaxMoves]chess.Move
	for pos := g.Start; len(g.Moves) < plies; {
		legal := pos.LegalMoves(room[:0])
		if len(legal) == 0 || pos.InsufficientMaterial() {
			g.Moves = g.Moves[:len(g.Moves)-1] // so that any result may follow
			break
		}
		g.Moves = append(g.Moves, legal[len(legal)-1-random.IntN(min(len(legal), 3+len(g.Moves)/2))])
		pos.Play(g.Moves[len(g.Moves)-1])
	}
	return g
}

func madeUpGames(n int) (games []Game) {
	random := rand.New(rand.NewPCG(1, 2))
	for range n {
		games = append(games, madeUp(random, random.IntN(16)))
	}
	return games
}

func write(t testing.TB, b *Builder) []byte {
	t.Helper()
	var file bytes.Buffer
	if n, err := b.WriteTo(&file); err != nil || n != int64(file.Len()) {
		t.Fatalf("wrote %d bytes of %d: %v", n, file.Len(), err)
	}
	return file.Bytes()
}

func build(t testing.TB, options Options, games []Game) []byte {
	t.Helper()
	options.TempDir = t.TempDir()
	b := NewBuilder(options)
	b.runSize = 500
	for _, g := range games {
		b.Add(g)
	}
	return write(t, b)
}

func load(t testing.TB, data []byte) *Index {
	t.Helper()
	x, err := Load(data)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func save(t testing.TB, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games.idx")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func describe(pos *chess.Position, stats Stats) string {
	words := []string{fmt.Sprint(stats.Counts)}
	for _, m := range stats.Moves {
		words = append(words, fmt.Sprintf("%s%v@%d", pos.SAN(m.Move), m.Counts, m.AverageRating))
	}
	return strings.Join(words, " ")
}

// A plainCount is of one position, made with no care for time or room.
type plainCount struct {
	pos            chess.Position
	all            Counts
	moves          map[chess.Move]Counts
	rated, ratings map[chess.Move]int
}

func countPlainly(games []Game, plies int, keep func(Game) bool) map[string]*plainCount {
	counts := map[string]*plainCount{}
	for _, g := range games {
		result := map[game.Result]Counts{game.WhiteWins: {White: 1}, game.Draw: {Draws: 1}, game.BlackWins: {Black: 1}}[g.Result]
		pos, seen := g.Start, map[string]bool{}
		for _, m := range append(slices.Clone(g.Moves[:min(len(g.Moves), plies)]), chess.NoMove) {
			fen := strings.Join(strings.Fields(pos.FEN())[:4], " ")
			if counts[fen] == nil {
				counts[fen] = &plainCount{pos, Counts{}, map[chess.Move]Counts{}, map[chess.Move]int{}, map[chess.Move]int{}}
			}
			if c := counts[fen]; keep(g) && !seen[fen] {
				c.all.add(result)
				sum := c.moves[m]
				sum.add(result)
				c.moves[m], c.rated[m], c.ratings[m] = sum, c.rated[m]+min(g.Ratings[pos.Turn()], 1), c.ratings[m]+g.Ratings[pos.Turn()]
				delete(c.moves, chess.NoMove)
			}
			if seen[fen] = true; m != chess.NoMove {
				pos.Play(m)
			}
		}
	}
	return counts
}

func checkAgainst(t *testing.T, x *Index, filter Filter, counts map[string]*plainCount) {
	t.Helper()
	for fen, want := range counts {
		stats, moves := x.Look(&want.pos, filter), map[chess.Move]Counts{}
		for i, m := range stats.Moves {
			moves[m.Move] = m.Counts
			if rated := max(want.rated[m.Move], 1); m.AverageRating != (want.ratings[m.Move]+rated/2)/rated || i > 0 && m.Games() > stats.Moves[i-1].Games() {
				t.Fatalf("%s, %v: got %s", fen, filter, describe(&want.pos, stats))
			}
		}
		if stats.Counts != want.all || !maps.Equal(moves, want.moves) {
			t.Fatalf("%s, %v: got %s, want %v %v", fen, filter, describe(&want.pos, stats), want.all, want.moves)
		}
	}
}

func TestTheCountsAreThoseOfAPlainCount(t *testing.T) {
	const plies = 12
	games := madeUpGames(3000)
	x := load(t, build(t, Options{Plies: plies}, games))
	mean := func(g Game) int { return (g.Ratings[0] + g.Ratings[1]) / 2 }
	for filter, keep := range map[Filter]func(Game) bool{
		{}:                               func(Game) bool { return true },
		{Ratings: RatingGroup(1500)}:     func(g Game) bool { return mean(g) >= 1400 && mean(g) < 1600 },
		{Speeds: Blitz | Correspondence}: func(g Game) bool { return g.Speed == Blitz || g.Speed == Correspondence },
		{RatingGroup(0) | RatingGroup(2500), Rapid, false}: func(g Game) bool { return g.Speed == Rapid && mean(g) > 0 && (mean(g) < 1000 || mean(g) >= 2500) },
	} {
		checkAgainst(t, x, filter, countPlainly(games, plies, keep))
	}
}

func TestIndexesMergeToThatOfAllTheirGames(t *testing.T) {
	games := madeUpGames(600)
	b := NewBuilder(Options{MinGames: 2})
	for _, part := range [][]Game{games[400:], nil, games[:200]} {
		if err := b.Merge(save(t, build(t, Options{}, part))); err != nil {
			t.Fatal(err)
		}
	}
	for _, g := range games[200:400] {
		b.Add(g)
	}
	if !bytes.Equal(write(t, b), build(t, Options{MinGames: 2}, games)) {
		t.Error("the two files differ")
	}
}

func TestRarePositionsAreLeftOutAndTheRestStayExact(t *testing.T) {
	games := madeUpGames(500)
	counts := countPlainly(games, DefaultPlies, func(Game) bool { return true })
	for _, c := range counts {
		if c.all.Games() < 3 {
			c.all, c.moves = Counts{}, nil
		}
	}
	checkAgainst(t, load(t, build(t, Options{MinGames: 3}, games)), Filter{}, counts)
}

const club = `[White "Ann"] [Black "Bo"] [WhiteElo "1500"] [BlackElo "1700"] [TimeControl "180+2"] 1. Nf3 d5 2. d4 Nf6 1-0

[White "Bo"] [Black "Ann"] [WhiteElo "1700"] [BlackElo "1500"] [TimeControl "-"] 1. d4 (1. e4) d5 2. Sf3 c5 1/2-1/2

[White "Bo"] [Black "Cy"] 1. d4 d5 2. Nf3 Nf6 0-1

[White "Ann"] [Black "Cy"] 1. e4 e4 1-0

[White "Ann"] [Black "Cy"] 1. c4 *

[White "Ann"] [Variant "Three-check"] 1. e4 1-0
`

func indexClub(t *testing.T, options Options) []byte {
	t.Helper()
	b := NewBuilder(options)
	var faults []string
	leftOut, err := b.AddPGN(strings.NewReader(club), func(err error) { faults = append(faults, err.Error()) })
	if err != nil || leftOut+b.Games() != 5 || len(faults) != 1 || !strings.HasPrefix(faults[0], "PGN line 7, move 1... e4") {
		t.Fatalf("got %d games, %d left out, %q, %v", b.Games(), leftOut, faults, err)
	}
	return write(t, b)
}

func TestPGNIsCountedAcrossTranspositions(t *testing.T) {
	// The sample is a file that users may have stored: it must never be written anew.
	stored, err := Open("testdata/club-version-1.idx")
	if err != nil {
		t.Fatal(err)
	}
	defer stored.Close()
	pos := after(t, "d4 d5 Nf3")
	for _, x := range []*Index{stored, load(t, indexClub(t, Options{}))} {
		for filter, want := range map[Filter]string{
			{}:                           "{1 1 1} Nf6{1 0 1}@1700 c5{0 1 0}@1500",
			{Ratings: RatingGroup(1600)}: "{1 1 0} c5{0 1 0}@1500 Nf6{1 0 0}@1700",
			{Speeds: Blitz}:              "{1 0 0} Nf6{1 0 0}@1700",
			{Speeds: Correspondence}:     "{0 1 0} c5{0 1 0}@1500",
		} {
			if got := describe(pos, x.Look(pos, filter)); got != want || x.Games() != 3 || x.OfOnePlayer() {
				t.Errorf("%v: got %s, want %s", filter, got, want)
			}
		}
	}
}

func TestOnePlayersOwnMovesCanBeToldFromTheOpponents(t *testing.T) {
	x, start := load(t, indexClub(t, Options{Player: "ann"})), after(t, "")
	for filter, want := range map[Filter]string{{}: "{1 1 0} Nf3{1 0 0}@1500 d4{0 1 0}@1700", {PlayersOwn: true}: "{1 0 0} Nf3{1 0 0}@1500"} {
		if got := describe(start, x.Look(start, filter)); got != want || !x.OfOnePlayer() {
			t.Errorf("%v: got %s, want %s", filter, got, want)
		}
	}
	b := NewBuilder(Options{Player: "ann"})
	if err := b.Merge(save(t, indexClub(t, Options{}))); err == nil {
		t.Error("everyone's games were merged as one player's")
	}
}

func TestAGameWithOneRatingCountsAsUnrated(t *testing.T) {
	start := after(t, "")
	var games []Game
	for _, ratings := range [][2]int{{1500, 0}, {0, 1500}, {1800, 99_999}, {1200, 1200}} {
		games = append(games, Game{Start: *start, Moves: start.LegalMoves(nil)[:1], Result: game.Draw, Ratings: ratings})
	}
	x := load(t, build(t, Options{}, games))
	for filter, want := range map[Filter]string{{}: "{0 4 0} a3{0 4 0}@1200", {Ratings: Unrated}: "{0 3 0} a3{0 3 0}@0"} {
		if got := describe(start, x.Look(start, filter)); got != want {
			t.Errorf("%v: got %s, want %s", filter, got, want)
		}
	}
}

func TestSpeedsAreDividedAsOnLichess(t *testing.T) {
	for seconds, want := range map[int]Speeds{29: UltraBullet, 30: Bullet, 179: Bullet, 180: Blitz, 480: Rapid, 1499: Rapid, 1500: Classical, 21_600: Correspondence} {
		if got := speedOf(seconds); got != want {
			t.Errorf("%d s is %b, want %b", seconds, got, want)
		}
	}
}

func TestACutOrForeignFileIsRefusedByName(t *testing.T) {
	whole := build(t, Options{}, madeUpGames(100))
	later := slices.Clone(whole)
	later[len(magic)]++
	for want, files := range map[string][][]byte{
		"cut short":    {whole[:len(whole)-1], whole[:len(whole)-pageSize], whole[:pageSize], whole[:len(magic)]},
		"not an index": {nil, []byte(club), []byte("DChess puzzles\n")},
		"later DChess": {later},
	} {
		for _, data := range files {
			path := save(t, data)
			_, err := Open(path)
			for _, err := range []error{err, NewBuilder(Options{}).Merge(path)} {
				if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
					t.Errorf("%d bytes: got %v, want %s", len(data), err, want)
				}
			}
		}
	}
}

func TestADamagedIndexNeverGivesAWrongCount(t *testing.T) {
	games := madeUpGames(100)
	whole, counts := build(t, Options{}, games), countPlainly(games, DefaultPlies, func(Game) bool { return true })
	sound := load(t, whole)
	for at := pageSize + 1; at < len(whole)-trailerSize; at += pageSize/2 + 1 {
		data, noticed := slices.Clone(whole), false
		data[at] ^= 0x55
		x := load(t, data)
		for fen, c := range counts {
			stats := x.Look(&c.pos, Filter{})
			if noticed = noticed || stats.Damaged; !stats.Damaged && !reflect.DeepEqual(stats, sound.Look(&c.pos, Filter{})) {
				t.Fatalf("with byte %d changed, %s has %v", at, fen, stats)
			}
		}
		b := NewBuilder(Options{})
		if err := b.Merge(save(t, data)); err != nil {
			t.Fatal(err)
		}
		if _, err := b.WriteTo(new(bytes.Buffer)); err == nil || !noticed {
			t.Errorf("byte %d was changed unnoticed: %t, %v", at, noticed, err)
		}
	}
}

func TestAskingAgainGivesTheSameStats(t *testing.T) {
	x, start := load(t, builtin), after(t, "")
	for range 2 {
		for _, filter := range []Filter{{}, {PlayersOwn: true}, {Speeds: Blitz}, {Ratings: RatingGroup(1500)}} {
			got, want := x.Look(start, filter), x.read(start, filter)
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%v: got %v, want %v", filter, got, want)
			}
			clear(got.Moves) // which are the caller's own
		}
	}
}

func TestTheBuiltInIndexIsSmallAndKnowsTheory(t *testing.T) {
	pos := after(t, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5")
	stats := Builtin().Look(pos, Filter{})
	if len(builtin) > 2_000_000 || Builtin().Look(after(t, ""), Filter{}).Games() != Builtin().Games() ||
		len(stats.Moves) < 2 || pos.SAN(stats.Moves[0].Move) != "Na5" && pos.SAN(stats.Moves[1].Move) != "Na5" {
		t.Errorf("%d bytes, with %s", len(builtin), describe(pos, stats))
	}
}
