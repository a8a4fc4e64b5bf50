package pgn

import (
	"fmt"
	"iter"
	"slices"

	"github.com/dchess/dchess/engine/chess"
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
}

// Read reads a game from text, which may be UTF-8, UTF-16, Latin-1 or
// Windows-1252. The game stands at the end of its main line. The warnings say
// what was assumed or left unread, and any error is an [*Error].
func (r Reader) Read(text string) (record *Record, warnings []string, err error) {
	f := newFile(r, text)
	number, games := max(r.Game, 1), 0
	var wanted, prose section
	for s := range sections(f.text) {
		if !s.prose {
			if games++; games == number {
				wanted = s
			}
		} else if !prose.prose {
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
	if prose.prose {
		warnings = append(warnings, f.proseWarning(prose))
	}
	p := f.read(wanted)
	if p.err != nil {
		return nil, nil, p.err
	}
	p.record.More = games - number
	return p.record, append(warnings, p.warnings...), nil
}

// An Entry is one game of a file: its record, or why it cannot be read.
type Entry struct {
	Number   int   // from 1, as [Reader.Game] counts
	Tags     []Tag // even of a game that cannot be read
	Record   *Record
	Warnings []string
	Err      error // an [*Error]
}

// Games reads every game of text in turn, as [Reader.Read] would, in time that
// is linear in the whole. A game that cannot be read spoils no other.
func (r Reader) Games(text string) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		f := newFile(r, text)
		var waiting Entry // for any prose that follows it
		var prose []string
		for s := range sections(f.text) {
			if s.prose {
				prose = []string{f.proseWarning(s)}
				continue
			}
			if waiting.Number > 0 && !yield(waiting) {
				return
			}
			p := f.read(s)
			if waiting = (Entry{Number: waiting.Number + 1, Tags: p.record.Tags}); p.err != nil {
				waiting.Err = p.err
			} else {
				waiting.Record, waiting.Warnings = p.record, slices.Concat(prose, p.warnings)
			}
			prose = nil
		}
		if waiting.Err == nil {
			waiting.Warnings = append(waiting.Warnings, prose...)
		}
		yield(waiting)
	}
}

// A file is decoded text, and what is known of it.
type file struct {
	Reader
	text string
	// Explaining a fault costs as much as a hundred moves, so only so many side
	// lines may have one.
	sideFaultsLeft int
}

func newFile(r Reader, text string) *file {
	const maxSideFaults = 2000
	return &file{Reader: r, text: decode(text), sideFaultsLeft: maxSideFaults}
}

func (f *file) proseWarning(s section) string {
	text := f.text[s.start:s.end]
	return fmt.Sprintf("PGN line %d: The text that begins %.24q is part of no game, and was passed over.", s.line, text[:wordLength(text)])
}
