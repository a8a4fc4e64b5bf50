package uci

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/player"
)

func converse(t *testing.T, commands string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(t.Context(), strings.NewReader(strings.ReplaceAll(commands, ";", "\r\n")), &out, Config{Version: "v1"}); err != nil {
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
		{"MultiPV gives more lines", "setoption name multipv value 3;go depth 2", `multipv 3 .*\nbestmove`},
		{"searchmoves narrows the choice", "go searchmoves h2h4 depth 3", `bestmove h2h4\n$`},
		{"nodes bound it", "go nodes 3000", `nodes 3000 .*\nbestmove`},
		{"movetime bounds it", "go movetime 5", `\nbestmove \w{4}\n$`},
		{"an empty clock still gets a move", "go wtime -5 btime 0", `\nbestmove \w{4}\n$`},
		{"go mate stops at one", "position fen kbK5/pp6/1P6/8/8/8/8/R7 w;go mate 2", `bestmove a1a6\n$`},
		{"stop ends an endless search", "go infinite;isready;stop", `(?s)readyok.*bestmove \w{4}\n$`},
		{"commands may be piped ahead", "go depth 4;ucinewgame;setoption name Hash value 1;go depth 4", `(?s)bestmove.*bestmove`},
		{"nothing follows quit", "quit;isready", `^$`},
		{"an illegal move is explained", "position startpos moves e2e5;go depth 1", `(?s)^info string half-move 1: .*e2.*bestmove \(none\)\n$`},
		{"a bad number is explained", "go depth deep", `needs a whole number, not "deep"\nbestmove \(none\)\n$`},
		{"a bad option is explained", "setoption name Level value 11", `^info string Level is a number from 0 to 10`},
		{"an unknown command is explained", "hello", `^info string unknown command "hello"`},
	} {
		if got := converse(t, c.commands); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s: want %s, got\n%s", c.rule, c.want, got)
		}
	}
}

func TestALevelPlaysAsThePlayerDoes(t *testing.T) {
	pos := chess.Start(chess.Standard)
	for seed := range uint32(5) {
		want := "bestmove " + pos.UCI(player.Choose(t.Context(), &pos, nil, 3, seed).Move) + "\n"
		if got := converse(t, fmt.Sprintf("setoption name Level value 3;setoption name Seed value %d;go", seed)); !strings.HasSuffix(got, want) {
			t.Errorf("want %s, got\n%s", want, got)
		}
	}
}

func TestAnEndlessSearchKeepsItsMoveUntilStop(t *testing.T) {
	in, commands := io.Pipe()
	answers, out := io.Pipe()
	go func() { out.CloseWithError(Serve(t.Context(), in, out, Config{})) }()
	lines := bufio.NewScanner(answers)
	for _, step := range [][2]string{
		{"position startpos moves f2f3 e7e5 g2g4\ngo infinite", "info depth 1"}, {"isready", "readyok"}, {"stop\nquit", "info depth 1"},
	} {
		fmt.Fprintln(commands, step[0])
		if lines.Scan(); !strings.HasPrefix(lines.Text(), step[1]) {
			t.Fatalf("after %q got %q", step[0], lines.Text())
		}
	}
	if lines.Scan(); lines.Text() != "bestmove d8h4" {
		t.Errorf("got %q", lines.Text())
	}
}

func TestTimeIsSharedOut(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		order        string
		share, limit time.Duration
	}{
		{"depth 3", 0, 0},
		{"movetime 250", 0, 250 * ms},
		{"wtime 1 btime 24010 binc 0", 1000750 * time.Microsecond, 4003 * ms},
		{"btime 1010 binc 4000", 1000*ms/24 + 3000*ms, 750 * ms},
		{"btime 2010 binc 400 movestogo 2", 1300 * ms, 1500 * ms},
	} {
		o, err := readOrder(nil, strings.Fields(c.order))
		if got := newTiming(&o, chess.Black, 10); err != nil || got.share != c.share || got.limit != c.limit {
			t.Errorf("%s: got %v up to %v, error %v", c.order, got.share, got.limit, err)
		}
	}
}

func TestASteadyBestMoveSavesTime(t *testing.T) {
	steady, wavering := timing{share: time.Second}, timing{share: time.Second}
	var steadyGoesOn, waveringGoesOn bool
	for depth := range chess.Move(6) {
		steadyGoesOn, waveringGoesOn = steady.allowsAnotherDepth(9, time.Second), wavering.allowsAnotherDepth(9+depth, time.Second)
	}
	if steadyGoesOn || !waveringGoesOn {
		t.Errorf("steady goes on: %t; wavering: %t", steadyGoesOn, waveringGoesOn)
	}
}
