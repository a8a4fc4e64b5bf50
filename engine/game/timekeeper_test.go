package game

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/dchess/dchess/engine/chess"
)

// timedCase is a game on a clock, and what is done to it.
type timedCase struct {
	name     string
	control  string // 60+5 if absent
	fen      string
	moves    string
	undone   int
	computer bool       // plays Black
	left     [2]float64 // seconds; as the control starts them if absent
	stopped  bool
	waited   float64 // seconds since the clock was pressed
	thought  float64 // by the computer
	move     string

	wantLeft    [2]float64
	wantDelay   float64
	wantRunning bool
	wantResult  Result
}

func seconds(s float64) time.Duration { return time.Duration(s*1000) * time.Millisecond }

func (c timedCase) run(t *testing.T) (*Game, *Timekeeper) {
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
	clock, err := ParseClock(cmp.Or(c.control, "60+5"))
	if err != nil {
		t.Fatal(err)
	}
	if c.left != [2]float64{} {
		clock.Remaining = [2]time.Duration{seconds(c.left[0]), seconds(c.left[1])}
	}
	if !c.stopped {
		clock.Since = now.Add(-seconds(c.waited))
	}
	keeper := NewTimekeeper(g, clock)
	keeper.Computer[chess.Black] = c.computer
	if fell := keeper.Advance(now); fell != (g.Outcome().Status == Timeout && clock.Remaining[0] > 0 && clock.Remaining[1] > 0) {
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
	return g, keeper
}

func TestTheRulesOfTheClock(t *testing.T) {
	type left = [2]float64
	const atMove, stages, days = "4k3/8/8/8/8/8/8/R3K3 w - - 0 ", "40/100+5:20/50:30+1", 3 * 86400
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
		{name: "centuries cannot overflow", moves: "e4", waited: 9e9, wantLeft: left{60, 0}, wantResult: WhiteWins},

		{name: "an increment alone is given in advance", control: "0+2", moves: "e4", waited: 1.5, move: "e5",
			wantLeft: left{2, 2.5}, wantRunning: true},

		{name: "a delay passes first", control: "60d5", moves: "e4", waited: 3,
			wantLeft: left{60, 60}, wantDelay: 2, wantRunning: true},
		{name: "then the time runs", control: "60d5", moves: "e4", waited: 8,
			wantLeft: left{60, 57}, wantRunning: true},
		{name: "what is left of a delay is not kept", control: "60d5", moves: "e4", waited: 1, move: "e5",
			wantLeft: left{60, 60}, wantDelay: 5, wantRunning: true},
		{name: "a delay holds up the flag", control: "60d5", moves: "e4", waited: 64, move: "e5",
			wantLeft: left{60, 1}, wantDelay: 5, wantRunning: true},
		{name: "but no longer than it lasts", control: "60d5", moves: "e4", waited: 65,
			wantLeft: left{60, 0}, wantDelay: 5, wantResult: WhiteWins},
		{name: "a computer has the delay too", control: "60d5", computer: true, moves: "e4", thought: 7, move: "e5",
			wantLeft: left{60, 58}, wantDelay: 5, wantRunning: true},

		{name: "a stage goes on until its last move", control: stages, fen: atMove + "39", waited: 10, move: "Ra2",
			wantLeft: left{95, 100}, wantRunning: true},
		{name: "which adds the next stage's time", control: stages, fen: atMove + "40", waited: 10, move: "Ra2",
			wantLeft: left{145, 100}, wantRunning: true},
		{name: "for Black too", control: stages, fen: atMove + "40", moves: "Ra2", waited: 10, move: "Ke7",
			wantLeft: left{100, 145}, wantRunning: true},
		{name: "if it is made in time", control: stages, fen: atMove + "40", waited: 100, move: "Ra2",
			wantLeft: left{0, 100}, wantResult: Draw},
		{name: "each stage has its own increment", control: stages, fen: atMove + "41", waited: 10, move: "Ra2",
			wantLeft: left{90, 100}, wantRunning: true},
		{name: "a third stage follows the second", control: stages, fen: atMove + "60", move: "Ra2",
			wantLeft: left{130, 100}, wantRunning: true},
		{name: "and lasts for the rest of the game", control: stages, fen: atMove + "80", move: "Ra2",
			wantLeft: left{101, 100}, wantRunning: true},
		{name: "a last stage of so many moves repeats", control: "40/100:20/50", fen: atMove + "80", move: "Ra2",
			wantLeft: left{150, 100}, wantRunning: true},
		{name: "undoing a stage's last move gives its time back", control: stages, fen: atMove + "39", moves: "Ra2 Ke7 Ra3 Ke6", undone: 4,
			left: left{90, 80}, move: "Rb1", wantLeft: left{35, 20}, wantRunning: true},

		{name: "days for a move are not saved up", control: "3days", moves: "e4", waited: 10, move: "e5",
			wantLeft: left{days, days}, wantRunning: true},
		{name: "and each move has them all", control: "3days", moves: "e4", waited: days - 1, move: "e5",
			wantLeft: left{days, days}, wantRunning: true},
		{name: "but no more", control: "3days", moves: "e4", waited: days, move: "e5",
			wantLeft: left{days, 0}, wantResult: WhiteWins},
		{name: "undoing takes none of them away", control: "3days", moves: "e4 e5", undone: 2, waited: 10, move: "d4",
			wantLeft: left{days, days}, wantRunning: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, keeper := c.run(t)
			clock := keeper.Reading()
			if keeper.DelayLeft() != seconds(c.wantDelay) {
				t.Errorf("%v of the delay left, want %v", keeper.DelayLeft(), seconds(c.wantDelay))
			}
			// A link that carries the reading must not give time back, or charge it twice.
			resumed := NewTimekeeper(g, clock)
			resumed.Computer = keeper.Computer
			if resumed.Advance(keeper.now); resumed.Reading().Remaining != clock.Remaining || resumed.DelayLeft() != keeper.DelayLeft() {
				t.Errorf("taken up again, it has %v and a delay of %v", resumed.Reading().Remaining, resumed.DelayLeft())
			}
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
		{"no overflow", maxRemaining, maxIncrement, 0, 100 * time.Hour},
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
