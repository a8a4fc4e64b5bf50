package review

import (
	"github.com/dchess/dchess/engine/internal/positional"
)

// A Phase is a part of the game.
type Phase string

// The phases.
const (
	Opening    Phase = "opening"
	Middlegame Phase = "middlegame"
	Endgame    Phase = "endgame"
)

// phases returns the phase that each move is played in. A game never goes back to an earlier one.
func (r *reviewer) phases() []Phase {
	phases, reached := make([]Phase, len(r.moves)), positional.Opening
	for ply := range phases {
		reached = max(reached, positional.PhaseOf(&r.positions[ply].Position))
		phases[ply] = [...]Phase{Opening, Middlegame, Endgame}[reached]
	}
	return phases
}
