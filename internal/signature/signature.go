// Package signature counts the nodes of a fixed set of searches. Any change to
// the search or the network changes the count, and no change of machine does.
package signature

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

// positions run from the opening to the ending.
var positions = []string{
	"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
	"r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
	"rn1qk2r/1p2bppp/p2pbn2/4p3/4P3/1NN1BP2/PPPQ2PP/R3KB1R b KQkq - 2 9",
	"r1bq1rk1/pppnn1bp/3p4/3Pppp1/2P1P3/2N1BP2/PP2BNPP/R2Q1RK1 w - - 0 13",
	"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
	"2rq1rk1/pb2bppp/1p2pn2/4N3/3P4/2NB4/PP2QPPP/3R1RK1 w - - 4 16",
	"3r2k1/1q3pp1/p3p2p/1p1nP3/3N4/P5P1/1P2QP1P/2R3K1 b - - 3 28",
	"r4rk1/pp3ppp/2n1b3/8/2P5/P3BN2/5PPP/R4RK1 w - - 1 19",
	"8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 w - - 5 42",
	"8/3k1p2/1p1b2p1/p2P3p/P1N4P/1P1K2P1/8/8 b - - 2 45",
	"6k1/5pp1/7p/3Q4/8/1P4P1/4qP1P/6K1 b - - 1 37",
	"8/pp3k2/2p3p1/3p1p1p/3P1P1P/2P1K1P1/PP6/8 w - - 0 33",
}

// Nodes searches each position within the limits and returns the total.
func Nodes(ctx context.Context, limits search.Limits) (total int, err error) {
	for _, fen := range positions {
		pos, err := chess.ParseFEN(fen, chess.Standard)
		if err != nil {
			return 0, err
		}
		total += search.Run(ctx, &pos, nil, limits).Nodes
	}
	return total, ctx.Err()
}
