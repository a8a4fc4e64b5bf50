package tablebase

import "github.com/dchess/dchess/engine/chess"

// Probe uses the built-in tables.
func Probe(pos *chess.Position) (Result, bool) { return (*Tables)(nil).Probe(pos) }
