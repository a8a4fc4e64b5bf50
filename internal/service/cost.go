package service

import (
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/review"
)

// Cost is processor time, counted in what one node of a search takes. This
// file is the whole price list.
type Cost int

// Millisecond is about what a core does in that time.
const Millisecond Cost = 2_000

// Dearest is the most that one piece of work can cost: a deep review of a long game.
var Dearest = Cost(review.Coach{Effort: review.Deep}.Nodes(game.MaxPlies))

// CostOfReading is for so many bytes of PGN, read and written out again. A mass
// of tiny variations takes this long, and ordinary games a tenth of it.
func CostOfReading(bytes int) Cost { return Cost(bytes) }

// costOfIndexing is for a whole file, where tiny games take the longest for their size.
func costOfIndexing(bytes int) Cost { return Cost(bytes * 3) }

func costOfListing(moves int) Cost { return Cost(moves * 2) }

func costOfPainting(pixels int) Cost { return Cost(pixels / 10) }

// costOfSolving is for looking so many positions up in the endgame tables.
func costOfSolving(positions int) Cost { return Cost(positions * 300) }

// costOfOpenings is for a search of their names, and for playing so many through.
func costOfOpenings(lines int) Cost { return Cost(2000 + lines*40) }
