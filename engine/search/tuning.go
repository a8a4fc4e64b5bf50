package search

// The numbers that trade accuracy for depth. Margins are in centipawns and
// depths in plies. Keep a change only if it wins a match: see docs/training.md.

// plyUnit is one ply where fractions of one are needed.
const plyUnit = 1024

// Aspiration windows.
const (
	aspirationMinDepth  = 4
	aspirationWidth     = 14
	aspirationGrowth    = 8000 // large scores swing more: the square of the score over this is added
	aspirationMaxRelief = 3
	settledMateSlack    = 10
)

// Move ordering and histories.
const (
	victimWeight              = 22
	goodCaptureSlack          = 17
	goodCaptureHistoryDivisor = 72
	escapeBonus               = 8817
	checkBonus                = 9024
	historyPerDepth           = 455
	historyOffset             = 156
	historyMaxChange          = 2380
	blameShare                = 110 // percent of that change, for a move that failed
	praiseShare               = 44  // and for the move before a node with no good answer
	gainBase                  = 114
	gainWeight                = 13
	gainMaxChange             = 494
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
	leadBase     = 14
	leadMargin   = 36
	leadDoubt    = 60 // percent

	razorMaxDepth = 4
	razorBase     = 96
	razorMargin   = 65

	passMinDepth     = 3
	passBase         = 56
	passRelief       = 6
	passReduction    = 4
	passDepthDivisor = 3
	passLeadPerPly   = 90
	passMaxLeadPlies = 3
	passCheckedDepth = 12

	probeMinDepth  = 5
	probeMargin    = 108
	probeReduction = 4

	unguidedMinDepth   = 4
	regretMinReduction = 3
	spoiltMargin       = 50
)

// Pruning one move.
const (
	allowanceBase   = 5
	allowanceGrowth = 121 // percent of the depth squared

	dislikedMaxDepth = 4
	dislikedMargin   = 5191

	futileMaxDepth = 8
	futileBase     = 37
	futileMargin   = 35

	futileCaptureMaxDepth = 5
	futileCaptureBase     = 136
	futileCaptureMargin   = 114
	victimRealism         = 140 // percent: the network values material above the usual count

	losingQuietMargin           = 20
	losingCaptureMargin         = 79
	losingCaptureHistoryDivisor = 64
)

// Reductions, in 1/plyUnit plies unless they are depths or margins.
const (
	reductionMinDepth = 2
	lateBase          = 845
	lateWeight        = 172 // for the logarithms of the depth and of the place, multiplied
	meritPerPly       = 11067
	noisyRelief       = 836
	principalRelief   = 1039
	checkRelief       = 930
	netRelief         = 2000 // for a quiet move that corners the king
	sharpRootRelief   = 3000 // for a check or a capture at the root
	cutPenalty        = 1501
	stagnantPenalty   = 910
	tacticalPenalty   = 587
	easyRefutations   = 3
	easyPenalty       = 848
	doubtRelief       = 13
	contentMinDepth   = 3
	contentMaxDepth   = 12
	deeperMargin      = 32
	shallowerMargin   = 5
)

// Extensions.
const (
	forcedMaxReplies   = 2
	singularMinDepth   = 6
	singularDepthSlack = 3
	singularMargin     = 732 // for each ply of depth, in 1/plyUnit centipawns
	doubleMargin       = 13
)

// Quiescence.
const (
	quiescenceMaxPlies = 16
	quiescenceMaxMoves = 2
	quiescenceMargin   = 71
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
