package review

import (
	"slices"

	"github.com/dchess/dchess/engine/internal/tactics"
)

// byForce blames material that one move wins or loses by force, where the best lines show that only after free moves, or not at all.
// rival is the weight of the remarks that would be made instead.
func (r *reviewer) byForce(t turn, rival int) fault {
	gains := r.Forced(&t.before.Position, t.played, t.before.PV[0])
	played, better := gains[0], gains[1]
	if better.Gain <= played.Gain {
		return fault{}
	}
	// The game's own positions keep their lines.
	before, after := *t.before, *t.after
	if played.Gain < 0 {
		after.PV = r.Force(t.before, t.line(), played, t.score()).Moves[1:]
	}
	if better.Gain > 0 {
		before.PV = r.Force(t.before, t.before.Best(), better, t.before.Score).Moves
	}
	forced := turn{t.played, &before, &after}
	c := tactics.Compare(forced.line(), before.Best(), tactics.Horizon)
	if c.Gap <= 0 {
		return fault{}
	}
	trade, ok := forced.blamed(c, func(trade tactics.Trade) bool {
		if trade.First() == 0 {
			return better.Gain > 0 && !t.line().TakesPrize(trade) && outweighs(trade, t.before.Best(), rival)
		}
		return played.Gain < 0 && outweighs(trade, t.line(), rival)
	})
	if !ok {
		return fault{}
	}
	return r.worded(forced, c, trade, tactics.Horizon)
}

// outweighs reports whether a trade that is forced is likelier to be the reason than remarks of some weight.
// A pawn must fall in the best line itself, as one that only some other defence gives up is seldom the point.
func outweighs(trade tactics.Trade, best tactics.Line, weight int) bool {
	const soon, latest, likely = 4, 8, 80 // half-moves, and a weight
	switch moves := trade.Line.Cut(trade.First() + trade.Delay() + 1).Moves; {
	case !isGain(trade) || trade.Promotes() || trade.Delay() > latest:
		return false
	case trade.WinsPiece():
		return trade.Delay() <= soon || weight < likely
	default:
		return weight == 0 && slices.Equal(moves, best.Cut(len(moves)).Moves)
	}
}
