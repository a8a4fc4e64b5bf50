package puzzle_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/puzzle"
)

const (
	start    = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	fork     = "r3k3/p7/7p/3N4/8/8/P6P/4K3 w - - 0 1"
	backRank = "2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"
	twoRooks = "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"
	twoMates = "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1"
)

func position(t *testing.T, fen string) *chess.Position {
	t.Helper()
	variant := chess.Standard
	if rest, hill := strings.CutPrefix(fen, "hill "); hill {
		fen, variant = rest, chess.KingOfTheHill
	}
	pos, err := chess.ParseFEN(fen, variant)
	if err != nil {
		t.Fatal(err)
	}
	return &pos
}

func pose(t *testing.T, fen, solution string) (puzzle.Puzzle, []string) {
	t.Helper()
	pos := position(t, fen)
	moves, warnings, err := puzzle.ParseSolution(pos, solution)
	if err != nil {
		t.Fatal(err)
	}
	p, doubts, err := puzzle.Pose(t.Context(), pos, moves, 0)
	if err != nil {
		t.Fatal(err)
	}
	return p, append(warnings, doubts...)
}

func move(t *testing.T, p *puzzle.Puzzle, text string) chess.Move {
	t.Helper()
	m, _, err := p.Position.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestATaskClaimsOnlyWhatASearchConfirms(t *testing.T) {
	tests := []struct{ name, fen, solution, task, warning string }{
		{"a forced mate", backRank, "Re8+ Rxe8 Rxe8#", "White to play and mate in 2.", ""},
		{"a win of material", "q3k3/p7/7p/3N4/8/8/P4PPP/3R2K1 w - - 0 1", "Nc7+ Ke7 Nxa8", "White to play and win.", ""},
		{"a good move that wins nothing", start, "e4", "White to play. Find the best move.", ""},
		{"a mate that needs help", start, "e4 f6 d4 g5 Qh5#", "White to play. Find the best move.", ""},
		{"a bad move", fork, "h3", "White to play.", "prefers another move"},
		{"a last reply", backRank, "Re8+ Rxe8", "White to play and win.", "the last reply, Rxe8, was left out"},
		{"another way to win", "hill 7k/8/8/8/8/8/4K3/8 w - - 0 1", "Ke3 Kg7 Ke4", "White to play and win in 2.", ""},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p, warnings := pose(t, test.fen, test.solution)
			if got := strings.Join(warnings, " "); p.Message != test.task || !strings.Contains(got, test.warning) || (got == "") != (test.warning == "") {
				t.Errorf("got %q with %q, want %q with %q", p.Message, got, test.task, test.warning)
			}
		})
	}
}

func TestAPuzzleOfOnesOwnHasThemesAndARating(t *testing.T) {
	easy, _ := pose(t, twoMates, "Re8#")
	middling, _ := pose(t, fork, "1. Nc7+ Kd7 2. Nxa8")
	hard, _ := pose(t, "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "Ra6 bxa6 b7#")
	if !slices.Contains(easy.Themes, "back_rank_mate") || !slices.Equal(middling.Themes, []string{"fork"}) {
		t.Errorf("the themes are %v and %v", easy.Themes, middling.Themes)
	}
	if easy.Rating >= middling.Rating || middling.Rating >= hard.Rating {
		t.Errorf("the ratings are %d, %d and %d", easy.Rating, middling.Rating, hard.Rating)
	}
	if got := fmt.Sprint(middling.Solution); got != "[d5c7 e8d7 c7a8]" {
		t.Errorf("the solution is %q", got)
	}
}

func TestASolutionThatCannotBePlayedIsRefused(t *testing.T) {
	tests := []struct{ fen, solution, want string }{
		{fork, "", "has no moves"},
		{fork, "Nc7+ Kd7 Nxb8", "Half-move 3 of the solution cannot be played."},
		{twoMates, "Re8# Kh8", "over after half-move 1"},
		{"4R1k1/5ppp/8/8/8/8/8/6K1 b - - 0 1", "Kh8", "already over"},
		{"6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1", "a6 Re8#", "begin and end with a move by Black"},
		{start, strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 10), "at most 39 half-moves"},
	}
	for _, test := range tests {
		if _, _, err := puzzle.ParseSolution(position(t, test.fen), test.solution); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q gave %v, want %q", test.solution, err, test.want)
		}
	}
	_, _, err := puzzle.ParseSolution(position(t, start), "e5")
	if _, ok := errors.AsType[*chess.IllegalMoveError](err); !ok {
		t.Errorf("%v does not hold the reason", err)
	}
	if _, _, err := puzzle.Pose(t.Context(), position(t, start), []chess.Move{chess.NullMove}, 0); err == nil {
		t.Error("a pass was taken for a solution")
	}
}

func TestTry(t *testing.T) {
	tests := []struct {
		name, fen, solution, move string
		outcome                   puzzle.Outcome
		message                   string
		left                      int
	}{
		{"a right move is answered", fork, "Nc7+ Kd7 Nxa8", "Nc7", puzzle.Unsolved, "Nc7+ is right. Black answers Kd7. What now?", 1},
		{"the last move solves it", "r7/p1Nk4/7p/8/8/8/P6P/4K3 w - - 0 1", "Nxa8", "Nxa8", puzzle.Solved, "Nxa8 is right. Solved!", 0},
		{"any mate is right", twoMates, "Re8#", "Ra8", puzzle.Solved, "Ra8# is checkmate. Solved!", 0},
		{"so is another way to force one", twoRooks, "Ra7 Kg8 Rb8#", "Rb7", puzzle.Unsolved, "Rb7 is right. Black answers Kg8.", 1},
		{"but not a slower one", twoRooks, "Ra7 Kg8 Rb8#", "Kf2", puzzle.Wrong, "Kf2 wins too, but there is a quicker way.", 3},
		{"a mate as quick that is hard to see", "8/8/N7/4K3/4p3/1Q6/8/2k5 w - - 0 1", "Kxe4 Kd2 Qb2+ Ke1 Ke3 Kf1 Qf2#", "Qa2", puzzle.Unsolved, "Qa2 is right.", 5},
		{"a second winning move", "6k1/5ppp/8/3q4/8/2N5/5PPP/3R2K1 w - - 0 1", "Rxd5", "Nxd5", puzzle.Solved, "Nxd5 wins too. The puzzle's own move is Rxd5. Solved!", 0},
		{"a win where the task is to mate", "6k1/5ppp/8/n7/8/8/1B3PPP/R3R1K1 w - - 0 1", "Re8#", "Rxa5", puzzle.Wrong, "Rxa5 ", 1},
		{"a mate is allowed", "2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", "Re8+ Rxe8 Rxe8#", "Rc1", puzzle.Wrong, "Rxc1+", 3},
		{"a piece is lost", fork, "Nc7+ Kd7 Nxa8", "Nb6", puzzle.Wrong, "Nb6 loses the knight on b6 to axb6. Try again.", 3},
		{"stalemate", "7k/5K2/8/6Q1/8/8/8/8 w - - 0 1", "Qg7#", "Qg6", puzzle.Wrong, "Qg6 is stalemate", 1},
		{"a good move is not called bad", start, "e4", "d4", puzzle.Wrong, "d4 may be as good", 1},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p, _ := pose(t, test.fen, test.solution)
			got := p.Try(t.Context(), move(t, &p, test.move), 0)
			if got.Outcome != test.outcome || !strings.Contains(got.Message, test.message) || len(got.Next.Solution) != test.left {
				t.Errorf("got %s, %q, with %v left", got.Outcome, got.Message, got.Next.Solution)
			}
			if stayed := got.Next.Position == p.Position; stayed != (test.outcome == puzzle.Wrong) {
				t.Errorf("next is %s", got.Next.Position.FEN())
			}
		})
	}
}

func TestTheWinIsSaidToBeGoneOnlyWhenItIs(t *testing.T) {
	// f6 wins, though a short search does not see it.
	p, _ := pose(t, "r3k3/5RK1/8/3p1P2/3P4/4r1p1/p7/R7 w - - 0 50", "Rf8+ Kd7 Rxa8")
	if got := p.Try(t.Context(), move(t, &p, "f6"), 0); strings.Contains(got.Message, "gone") {
		t.Errorf("got %q", got.Message)
	}
}

func TestNothingIsClaimedOnceTheContextHasEnded(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	given, _ := pose(t, fork, "Nc7+ Kd7 Nxa8")
	p, _, err := puzzle.Pose(ctx, &given.Position, given.Solution, 0)
	if err != nil || p.Message != "White to play." {
		t.Fatalf("got %q, %v", p.Message, err)
	}
	if got := p.Try(ctx, move(t, &p, "Nb6"), 0); got.Message != "Nb6 is not the move. Try again." || len(got.Refutation) > 0 {
		t.Errorf("got %q", got.Message)
	}
}

func TestAWrongMoveDoesNotGiveTheAnswerAway(t *testing.T) {
	for seed := range uint64(12) {
		p, _, err := puzzle.Pick(seed, puzzle.Filter{})
		if err != nil {
			t.Fatal(err)
		}
		others := slices.DeleteFunc(p.Position.LegalMoves(nil), func(m chess.Move) bool { return m == p.Solution[0] })
		tried := others[int(seed)%len(others)]
		got := p.Try(t.Context(), tried, 0)
		if got.Outcome != puzzle.Wrong || !slices.Equal(got.Next.Solution, p.Solution) || slices.Contains(got.Refutation, p.Solution[0]) {
			t.Errorf("%s in %s: %s, %q, %v", tried, p.Position.FEN(), got.Outcome, got.Message, got.Refutation)
		}
	}
}

func TestSearchesKeepToTheirLimits(t *testing.T) {
	given, _ := pose(t, start, "a3")
	for maxNodes, most := range map[int]int{0: puzzle.TryNodes, 5000: 5000} {
		const overrun = 2 * chess.MaxMoves // a search always scores every first move
		p, _, err := puzzle.Pose(t.Context(), &given.Position, given.Solution, maxNodes)
		tried := p.Try(t.Context(), move(t, &p, "h3"), maxNodes)
		if err != nil || min(p.Nodes, tried.Nodes) < most/2 || max(p.Nodes, tried.Nodes) > most+overrun {
			t.Errorf("within %d, posing took %d and trying %d, with %v", most, p.Nodes, tried.Nodes, err)
		}
	}
}
