package pgn

import (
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
	w := newMoveWriter(append(dst, '\n'))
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
	tags := append(slices.Clone(roster[:]), r.startTags()...)
	written := make(map[string]bool, len(tags)+len(r.Tags))
	for _, name := range [...]string{tagVariant, tagSetUp, tagFEN} {
		written[strings.ToLower(name)] = true
	}
	for i, tag := range roster {
		written[strings.ToLower(tag.Name)] = true
		if tag.Name == tagResult {
			tags[i].Value = string(result)
		} else if given := r.find(tag.Name); given != nil {
			tags[i].Value = given.Value
		}
	}
	for _, tag := range r.Tags {
		tag.Name = exportName(tag.Name)
		key := strings.ToLower(tag.Name)
		if key == "" || written[key] {
			continue
		}
		if strings.EqualFold(tag.Name, tagPlyCount) {
			tag.Value = strconv.Itoa(plies)
		}
		written[key] = true
		tags = append(tags, tag)
	}
	slices.SortFunc(tags[len(roster):], func(a, b Tag) int { return strings.Compare(a.Name, b.Name) })
	return tags
}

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

// exportName keeps what the standard allows in a tag's name.
func exportName(name string) string {
	name = strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '_' {
			return r
		}
		return -1
	}, name)
	return strings.TrimLeft(name, "0123456789_")
}

func appendTag(dst []byte, tag Tag) []byte {
	dst = append(dst, '[')
	dst = append(dst, tag.Name...)
	dst = append(dst, ' ', '"')
	for _, r := range plaintext.Printable(tag.Value) {
		switch {
		case r == '"', r == '\\':
			dst = append(dst, '\\')
		case unicode.IsSpace(r) && r != '\u00a0':
			r = ' '
		}
		dst = append(dst, string(r)...)
	}
	return append(dst, '"', ']', '\n')
}
