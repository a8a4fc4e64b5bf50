package policy

import (
	"github.com/dchess/dchess/engine/chess"
)

// attackMaps is what each side attacks, by colour. It is made after every move, so
// it is quick rather than exact: pins and batteries are ignored.
type attackMaps [2]attackMap

type attackMap struct {
	by          [8]chess.Bitboard // by kind
	once, twice chess.Bitboard
	// loose are the side's own pieces that can be taken with gain.
	loose    chess.Bitboard
	mobility int
}

func (s *attackMaps) make(pos *chess.Position) {
	s[chess.White].make(pos, chess.White)
	s[chess.Black].make(pos, chess.Black)
	for side := range chess.Black + 1 {
		own, enemy := &s[side], &s[side.Other()]
		minors := enemy.by[chess.Pawn] | enemy.by[chess.Knight] | enemy.by[chess.Bishop]
		byLesser := enemy.by[chess.Pawn]&^pos.ByKind(chess.Pawn) | minors&pos.ByKind(chess.Rook) | (minors|enemy.by[chess.Rook])&pos.ByKind(chess.Queen)
		outnumbered := enemy.twice &^ own.twice &^ own.by[chess.Pawn]
		own.loose = (enemy.once&^own.once | byLesser | outnumbered) & pos.ByColour(side) &^ pos.ByKind(chess.King)
	}
}

func (r *attackMap) make(pos *chess.Position, side chess.Colour) {
	const evenFiles = chess.Bitboard(0x3333333333333333)
	pawns, own, occupied := pos.Pieces(side, chess.Pawn), pos.ByColour(side), pos.Occupied()
	*r = attackMap{}
	// Two pawns that attack one square are two files apart.
	r.add(chess.Pawn, chess.PawnAttacks(side, pawns&evenFiles))
	r.add(chess.Pawn, chess.PawnAttacks(side, pawns&^evenFiles))
	r.add(chess.King, chess.KingAttacks(pos.King(side)))
	piece := func(kind chess.Kind, attacks chess.Bitboard) {
		r.add(kind, attacks)
		r.mobility += (attacks &^ own).Count()
	}
	for s := range pos.Pieces(side, chess.Knight).Squares() {
		piece(chess.Knight, chess.KnightAttacks(s))
	}
	for s := range pos.Pieces(side, chess.Bishop).Squares() {
		piece(chess.Bishop, chess.BishopAttacks(s, occupied))
	}
	for s := range pos.Pieces(side, chess.Rook).Squares() {
		piece(chess.Rook, chess.RookAttacks(s, occupied))
	}
	for s := range pos.Pieces(side, chess.Queen).Squares() {
		piece(chess.Queen, chess.BishopAttacks(s, occupied)|chess.RookAttacks(s, occupied))
	}
}

func (r *attackMap) add(kind chess.Kind, attacks chess.Bitboard) {
	r.twice |= r.once & attacks
	r.once |= attacks
	r.by[kind&7] |= attacks
}

// least returns the least kind that attacks a square, or NoKind.
func (r *attackMap) least(s chess.Square) int {
	if !r.once.Has(s) {
		return int(chess.NoKind)
	}
	kind := chess.Pawn
	for !r.by[kind&7].Has(s) {
		kind++
	}
	return int(kind)
}

// count returns how many attack a square, up to two.
func (r *attackMap) count(s chess.Square) int { return int(r.once>>s&1 + r.twice>>s&1) }

// kingSafety is how a king stands.
type kingSafety struct {
	// checks has a bit for each of queen, rook and minor piece that could safely check it.
	checks int
	// flights are the squares that it could step to, and pressure the attacks on those around it.
	flights, pressure int
}

func (s *attackMaps) kingSafety(pos *chess.Position, side chess.Colour) kingSafety {
	own, enemy, king := &s[side], &s[side.Other()], pos.King(side)
	ring := chess.KingAttacks(king)
	safe := (^own.once | ring&enemy.twice&^own.twice) &^ pos.ByColour(side.Other())
	straight, diagonal := chess.RookAttacks(king, pos.Occupied())&safe, chess.BishopAttacks(king, pos.Occupied())&safe
	minor := diagonal&enemy.by[chess.Bishop] | chess.KnightAttacks(king)&safe&enemy.by[chess.Knight]
	return kingSafety{
		checks:   4*bit((straight|diagonal)&enemy.by[chess.Queen] != 0) + 2*bit(straight&enemy.by[chess.Rook] != 0) + bit(minor != 0),
		flights:  (ring &^ enemy.once &^ pos.ByColour(side)).Count(),
		pressure: (ring & enemy.once).Count() + (ring & enemy.twice).Count(),
	}
}

// pawnShape is what one side's pawns mean for each square.
type pawnShape struct {
	// front is where they may walk, attackSpan what they may come to attack, and files where they stand.
	front, attackSpan, files chess.Bitboard
	passed                   chess.Bitboard
}

func pawnShapes(pos *chess.Position) (shapes [2]pawnShape) {
	for side := range chess.Black + 1 {
		pawns := pos.Pieces(side, chess.Pawn)
		front := pawns.FrontSpan(side)
		shapes[side] = pawnShape{front: front, attackSpan: chess.PawnAttacks(side, pawns|front), files: pawns | front | pawns.FrontSpan(side.Other())}
	}
	for side := range chess.Black + 1 {
		enemy := &shapes[side.Other()]
		shapes[side].passed = pos.Pieces(side, chess.Pawn) &^ (enemy.front | enemy.attackSpan)
	}
	return shapes
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func abs(n int) int { return max(n, -n) }

// nearest returns the distance from s to the nearest of some squares, or 8 if there are none.
func nearest(s chess.Square, squares chess.Bitboard) int {
	least := 8
	for other := range squares.Squares() {
		least = min(least, chess.Distance(s, other))
	}
	return least
}

// trend is 0, 1 or 2 as a change is down, none or up.
func trend(change int) int { return 1 + bit(change > 0) - bit(change < 0) }
