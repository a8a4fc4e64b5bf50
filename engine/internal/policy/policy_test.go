package policy

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func position(t testing.TB, fen string, variant chess.Variant) *chess.Position {
	t.Helper()
	pos, err := chess.ParseFEN(fen, variant)
	if err != nil {
		t.Fatal(err)
	}
	return &pos
}

func inputOf(pos *chess.Position, evaluator *Evaluator) Input {
	moves := pos.LegalMoves(nil)
	return Input{Position: pos, Rating: 1500, Moves: moves, Evals: evaluator.Evaluate(pos, moves, nil)}
}

func TestTheEmbeddedNetworkFitsTheFeaturesAndAMegabyte(t *testing.T) {
	if _, err := Open(networkFile); err != nil || len(networkFile) >= 1e6 {
		t.Errorf("%d bytes: %v", len(networkFile), err)
	}
	if _, err := Open(networkFile[Width:]); err == nil {
		t.Error("a short file was opened")
	}
}

func TestKernelsAgreeWithThePlainLoops(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	net := make(Network, 2*Hidden)
	for round := range 50 {
		var base, got, want accumulator
		for i := range base {
			base[i] = int16(random.Int()) >> (round % 10)
			for r := range net {
				net[r][i] = int8(random.Int())
			}
		}
		rows := make([]uint16, 1+round)
		for i := range rows {
			rows[i] = uint16(random.IntN(len(net)))
		}
		accumulate(&got, &base, net, rows)
		accumulatePlain(&want, &base, net, rows)
		var gotForward, wantForward [Hidden]int32
		forward(&gotForward, &base, (*[Hidden]Row)(net[1:]))
		forwardPlain(&wantForward, &base, (*[Hidden]Row)(net[1:]))
		if got != want || gotForward != wantForward {
			t.Fatalf("round %d: accumulate agrees %t, forward agrees %t", round, got == want, gotForward == wantForward)
		}
	}
}

func TestOddsFollowTheRealCurve(t *testing.T) {
	for behind := range 12 * Bit {
		if got, want := float64(Odds(behind))/(1<<30), math.Exp2(-float64(behind)/Bit); math.Abs(got/want-1) > 0.0003 {
			t.Fatalf("Odds(%d) is %v, not %v", behind, got, want)
		}
	}
}

func TestAMoveEvalSees(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		variant         chess.Variant
		sees            func(g MoveEval) bool
	}{
		{"mate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8", chess.Standard, func(g MoveEval) bool { return g.Static == Won }},
		{"a mate in reply", "r3k3/8/8/8/8/8/1P3PPP/6K1 w", "b3", chess.Standard, func(g MoveEval) bool { return g.Quiescent == -Won && g.Static > -Won }},
		{"a mate threatened", "6k1/5ppp/8/8/8/8/P4PPP/R5K1 w", "Rb1", chess.Standard, func(g MoveEval) bool { return g.Threat == Won && g.Quiescent < Won }},
		{"stalemate", "7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", chess.Standard, func(g MoveEval) bool { return g.Static == 0 && g.Quiescent == 0 }},
		{"a queen left to be taken", "rnbqkb1r/pppp1ppp/5n2/4p3/4P3/2N5/PPPP1PPP/R1BQKBNR w", "Qh5", chess.Standard, func(g MoveEval) bool { return g.Quiescent < g.Static-400 }},
		{"a fork with check", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b", "h6", chess.Standard, func(g MoveEval) bool { return g.Quiescent < g.Static-100 }},
		{"a step onto the hill", "7k/7p/8/8/8/4K3/P7/8 w", "Ke4", chess.KingOfTheHill, func(g MoveEval) bool { return g.Static == Won }},
		{"the hill left open", "7k/7p/8/8/8/4K3/P7/8 b", "h6", chess.KingOfTheHill, func(g MoveEval) bool { return g.Quiescent == -Won }},
		{"a third check that costs the queen", "3rk3/p2r4/8/8/8/8/P7/3Q2K1 b - - 1+3 0 1", "a6", chess.ThreeCheck, func(g MoveEval) bool { return g.Quiescent == -Won }},
	} {
		pos := position(t, c.fen, c.variant)
		m, _, err := pos.ParseMove(c.move)
		if err != nil {
			t.Fatal(err)
		}
		if g := new(Evaluator).Evaluate(pos, []chess.Move{m}, nil)[0]; !c.sees(g) {
			t.Errorf("%s: %+v", c.name, g)
		}
	}
}

func TestTheEvaluatorIsBoundedInAMelee(t *testing.T) {
	evaluator := new(Evaluator)
	input := inputOf(position(t, "knq1q1q1/pp6/1q1q1q1q/Q1Q1Q3/3q1q2/Q1Q1Q1Q1/6PP/1Q1Q2NK w", chess.Standard), evaluator)
	if evaluator.Nodes > len(input.Moves)*2*quiescenceNodes || evaluator.Nodes < len(input.Moves)*2*quiescenceNodes/8 {
		t.Errorf("%d nodes for %d moves", evaluator.Nodes, len(input.Moves))
	}
}

func TestFeaturesAreTheSameForBothColours(t *testing.T) {
	featuresOf := func(fen string) (moves [][]uint16) {
		var features Features
		features.Extract(inputOf(position(t, fen, chess.Standard), new(Evaluator)))
		for i := range features.Len() {
			// What the evaluation says is its own affair.
			rows := slices.DeleteFunc(slices.Clone(features.Move(i)), func(r uint16) bool { return int(r) >= quiescentLoss.first })
			moves = append(moves, slices.Sorted(slices.Values(rows)))
		}
		slices.SortFunc(moves, slices.Compare)
		return moves
	}
	white := featuresOf("r3k2r/pP1pqpb1/bn2pnp1/2pPN3/1p2P3/2N2Q1p/P1PBBPPP/R3K2R w KQkq c6")
	black := featuresOf("r3k2r/p1pbbppp/2n2q1P/1P2p3/2Ppn3/BN2PNP1/Pp1PQPB1/R3K2R b KQkq c3")
	if !slices.EqualFunc(white, black, slices.Equal) || len(slices.CompactFunc(black, slices.Equal)) != len(white) {
		t.Error("the mirror image has other features, or two moves have the same")
	}
}

func TestAnyPositionAndAnyPastCanBeWeighed(t *testing.T) {
	random, evaluator, features := rand.New(rand.NewPCG(3, 4)), new(Evaluator), new(Features)
	for _, variant := range chess.Variants() {
		pos := chess.Start(variant)
		if variant.Shuffled() {
			pos = chess.Start960(3)
		}
		for ply := 0; ply < 200 && pos.CountMoves() > 0; ply++ {
			input := inputOf(&pos, evaluator)
			input.Rating, input.History = random.IntN(5000)-1000, make([]uint64, random.IntN(6))
			for range random.IntN(6) {
				input.Played = append(input.Played, chess.Move(random.Int()))
			}
			features.Extract(input)
			if logits := Embedded().Logits(features, nil); len(logits) != len(input.Moves) || int(slices.Max(features.rows)) >= Rows() {
				t.Fatalf("%s: %v", pos.FEN(), logits)
			}
			pos.Play(input.Moves[random.IntN(len(input.Moves))])
		}
	}
}

func TestRepetitionsAreCounted(t *testing.T) {
	pos := chess.Start(chess.Standard)
	var history []uint64
	var got []int
	for text := range chess.SplitMoves("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4") {
		m, _, err := pos.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		before := pos.Hash()
		pos.Play(m)
		got, history = append(got, Repetitions(&pos, history)), append(history, before)
	}
	if want := []int{0, 0, 0, 1, 1, 1, 1, 2, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
