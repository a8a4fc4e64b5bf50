package policy

import "math/bits"

// A feature is a fact with up to three parts. Each of its values switches on
// one row of the network.
type feature struct {
	first int
	shape [3]int
}

// row returns the row of a value. A part out of range counts as the nearest.
func (f *feature) row(a, b, c int) uint16 {
	a, b, c = min(max(a, 0), f.shape[0]-1), min(max(b, 0), f.shape[1]-1), min(max(c, 0), f.shape[2]-1)
	return uint16(f.first + (a*f.shape[1]+b)*f.shape[2] + c)
}

// then lays out the next feature. Any change to the layout needs a new network.
func (f feature) then(a, b, c int) feature {
	return feature{f.first + f.shape[0]*f.shape[1]*f.shape[2], [3]int{a, b, c}}
}

// Sizes of parts. Sides are the mover's and the other's, and ranks count from the mover's end.
const (
	kinds      = 6
	victims    = kinds + 1 // or none
	squares    = 64
	logBuckets = 18 // see logBucket
	signed     = 2*logBuckets - 1
)

// The features of the position.
var (
	pieceOn       = feature{firstFeature, [3]int{2, kinds, squares}} // side, kind, square
	ratedAbove    = pieceOn.then(ratingSteps, 1, 1)                  // on for every step reached, so that thin bands lean on their neighbours
	stage         = ratedAbove.then(2, 24, 1)                        // colour, move number
	material      = stage.then(2, 12, 2)                             // side, material, has a queen
	bestEval      = material.then(signed, 1, 1)                      // the best move's score
	lead          = bestEval.then(21, 1, 1)                          // in material
	moveCount     = lead.then(2, 12, 1)                              // in check, legal moves
	secondBestGap = moveCount.then(logBuckets, 1, 1)                 // how far the second best move is behind
	halfmoveClock = secondBestGap.then(8, 1, 1)                      // half-moves since a capture or pawn move
	looseNow      = halfmoveClock.then(2, kinds, 1)                  // side, kind
	kingSafetyNow = looseNow.then(2, 8, 4)                           // side, safe checks, pressure
	lastMoveTo    = kingSafetyNow.then(2, kinds, squares)            // side, kind, square
	lastMove      = lastMoveTo.then(2, victims, 1)                   // captured, kind or unknown
)

// The features of a move. Its piece's kind comes first, where it has a part.
var (
	fromSquare      = lastMove.then(kinds, squares, 1)
	toSquare        = fromSquare.then(kinds, squares, 1)
	direction       = toSquare.then(kinds, 3, 8)           // back, across or forward; how far
	special         = direction.then(8, 1, 1)              // en passant, a promotion or castling
	captures        = special.then(kinds, victims, 2)      // victim, was it the last to move
	exchange        = captures.then(kinds, 2, 6)           // is a capture, what the exchange is worth
	checks          = exchange.then(kinds, 2, 5)           // by discovery, ways out
	fromDanger      = checks.then(kinds, victims, 3)       // least attacker and defenders of the square left
	toDanger        = fromDanger.then(kinds, victims, 3)   // and of the square reached
	toDefence       = toDanger.then(kinds, victims, 3)     // least defender and attackers of the square reached
	attacks         = toDefence.then(kinds, kinds, 6)      // target, its defenders and whether that is new
	releases        = attacks.then(kinds, kinds, 1)        // a target that it no longer attacks
	guards          = releases.then(kinds, kinds, 3)       // a piece newly guarded, and its attackers
	linesUp         = guards.then(3, 2*kinds, kinds)       // slider, the piece in front, the enemy behind
	loosens         = linesUp.then(2, kinds, 4)            // side, kind, was loose and is
	hangsTo         = loosens.then(kinds, kinds, 2)        // own loose piece, least attacker, is it the mover
	safeSquares     = hangsTo.then(kinds, 2, 10)           // before or after, safe squares
	mobility        = safeSquares.then(2, 13, 1)           // side, change
	kingSafetyAfter = mobility.then(2, 8, 4)               // side, safe checks, flights
	kingPressure    = kingSafetyAfter.then(2, 7, 3)        // side, change of pressure, trend of safe checks
	nearEnemyKing   = kingPressure.then(kinds, 6, 6)       // files, ranks
	nearKing        = nearEnemyKing.then(2*kinds, 6, 3)    // with side; distance, trend
	onFile          = nearKing.then(kinds, 4, 4)           // who has pawns on it, who could attack the square with one
	byPassers       = onFile.then(kinds, 4, 4)             // in front of whose passed pawn, behind whose
	pushes          = byPassers.then(8, 4, 4)              // a pawn's rank; passed before and after; the king's chase
	kingWalks       = pushes.then(3, 5, 3)                 // towards which pawns, distance, trend
	beside          = kingWalks.then(3, 9, 2*kinds)        // pawn, piece or king; direction; neighbour
	nearLast        = beside.then(4, 8, 3)                 // which earlier move, distance, trend
	answers         = nearLast.then(kinds, 16, 1)          // what it has to do with the piece that just moved
	follows         = answers.then(kinds, 16, 1)           // and with its own side's last moves
	repeats         = follows.then(3, 1, 1)                // times the position has been seen
	quiescentLoss   = repeats.then(logBuckets, 2, 1)       // behind the best; is a capture or check
	chanceLoss      = quiescentLoss.then(logBuckets, 1, 1) // the same in winning chance
	staticLoss      = chanceLoss.then(logBuckets, 1, 1)    // behind the best static score
	refuted         = staticLoss.then(signed, 1, 1)        // what the answers take away
	threatens       = refuted.then(signed, 1, 1)           // what it threatens to add
	ranks           = threatens.then(3, 12, 1)             // its place by each of its three scores
	endOfLayout     = ranks.then(0, 0, 0)
)

// Rows returns the number of rows in a network.
func Rows() int { return endOfLayout.first }

// logBucket sorts an amount into steps, two for each doubling from 8. The last is for mates.
func logBucket(amount int) int {
	switch {
	case amount < 8:
		return 0
	case amount >= Won/2:
		return logBuckets - 1
	}
	top := bits.Len(uint(amount)) - 2
	return min(2*top-3+amount>>top&1, logBuckets-2)
}

func signedLogBucket(amount int) int { return logBuckets - 1 + logBucket(amount) - logBucket(-amount) }
