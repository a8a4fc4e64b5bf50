package review

import (
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// A Cause says what kind of fault a move is. Where a variant has another way to win, that counts as mate.
type Cause string

// The causes.
const (
	AllowsMate     Cause = "allows_mate"
	MissesMate     Cause = "misses_mate"
	LosesMaterial  Cause = "loses_material"
	MissesMaterial Cause = "misses_material"
	AllowsDraw     Cause = "allows_draw"
	Position       Cause = "position"
)

// A fault is what is wrong with a move. The zero value is none.
type fault struct {
	cause Cause
	// words follow the name of the move.
	words  string
	motifs []tactics.Motif
	// better or refutation is the line that the words rest on.
	better, refutation tactics.Line
}

// In moves: a student can be expected to see a short mate, and to follow a plain one.
const (
	shortMate = 3
	plainMate = 6
)

// diagnose returns the first of the faults that the lines bear out.
func (s *study) diagnose(ply int) fault {
	t := s.turn(ply)
	allowed, missed := s.allowsMate(t), s.missesMate(t)
	if allowed.cause != "" && t.after.mateIn() <= plainMate {
		return allowed
	}
	if missed.cause != "" && t.before.mateIn() <= shortMate {
		return missed
	}
	if f := t.allowsDraw(); f.cause != "" {
		return f
	}
	s.lengthen(t.before)
	s.lengthen(t.after)
	lost, won := s.settle(t.before, t.actual(), t.mover().Other()), s.settle(t.before, t.before.replay(), t.mover())
	for _, f := range []fault{t.losesMaterial(lost, won), t.spoilsEnding(), allowed, missed, t.missesMaterial(lost, won, s.justTaken(ply))} {
		if f.cause != "" {
			return f
		}
	}
	if f := s.gift(t); f.cause != "" {
		return f
	}
	return fault{cause: Position, words: t.positional(s.offered(ply) >= inaccuracyLoss)}
}

func (s *study) allowsMate(t turn) fault {
	if l, ok := s.win(t.after); ok {
		return fault{cause: AllowsMate, words: "allows " + l.Win(), motifs: l.Motifs(), refutation: l}
	}
	return fault{}
}

func (s *study) missesMate(t turn) fault {
	l, ok := s.win(t.before)
	if !ok {
		return fault{}
	}
	f := fault{cause: MissesMate, words: "misses " + l.Win(), motifs: l.Motifs(), better: l}
	if t.after.status == game.Stalemate {
		f.words = "gives stalemate and " + f.words
	}
	return f
}

func (t turn) best() string { return t.before.pos.SAN(t.before.line[0]) }

// explains reports whether a trade is the reason for the fall in score; other is
// what the other line adds to the difference. A pawn or two are not blamed for a far greater fall.
func (t turn) explains(trade tactics.Trade, other int) bool {
	const centipawnsPerPawn = 350
	gap, fall := trade.Net+other, int(t.before.score+t.after.score)
	if trade.Net <= 0 || gap <= 0 || !trade.IsForcing() {
		return false
	}
	return trade.Net >= tactics.Pawns(chess.Knight) || gap*centipawnsPerPawn >= fall
}

func (t turn) losesMaterial(lost, won tactics.Trade) fault {
	// Where more was missed than is lost, the miss is the story.
	if lost.Net < won.Net || !t.explains(lost, won.Net) {
		return fault{}
	}
	return loss(lost)
}

func loss(lost tactics.Trade) fault {
	return fault{cause: LosesMaterial, words: lost.Loss(), motifs: lost.Motifs(), refutation: lost.Play()}
}

func (t turn) missesMaterial(lost, won tactics.Trade, taken chess.Bitboard) fault {
	// A side that is winning may give material back to simplify, which is nothing to hope for.
	if given := t.before.score <= -wonScore && won.Delay() > 0; given || !t.explains(won, lost.Net) {
		return fault{}
	}
	point, motifs := gain(won, taken)
	return fault{cause: MissesMaterial, words: "misses " + point.String(), motifs: motifs, better: won.Play()}
}

// gain words a trade, unless it only takes back on a square where a piece has just been taken.
func gain(won tactics.Trade, taken chess.Bitboard) (tactics.Point, []tactics.Motif) {
	point, l := won.Point(), won.Play()
	if won.Delay() > 0 || !taken.Has(l.To(0)) {
		return point, won.Motifs()
	}
	return tactics.Point{Moves: point.Moves, Gist: "takes back on " + l.To(0).String()}, tactics.Without(won.Motifs(), tactics.HangingPiece)
}

// justTaken returns the square where the move before a ply took a piece, unless
// it took less than it put at stake.
func (s *study) justTaken(ply int) chess.Bitboard {
	if ply == 0 {
		return 0
	}
	if t := s.turn(ply - 1); t.before.pos.Captured(t.played) != chess.NoKind && tactics.Gain(&t.before.pos, t.played) >= 0 {
		return t.played.To().Bitboard()
	}
	return 0
}

// title returns "White" or "Black".
func title(side chess.Colour) string { return capitalise(side.String()) }

func capitalise(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
