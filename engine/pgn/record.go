// Package pgn reads games in Portable Game Notation as programs and people
// really write it, and writes them in the strict export format.
package pgn

import (
	"strings"

	"github.com/dchess/dchess/engine/game"
)

// The tags that say something about the game itself.
const (
	tagResult   = "Result"
	tagVariant  = "Variant"
	tagSetUp    = "SetUp"
	tagFEN      = "FEN"
	tagPlyCount = "PlyCount"
)

// roster is the seven tags that open every exported game, each with the value
// that means "unknown".
var roster = [...]Tag{
	{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"},
	{"White", "?"}, {"Black", "?"}, {tagResult, string(game.Undecided)},
}

// A Tag is one fact about a game, such as who played White.
type Tag struct{ Name, Value string }

// A Record is a game with its tags.
type Record struct {
	Tags []Tag
	Game *game.Game
}

// Tag returns the value of a tag, or "" if there is none. Names ignore case.
func (r *Record) Tag(name string) string {
	if tag := r.find(name); tag != nil {
		return tag.Value
	}
	return ""
}

// SetTag replaces the value of a tag, or adds the tag.
func (r *Record) SetTag(name, value string) {
	if tag := r.find(name); tag != nil {
		tag.Value = value
		return
	}
	r.Tags = append(r.Tags, Tag{name, value})
}

func (r *Record) find(name string) *Tag {
	for i := range r.Tags {
		if strings.EqualFold(r.Tags[i].Name, name) {
			return &r.Tags[i]
		}
	}
	return nil
}
