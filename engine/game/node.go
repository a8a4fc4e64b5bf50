package game

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// A Glyph is a numeric annotation of PGN, written $1 to $255.
type Glyph uint8

// The glyphs that judge a move.
const (
	Good        Glyph = iota + 1 // !
	Mistake                      // ?
	Brilliant                    // !!
	Blunder                      // ??
	Interesting                  // !?
	Dubious                      // ?!
)

// A Node is one move in the tree of a game.
type Node struct {
	parent      *Node
	next, last  *Node // the first and last of the moves that may follow
	alternative *Node
	notes       *notes // nil for the many moves that have none
	move        chess.Move
	ply         uint16
}

type notes struct {
	preface, comment strings.Builder
	glyphs           []Glyph
}

var noNotes notes

// Move returns the node's move, or chess.NoMove at the root.
func (n *Node) Move() chess.Move { return n.move }

// Parent returns the node before this one, or nil at the root.
func (n *Node) Parent() *Node { return n.parent }

// Next returns the main continuation, or nil at the end of a line.
func (n *Node) Next() *Node { return n.next }

// Alternative returns the next variation that could be played in place of this
// move, or nil.
func (n *Node) Alternative() *Node { return n.alternative }

// Comment returns the remark that follows the move. The root's is about the
// game as a whole.
func (n *Node) Comment() string { return cmp.Or(n.notes, &noNotes).comment.String() }

// Preface returns the remark that comes before the move, as one may at the
// start of a variation.
func (n *Node) Preface() string { return cmp.Or(n.notes, &noNotes).preface.String() }

// Glyphs returns the move's glyphs in the order in which they were added.
func (n *Node) Glyphs() []Glyph { return slices.Clip(cmp.Or(n.notes, &noNotes).glyphs) }

// AddComment adds text to the end of Comment.
func (n *Node) AddComment(text string) { addRemark(&n.annotated().comment, text) }

// AddPreface adds text to the end of Preface.
func (n *Node) AddPreface(text string) { addRemark(&n.annotated().preface, text) }

// AddGlyph gives the move a glyph, unless it has that one.
func (n *Node) AddGlyph(glyph Glyph) {
	if notes := n.annotated(); !slices.Contains(notes.glyphs, glyph) {
		notes.glyphs = append(notes.glyphs, glyph)
	}
}

func (n *Node) annotated() *notes {
	if n.notes == nil {
		n.notes = new(notes)
	}
	return n.notes
}

func addRemark(to *strings.Builder, text string) {
	text = strings.TrimSpace(text)
	if text != "" && to.Len() > 0 {
		to.WriteByte(' ')
	}
	to.WriteString(text)
}

func (n *Node) prepend(child *Node) {
	child.alternative, n.next = n.next, child
	if n.last == nil {
		n.last = child
	}
}

func (n *Node) append(child *Node) {
	if n.last == nil {
		n.next = child
	} else {
		n.last.alternative = child
	}
	n.last = child
}

// detach takes the child with move m out of the tree, if there is one.
func (n *Node) detach(m chess.Move) *Node {
	var before *Node
	for link := &n.next; *link != nil; link = &before.alternative {
		child := *link
		if child.move == m {
			*link = child.alternative
			if n.last == child {
				n.last = before
			}
			return child
		}
		before = child
	}
	return nil
}

// cutAfter drops the children that follow child, or with nil all of them.
func (n *Node) cutAfter(child *Node) {
	n.last = child
	if child == nil {
		n.next = nil
	} else {
		child.alternative = nil
	}
}

// lineEnd returns the last node of the main continuation.
func (n *Node) lineEnd() *Node {
	for n.next != nil {
		n = n.next
	}
	return n
}
