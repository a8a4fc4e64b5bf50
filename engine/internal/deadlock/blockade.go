package deadlock

import "github.com/dchess/dchess/engine/chess"

var colours = [...]chess.Colour{chess.White, chess.Black}

// unblocked keeps the sides that have the material to win, and that locked
// pawns do not shut out. A game that is over keeps them all.
func unblocked(pos *chess.Position, candidates sides) sides {
	for _, c := range colours {
		if !pos.CanWin(c) {
			candidates &^= only(c)
		}
	}
	if pos.Pieces(chess.White, chess.Pawn).Forward(chess.White)&pos.Pieces(chess.Black, chess.Pawn) == 0 {
		return candidates
	}
	b := blockade{pos: pos}
	if !b.holds() || pos.CountMoves() == 0 {
		return candidates
	}
	for _, c := range colours {
		if !b.allowsWin(c) {
			candidates &^= only(c)
		}
	}
	return candidates
}

// A blockade is everywhere that the men could ever go if no pawn captures or
// promotes. It errs only on the side of too much: nothing but a pawn that will
// never move again is taken to stand in anyone's way.
type blockade struct {
	pos        *chess.Position
	capturable chess.Bitboard // the pawns that might be taken
	walls      chess.Bitboard // the pawns that will stand where they are for good

	// By colour.
	paths   [2]chess.Bitboard // where the pawns can come to
	guarded [2]chess.Bitboard // what the walls attack
	kings   [2]chess.Bitboard // where the king can come to
	pieces  [2]chess.Bitboard // where the other pieces can come to
	attacks [2]chess.Bitboard // what those pieces can come to attack
}

// holds reports whether it is true that no pawn will ever capture or promote.
// It supposes that none can be taken, and goes round again for those that can.
func (b *blockade) holds() bool {
	if _, ok := b.pos.EnPassant(); ok {
		return false
	}
	for {
		b.placePawns()
		if b.paths[chess.White]&chess.RankSquares(7)|b.paths[chess.Black]&chess.RankSquares(0) != 0 ||
			chess.PawnAttacks(chess.White, b.paths[chess.White])&b.paths[chess.Black] != 0 {
			return false
		}
		known := b.capturable
		for _, c := range colours {
			b.placePieces(c)
			them := c.Other()
			if chess.PawnAttacks(them, b.paths[them])&b.pieces[c] != 0 {
				return false
			}
			targets := (b.attacks[c] | kingSteps(b.kings[c])&^b.guarded[them]) & b.paths[them]
			b.capturable |= march(c, targets, b.paths[them]) & b.pos.Pieces(them, chess.Pawn)
		}
		if b.capturable == known {
			return true
		}
	}
}

func (b *blockade) placePawns() {
	safe := b.pos.ByKind(chess.Pawn) &^ b.capturable
	rammed := (safe & b.pos.ByColour(chess.White)).Forward(chess.White) & safe & b.pos.ByColour(chess.Black)
	rammed |= rammed.Forward(chess.Black)
	b.walls = 0
	for _, c := range colours {
		own := b.pos.Pieces(c, chess.Pawn)
		walls := march(c.Other(), rammed&own, safe&own)
		b.walls |= walls
		b.guarded[c] = chess.PawnAttacks(c, walls)
		b.paths[c] = march(c, own, ^(safe&^own | walls))
	}
}

func (b *blockade) placePieces(c chess.Colour) {
	b.kings[c] = flood(b.pos.Pieces(c, chess.King), kingSteps, ^(b.walls | b.guarded[c.Other()]))
	b.pieces[c], b.attacks[c] = 0, 0
	for kind := chess.Knight; kind < chess.King; kind++ {
		reach := flood(b.pos.Pieces(c, kind), steps[kind], ^b.walls)
		b.pieces[c] |= reach
		b.attacks[c] |= steps[kind](reach)
	}
}

// allowsWin reports whether a side could win in spite of a blockade that holds.
func (b *blockade) allowsWin(c chess.Colour) bool {
	movers := b.paths[c] &^ b.walls
	checks := (b.attacks[c] | chess.PawnAttacks(c, movers)) & b.kings[c.Other()]
	switch b.pos.Variant().Goal() {
	case chess.GoalChecks:
		return checks != 0
	case chess.GoalHill:
		if b.kings[c]&chess.Hill != 0 {
			return true
		}
	case chess.GoalMate:
	}
	covered := b.attacks[c] | chess.PawnAttacks(c, b.paths[c]) | b.walls
	for king := range checks.Squares() {
		// The winner's king helps only from squares that are not next to the loser's.
		around := chess.KingAttacks(king)
		flights := around &^ (covered | kingSteps(b.kings[c]&^(around|king.Bitboard())))
		if b.canFill(c.Other(), flights) {
			return true
		}
	}
	return false
}

// canFill reports whether a side's own men might stand on all of some squares at once.
func (b *blockade) canFill(c chess.Colour, squares chess.Bitboard) bool {
	if squares&^(b.pieces[c]|b.paths[c]) != 0 {
		return false
	}
	men := (march(c.Other(), squares&b.paths[c], b.paths[c]) & b.pos.Pieces(c, chess.Pawn)).Count()
	for kind := chess.Knight; kind < chess.King; kind++ {
		// A piece can go back the way it came, so it reaches the squares if they reach it.
		men += (flood(squares, steps[kind], ^b.walls) & b.pos.Pieces(c, kind)).Count()
	}
	return men >= squares.Count()
}
