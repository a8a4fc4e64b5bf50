package tablebase

import (
	"cmp"
	"math/rand/v2"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/internal/testenv"
)

// askSyzygy has Stockfish read each position's distance: above zero in a win, below in a loss.
func askSyzygy(t *testing.T, folder string, positions []*chess.Position) (distances []int) {
	var commands strings.Builder
	commands.WriteString("setoption name SyzygyPath value " + folder + "\n")
	for _, pos := range positions {
		commands.WriteString("position fen " + pos.FEN() + "\nd\n")
	}
	reader := exec.CommandContext(t.Context(), testenv.Program(t, "stockfish"))
	reader.Stdin = strings.NewReader(commands.String())
	output, err := reader.Output()
	for line := range strings.Lines(string(output)) {
		if strings.HasPrefix(line, "Tablebases DTZ") {
			distance, _ := strconv.Atoi(strings.Fields(line)[2])
			distances = append(distances, distance)
		}
	}
	if err != nil || len(distances) != len(positions) {
		t.Fatalf("Stockfish gave %d answers for %d positions: %v", len(distances), len(positions), err)
	}
	return distances
}

func TestVerdictsAgreeWithSyzygy(t *testing.T) {
	folder, random := testenv.Data(t, "endings/syzygy"), rand.New(rand.NewPCG(4, 4))
	var positions []*chess.Position
	for _, men := range everyEnding() {
		for range *samples {
			if pos := randomPosition(random, men); pos.CountMoves() > 0 {
				positions = append(positions, pos)
			}
		}
	}
	decided := 0
	for i, want := range askSyzygy(t, folder, positions) {
		got, ok := Solve(positions[i])
		// Syzygy keeps most distances in whole moves, and so may be a half-move short.
		short := got.Distance - int(got.Result)*want
		if !ok || int(got.Result) != cmp.Compare(want, 0) || short < 0 || short > 1 {
			t.Fatalf("%s: got %+v, %v, but Syzygy has %d", positions[i].FEN(), got, ok, want)
		}
		if got.Result != Draw {
			decided++
		}
	}
	if decided < len(positions)*6/10 {
		t.Errorf("only %d of %d positions are won or lost", decided, len(positions))
	}
	t.Logf("%d positions of %d endings, %d of them won or lost", len(positions), len(everyEnding()), decided)
}
