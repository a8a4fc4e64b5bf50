package policy

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// moveInfo is a move, with what several features need to know of it.
type moveInfo struct {
	chess.Move
	kind     int // from 0 for a pawn
	from, to chess.Square
	victim   chess.Kind
	// The squares that its piece attacks.
	attacksBefore, attacksAfter chess.Bitboard
}

func (f *Features) addMove(m chess.Move, g MoveEval) {
	pos := f.Position
	f.after = *pos
	f.after.Play(m)
	f.next.make(&f.after)
	s := moveInfo{Move: m, kind: kindOn(pos, m.From()), from: m.From(), to: pos.Destination(m), victim: pos.Captured(m)}
	s.attacksBefore, s.attacksAfter = tactics.Reach(pos, s.from), tactics.Reach(&f.after, s.to)

	f.addPath(&s)
	f.addSafety(&s)
	f.addTargets(&s)
	f.addKings(&s)
	f.addPawns(&s)
	f.addFollowUp(&s)
	f.addEval(&s, g)
}

// addPath is about where the piece goes, and what stands around it there.
func (f *Features) addPath(s *moveInfo) {
	from, to := s.from^f.flip, s.to^f.flip
	f.add(&fromSquare, s.kind, int(from), 0)
	f.add(&toSquare, s.kind, int(to), 0)
	f.add(&direction, s.kind, trend(to.Rank()-from.Rank()), chess.Distance(from, to))
	switch {
	case s.IsCastle():
		f.add(&special, int(chess.King)+bit(s.To() > s.From()), 0, 0)
	case s.IsEnPassant(), s.Promotion() != chess.NoKind:
		f.add(&special, int(s.Promotion()), 0, 0)
	}
	for other := range (chess.KingAttacks(s.to) & f.after.Occupied()).Squares() {
		towards := 3*((other^f.flip).Rank()-to.Rank()+1) + other.File() - to.File() + 1
		f.add(&beside, (s.kind+3)/4, towards, f.pieceOn(&f.after, other))
	}
	f.add(&safeSquares, s.kind, 0, (s.attacksBefore &^ f.Position.ByColour(f.us) &^ f.now[f.them].once).Count())
	f.add(&safeSquares, s.kind, 1, (s.attacksAfter &^ f.after.ByColour(f.us) &^ f.next[f.them].once).Count())
	for c := range chess.Black + 1 {
		f.add(&mobility, f.side(c), (f.next[c].mobility-f.now[c].mobility+13)/2, 0)
	}
}

// exchangeMargins sort exchanges: a piece lost, less, none, a pawn won, a piece, or more.
var exchangeMargins = [...]int{-250, -50, 50, 250, 450}

// addSafety is about what can be taken, before the move and after.
func (f *Features) addSafety(s *moveInfo) {
	own, enemy := &f.next[f.us], &f.next[f.them]
	if s.victim != chess.NoKind {
		f.add(&captures, s.kind, int(s.victim), bit(f.recent[0] != chess.NoMove && s.to == f.recent[0].To()))
	}
	if s.victim != chess.NoKind || enemy.once.Has(s.to) {
		worth := 0
		for worth < len(exchangeMargins) && f.Position.ExchangeWins(s.Move, exchangeMargins[worth]) {
			worth++
		}
		f.add(&exchange, s.kind, bit(s.victim != chess.NoKind), worth)
	}
	f.add(&fromDanger, s.kind, f.now[f.them].least(s.from), f.now[f.us].count(s.from))
	f.add(&toDanger, s.kind, enemy.least(s.to), own.count(s.to))
	f.add(&toDefence, s.kind, own.least(s.to), enemy.count(s.to))
	for c := range chess.Black + 1 {
		was, is := f.now[c].loose, f.next[c].loose
		for square := range (was &^ is).Squares() {
			f.add(&loosens, f.side(c), kindOn(f.Position, square), bit(square == s.from || square == s.to))
		}
		for square := range is.Squares() {
			f.add(&loosens, f.side(c), kindOn(&f.after, square), 2+bit(was.Has(square)))
		}
	}
	for square := range own.loose.Squares() {
		f.add(&hangsTo, kindOn(&f.after, square), enemy.least(square)-1, bit(square == s.to))
	}
}

// addTargets is about what the piece attacks, guards and lines up with.
func (f *Features) addTargets(s *moveInfo) {
	after := &f.after
	enemies := after.ByColour(f.them)
	for target := range (s.attacksAfter & enemies).Squares() {
		f.add(&attacks, s.kind, kindOn(after, target), 2*f.next[f.them].count(target)+bit(s.attacksBefore.Has(target)))
	}
	for target := range (s.attacksBefore &^ s.attacksAfter & enemies).Squares() {
		f.add(&releases, s.kind, kindOn(after, target), 0)
	}
	for guarded := range (s.attacksAfter &^ s.attacksBefore & after.ByColour(f.us)).Squares() {
		f.add(&guards, s.kind, kindOn(after, guarded), f.next[f.them].count(guarded))
	}
	piece := after.At(s.to)
	if piece.Kind() < chess.Bishop || piece.Kind() > chess.Queen {
		return
	}
	occupied := after.Occupied()
	for back := range (chess.Attacks(piece, s.to, occupied&^s.attacksAfter) &^ s.attacksAfter & enemies).Squares() {
		line := chess.BishopAttacks(back, occupied) & chess.BishopAttacks(s.to, occupied)
		if back.File() == s.to.File() || back.Rank() == s.to.Rank() {
			line = chess.RookAttacks(back, occupied) & chess.RookAttacks(s.to, occupied)
		}
		f.add(&linesUp, int(piece.Kind()-chess.Bishop), f.pieceOn(after, (line&occupied).First()), kindOn(after, back))
	}
}

func (f *Features) addKings(s *moveInfo) {
	after := &f.after
	enemyKing := after.King(f.them)
	if after.InCheck() {
		f.add(&checks, s.kind, bit(!s.attacksAfter.Has(enemyKing)), after.CountMoves())
	}
	f.add(&nearEnemyKing, s.kind, abs(s.to.File()-enemyKing.File()), abs(s.to.Rank()-enemyKing.Rank()))
	for c := range chess.Black + 1 {
		was, is, king := f.kings[c], f.next.kingSafety(after, c), f.Position.King(c)
		f.add(&kingSafetyAfter, f.side(c), is.checks, is.flights)
		f.add(&kingPressure, f.side(c), is.pressure-was.pressure+3, trend(is.checks-was.checks))
		f.add(&nearKing, f.side(c)*kinds+s.kind, chess.Distance(s.to, king)-1, trend(chess.Distance(s.to, king)-chess.Distance(s.from, king)))
	}
}

func (f *Features) addPawns(s *moveInfo) {
	own, enemy := &f.pawns[f.us], &f.pawns[f.them]
	whose := func(ours, theirs chess.Bitboard) int { return int(ours>>s.to&1 + theirs>>s.to&1*2) }
	f.add(&onFile, s.kind, whose(own.files, enemy.files), whose(own.attackSpan, enemy.attackSpan))
	before, behind := whose(own.passed.FrontSpan(f.us), enemy.passed.FrontSpan(f.them)), whose(own.passed.FrontSpan(f.them), enemy.passed.FrontSpan(f.us))
	if before|behind != 0 {
		f.add(&byPassers, s.kind, before, behind)
	}
	switch chess.Kind(s.kind + 1) {
	case chess.Pawn:
		rank, passed := (s.to ^ f.flip).Rank(), !(enemy.front | enemy.attackSpan).Has(s.to)
		chase := chess.Distance(f.after.King(f.them), chess.NewSquare(s.to.File(), 7)^f.flip) - (7 - rank)
		f.add(&pushes, rank, 2*bit(own.passed.Has(s.from))+bit(passed), bit(passed)*(chase+1))
	case chess.King:
		for i, pawns := range [...]chess.Bitboard{own.passed, enemy.passed, f.Position.Pieces(f.them, chess.Pawn)} {
			if pawns != 0 {
				f.add(&kingWalks, i, nearest(s.to, pawns)-1, trend(nearest(s.to, pawns)-nearest(s.from, pawns)))
			}
		}
	default:
	}
}

// addFollowUp is about how the move carries on from the last ones: people look where things just happened.
func (f *Features) addFollowUp(s *moveInfo) {
	if seen := Repetitions(&f.after, f.History); seen > 0 {
		f.add(&repeats, seen, 0, 0)
	}
	for i, m := range f.recent {
		if m != chess.NoMove {
			f.add(&nearLast, i, chess.Distance(s.to, m.To()), trend(chess.Distance(s.to, m.To())-chess.Distance(s.from, m.To())))
		}
	}
	if last := f.recent[0]; last != chess.NoMove {
		there := f.Position.Destination(last)
		attacked := tactics.Reach(f.Position, there)
		shields := attacked&f.now[f.us].loose&^f.next[f.us].loose != 0
		f.add(&answers, s.kind, 8*bit(attacked.Has(s.from))+4*bit(attacked.Has(s.to))+2*bit(s.attacksAfter.Has(there))+bit(shields), 0)
	}
	if own := f.recent[1]; own != chess.NoMove {
		there := f.Position.Destination(own)
		again := s.from == there || f.recent[3] != chess.NoMove && s.from == f.recent[3].To()
		prepared := s.to == own.From() || !chess.Attacks(f.Position.At(s.from), s.from, f.Position.Occupied()|own.From().Bitboard()).Has(s.to) && s.attacksBefore.Has(s.to)
		f.add(&follows, s.kind, 8*bit(again)+4*bit(prepared)+2*bit(tactics.Reach(f.Position, there).Has(s.to))+bit(s.attacksAfter.Has(there)), 0)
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

func (f *Features) addEval(s *moveInfo, g MoveEval) {
	quiescent := int(g.Quiescent)
	f.add(&quiescentLoss, logBucket(int(f.best.Quiescent)-quiescent), bit(s.victim != chess.NoKind || f.after.InCheck()), 0)
	f.add(&chanceLoss, logBucket((WinChance(int(f.best.Quiescent))-WinChance(quiescent))/4), 0, 0)
	f.add(&staticLoss, logBucket(int(f.best.Static)-int(g.Static)), 0, 0)
	f.add(&refuted, signedLogBucket(int(g.Static)-quiescent), 0, 0)
	f.add(&threatens, signedLogBucket(int(g.Threat)-quiescent), 0, 0)
	var places [3]int
	for _, other := range f.Evals {
		places[0] += bit(other.Static > g.Static)
		places[1] += bit(other.Quiescent > g.Quiescent)
		places[2] += bit(other.Threat > g.Threat)
	}
	for i, place := range places {
		f.add(&ranks, i, min(place, 4+place/4), 0)
	}
}
