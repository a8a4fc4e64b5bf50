package conformance

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/internal/testenv"
)

const (
	perftDepth = 3
	perftGames = 12
)

func TestPerftAgreesWithOtherEngines(t *testing.T) {
	for _, v := range chess.Variants() {
		t.Run(v.String(), func(t *testing.T) {
			program := "fairy-stockfish"
			if v.Goal() == chess.GoalMate {
				program = "stockfish"
			}
			peer := exec.CommandContext(t.Context(), testenv.Program(t, program))
			positions, commands := samplePositions(v), "uci\n"+uciOptions(v)
			for _, pos := range positions {
				commands += fmt.Sprintf("position fen %s\ngo perft %d\n", pos.FEN(), perftDepth)
			}
			peer.Stdin = strings.NewReader(commands + "ucinewgame\nquit\n") // ucinewgame waits for the last count
			output, err := peer.Output()
			answers := strings.Split(string(output), "Nodes searched")
			if err != nil || len(answers) != len(positions)+1 {
				t.Fatalf("%s gave %d answers for %d positions: %v", program, len(answers)-1, len(positions), err)
			}
			for i, pos := range positions {
				want := countLine.FindAllString(answers[i], -1)
				slices.Sort(want)
				if got := divide(&pos); !slices.Equal(got, want) {
					t.Errorf("%s:\n got %v\nwant %v", pos.FEN(), got, want)
				}
			}
			t.Logf("%d positions", len(positions))
		})
	}
}

var countLine = regexp.MustCompile(`(?m)^[a-h][1-8][a-h][1-8][nbrq]?: \d+`)

// divide returns the count after each move, as UCI engines print it.
func divide(pos *chess.Position) (lines []string) {
	for _, m := range pos.LegalMoves(nil) {
		next := *pos
		next.Play(m)
		lines = append(lines, fmt.Sprintf("%s: %d", pos.UCI(m), next.Perft(perftDepth-1)))
	}
	slices.Sort(lines)
	return lines
}

// samplePositions takes from random games the last positions, those just before
// a castling or an en passant capture, and some of the rest.
func samplePositions(v chess.Variant) (positions []chess.Position) {
	random := rand.New(rand.NewPCG(1, uint64(v)))
	for range perftGames {
		g := randomGame(v, random, 200)
		pos, moves := *g.Start(), g.Moves()
		for i, m := range moves {
			if len(moves)-i <= 2 || m.IsCastle() || m.IsEnPassant() || random.IntN(25) == 0 {
				positions = append(positions, pos)
			}
			pos.Play(m)
		}
		positions = append(positions, pos)
	}
	return positions
}
