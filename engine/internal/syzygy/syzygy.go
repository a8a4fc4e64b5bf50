// Package syzygy reads single values from Ronald de Man's endgame tables.
//
// The files leave out whatever a look at the captures shows, and know nothing
// of en passant or castling, so package tablebase does the rest.
package syzygy

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/dchess/dchess/engine/chess"
)

// MaxMen is the most men, kings included, that the format covers.
const MaxMen = 7

// WDL is a result for the side to move, with the fifty-move counter at zero.
type WDL int8

// The results. The fifty-move rule draws a cursed win and a blessed loss.
const (
	Loss WDL = iota - 2
	BlessedLoss
	Draw
	CursedWin
	Win
)

// Tables are the files of some folders. Each is mapped and checked when it is
// first needed. Any number of goroutines may read them.
type Tables struct {
	files  map[key]*file
	maxMen int
	report func(error)
	// reportMissing hides its sync.Map, as a field of that type would have its
	// generic code compiled again in every package that can reach Tables.
	reportMissing func(key)
}

var fileName = regexp.MustCompile(`^(KQ*R*B*N*P*)v(KQ*R*B*N*P*)\.rtb([wz])$`)

// Open lists the tables in folders, which are separated as in PATH. report hears
// once of each table that is later found to be missing or damaged.
func Open(folders string, report func(error)) (*Tables, error) {
	t := &Tables{files: map[key]*file{}, report: report}
	var missing sync.Map
	t.reportMissing = func(k key) {
		if _, reported := missing.LoadOrStore(k, nil); !reported {
			report(fmt.Errorf("the Syzygy table %s is missing", k))
		}
	}
	for _, folder := range filepath.SplitList(folders) {
		if folder == "" {
			continue
		}
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			parts := fileName.FindStringSubmatch(entry.Name())
			if parts == nil || len(parts[1]+parts[2]) > MaxMen {
				continue
			}
			k := key{parseSide(parts[1]), parseSide(parts[2]), parts[3] == "z"}
			f := &file{key: k, path: filepath.Join(folder, entry.Name())}
			t.files[k], t.files[k.swapped()] = f, f
			t.maxMen = max(t.maxMen, len(parts[1]+parts[2]))
		}
	}
	if len(t.files) == 0 {
		return nil, fmt.Errorf("there are no Syzygy tables, such as KRPvKR.rtbw, in %s", folders)
	}
	return t, nil
}

// MaxMen returns the most men of any table.
func (t *Tables) MaxMen() int { return t.maxMen }

// Close unmaps the files. Nothing may read the tables during or after it.
func (t *Tables) Close() (err error) {
	for _, f := range t.files {
		err, f.data = errors.Join(err, f.data.Close()), nil
	}
	return err
}

// WDL returns what is stored for a position. The result may be better, if a
// capture makes it so.
func (t *Tables) WDL(pos *chess.Position) (result WDL, ok bool) {
	ok = t.read(pos, false, func(s *subtable, flipped bool) {
		result = [...]WDL{Loss, BlessedLoss, Draw, CursedWin, Win}[s.values.at(s.encoding.index(pos, flipped))]
	})
	return result, ok
}

// A Distance is the half-moves to a capture, a pawn move or mate with best play.
// A cursed win or a blessed loss has more than 100.
type Distance struct {
	Plies int
	// Rounded says that the truth may be one more.
	Rounded bool
}

// DTZ returns what is stored for a position with that result, which is no draw.
// It means nothing if a capture or a pawn move wins. A file holds only one side
// to move, and for the other the distance is zero.
func (t *Tables) DTZ(pos *chess.Position, result WDL) (d Distance, ok bool) {
	ok = t.read(pos, true, func(s *subtable, flipped bool) {
		if s != nil {
			d = s.distance(s.values.at(s.encoding.index(pos, flipped)), result)
		}
	})
	return d, ok
}

// read calls use with the part of a file that holds a position, and reports whether all went well.
func (t *Tables) read(pos *chess.Position, dtz bool, use func(s *subtable, flipped bool)) bool {
	k := keyOf(pos, dtz)
	f := t.files[k]
	if f == nil {
		t.reportMissing(k.strongerFirst())
		return false
	}
	if f.failed.Load() {
		return false
	}
	// Of two equal sides, the one to move is stored as White.
	flipped := k != f.key || k.white == k.black && pos.Turn() == chess.Black
	err := f.read(func() { use(f.subtable(pos, flipped), flipped) })
	if err != nil {
		t.drop(f, err)
	}
	return err == nil
}

// Distrust stops the use of a position's WDL table, as it contradicts the rules of chess.
func (t *Tables) Distrust(pos *chess.Position) {
	if f := t.files[keyOf(pos, false)]; f != nil {
		t.drop(f, fmt.Errorf("its result for %s does not follow from the moves there", pos.FEN()))
	}
}

func (t *Tables) drop(f *file, why error) {
	if !f.failed.Swap(true) {
		t.report(fmt.Errorf("the Syzygy table %s is not used: %w", f.path, why))
	}
}

// A side counts one colour's men besides the king, in four bits for each kind.
type side uint32

func one(kind chess.Kind) side { return 1 << (4 * (kind - chess.Pawn)) }

func (s side) count(kind chess.Kind) int { return int(s / one(kind) & 15) }

func sideOf(pos *chess.Position, c chess.Colour) (s side) {
	for kind := chess.Pawn; kind < chess.King; kind++ {
		s += one(kind) * side(pos.Pieces(c, kind).Count())
	}
	return s
}

const letters = "PNBRQ"

func parseSide(name string) (s side) {
	for i := range letters {
		s += one(chess.Pawn+chess.Kind(i)) * side(strings.Count(name, letters[i:i+1]))
	}
	return s
}

func (s side) String() string {
	name := []byte("K")
	for kind := chess.Queen; kind >= chess.Pawn; kind-- {
		name = append(name, strings.Repeat(string(letters[kind-chess.Pawn]), s.count(kind))...)
	}
	return string(name)
}

func (s side) men() int {
	men := 1
	for kind := chess.Pawn; kind < chess.King; kind++ {
		men += s.count(kind)
	}
	return men
}

// A key is a file's name.
type key struct {
	white, black side
	dtz          bool
}

func keyOf(pos *chess.Position, dtz bool) key {
	return key{sideOf(pos, chess.White), sideOf(pos, chess.Black), dtz}
}

func (k key) swapped() key { return key{k.black, k.white, k.dtz} }

// strongerFirst returns the way round that the published files are named.
func (k key) strongerFirst() key {
	if white, black := k.white.men(), k.black.men(); white < black || white == black && k.white < k.black {
		return k.swapped()
	}
	return k
}

func (k key) String() string {
	if k.dtz {
		return fmt.Sprintf("%vv%v.rtbz", k.white, k.black)
	}
	return fmt.Sprintf("%vv%v.rtbw", k.white, k.black)
}
