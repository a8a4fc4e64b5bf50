package pgn

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/pgn/internal/repair"
	"github.com/dchess/dchess/engine/plaintext"
)

// A Reader reads games from a PGN file. The zero Reader takes the first, in
// the variant that its tags name and the language that its moves fit.
type Reader struct {
	// Game says which game Read reads, from 1. Zero means the first.
	Game int
	// Variant, if VariantGiven, is the game's variant. A Variant tag must agree.
	Variant      chess.Variant
	VariantGiven bool
	// Language gives the piece letters.
	Language chess.Language
	// Ply, if PlyGiven, is how many half-moves the caller needs. A fault in the
	// main line after those ends the game there, with a warning.
	Ply      int
	PlyGiven bool
	// Reread, if it is not nil, is told how many bytes are read again in search
	// of a game's language or of what its semicolons mean. An error from it ends
	// the reading, and is returned as it is.
	Reread func(bytes int) error
}

// Detect reports whether text, in any encoding that [Reader.Read] takes, opens
// as PGN does: with a tag, a move number or a move, or with some prose and then
// a game. JSON and web forms do not.
func Detect(text string) bool { return repair.Detect(decode(text)) }

// Read reads a game from text, which may be UTF-8, UTF-16, Latin-1 or
// Windows-1252. The game stands at the end of its main line. The warnings say
// what was assumed or left unread, and come with an error too, as they may
// explain it. The error is an [*Error].
func (r Reader) Read(text string) (record *Record, warnings []string, err error) {
	f := file{Reader: r, text: decode(text)}
	number, games := max(r.Game, 1), 0
	var wanted, prose repair.Section
	for s := range repair.Sections(f.text) {
		if !s.Prose {
			if games++; games == number {
				wanted = s
			}
		} else if !prose.Prose {
			prose = s
		}
	}
	if number > games {
		why := fmt.Sprintf("There is no game %d: the PGN holds only %d.", number, games)
		return nil, nil, &Error{why: why, cause: ErrNoSuchGame}
	}
	if games > 1 && r.Game == 0 {
		warnings = append(warnings, fmt.Sprintf("The PGN holds %d games and only the first was read.", games))
	}
	if prose.Prose {
		warnings = append(warnings, repair.ProseWarning(f.text, prose))
	}
	entry := f.read(wanted)
	if entry.Err == nil {
		entry.Record.More = games - number
	}
	return entry.Record, append(warnings, entry.Warnings...), entry.Err
}

// An Entry is one game of a file: its record, or why it cannot be read.
type Entry struct {
	Number   int   // from 1, as [Reader.Game] counts
	Tags     []Tag // even of a game that cannot be read
	Record   *Record
	Warnings []string
	Err      error // an [*Error]
	// Text is the game as the file has it, up to the start of the next, in UTF-8
	// and with "\n" for a line end. Together the entries' texts are the file.
	Text string
}

// Games reads every game of text in turn, as [Reader.Read] would, in time that
// is linear in the whole. A game that cannot be read spoils no other.
func (r Reader) Games(text string) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		f := file{Reader: r, text: decode(text)}
		f.readAll(yield)
	}
}

// A file is decoded text, and how far the reading of it has come.
type file struct {
	Reader
	text                            string
	games, lines                    int // before text, if that is only a part
	variationMoves, variationFaults int
	stopped                         error // by Reread
}

func decode(raw string) string {
	text := repair.Unescape(plaintext.Decode([]byte(raw)))
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// readAll reports whether there may be more to read.
func (f *file) readAll(yield func(Entry) bool) bool {
	var waiting Entry // for the start of the next game, and any prose before that
	var prose []string
	start := 0
	for s := range repair.Sections(f.text) {
		if s.Line += f.lines; s.Prose {
			prose = []string{repair.ProseWarning(f.text, s)}
			continue
		}
		if waiting.Number > 0 {
			if waiting.Text, start = f.text[start:s.Start], s.Start; !yield(waiting) || f.stopped != nil {
				return false
			}
		}
		f.games++
		waiting = f.read(s)
		waiting.Number, waiting.Warnings, prose = f.games, slices.Concat(prose, waiting.Warnings), nil
	}
	waiting.Text, waiting.Warnings = f.text[start:], append(waiting.Warnings, prose...)
	return yield(waiting) && f.stopped == nil
}

func (f *file) read(s repair.Section) Entry {
	p := f.parse(s)
	entry := Entry{Tags: p.Tags, Warnings: p.tokens.Warnings}
	switch {
	case f.stopped != nil:
		entry.Err = f.stopped
	case p.err != nil:
		entry.Err = p.err
	default:
		entry.Record = &Record{Tags: p.Tags, Game: p.Game}
	}
	return entry
}

func (f *file) mayReread(bytes int) bool {
	if f.stopped == nil && f.Reread != nil {
		f.stopped = f.Reread(bytes)
	}
	return f.stopped == nil
}
