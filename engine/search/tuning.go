package search

// The numbers that trade accuracy for depth. Margins are in centipawns and
// depths in plies. Keep a change only if it wins a match: see docs/training.md.

// plyUnit is one ply where fractions of one are needed.
const plyUnit = 1024

// Aspiration windows.
const (
	aspirationMinDepth  = 4
	aspirationWidth     = 10
	aspirationGrowth    = 8000 // large scores swing more: the square of the score over this is added
	aspirationMaxRelief = 3
	settledMateSlack    = 10
)

// Move ordering and histories.
const (
	victimWeight              = 16
	goodCaptureSlack          = 20
	goodCaptureHistoryDivisor = 128
	escapeBonus               = 8000
	checkBonus                = 8000
	historyPerDepth           = 300
	historyOffset             = 150
	historyMaxChange          = 2400
	blameShare                = 100 // percent of that change, for a move that failed
	praiseShare               = 50  // and for the move before a node with no good answer
	gainBase                  = 100
	gainWeight                = 16
	gainMaxChange             = 600
)

// The static score.
const (
	fadePlies           = 220 // it would reach zero after this many without a capture or pawn move
	knownWinBonus       = 500 // for a win by the endgame tables
	correctionDivisor   = 512
	correctionRate      = 4
	correctionMaxChange = tallyLimit / 4
)

// Pruning a whole node.
const (
	leadMaxDepth = 9
	leadBase     = 10
	leadMargin   = 40
	leadDoubt    = 50 // percent

	razorMaxDepth = 4
	razorBase     = 110
	razorMargin   = 70

	passMinDepth     = 3
	passBase         = 50
	passRelief       = 8
	passReduction    = 4
	passDepthDivisor = 3
	passLeadPerPly   = 120
	passMaxLeadPlies = 3
	passCheckedDepth = 12

	probeMinDepth  = 5
	probeMargin    = 130
	probeReduction = 4

	unguidedMinDepth   = 4
	regretMinReduction = 3
	spoiltMargin       = 45
)

// Pruning one move.
const (
	allowanceBase   = 4
	allowanceGrowth = 100 // percent of the depth squared

	dislikedMaxDepth = 4
	dislikedMargin   = 4000

	futileMaxDepth = 8
	futileBase     = 60
	futileMargin   = 50

	futileCaptureMaxDepth = 5
	futileCaptureBase     = 105
	futileCaptureMargin   = 90
	victimRealism         = 140 // percent: the network values material above the usual count

	losingQuietMargin           = 22
	losingCaptureMargin         = 90
	losingCaptureHistoryDivisor = 64
)

// Reductions, in 1/plyUnit plies unless they are depths or margins.
const (
	reductionMinDepth = 2
	lateBase          = 1000
	lateWeight        = 256 // for the logarithms of the depth and of the place, multiplied
	meritPerPly       = 10000
	noisyRelief       = 1000
	principalRelief   = 1000
	checkRelief       = 900
	netRelief         = 2000 // for a quiet move that corners the king
	sharpRootRelief   = 3000 // for a check or a capture at the root
	cutPenalty        = 1800
	stagnantPenalty   = 750
	tacticalPenalty   = 950
	easyRefutations   = 3
	easyPenalty       = 800
	doubtRelief       = 16
	contentMinDepth   = 3
	contentMaxDepth   = 12
	deeperMargin      = 30
	shallowerMargin   = 5
)

// Extensions.
const (
	forcedMaxReplies   = 2
	singularMinDepth   = 6
	singularDepthSlack = 3
	singularMargin     = 700 // for each ply of depth, in 1/plyUnit centipawns
	doubleMargin       = 12
)

// Quiescence.
const (
	quiescenceMaxPlies = 16
	quiescenceMaxMoves = 2
	quiescenceMargin   = 70
)

// The hunt for mates. Efforts and costs are in 1/32s of a doubling of the replies.
const (
	huntMinNodes = 2000
	// The hunt's share of the nodes rises from huntPercent to huntWonPercent
	// as the score goes from huntHopeScore to huntWonScore.
	huntPercent    = 4
	huntWonPercent = 60
	huntHopeScore  = 150
	huntWonScore   = 450

	huntStep       = 32
	huntMoveCost   = 24
	huntReplyCost  = 20 // for each doubling
	huntFlightCost = 40

	killerDefenceBonus = 400
	kingDefenceBonus   = 150
	checkDefenceBonus  = 500
)
