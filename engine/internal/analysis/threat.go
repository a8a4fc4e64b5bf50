package analysis

import (
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/search"
)

// A Threat is what a side would do with a free move.
type Threat struct {
	// From has that side to move.
	From Position
	Line tactics.Line
	// Mates says that the line wins the game. Otherwise Won is the material that it wins.
	Mates  bool
	Won    tactics.Trade
	Motifs []tactics.Motif
	// Words follow "threatens".
	Words string
}

// Stands reports whether the first move of a threat to win material would gain as much at once in another position.
func (t *Threat) Stands(pos *chess.Position) bool {
	move := t.Line.Moves[0]
	return pos.IsLegal(move) && tactics.Gain(pos, move) >= t.Won.Net
}

// PlainMate is in moves: a student can be expected to follow a mate of this length.
const PlainMate = 6

// Threat returns what the side that has just moved threatens, if that is mate or material.
// score is what the position is worth to the side to move.
func (a *Analyser) Threat(pos *chess.Position, score search.Score, nodes int) *Threat {
	const leastGain = 30 // centipawns
	if pos.InCheck() || nodes+chess.MaxMoves > a.Left() {
		return nil
	}
	// No position before a pass can come again, so it has no history.
	p := Position{Position: *tactics.Pass(pos)}
	if p.CountMoves() == 0 {
		return nil
	}
	a.Search(&p, nodes)
	// A long mate is how the game will end, not what a free move threatens.
	// Nor is the mate the point where it starts by taking a loose piece.
	if l, ok := a.Mate(&p); ok && p.MateIn() <= PlainMate && (p.MateIn() <= 2 || tactics.Gain(&p.Position, l.Moves[0]) < tactics.Pawns(chess.Knight)) {
		return &Threat{From: p, Line: l, Mates: true, Motifs: l.Motifs(), Words: l.Threat()}
	}
	// Where a free move changes nothing, as in a dead draw, any line will do for the search.
	if p.Score < ClearLead && p.Score+score < leastGain && !tactics.Settle(p.Best(), p.Turn()).IsImmediate() {
		return nil
	}
	p = *a.PreferGrab(&p)
	won := tactics.Settle(p.Best(), p.Turn())
	if won.IsImmediate() || p.PV[0].Promotion() != chess.NoKind {
		won = a.plainly(&p, won)
	} else if won.Net > 0 {
		won = a.Gain(&p)
	}
	if won.IsPrompt() {
		return &Threat{From: p, Line: won.Play(), Won: won, Motifs: won.Motifs(), Words: won.Point().String()}
	}
	return nil
}

// plainly returns the trade of a capture or a promotion, which is p's best move, as anybody would count it. If it cannot be taken back,
// what happens elsewhere is no part of its price. If it can, it is, so long as that gives up less and is no slip.
func (a *Analyser) plainly(p *Position, won tactics.Trade) tactics.Trade {
	l := p.Best()
	back := slices.Collect(tactics.Captures(l.At(1), l.To(0)))
	if len(back) == 0 && won.Net < tactics.Haul(&p.Position, l.Moves[0]) {
		return tactics.Count(l.Cut(1), p.Turn())
	}
	if len(back) == 0 || l.Takes(1, l.To(0)) {
		return won
	}
	found, ok := a.Probe(p, l.Cut(1), a.ProbeNodes, back...)
	if less := tactics.Settle(l.Cut(1).Then(found.Moves...), p.Turn()); ok && less.Net < won.Net && !slips(found.Score, -p.Score) {
		return less
	}
	return won
}
