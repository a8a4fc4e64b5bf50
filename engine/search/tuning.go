package search

// The numbers that trade accuracy for depth. Margins are in centipawns and
// depths in plies. Keep a change only if it wins a match: see docs/training.md.

// plyUnit is one ply where fractions of one are needed.
const plyUnit = 1024

// Aspiration windows.
const (
	aspirationMinDepth  = 4
	aspirationWidth     = 13
	aspirationGrowth    = 8000 // large scores swing more: the square of the score over this is added
	aspirationMaxRelief = 3
	settledMateSlack    = 10
)

// Move ordering and histories.
const (
	victimWeight              = 19
	goodCaptureSlack          = 18
	goodCaptureHistoryDivisor = 85
	escapeBonus               = 9134
	checkBonus                = 8849
	historyPerDepth           = 442
	historyOffset             = 165
	historyMaxChange          = 2249
	blameShare                = 104 // percent of that change, for a move that failed
	praiseShare               = 50  // and for the move before a node with no good answer
	gainBase                  = 92
	gainWeight                = 18
	gainMaxChange             = 548
)

// The static score.
const (
	fadePlies           = 220 // it would reach zero after this many without a capture or pawn move
	knownWinBonus       = 500 // for a win by the endgame tables
	correctionDivisor   = 321
	correctionRate      = 5
	correctionMaxChange = tallyLimit / 4
)

// Pruning a whole node.
const (
	leadMaxDepth = 9
	leadBase     = 12
	leadMargin   = 40
	leadDoubt    = 57 // percent

	razorMaxDepth = 4
	razorBase     = 97
	razorMargin   = 74

	passMinDepth     = 3
	passBase         = 51
	passRelief       = 7
	passReduction    = 4
	passDepthDivisor = 3
	passLeadPerPly   = 94
	passMaxLeadPlies = 3
	passCheckedDepth = 12

	probeMinDepth  = 5
	probeMargin    = 119
	probeReduction = 4

	unguidedMinDepth   = 4
	regretMinReduction = 3
	spoiltMargin       = 49
)

// Pruning one move.
const (
	allowanceBase   = 4
	allowanceGrowth = 110 // percent of the depth squared

	dislikedMaxDepth = 4
	dislikedMargin   = 4947

	futileMaxDepth = 8
	futileBase     = 44
	futileMargin   = 36

	futileCaptureMaxDepth = 5
	futileCaptureBase     = 128
	futileCaptureMargin   = 90
	victimRealism         = 140 // percent: the network values material above the usual count

	losingQuietMargin           = 24
	losingCaptureMargin         = 87
	losingCaptureHistoryDivisor = 64
)

// Reductions, in 1/plyUnit plies unless they are depths or margins.
const (
	reductionMinDepth = 2
	lateBase          = 1003
	lateWeight        = 184 // for the logarithms of the depth and of the place, multiplied
	meritPerPly       = 10670
	noisyRelief       = 982
	principalRelief   = 996
	checkRelief       = 821
	netRelief         = 2000 // for a quiet move that corners the king
	sharpRootRelief   = 3000 // for a check or a capture at the root
	cutPenalty        = 1750
	stagnantPenalty   = 913
	tacticalPenalty   = 687
	easyRefutations   = 3
	easyPenalty       = 806
	doubtRelief       = 12
	contentMinDepth   = 3
	contentMaxDepth   = 12
	deeperMargin      = 29
	shallowerMargin   = 5
)

// Extensions.
const (
	forcedMaxReplies   = 2
	singularMinDepth   = 6
	singularDepthSlack = 3
	singularMargin     = 670 // for each ply of depth, in 1/plyUnit centipawns
	doubleMargin       = 11
)

// Quiescence.
const (
	quiescenceMaxPlies = 16
	quiescenceMaxMoves = 2
	quiescenceMargin   = 64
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
