package game

import (
	"strings"
	"testing"
	"time"

	"github.com/dchess/dchess/engine/chess"
)

// timedCase is a game on a clock of a minute with 5 s a move, and what is done to it.
type timedCase struct {
	name     string
	fen      string
	moves    string
	undone   int
	computer bool       // plays Black
	left     [2]float64 // seconds
	stopped  bool
	waited   float64 // seconds since the clock was pressed
	thought  float64 // by the computer
	move     string

	wantLeft    [2]float64
	wantRunning bool
	wantResult  Result
}

func seconds(s float64) time.Duration { return time.Duration(s*1000) * time.Millisecond }

func (c timedCase) run(t *testing.T) (*Game, Clock) {
	start := chess.Start(chess.Standard)
	if c.fen != "" {
		var err error
		if start, err = chess.ParseFEN(c.fen, chess.Standard); err != nil {
			t.Fatal(err)
		}
	}
	g := New(start)
	for move := range strings.FieldsSeq(c.moves) {
		if _, err := g.PlayText(move); err != nil {
			t.Fatal(err)
		}
	}
	g.Seek(g.Len() - c.undone)

	now := time.Unix(1_800_000_000, 0)
	clock := Clock{Initial: time.Minute, Increment: 5 * time.Second, Remaining: [2]time.Duration{seconds(c.left[0]), seconds(c.left[1])}}
	if !c.stopped {
		clock.Since = now.Add(-seconds(c.waited))
	}
	keeper := NewTimekeeper(g, clock)
	keeper.Computer[chess.Black] = c.computer
	if fell := keeper.Advance(now); fell != (g.Outcome().Status == Timeout && c.left[0] > 0 && c.left[1] > 0) {
		t.Errorf("Advance reported %t, and the game is %v", fell, g.Outcome())
	}
	if c.thought > 0 {
		keeper.Thought(now, now.Add(seconds(c.thought)))
	}
	if c.move != "" {
		move, _, err := g.Position().ParseMove(c.move)
		if err != nil {
			t.Fatal(err)
		}
		if err := keeper.Play(move); (err != nil) != (g.Outcome().Status == Timeout) {
			t.Errorf("the move got %v, and the game is %v", err, g.Outcome())
		}
	}
	return g, keeper.Reading()
}

func TestTheRulesOfTheClock(t *testing.T) {
	type left = [2]float64
	for _, c := range []timedCase{
		{name: "the first move is free, and starts the clock", left: left{60, 60}, stopped: true, move: "e4",
			wantLeft: left{65, 60}, wantRunning: true},
		{name: "the side to move pays for waiting", moves: "e4", left: left{65, 60}, waited: 10,
			wantLeft: left{65, 50}, wantRunning: true},
		{name: "a move pays, then gains", moves: "e4", left: left{65, 60}, waited: 10, move: "e5",
			wantLeft: left{65, 55}, wantRunning: true},
		{name: "a start in the future costs nothing", moves: "e4", left: left{65, 60}, waited: -10, move: "e5",
			wantLeft: left{65, 65}, wantRunning: true},
		{name: "a flag comes before a move", moves: "e4", left: left{65, 60}, waited: 60, move: "e5",
			wantLeft: left{65, 0}, wantResult: WhiteWins},
		{name: "no time at all is a flag that fell before", moves: "e4", left: left{0, 60}, waited: 10,
			wantLeft: left{0, 60}, wantResult: BlackWins},
		{name: "a mate stops the clock", moves: "f3 e5 g4", left: left{60, 50}, waited: 10, move: "Qh4",
			wantLeft: left{60, 45}, wantResult: BlackWins},
		{name: "a finished game keeps its result", moves: "f3 e5 g4 Qh4", left: left{9, 9}, waited: 600,
			wantLeft: left{9, 9}, wantResult: BlackWins},

		{name: "time runs for the last turn, whichever ply is shown", moves: "e4 e5 Nf3", undone: 1, left: left{1.5, 60}, waited: 2,
			wantLeft: left{1.5, 58}, wantRunning: true},
		{name: "and that side's flag falls", moves: "e4 e5 Nf3", undone: 1, left: left{60, 1.5}, waited: 2,
			wantLeft: left{60, 0}, wantResult: WhiteWins},
		{name: "looking back cannot turn a draw on time into a loss", fen: "4k3/8/8/8/8/8/r7/Q3K3 w - - 0 1", moves: "Qxa2 Ke7",
			undone: 2, left: left{1, 60}, waited: 2, wantLeft: left{0, 60}, wantResult: Draw},
		{name: "replaying a move earns nothing", moves: "e4 e5 Nf3", undone: 1, left: left{70, 65}, waited: 2, move: "Nf3",
			wantLeft: left{70, 63}, wantRunning: true},
		{name: "not even with less time than an increment", moves: "e4 e5", undone: 2, left: left{3, 65}, waited: 2, move: "e4",
			wantLeft: left{1, 60}, wantRunning: true},
		{name: "every undone move gives back its increment", moves: "e4 e5 Nf3 Nc6 Bb5", undone: 5, left: left{75, 70}, move: "d4",
			wantLeft: left{65, 60}, wantRunning: true},
		{name: "but giving back fells no flag", moves: "e4 e5 Nf3 Nc6", undone: 4, left: left{2, 2}, move: "d4",
			wantLeft: left{0.001, 0.001}, wantRunning: true},
		{name: "moves from before the clock earned nothing to give back", moves: "e4 e5", undone: 2, left: left{60, 60}, stopped: true, move: "d4",
			wantLeft: left{65, 60}, wantRunning: true},

		{name: "a computer pays for its thinking alone", computer: true, moves: "e4", left: left{65, 60}, waited: 600, thought: 1, move: "e5",
			wantLeft: left{65, 64}, wantRunning: true},
		{name: "and never loses on time", computer: true, moves: "e4", left: left{65, 1}, thought: 9, move: "e5",
			wantLeft: left{65, 5.001}, wantRunning: true},
		{name: "its opponent's time runs while its move is undone", computer: true, moves: "e4 e5", undone: 1, left: left{65, 65}, waited: 1,
			wantLeft: left{64, 65}, wantRunning: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, clock := c.run(t)
			if want := [2]time.Duration{seconds(c.wantLeft[0]), seconds(c.wantLeft[1])}; clock.Remaining != want {
				t.Errorf("%v left, want %v", clock.Remaining, want)
			}
			if running := !clock.Since.IsZero(); running != c.wantRunning {
				t.Errorf("running: %t", running)
			}
			if outcome := g.Outcome(); outcome.Over() != (c.wantResult != "") || outcome.Over() && outcome.Result != c.wantResult {
				t.Errorf("the game is %v, want %q", outcome, c.wantResult)
			}
		})
	}
}

func TestAPlanKeepsTimeInHand(t *testing.T) {
	for _, c := range []struct {
		name            string
		left, increment time.Duration
		movesToGo       int
		wantLimit       time.Duration
	}{
		{"four shares of a long game", 24 * time.Second, 0, 0, 4 * time.Second},
		{"and most of the increment", 24 * time.Second, time.Second, 0, 7 * time.Second},
		{"never the whole clock", time.Second, time.Minute, 0, 750 * time.Millisecond},
		{"not even for the last move", time.Second, 0, 1, 750 * time.Millisecond},
		{"no overflow", mostTime, maxIncrement, 0, 100 * time.Hour},
	} {
		if got := NewPlan(c.left, c.increment, c.movesToGo).Limit; got != c.wantLimit {
			t.Errorf("%s: the limit is %v, want %v", c.name, got, c.wantLimit)
		}
	}
}

func TestAPlanStopsSoonerForAMoveThatStaysBest(t *testing.T) {
	start := chess.Start(chess.Standard)
	moves, plan := start.LegalMoves(nil), NewPlan(24*time.Second, 0, 0)
	for depth, want := range []bool{true, true, false} {
		if plan.AllowsAnotherDepth(moves[0], time.Second) != want {
			t.Errorf("after %d depths with one move it should say %t", depth+1, want)
		}
	}
	if !plan.AllowsAnotherDepth(moves[1], time.Second) || !new(Plan).AllowsAnotherDepth(moves[0], time.Hour) {
		t.Error("a new best move, or no plan, should allow another depth")
	}
}
