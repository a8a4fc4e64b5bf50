package pgn

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn/internal/repair"
	"github.com/dchess/dchess/engine/plaintext"
)

// String returns the record as [Record.Append] writes it.
func (r *Record) String() string { return string(r.Append(nil)) }

// Append adds the whole tree of the game to dst in export format, as UTF-8.
//
// The tags Variant, SetUp, FEN and PlyCount are set from the game. The result
// is the game's own if its main line is over, and otherwise the Result tag's.
// No tag or comment can end early, whatever text it holds. Writing changes
// nothing in the record or its game.
func (r *Record) Append(dst []byte) []byte {
	result, plies := r.ending()
	for _, tag := range r.exportTags(result, plies) {
		dst = appendTag(dst, tag)
	}
	w := moveWriter{text: append(dst, '\n'), lineStart: len(dst) + 1, joined: true, needsNumber: true}
	w.comment(r.Game.Root().Comment())
	w.line(*r.Game.Start(), r.Game.Root().Next(), true)
	w.word(string(result))
	return append(w.text, '\n', '\n')
}

// ending returns the result and the length of the main line.
func (r *Record) ending() (game.Result, int) {
	outcome, plies := r.Game.MainLineEnd()
	tagged, hasTag := repair.ParseResult(r.Tag(tagResult))
	// Where a draw had to be claimed, the players may have decided otherwise.
	unclaimed := outcome.Status == game.ThreefoldRepetition || outcome.Status == game.FiftyMoves
	if hasTag && (unclaimed || !outcome.Over()) {
		return tagged, plies
	}
	return outcome.Result, plies
}

// exportTags returns the roster, and then the other tags in the order of ASCII.
func (r *Record) exportTags(result game.Result, plies int) []Tag {
	tags := slices.Clone(roster[:])
	written := map[string]bool{"": true, "variant": true, "setup": true, "fen": true}
	for i, tag := range roster {
		written[strings.ToLower(tag.Name)] = true
		if tag.Name == tagResult {
			tags[i].Value = string(result)
		} else if given := r.find(tag.Name); given != nil {
			tags[i].Value = given.Value
		}
	}
	others := r.startTags()
	for _, tag := range r.Tags {
		if tag.Name = notInName.ReplaceAllString(tag.Name, ""); strings.EqualFold(tag.Name, tagPlyCount) {
			tag.Value = strconv.Itoa(plies)
		}
		if key := strings.ToLower(tag.Name); !written[key] {
			written[key], others = true, append(others, tag)
		}
	}
	slices.SortFunc(others, func(a, b Tag) int { return strings.Compare(a.Name, b.Name) })
	return append(tags, others...)
}

// notInName is what the standard does not allow in a tag's name.
var notInName = regexp.MustCompile(`^[^A-Za-z]+|\W`)

// startTags describes the variant and the starting position, where they are
// not the usual ones.
func (r *Record) startTags() []Tag {
	var tags []Tag
	start := r.Game.Start()
	variant, given := start.Variant(), r.Tag(tagVariant)
	if variant != chess.Standard {
		tags = append(tags, Tag{tagVariant, variant.Title()})
	} else if named, err := chess.ParseVariant(given); err == nil && named == variant {
		tags = append(tags, Tag{tagVariant, given})
	}
	usual := chess.Start(variant)
	if fen := start.FEN(); fen != usual.FEN() || variant.Shuffled() {
		tags = append(tags, Tag{tagSetUp, "1"}, Tag{tagFEN, fen})
	}
	return tags
}

var escapeValue = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

func appendTag(dst []byte, tag Tag) []byte {
	value := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) && r != '\u00a0' {
			return ' '
		}
		return r
	}, plaintext.Printable(tag.Value))
	return fmt.Appendf(dst, "[%s \"%s\"]\n", tag.Name, escapeValue.Replace(value))
}
