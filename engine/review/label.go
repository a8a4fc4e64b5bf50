package review

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/opening"
)

// A Label marks a move that stands out. Most have none.
type Label string

// The labels.
const (
	// Book is a move on the way to a named position, and no mistake.
	Book Label = "book"
	// Forced is the only legal move.
	Forced Label = "forced"
	// Great is the only good move, and not an obvious one.
	Great Label = "great"
	// Brilliant is a sound sacrifice.
	Brilliant Label = "brilliant"
	// Miss fails to punish a mistake.
	Miss Label = "miss"
)

func (r *reviewer) label(ply int, m *Move, inBook bool) Label {
	switch t := r.turn(ply); {
	case t.played == chess.NullMove:
	case !t.isChoice():
		return Forced
	case inBook && m.Judgement <= Inaccuracy:
		return Book
	case m.Judgement >= Inaccuracy:
		if r.isMiss(ply, m) {
			return Miss
		}
	case r.isBrilliant(t):
		return Brilliant
	case m.Judgement == Best && !m.Mates && !r.isObvious(ply) && r.isOnlyMove(t.before, t.before.Best(), 0):
		return Great
	}
	return ""
}

// bookPlies returns how many moves lead from name to name. Only some positions of a line have one.
func (r *reviewer) bookPlies() (plies int) {
	const longestGap = 4
	for ply := 1; ply <= min(len(r.moves), plies+longestGap); ply++ {
		if _, named := opening.Find(&r.positions[ply].Position, nil); named {
			plies = ply
		}
	}
	return plies
}

// offered returns the winning chance that the move before a ply gave away, if it has been looked at.
func (r *reviewer) offered(ply int) float64 {
	if ply == 0 || r.positions[ply-1].PV == nil {
		return 0
	}
	return r.turn(ply - 1).loss()
}

// isMiss reports whether a fault hands back what the other side's mistake had given, and little more.
func (r *reviewer) isMiss(ply int, m *Move) bool {
	given := r.offered(ply)
	return given >= mistakeLoss &&
		(m.Cause == MissesMate || m.Cause == MissesMaterial || m.Loss >= given/2 && m.Loss <= given+mistakeLoss)
}

// isObvious reports whether anyone would think of the move: it takes what can be
// taken, promotes, gets out of check, or moves a piece that was about to be taken.
func (r *reviewer) isObvious(ply int) bool {
	pos, m := &r.positions[ply].Position, r.moves[ply]
	gain := tactics.Gain(pos, m)
	return pos.InCheck() || gain > 0 || gain == 0 && (tactics.Haul(pos, m) > 0 || tactics.Stake(pos, m.From()) > 0)
}

// isBrilliant reports whether a move offers a piece that cannot simply be won
// back, loses nothing by it, and was not played in a game that was won anyway.
func (r *reviewer) isBrilliant(t turn) bool {
	const mostLoss = 0.02
	pos := &t.before.Position
	if t.loss() > mostLoss || t.score() <= 0 || t.after.Over || t.played.Promotion() != chess.NoKind ||
		tactics.Gain(pos, t.played) > -tactics.LeastSacrifice {
		return false
	}
	accept, _ := tactics.BestCapture(&t.after.Position, t.played.To())
	accepted := tactics.Replay(pos, t.played, accept).End()
	_, back := tactics.Grab(accepted)
	if tactics.Lead(pos, t.mover())-tactics.Lead(accepted, t.mover())-back < tactics.LeastSacrifice {
		return false
	}
	second, ok := r.RunnerUp(t.before, tactics.Replay(pos), t.played, 4*r.ProbeNodes)
	wonAnyway := second.Score >= analysis.Won && (t.after.MateIn() == 0 || tactics.Lead(pos, t.mover()) >= tactics.LeastSacrifice)
	return ok && !wonAnyway && second.Score <= t.score()
}
