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

func sceneOf(pos *chess.Position, eye *Eye) Scene {
	moves := pos.LegalMoves(nil)
	return Scene{Position: pos, Rating: 1500, Moves: moves, Glances: eye.Look(pos, moves, nil)}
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
	net := make(Network, 2*Narrow)
	for round := range 50 {
		var base, got, want sums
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
		gather(&got, &base, net, rows)
		gatherPlain(&want, &base, net, rows)
		var gotMix, wantMix [Narrow]int32
		mix(&gotMix, &base, (*[Narrow]Row)(net[1:]))
		mixPlain(&wantMix, &base, (*[Narrow]Row)(net[1:]))
		if got != want || gotMix != wantMix {
			t.Fatalf("round %d: gathered alike %t, mixed alike %t", round, got == want, gotMix == wantMix)
		}
	}
}

func TestIntegerCurvesFollowTheRealOnes(t *testing.T) {
	for behind := range 12 * Bit {
		if got, want := float64(Odds(behind))/(1<<30), math.Exp2(-float64(behind)/Bit); math.Abs(got/want-1) > 0.0003 {
			t.Fatalf("Odds(%d) is %v, not %v", behind, got, want)
		}
	}
	for score := -Won; score <= Won; score += 37 {
		if got, want := WinChance(score), Certain/(1+math.Exp(-0.00368208*float64(score))); math.Abs(float64(got)-want) > 10 {
			t.Fatalf("WinChance(%d) is %d, not %.0f", score, got, want)
		}
	}
}

func TestAGlanceSees(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		variant         chess.Variant
		sees            func(g Glance) bool
	}{
		{"mate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8", chess.Standard, func(g Glance) bool { return g.Hoped == Won }},
		{"a mate in reply", "r3k3/8/8/8/8/8/1P3PPP/6K1 w", "b3", chess.Standard, func(g Glance) bool { return g.Settled == -Won && g.Hoped > -Won }},
		{"a mate threatened", "6k1/5ppp/8/8/8/8/P4PPP/R5K1 w", "Rb1", chess.Standard, func(g Glance) bool { return g.Threat == Won && g.Settled < Won }},
		{"stalemate", "7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", chess.Standard, func(g Glance) bool { return g.Hoped == 0 && g.Settled == 0 }},
		{"a queen left to be taken", "rnbqkb1r/pppp1ppp/5n2/4p3/4P3/2N5/PPPP1PPP/R1BQKBNR w", "Qh5", chess.Standard, func(g Glance) bool { return g.Settled < g.Hoped-400 }},
		{"a fork with check", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K2R b", "h6", chess.Standard, func(g Glance) bool { return g.Settled < g.Hoped-100 }},
		{"a step onto the hill", "7k/7p/8/8/8/4K3/P7/8 w", "Ke4", chess.KingOfTheHill, func(g Glance) bool { return g.Hoped == Won }},
		{"the hill left open", "7k/7p/8/8/8/4K3/P7/8 b", "h6", chess.KingOfTheHill, func(g Glance) bool { return g.Settled == -Won }},
		{"a third check that costs the queen", "3rk3/p2r4/8/8/8/8/P7/3Q2K1 b - - 1+3 0 1", "a6", chess.ThreeCheck, func(g Glance) bool { return g.Settled == -Won }},
	} {
		pos := position(t, c.fen, c.variant)
		m, _, err := pos.ParseMove(c.move)
		if err != nil {
			t.Fatal(err)
		}
		if g := new(Eye).Look(pos, []chess.Move{m}, nil)[0]; !c.sees(g) {
			t.Errorf("%s: %+v", c.name, g)
		}
	}
}

func TestAGlanceIsBoundedInAMelee(t *testing.T) {
	eye := new(Eye)
	scene := sceneOf(position(t, "knq1q1q1/pp6/1q1q1q1q/Q1Q1Q3/3q1q2/Q1Q1Q1Q1/6PP/1Q1Q2NK w", chess.Standard), eye)
	if eye.Nodes > len(scene.Moves)*2*settleNodes || eye.Nodes < len(scene.Moves)*2*settleNodes/8 {
		t.Errorf("%d nodes for %d moves", eye.Nodes, len(scene.Moves))
	}
}

func TestBlackNoticesWhatWhiteWould(t *testing.T) {
	noted := func(fen string) (moves [][]uint16) {
		var notes Notes
		notes.Take(sceneOf(position(t, fen, chess.Standard), new(Eye)))
		for i := range notes.Len() {
			// What the evaluation says is its own affair.
			rows := slices.DeleteFunc(slices.Clone(notes.Move(i)), func(r uint16) bool { return int(r) >= settledLoss.first })
			moves = append(moves, slices.Sorted(slices.Values(rows)))
		}
		slices.SortFunc(moves, slices.Compare)
		return moves
	}
	white := noted("r3k2r/pP1pqpb1/bn2pnp1/2pPN3/1p2P3/2N2Q1p/P1PBBPPP/R3K2R w KQkq c6")
	black := noted("r3k2r/p1pbbppp/2n2q1P/1P2p3/2Ppn3/BN2PNP1/Pp1PQPB1/R3K2R b KQkq c3")
	if !slices.EqualFunc(white, black, slices.Equal) || len(slices.CompactFunc(black, slices.Equal)) != len(white) {
		t.Error("the mirror image has other notes, or two moves have the same")
	}
}

func TestAnyPositionAndAnyPastCanBeWeighed(t *testing.T) {
	random, eye, notes := rand.New(rand.NewPCG(3, 4)), new(Eye), new(Notes)
	for _, variant := range chess.Variants() {
		pos := chess.Start(variant)
		if variant.Shuffled() {
			pos = chess.Start960(3)
		}
		for ply := 0; ply < 200 && pos.CountMoves() > 0; ply++ {
			scene := sceneOf(&pos, eye)
			scene.Rating, scene.History = random.IntN(5000)-1000, make([]uint64, random.IntN(6))
			for range random.IntN(6) {
				scene.Past = append(scene.Past, chess.Move(random.Int()))
			}
			notes.Take(scene)
			if appeals := Embedded().Appeals(notes, nil); len(appeals) != len(scene.Moves) || int(slices.Max(notes.rows)) >= Rows() {
				t.Fatalf("%s: %v", pos.FEN(), appeals)
			}
			pos.Play(scene.Moves[random.IntN(len(scene.Moves))])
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
