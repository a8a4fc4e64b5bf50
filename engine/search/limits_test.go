package search

import (
	"context"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
)

// maxNodes is the most nodes that one thread may take, as [Limits] promises.
func maxNodes(pos *chess.Position, nodes int) int { return max(nodes, 1024) + pos.CountMoves() }

func TestLimits(t *testing.T) {
	pos := gameOf(t, kiwipete, "").Position()
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	only := pos.LegalMoves(nil)[10:12]
	for _, c := range []struct {
		rule   string
		ctx    context.Context
		limits Limits
		holds  func(Result) bool
	}{
		{"depth", t.Context(), Limits{Depth: 5}, func(r Result) bool { return r.Depth == 5 && !r.Interrupted }},
		{"nodes", t.Context(), Limits{Nodes: 7000}, func(r Result) bool { return r.Nodes == 7000 && !r.Interrupted }},
		{"one node still gives every line", t.Context(), Limits{Nodes: 1, Lines: 99}, func(r Result) bool { return len(r.Lines) == 48 }},
		{"an ended context still gives a move", ended, Limits{}, func(r Result) bool { return r.Interrupted && r.Depth == 1 }},
		{"progress can stop it", t.Context(), Limits{Progress: func(r Result) bool { return r.Depth < 3 }}, func(r Result) bool { return r.Depth == 3 }},
		{"moves narrow it", t.Context(), Limits{Depth: 3, Lines: 5, Moves: only}, func(r Result) bool {
			return len(r.Lines) == 2 && slices.Contains(only, r.Lines[0].Moves[0])
		}},
	} {
		r := Run(c.ctx, pos, nil, c.limits)
		if checkResult(t, pos, r); !c.holds(r) {
			t.Errorf("%s: got %+v", c.rule, r)
		}
	}
}

func TestAMateThatIsAskedForIsFoundAtOnce(t *testing.T) {
	pos := gameOf(t, "8/8/N7/4K3/4p3/1Q6/8/2k5 w - - 0 1", "").Position()
	for asked, want := range map[int]int{0: 0, 3: 0, 4: 4} {
		if got, _ := Run(t.Context(), pos, nil, Limits{Depth: 1, Mate: asked}).Lines[0].Score.Mate(); got != want {
			t.Errorf("asked for mate in %d, it found one in %d", asked, got)
		}
	}
}

// Captures alone take millions of nodes to play out here.
const melee = "q1qQ4/1Qq2kqQ/qQq3qq/1qq1Q1Q1/3q2Q1/QqQQ1q1q/1QQKQ2Q/1q4Q1 w"

func TestTheFirstDepthIsBoundedToo(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, variant := range chess.Variants() {
		pos, err := chess.ParseFEN(melee, variant)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range []struct {
			ctx          context.Context
			nodes, lines int
		}{{t.Context(), 1, 1}, {t.Context(), 1, 999}, {t.Context(), 9000, 10}, {ended, 0, 10}} {
			limits := Limits{Nodes: c.nodes, Lines: c.lines}
			r := Run(c.ctx, &pos, nil, limits)
			checkResult(t, &pos, r)
			if r.Nodes > maxNodes(&pos, c.nodes) || len(r.Lines) != min(c.lines, pos.CountMoves()) || r.Depth != 1 || r.Interrupted != (c.ctx == ended) {
				t.Errorf("%s, %+v: got %+v", variant, limits, r)
			}
			if again := Run(c.ctx, &pos, nil, limits); !reflect.DeepEqual(again, r) {
				t.Errorf("%s, %+v: got %+v, then %+v", variant, limits, r, again)
			}
		}
	}
}

func TestTheFallbackScoreIsSensible(t *testing.T) {
	for _, c := range []struct {
		rule, fen, move string
		low, high       int
	}{
		{"it sees mate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", mate - 1, mate - 1},
		{"and stalemate", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", 0, 0},
		{"a free queen is worth much", "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w", "Nxh4", 300, 3000},
		{"a guarded pawn costs the queen", "rnbqkbnr/ppp2ppp/3p4/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w", "Qxe5+", -1200, -400},
	} {
		pos, w := gameOf(t, c.fen, "").Position(), newWorker()
		w.begin(&task{pos: *pos, network: nnue.Embedded()}, New(0).tt, true)
		m, _, err := pos.ParseMove(c.move)
		if got := w.fallbackScore(m); err != nil || got < c.low || got > c.high {
			t.Errorf("%s: got %d, error %v", c.rule, got, err)
		}
	}
}

func TestThreadsShareTheWork(t *testing.T) {
	const threads = 3
	s := New(1 << 20)
	for _, c := range []struct{ fen, want string }{
		{"r3k3/5ppp/8/3N4/8/8/5PPP/4K3 w", "Nc7+"}, {"4r2k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8+"}, {kiwipete, ""}, {melee, ""},
	} {
		pos, limits := gameOf(t, c.fen, "").Position(), Limits{Nodes: 30_000, Threads: threads}
		r := s.Search(t.Context(), pos, nil, limits)
		checkResult(t, pos, r)
		if got := pos.SAN(r.Lines[0].Moves[0]); c.want != "" && got != c.want || r.Nodes > limits.Nodes+threads*maxNodes(pos, 0) {
			t.Errorf("%s: got %s after %d nodes", c.fen, got, r.Nodes)
		}
		total := 0
		for _, w := range s.workers {
			total += w.nodes
		}
		if len(s.workers) != threads || total != r.Nodes || total == s.workers[0].nodes {
			t.Errorf("%s: %d workers searched %d nodes of %d, the leader %d", c.fen, len(s.workers), total, r.Nodes, s.workers[0].nodes)
		}
	}
}

func TestASmallSearchTakesLittleMemory(t *testing.T) {
	pos := gameOf(t, kiwipete, "").Position()
	runtime.GC()
	runtime.GC() // the second empties the pools
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	Run(t.Context(), pos, nil, Limits{Nodes: 5000})
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 3<<20 {
		t.Errorf("it took %d bytes", after.TotalAlloc-before.TotalAlloc)
	}
}

func TestAnAnalysisLeavesNoLineAsAMoveOrTwo(t *testing.T) {
	short := 0
	for _, fen := range []string{kiwipete, "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b", "8/8/8/3k4/4R3/8/1b6/7K w"} {
		pos := gameOf(t, fen, "").Position()
		for nodes := 4000; nodes < 20_000; nodes += 1500 {
			limits := Limits{Nodes: nodes, Lines: 2}
			plain, a := Run(t.Context(), pos, nil, limits), Analyse(t.Context(), pos, nil, limits)
			checkResult(t, pos, a)
			for i, line := range a.Lines {
				if len(plain.Lines[i].Moves) < 3 {
					short++
				}
				if len(line.Moves) < min(shortestLine, a.Depth) {
					t.Errorf("%s at %d nodes: %v", fen, nodes, line.Moves)
				}
			}
		}
	}
	if short == 0 {
		t.Error("no line needed continuing")
	}
}
