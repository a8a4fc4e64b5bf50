package policy

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// step is a move as the notes see it.
type step struct {
	chess.Move
	kind     int // from 0 for a pawn
	from, to chess.Square
	victim   chess.Kind
	// saw and sees are the squares that its piece attacks, before and after.
	saw, sees chess.Bitboard
}

func (n *Notes) noteMove(m chess.Move, g Glance) {
	pos := n.Position
	n.after = *pos
	n.after.Play(m)
	n.next.make(&n.after)
	s := step{Move: m, kind: kindOn(pos, m.From()), from: m.From(), to: pos.Destination(m), victim: pos.Captured(m)}
	s.saw, s.sees = tactics.Reach(pos, s.from), tactics.Reach(&n.after, s.to)

	n.notePath(&s)
	n.noteSafety(&s)
	n.noteTargets(&s)
	n.noteKings(&s)
	n.notePawns(&s)
	n.noteThread(&s)
	n.noteGlance(&s, g)
}

// notePath is about where the piece goes, and what stands around it there.
func (n *Notes) notePath(s *step) {
	from, to := s.from^n.flip, s.to^n.flip
	n.note(&leaves, s.kind, int(from), 0)
	n.note(&reaches, s.kind, int(to), 0)
	n.note(&travels, s.kind, trend(to.Rank()-from.Rank()), distance(from, to))
	switch {
	case s.IsCastle():
		n.note(&special, int(chess.King)+bit(s.To() > s.From()), 0, 0)
	case s.IsEnPassant(), s.Promotion() != chess.NoKind:
		n.note(&special, int(s.Promotion()), 0, 0)
	}
	for other := range (chess.KingAttacks(s.to) & n.after.Occupied()).Squares() {
		direction := 3*((other^n.flip).Rank()-to.Rank()+1) + other.File() - to.File() + 1
		n.note(&beside, (s.kind+3)/4, direction, n.pieceOn(&n.after, other))
	}
	n.note(&freedom, s.kind, 0, (s.saw &^ n.Position.ByColour(n.us) &^ n.now[n.them].once).Count())
	n.note(&freedom, s.kind, 1, (s.sees &^ n.after.ByColour(n.us) &^ n.next[n.them].once).Count())
	for c := range chess.Black + 1 {
		n.note(&mobility, n.side(c), (n.next[c].mobility-n.now[c].mobility+13)/2, 0)
	}
}

// exchangeMargins sort exchanges: a piece lost, less, none, a pawn won, a piece, or more.
var exchangeMargins = [...]int{-250, -50, 50, 250, 450}

// noteSafety is about what can be taken, before the move and after.
func (n *Notes) noteSafety(s *step) {
	own, foe := &n.next[n.us], &n.next[n.them]
	if s.victim != chess.NoKind {
		n.note(&captures, s.kind, int(s.victim), bit(n.recent[0] != chess.NoMove && s.to == n.recent[0].To()))
	}
	if s.victim != chess.NoKind || foe.once.Has(s.to) {
		worth := 0
		for worth < len(exchangeMargins) && n.Position.ExchangeWins(s.Move, exchangeMargins[worth]) {
			worth++
		}
		n.note(&exchange, s.kind, bit(s.victim != chess.NoKind), worth)
	}
	n.note(&fleeing, s.kind, n.now[n.them].least(s.from), n.now[n.us].count(s.from))
	n.note(&braving, s.kind, foe.least(s.to), own.count(s.to))
	n.note(&backing, s.kind, own.least(s.to), foe.count(s.to))
	for c := range chess.Black + 1 {
		was, is := n.now[c].loose, n.next[c].loose
		for square := range (was &^ is).Squares() {
			n.note(&loosens, n.side(c), kindOn(n.Position, square), bit(square == s.from || square == s.to))
		}
		for square := range is.Squares() {
			n.note(&loosens, n.side(c), kindOn(&n.after, square), 2+bit(was.Has(square)))
		}
	}
	for square := range own.loose.Squares() {
		n.note(&hangsTo, kindOn(&n.after, square), foe.least(square)-1, bit(square == s.to))
	}
}

// noteTargets is about what the piece attacks, guards and lines up with.
func (n *Notes) noteTargets(s *step) {
	after := &n.after
	foes := after.ByColour(n.them)
	for target := range (s.sees & foes).Squares() {
		n.note(&attacks, s.kind, kindOn(after, target), 2*n.next[n.them].count(target)+bit(s.saw.Has(target)))
	}
	for target := range (s.saw &^ s.sees & foes).Squares() {
		n.note(&releases, s.kind, kindOn(after, target), 0)
	}
	for ward := range (s.sees &^ s.saw & after.ByColour(n.us)).Squares() {
		n.note(&guards, s.kind, kindOn(after, ward), n.next[n.them].count(ward))
	}
	piece := after.At(s.to)
	if piece.Kind() < chess.Bishop || piece.Kind() > chess.Queen {
		return
	}
	occupied := after.Occupied()
	for back := range (tactics.Attacks(piece, s.to, occupied&^s.sees) &^ s.sees & foes).Squares() {
		line := chess.BishopAttacks(back, occupied) & chess.BishopAttacks(s.to, occupied)
		if back.File() == s.to.File() || back.Rank() == s.to.Rank() {
			line = chess.RookAttacks(back, occupied) & chess.RookAttacks(s.to, occupied)
		}
		n.note(&linesUp, int(piece.Kind()-chess.Bishop), n.pieceOn(after, (line&occupied).First()), kindOn(after, back))
	}
}

func (n *Notes) noteKings(s *step) {
	after := &n.after
	foeKing := after.King(n.them)
	if after.InCheck() {
		n.note(&checks, s.kind, bit(!s.sees.Has(foeKing)), after.CountMoves())
	}
	n.note(&nearFoeKing, s.kind, abs(s.to.File()-foeKing.File()), abs(s.to.Rank()-foeKing.Rank()))
	for c := range chess.Black + 1 {
		was, is, king := n.sieges[c], n.next.siege(after, c), n.Position.King(c)
		n.note(&besieges, n.side(c), is.checks, is.flights)
		n.note(&presses, n.side(c), is.pressure-was.pressure+3, trend(is.checks-was.checks))
		n.note(&nearKing, n.side(c)*kinds+s.kind, distance(s.to, king)-1, trend(distance(s.to, king)-distance(s.from, king)))
	}
}

func (n *Notes) notePawns(s *step) {
	own, foe := &n.pawns[n.us], &n.pawns[n.them]
	whose := func(ours, theirs chess.Bitboard) int { return int(ours>>s.to&1 + theirs>>s.to&1*2) }
	n.note(&onFile, s.kind, whose(own.files, foe.files), whose(own.watch, foe.watch))
	before, behind := whose(ahead(n.us, own.passed), ahead(n.them, foe.passed)), whose(ahead(n.them, own.passed), ahead(n.us, foe.passed))
	if before|behind != 0 {
		n.note(&byPassers, s.kind, before, behind)
	}
	switch chess.Kind(s.kind + 1) {
	case chess.Pawn:
		rank, passed := (s.to ^ n.flip).Rank(), !(foe.front | foe.watch).Has(s.to)
		chase := distance(n.after.King(n.them), chess.NewSquare(s.to.File(), 7)^n.flip) - (7 - rank)
		n.note(&pushes, rank, 2*bit(own.passed.Has(s.from))+bit(passed), bit(passed)*(chase+1))
	case chess.King:
		for i, pawns := range [...]chess.Bitboard{own.passed, foe.passed, n.Position.Pieces(n.them, chess.Pawn)} {
			if pawns != 0 {
				n.note(&kingWalks, i, nearest(s.to, pawns)-1, trend(nearest(s.to, pawns)-nearest(s.from, pawns)))
			}
		}
	default:
	}
}

// noteThread is about how the move carries on from the last ones: people look where things just happened.
func (n *Notes) noteThread(s *step) {
	if seen := Repetitions(&n.after, n.History); seen > 0 {
		n.note(&repeats, seen, 0, 0)
	}
	for i, m := range n.recent {
		if m != chess.NoMove {
			n.note(&nearLast, i, distance(s.to, m.To()), trend(distance(s.to, m.To())-distance(s.from, m.To())))
		}
	}
	if last := n.recent[0]; last != chess.NoMove {
		there := n.Position.Destination(last)
		gaze := tactics.Reach(n.Position, there)
		shields := gaze&n.now[n.us].loose&^n.next[n.us].loose != 0
		n.note(&answers, s.kind, 8*bit(gaze.Has(s.from))+4*bit(gaze.Has(s.to))+2*bit(s.sees.Has(there))+bit(shields), 0)
	}
	if own := n.recent[1]; own != chess.NoMove {
		there := n.Position.Destination(own)
		again := s.from == there || n.recent[3] != chess.NoMove && s.from == n.recent[3].To()
		prepared := s.to == own.From() || !tactics.Attacks(n.Position.At(s.from), s.from, n.Position.Occupied()|own.From().Bitboard()).Has(s.to) && s.saw.Has(s.to)
		n.note(&follows, s.kind, 8*bit(again)+4*bit(prepared)+2*bit(tactics.Reach(n.Position, there).Has(s.to))+bit(s.sees.Has(there)), 0)
	}
}

// Repetitions counts the times that pos has stood before. history holds the
// hashes of the positions before the one that it was reached from.
func Repetitions(pos *chess.Position, history []uint64) (count int) {
	for back := 3; back < pos.HalfmoveClock() && back <= len(history); back += 2 {
		count += bit(history[len(history)-back] == pos.Hash())
	}
	return count
}

func (n *Notes) noteGlance(s *step, g Glance) {
	settled := int(g.Settled)
	n.note(&settledLoss, size(int(n.best.Settled)-settled), bit(s.victim != chess.NoKind || n.after.InCheck()), 0)
	n.note(&chanceLoss, size((WinChance(int(n.best.Settled))-WinChance(settled))/4), 0, 0)
	n.note(&hopedLoss, size(int(n.best.Hoped)-int(g.Hoped)), 0, 0)
	n.note(&refuted, signedSize(int(g.Hoped)-settled), 0, 0)
	n.note(&threatens, signedSize(int(g.Threat)-settled), 0, 0)
	var places [3]int
	for _, other := range n.Glances {
		places[0] += bit(other.Hoped > g.Hoped)
		places[1] += bit(other.Settled > g.Settled)
		places[2] += bit(other.Threat > g.Threat)
	}
	for i, place := range places {
		n.note(&ranks, i, min(place, 4+place/4), 0)
	}
}
