// Package pgn reads games in Portable Game Notation as programs and people
// really write it, and writes them in the strict export format.
package pgn

import (
	"slices"
	"strconv"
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
	// More is how many games followed it in the file that [Reader.Read] read.
	More int
}

// staleTags are those, in lower case, that speak of how a game went.
var staleTags = [...]string{
	"termination", "terminationdetails", "eco", "ecourl", "nic", "opening", "variation", "subvariation",
	"currentposition", "enddate", "endtime", "gameendtime", "gameduration", "whiteclock", "blackclock",
	"whiteratingdiff", "blackratingdiff",
}

// MovesChanged drops what the tags said of the moves that the record came with:
// the result becomes "*", and the termination, the opening and the like go.
// Who played, where and when stays.
func (r *Record) MovesChanged() {
	r.Tags = slices.DeleteFunc(r.Tags, func(tag Tag) bool { return slices.Contains(staleTags[:], strings.ToLower(tag.Name)) })
	if tag := r.find(tagResult); tag != nil {
		tag.Value = string(game.Undecided)
	}
	if tag := r.find(tagPlyCount); tag != nil {
		tag.Value = strconv.Itoa(r.Game.Len())
	}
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
