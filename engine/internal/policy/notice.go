package policy

import (
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/tactics"
)

// The ratings that the network tells apart.
const (
	lowestRating = 600
	ratingStep   = 100
	ratingSteps  = 22
)

// Scene is what a player has before them.
type Scene struct {
	Position *chess.Position
	// History holds the hashes of the earlier positions, and Past the moves that
	// led here, both oldest first. Either may be cut short, or empty.
	History []uint64
	Past    []chess.Move
	Rating  int
	// Moves are the legal moves, and Glances what an [Eye] saw of each.
	Moves   []chess.Move
	Glances []Glance
}

// Notes are the rows of the network that a scene switches on.
type Notes struct {
	rows []uint16
	ends []int

	Scene
	us, them  chess.Colour
	flip      chess.Square
	now, next survey
	sieges    [2]siege
	pawns     [2]pawnShape
	best      Glance
	after     chess.Position
	// recent are the last moves, newest first, or NoMove.
	recent [4]chess.Move
}

// Board returns the rows for the position as a whole.
func (n *Notes) Board() []uint16 { return n.rows[:n.ends[0]] }

// Len returns the number of moves noted.
func (n *Notes) Len() int { return len(n.ends) - 1 }

// Move returns the rows for one of the moves noted.
func (n *Notes) Move(i int) []uint16 { return n.rows[n.ends[i]:n.ends[i+1]] }

func (n *Notes) note(f *feature, a, b, c int) { n.rows = append(n.rows, f.row(a, b, c)) }

// Take replaces the notes with those of a scene and all its moves.
func (n *Notes) Take(scene Scene) {
	n.TakeBoard(scene)
	for i := range scene.Moves {
		n.TakeMove(i)
	}
}

// TakeBoard replaces the notes with those of a scene, but none of its moves.
func (n *Notes) TakeBoard(scene Scene) {
	pos := scene.Position
	n.Scene, n.rows, n.ends = scene, n.rows[:0], n.ends[:0]
	n.us, n.them, n.flip = pos.Turn(), pos.Turn().Other(), 56*chess.Square(pos.Turn())
	n.now.make(pos)
	n.sieges = [2]siege{n.now.siege(pos, chess.White), n.now.siege(pos, chess.Black)}
	n.pawns, n.recent = pawnShapes(pos), [4]chess.Move{}
	for i := range min(len(n.recent), len(scene.Past)) {
		if m := scene.Past[len(scene.Past)-1-i]; m != chess.NullMove {
			n.recent[i] = m
		}
	}

	n.noteBoard()
	n.noteProspects()
	n.notePast()
	n.ends = append(n.ends, len(n.rows))
}

// TakeMove adds notes on one of the scene's moves.
func (n *Notes) TakeMove(i int) {
	n.noteMove(n.Moves[i], n.Glances[i])
	n.ends = append(n.ends, len(n.rows))
}

// side is 0 for the mover and 1 for the other.
func (n *Notes) side(c chess.Colour) int { return int(c ^ n.us) }

func kindOn(pos *chess.Position, s chess.Square) int { return int(pos.At(s).Kind()) - 1 }

// pieceOn numbers a piece from the mover's pawn to the other side's king.
func (n *Notes) pieceOn(pos *chess.Position, s chess.Square) int {
	return n.side(pos.At(s).Colour())*kinds + kindOn(pos, s)
}

func (n *Notes) noteBoard() {
	pos := n.Position
	for s := range pos.Occupied().Squares() {
		n.note(&pieceOn, n.side(pos.At(s).Colour()), kindOn(pos, s), int(s^n.flip))
	}
	for step := range min(max(n.Rating-lowestRating+ratingStep/2, 0)/ratingStep+1, ratingSteps) {
		n.note(&ratedAbove, step, 0, 0)
	}
	number := pos.MoveNumber()
	if len(n.Past) == 0 && pos.Occupied().Count() < 32 {
		number = 0 // a position that was set up has no number to trust
	}
	n.note(&stage, int(n.us), min(number, 12+number/5), 0)
	n.note(&lead, tactics.Lead(pos, n.us)+10, 0, 0)
	n.note(&choice, bit(pos.InCheck()), min(len(n.Moves), 3+len(n.Moves)/6), 0)
	n.note(&lull, min(pos.HalfmoveClock(), 3+pos.HalfmoveClock()/6), 0, 0)
	for c := range chess.Black + 1 {
		n.note(&army, n.side(c), (tactics.Material(pos, c)+3)/4, bit(pos.Pieces(c, chess.Queen) != 0))
		n.note(&siegeNow, n.side(c), n.sieges[c].checks, n.sieges[c].pressure/2)
		for s := range n.now[c].loose.Squares() {
			n.note(&looseNow, n.side(c), kindOn(pos, s), 0)
		}
	}
}

func (n *Notes) noteProspects() {
	n.best = Glance{-Won, -Won, -Won}
	second := int16(-Won)
	for _, g := range n.Glances {
		second = max(second, min(g.Settled, n.best.Settled))
		n.best.Hoped, n.best.Settled = max(n.best.Hoped, g.Hoped), max(n.best.Settled, g.Settled)
	}
	n.note(&standing, signedSize(int(n.best.Settled)), 0, 0)
	n.note(&sharpness, size(int(n.best.Settled)-int(second)), 0, 0)
}

func (n *Notes) notePast() {
	pos := n.Position
	for i, m := range n.recent[:2] {
		if to := pos.Destination(m); m != chess.NoMove && pos.At(to) != chess.NoPiece && n.side(pos.At(to).Colour()) != i {
			n.note(&lastMoveTo, 1-i, kindOn(pos, to), int(to^n.flip))
		}
	}
	last := n.recent[0]
	if last == chess.NoMove {
		n.note(&lastMove, 0, 0, 0)
		return
	}
	kind := pos.At(pos.Destination(last)).Kind()
	pushed := (kind == chess.Pawn || last.Promotion() != chess.NoKind) && last.From().File() == last.To().File()
	n.note(&lastMove, bit(pos.HalfmoveClock() == 0 && !pushed), int(kind), 0)
}
