package uci

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/internal/testenv"
)

func converse(t *testing.T, commands string) string {
	t.Helper()
	blank, err := nnue.NewNetwork(nnue.Shape{Width: nnue.WidthStep}).Encode()
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"Blank Net": {Data: blank}, "broken": {Data: blank[1:]}}
	config := Config{Version: "v1", Open: func(name string) (io.ReadCloser, error) { return files.Open(name) }}
	var out strings.Builder
	if err := Serve(t.Context(), strings.NewReader(strings.ReplaceAll(commands, ";", "\r\n")), &out, config); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestConversations(t *testing.T) {
	const castles = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1;go depth 3 searchmoves O-O"
	for _, c := range []struct{ rule, commands, want string }{
		{"it introduces itself", "uci;isready", `(?s)^id name DChess v1\n.*Hash.*MultiPV.*Level.*UCI_Chess960.*UCI_Variant.*uciok\nreadyok\n$`},
		{"perft ends with its total", "position startpos moves e2e4;go perft 3", `\nNodes searched: 13160\n$`},
		{"a mate is reported", "position startpos moves f2f3 e7e5 g2g4;go depth 5", `score mate 1 .* pv d8h4\nbestmove d8h4\n$`},
		{"a finished game has no move", "position startpos moves f2f3 e7e5 g2g4 d8h4;go depth 5", `score mate 0\nbestmove \(none\)\n$`},
		{"castling is the king's move", castles, `bestmove e1g1\n$`},
		{"in Chess960 it takes the rook", "setoption name UCI_Chess960 value true;" + castles, `bestmove e1h1\n$`},
		{
			"a third check wins", "setoption name UCI_Variant value 3check;position fen 4k3/8/8/8/8/8/8/4K1NB w - - 1+3 0 1;go depth 4",
			`score mate 1 .*\nbestmove h1c6\n$`,
		},
		{"a variant has other spellings", "setoption name UCI_Variant value threeCheck;position fen 4k3/8/8/8/8/8/8/4K1NB w - - 1+3 0 1;go depth 4", `^info depth 1 .*score mate 1 `},
		{"an unknown variant is explained", "setoption name UCI_Variant value atomic", `^info string setoption: .*atomic`},
		{"MultiPV gives more lines", "setoption name multipv value 3;go depth 2", `multipv 3 .*\nbestmove`},
		{"at a level too", "setoption name Level value 1;setoption name MultiPV value 2;go", `multipv 2 .*\nbestmove`},
		{"a level has no move in a finished game", "setoption name Level value 1;position startpos moves f2f3 e7e5 g2g4 d8h4;go", `mate 0\nbestmove \(none\)`},
		{"searchmoves narrows the choice", "go searchmoves h2h4 depth 3", `bestmove h2h4\n$`},
		{"nodes bound it", "go nodes 3000", `nodes 3000 .*\nbestmove`},
		{"movetime bounds it", "go movetime 5", `\nbestmove \w{4}\n$`},
		{"the clock bounds a longer movetime", "go wtime 50 btime 50 movetime 9999999", `\nbestmove \w{4}\n$`},
		{"an empty clock still gets a move", "go wtime -5 btime 0", `\nbestmove \w{4}\n$`},
		{"go mate stops at one", "position fen kbK5/pp6/1P6/8/8/8/8/R7 w;go mate 2", `bestmove a1a6\n$`},
		{"stop ends an endless search", "go infinite;isready;stop", `(?s)readyok.*bestmove \w{4}\n$`},
		{"commands may be piped ahead", "go depth 4;ucinewgame;setoption name Hash value 1;go depth 4", `(?s)bestmove.*bestmove`},
		{"nothing follows quit", "quit;isready", `^$`},
		{"an illegal move is explained", "position startpos moves e2e5;go depth 1", `(?s)^info string half-move 1: .*e2.*bestmove \(none\)\n$`},
		{"a bad number is explained", "go depth deep", `needs a whole number, not "deep"; taking 1\n(.*\n)*bestmove \w{4}\n$`},
		{"an unknown word is passed over", "go depth 3 foo", `(?s)know "foo".*depth 3 .*bestmove \w{4}\n$`},
		{"so are words before a command", "joho isready", `"joho".*\nreadyok\n$`},
		{"and an illegal move to search", "go searchmoves e2e5 a2a3 depth 1", `(?s)^info string .*bestmove a2a3\n$`},
		{"perft finishes before readyok and quit", "go perft 4;isready;quit", `197281\nreadyok\n$`},
		{"the end of the input ends pondering", "go ponder wtime 9999 btime 9999", `bestmove \w{4}\n$`},
		{"Ponder names the reply expected", "setoption name Ponder value true;go depth 3", `bestmove \w{4} ponder \w{4}\n$`},
		{"a mate is a sure win", "setoption name UCI_ShowWDL value true;position startpos moves f2f3 e7e5 g2g4;go depth 1", `mate 1 wdl 1000 0 0 `},
		{"the start is likely drawn", "setoption name UCI_ShowWDL value true;go depth 1", `cp -?\d+ wdl \d+ [6-9]\d\d \d+ `},
		{"a lost three-check game is lost", "setoption name UCI_Variant value 3check;position fen 4k3/8/8/8/8/8/8/4K1NB b - - 0+3 0 1;go", `score mate 0\n`},
		{"a king climbs the hill", "setoption name UCI_Variant value kingofthehill;position fen 7k/8/8/8/8/2K5/8/8 w;go depth 2", `mate 1 .*\nbestmove c3d4\n$`},
		{"another network judges", "setoption name EvalFile value Blank Net;go depth 1", `score cp 0 .*\nbestmove`},
		{"until it is taken away", "setoption name EvalFile value Blank Net;setoption name EvalFile value <empty>;go depth 1", `score cp [1-9].*\nbestmove`},
		{"a missing network is explained", "setoption name EvalFile value nowhere", `^info string .*nowhere`},
		{"so is a broken one", "setoption name EvalFile value broken", `^info string setoption: broken: this is not a DChess network`},
		{"missing tables are explained, and it plays on", "setoption name SyzygyPath value nowhere;go depth 1", `(?s)^info string setoption: .*nowhere.*bestmove \w{4}\n$`},
		{"a bad option is explained", "setoption name Level value 11", `^info string setoption: Level is a number from 0 to 10`},
		{"an unknown command is explained", "hello", `^info string unknown command "hello"`},
	} {
		if got := converse(t, c.commands); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s: want %s, got\n%s", c.rule, c.want, got)
		}
	}
}

func TestSyzygyPath(t *testing.T) {
	const philidor = ";position fen 3k4/4r3/3K4/3B4/8/8/8/5R2 w;go depth 2;"
	got := converse(t, "setoption name SyzygyPath value "+testenv.Data(t, "endings/syzygy")+philidor+"setoption name SyzygyPath value <empty>"+philidor)
	if !regexp.MustCompile(`(?s)^info depth 1 multipv 1 score cp [5-9]\d\d .*bestmove f1f8\ninfo depth 1 multipv 1 score cp [1-4]?\d?\d `).MatchString(got) {
		t.Error(got)
	}
}

func TestLimitedStrengthPlaysAsThePlayerDoes(t *testing.T) {
	const moves = "e2e4 e7e5 g1f3"
	g := game.New(chess.Start(chess.Standard))
	for text := range chess.SplitMoves(moves) {
		if _, err := g.PlayText(text); err != nil {
			t.Fatal(err)
		}
	}
	for options, strength := range map[string]player.Strength{
		"Level value 1": player.AtLevel(1),
		"Level value 8": player.AtLevel(8),
		"Level value 9;setoption name UCI_LimitStrength value true;setoption name UCI_Elo value 750": player.AtElo(750),
	} {
		for seed := uint32(1); seed <= 3; seed++ {
			move := g.Position().UCI(strength.Choose(t.Context(), player.TurnIn(g, seed)).Move)
			got := converse(t, fmt.Sprintf("setoption name %s;setoption name Seed value %d;position startpos moves %s;go", options, seed, moves))
			if !regexp.MustCompile(`score cp .* pv ` + move + `.*\nbestmove ` + move + `\n$`).MatchString(got) {
				t.Errorf("%s: want %s, got\n%s", options, move, got)
			}
		}
	}
}

func TestARatedOpponentVariesItsGames(t *testing.T) {
	var out strings.Builder
	var ticks atomic.Int64
	now := func() time.Time { return time.Unix(0, ticks.Add(1)) }
	commands := "setoption name UCI_LimitStrength value true\n" + strings.Repeat("ucinewgame\ngo\n", 20)
	if err := Serve(t.Context(), strings.NewReader(commands), &out, Config{Now: now}); err != nil {
		t.Fatal(err)
	}
	if moves := slices.Compact(regexp.MustCompile(`bestmove \w+`).FindAllString(out.String(), -1)); len(moves) < 2 {
		t.Errorf("it always plays %v", moves)
	}
}

// A dialogue is lines to send, and after ">" part of a line to wait for.
// A bestmove that is not waited for is a failure.
func TestDialogues(t *testing.T) {
	const mateInOne = "position startpos moves f2f3 e7e5 g2g4;"
	for rule, dialogue := range map[string]string{
		"an endless search keeps its move until stop": mateInOne + "go infinite;>info depth 1;isready;>readyok;stop;>bestmove d8h4",
		"an unknown line does not end it":             "go infinite;hello;>unknown command;isready;>readyok;stop;>bestmove",
		"nor does an option, which is set afterwards": "go infinite;setoption name MultiPV value 2;isready;>readyok;stop;>bestmove;go depth 1;>multipv 2;>bestmove",
		"an option does not block stop":               "go movetime 999999;setoption name Hash value 1;stop;>bestmove",
		"nor quit":                                    "go movetime 999999;position startpos;quit;>bestmove",
		"a new go ends an endless search":             "go infinite;" + mateInOne + "go depth 1;>bestmove;>bestmove d8h4",
		"perft can be stopped":                        "go perft 15;isready;stop;>perft was stopped;>readyok",
		"pondering ignores the clock until ponderhit": "go ponder movetime 1;>info depth 9;isready;>readyok;ponderhit;ponderhit;>bestmove",
		"pondering keeps a move that it has found":    mateInOne + "go ponder wtime 9999 btime 9999;>mate 1;isready;>readyok;ponderhit;>bestmove d8h4",
		"a move that was not expected stops it":       "go ponder wtime 1 btime 1;>info depth 6;stop;>bestmove",
		"several threads stop too":                    "setoption name Threads value 4;go infinite;>info depth 6;stop;>bestmove",
	} {
		t.Run(rule, func(t *testing.T) {
			in, commands := io.Pipe()
			answers, out := io.Pipe()
			go func() { out.CloseWithError(Serve(t.Context(), in, out, Config{})) }()
			defer commands.Close()
			defer time.AfterFunc(time.Minute, func() { answers.Close() }).Stop()
			lines := make(chan string, 1000) // so that the engine never waits to write
			go func() {
				defer close(lines)
				for scanner := bufio.NewScanner(answers); scanner.Scan(); {
					lines <- scanner.Text()
				}
			}()
			for step := range strings.SplitSeq(dialogue, ";") {
				if want, waits := strings.CutPrefix(step, ">"); waits {
					await(t, lines, want)
				} else {
					fmt.Fprintln(commands, step)
				}
			}
		})
	}
}

func await(t *testing.T, lines <-chan string, want string) {
	t.Helper()
	for line := range lines {
		if strings.Contains(line, want) {
			return
		}
		if strings.HasPrefix(line, "bestmove") {
			t.Fatalf("got %q before %q", line, want)
		}
	}
	t.Fatalf("%q never came", want)
}

func TestGoGivesThePlan(t *testing.T) {
	const ms = time.Millisecond
	capped := game.NewPlan(time.Minute, 0, 0)
	capped.Limit = 250 * ms
	for text, want := range map[string]game.Plan{
		"wtime 1010 btime 1010 movetime 3000": game.NewPlan(1000*ms, 0, 0),
		"movetime 250 wtime 9 btime 60010":    capped,
		"wtime 1010":                          game.NewPlan(1000*ms, 0, 0),
		"depth 3":                             {},
		"movetime 250":                        {Limit: 250 * ms},
		"wtime 1 btime 24010 winc 9":          game.NewPlan(24000*ms, 0, 0),
		"btime 2010 binc 400 movestogo 2":     game.NewPlan(2000*ms, 400*ms, 2),
	} {
		if o, faults := parseGo(nil, strings.Fields(text)); faults != nil || o.plan(chess.Black, 10) != want {
			t.Errorf("%s: got %+v, faults %v", text, o.plan(chess.Black, 10), faults)
		}
	}
}

func TestEveryVariantIsPlayed(t *testing.T) {
	for _, v := range chess.Variants() {
		s := settings{variantName: v.UCIName(), chess960: v.Shuffled()}
		got := converse(t, fmt.Sprintf("uci;setoption name UCI_Variant value %s;setoption name UCI_Chess960 value %t;go depth 2", s.variantName, s.chess960))
		if s.variant() != v || !regexp.MustCompile(`(?s)var `+v.UCIName()+`.*uciok\ninfo depth 1 .*bestmove \w{4}\n$`).MatchString(got) {
			t.Errorf("%s is taken for %s, and gives\n%s", v, s.variant(), got)
		}
	}
}
