// Package chess holds the rules: squares, pieces, positions, legal moves and
// their notation, for standard chess and each other [Variant].
//
// Text becomes a [Position] only after it has been checked, and a position
// changes only by legal moves, so every Position is one that can be played.
// It is a plain value: copy it to keep it, then [Position.Play] on the copy.
package chess
