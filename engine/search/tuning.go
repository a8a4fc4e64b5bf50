package search

// The numbers that trade accuracy for depth. Margins are in centipawns and
// depths in plies. Keep a change only if it wins a match: see docs/contributing/training.md.

// plyUnit is one ply where fractions of one are needed.
const plyUnit = 1024

// Aspiration windows.
const (
	aspirationMinDepth     = 4
	aspirationWidth        = 14
	aspirationGrowth       = 8000 // large scores swing more: the square of the score over this is added
	aspirationMaxReduction = 3
	settledMateSlack       = 10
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
	historyMaxBonus           = 2380
	malusPercent              = 110 // percent of that bonus, for a move that failed
	priorMovePercent          = 44  // and for the move before a node with no good answer
	evalHistoryBase           = 114
	evalHistoryWeight         = 13
	evalHistoryMaxBonus       = 494
)

// The static score.
const (
	fadePlies          = 220 // it would reach zero after this many without a capture or pawn move
	knownWinBonus      = 500 // for a win by the endgame tables
	correctionDivisor  = 368
	correctionRate     = 5
	correctionMaxBonus = historyLimit / 4
)

// Pruning a whole node.
const (
	reverseFutilityMaxDepth   = 9
	reverseFutilityBase       = 14
	reverseFutilityMargin     = 38
	reverseFutilityCorrection = 60 // percent

	razorMaxDepth = 4
	razorBase     = 96
	razorMargin   = 60

	nullMoveMinDepth     = 3
	nullMoveBase         = 58
	nullMoveDepthMargin  = 6
	nullMoveReduction    = 4
	nullMoveDepthDivisor = 3
	nullMoveEvalDivisor  = 90
	nullMoveMaxEvalPlies = 3
	nullMoveVerifyDepth  = 12

	probCutMinDepth  = 5
	probCutMargin    = 99
	probCutReduction = 4

	iirMinDepth           = 4
	hindsightMinReduction = 3
	hindsightMargin       = 50
)

// Pruning one move.
const (
	lateMoveBase   = 5
	lateMoveGrowth = 112 // percent of the depth squared

	historyPruningMaxDepth = 4
	historyPruningMargin   = 5191

	futilityMaxDepth = 8
	futilityBase     = 39
	futilityMargin   = 38

	captureFutilityMaxDepth = 5
	captureFutilityBase     = 136
	captureFutilityMargin   = 114
	victimValuePercent      = 140 // percent: the network values material above the usual count

	quietSEEMargin           = 20
	captureSEEMargin         = 79
	captureSEEHistoryDivisor = 64
)

// Reductions, in 1/plyUnit plies unless they are depths or margins.
const (
	lmrMinDepth        = 2
	lmrBase            = 822
	lmrWeight          = 166 // for the logarithms of the depth and of the place, multiplied
	historyPerPly      = 10608
	lmrNoisy           = 836
	lmrPV              = 1039
	lmrCheck           = 930
	lmrTrappedKing     = 2000 // for a quiet move that traps the king
	lmrForcingRoot     = 3000 // for a check or a capture at the root
	lmrCutNode         = 1501
	lmrNotImproving    = 910
	lmrNoisyTTMove     = 587
	lmrCutoffCount     = 3
	lmrManyCutoffs     = 848
	lmrCorrection      = 13
	alphaRaiseMinDepth = 3
	alphaRaiseMaxDepth = 12
	deeperMargin       = 32
	shallowerMargin    = 5
)

// Extensions.
const (
	forcedMaxReplies      = 2
	singularMinDepth      = 6
	singularDepthSlack    = 3
	singularMargin        = 678 // for each ply of depth, in 1/plyUnit centipawns
	doubleExtensionMargin = 13
	tripleExtensionMargin = 60
)

// Quiescence.
const (
	quiescenceMaxPlies = 16
	quiescenceMaxMoves = 2
	quiescenceMargin   = 74
)

// The mate search. Efforts and costs are in 1/32s of a doubling of the replies.
const (
	mateMinNodes = 2000
	// Its share of the nodes rises from matePercent to mateWonPercent
	// as the score goes from mateAheadScore to mateWonScore.
	matePercent    = 4
	mateWonPercent = 60
	mateAheadScore = 150
	mateWonScore   = 450

	mateEffortStep = 32
	mateMoveCost   = 24
	mateReplyCost  = 20 // for each doubling
	mateFlightCost = 40

	killerDefenceBonus = 400
	kingDefenceBonus   = 150
	checkDefenceBonus  = 500
)
