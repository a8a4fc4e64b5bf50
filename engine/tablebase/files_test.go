package tablebase

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/internal/testenv"
)

// fiveMen are the endings of the public files, each way round.
var fiveMen = strings.Fields("NNp NNn NNb NNr NNq RBr nnP nnN nnB nnR nnQ rbR")

func open(t testing.TB, folder string, report func(error)) *Tables {
	tables, err := Open(folder, report)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tables.Close() })
	return tables
}

func publicTables(t testing.TB) *Tables {
	return open(t, testenv.Data(t, "endings/syzygy"), func(err error) { t.Error(err) })
}

// withCounter returns a position with the fifty-move counter set.
func withCounter(t testing.TB, pos *chess.Position, counter int) *chess.Position {
	return parse(t, strings.Join(strings.Fields(pos.FEN())[:4], " ")+" "+strconv.Itoa(counter)+" 90")
}

// Two sets of tables, made and read in different ways, check each other. These
// also have what the five-man files lack: equal sides, and two pawns.
func TestTheFilesAgreeWithTheBuiltInTables(t *testing.T) {
	files, random := publicTables(t), rand.New(rand.NewPCG(4, 4))
	files.builtInMen = 2
	var positions []*chess.Position
	for len(positions) < *samples { // with a capture en passant, which chance would seldom bring
		pos := randomPosition(random, "Pp")
		for _, m := range pos.LegalMoves(nil) {
			next := after(pos, m)
			if _, ok := next.EnPassant(); ok {
				positions = append(positions, &next)
			}
		}
	}
	for _, men := range everyEnding() {
		for range *samples {
			positions = append(positions, randomPosition(random, men))
		}
	}
	decided := 0
	for _, pos := range positions {
		want, _ := builtIn.Solve(pos)
		got, ok := files.Solve(pos)
		if short := want.Distance - got.Distance; !ok || got.Result != want.Result || short < 0 || short > order(got.Rounded) {
			t.Fatalf("%s: the files give %+v, %v, and the built-in tables %+v", pos.FEN(), got, ok, want)
		}
		decided += order(got.Result != Draw)
	}
	if t.Logf("%d positions, %d of them won or lost", len(positions), decided); decided < len(positions)*6/10 {
		t.Error("too few are won or lost")
	}
}

var (
	fathomSamples = flag.Int("fathom", 120, "five-man positions to check against fathom")
	fathomTag     = regexp.MustCompile(`\[(\w+) "(.*)"\]`)
)

func TestFiveMenAgreeWithFathom(t *testing.T) {
	tables, fathom, random := publicTables(t), testenv.Program(t, "fathom"), rand.New(rand.NewPCG(5, 5))
	names := map[[2]Result]string{{Win, Draw}: "Win", {Draw, Win}: "CursedWin", {}: "Draw", {Draw, Loss}: "BlessedLoss", {Loss, Draw}: "Loss"}
	counts := map[string]int{}
	for checked := 0; checked < *fathomSamples; {
		// Most of the endings are nearly all draws, so half are two knights against a pawn.
		men := [...]string{"NNp", "nnP", fiveMen[random.IntN(len(fiveMen))]}[min(checked%4, 2)]
		pos := randomPosition(random, men)
		if random.IntN(4) == 0 {
			pos = withCounter(t, pos, random.IntN(fiftyMoves))
		}
		if pos.CountMoves() == 0 {
			continue
		}
		output, err := exec.CommandContext(t.Context(), fathom, "--path="+testenv.Data(t, "endings/syzygy"), pos.FEN()).Output()
		if err != nil {
			t.Fatalf("%s: %v", pos.FEN(), err)
		}
		want := map[string]string{}
		for _, tag := range fathomTag.FindAllStringSubmatch(string(output), -1) {
			want[tag[1]] = tag[2]
		}
		distance, _ := strconv.Atoi(want["DTZ"])
		got, ok := tables.Solve(pos)
		name := names[[2]Result{got.Result, got.Cursed}]
		if !ok && distance == timeLeft(pos) {
			name = "too close to tell"
		} else if !ok || name != want["WDL"] || got.Distance != distance {
			t.Errorf("%s: got %+v, %v, but fathom has %s in %d", pos.FEN(), got, ok, want["WDL"], distance)
		}
		counts[name]++
		checked++
	}
	if t.Log(counts); counts["Win"] == 0 || counts["Loss"] == 0 || counts["CursedWin"] == 0 || counts["BlessedLoss"] == 0 {
		t.Error("some results were never met")
	}
}

func TestAnySeriesOfBestMovesConvertsFiveMen(t *testing.T) {
	tables, random := publicTables(t), rand.New(rand.NewPCG(6, 6))
	for _, men := range []string{"NNp", "nnP", "NNq", "RBr", "rbR"} {
		var pos *chess.Position
		v := Verdict{}
		for v.Result != Win || v.Distance < 9 {
			pos = randomPosition(random, men)
			v, _ = tables.Solve(pos)
		}
		// There is no half-move to spare.
		g := game.New(*withCounter(t, pos, fiftyMoves-v.Distance-order(v.Rounded)))
		for !g.Outcome().Over() {
			moves := tables.BestMoves(g.Position(), g.Hashes(), nil)
			if err := g.Play(moves[random.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
		}
		if g.Outcome().Status != game.Checkmate || g.Position().Turn() == pos.Turn() {
			t.Errorf("%s ends in %v after %v", g.Start().FEN(), g.Outcome(), g.Moves())
		}
	}
}

func TestBestMovesKeepWhatTheFiftyMovesDecide(t *testing.T) {
	tables, random := publicTables(t), rand.New(rand.NewPCG(7, 7))
	for range 150 {
		pos := withCounter(t, randomPosition(random, "NNp"), random.IntN(90))
		v, ok := tables.Solve(pos)
		if !ok || pos.CountMoves() == 0 {
			continue
		}
		moves := tables.BestMoves(pos, nil, nil)
		for _, m := range moves {
			next := after(pos, m)
			if reply, ok := tables.Solve(&next); ok && (-reply.Result != v.Result || v.Cursed == Win && reply.Cursed != Loss) {
				t.Errorf("%s is %+v, but %v leads to %+v", pos.FEN(), v, m, reply)
			}
		}
		if result, ok := tables.Probe(pos); len(moves) == 0 || ok && result != v.Result {
			t.Errorf("%s is %+v, but has the moves %v, and the probe gives %d", pos.FEN(), v, moves, result)
		}
	}
}

// copied returns a folder with some of the public files, each changed by edit.
func copied(t *testing.T, edit func([]byte) []byte, names ...string) string {
	folder := t.TempDir()
	for _, name := range names {
		data, err := os.ReadFile(testenv.Data(t, "endings/syzygy/"+name))
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), edit(data), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestABadTableGivesNoAnswerAndOneReport(t *testing.T) {
	other, err := os.ReadFile(testenv.Data(t, "endings/syzygy/KNNvKB.rtbw"))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name, fen, want string
		edit            func([]byte) []byte
	}{
		{"missing", "8/8/1k6/1p6/8/1r6/8/K6R w", "KRPvKR.rtbw is missing", slices.Clone[[]byte]},
		{"empty", "", "cut short", func([]byte) []byte { return nil }},
		{"cut", "", "cut short", func(b []byte) []byte { return b[:len(b)/2+1] }},
		{"cut at a block", "", "checksum", func(b []byte) []byte { return b[:len(b)-64] }},
		{"one bit changed", "", "checksum", func(b []byte) []byte { b[len(b)/2] ^= 1; return b }},
		{"a web page", "", "not the table", func([]byte) []byte { return []byte("<html>Not found</html>") }},
		{"another ending", "", "not the table", func([]byte) []byte { return other }},
	} {
		var reports []string
		tables := open(t, copied(t, c.edit, "KNNvKN.rtbw"), func(err error) { reports = append(reports, err.Error()) })
		pos := parse(t, "n3k3/8/8/8/8/8/8/1NN1K3 w")
		if c.fen != "" {
			pos = parse(t, c.fen)
		}
		_, probed := tables.Probe(pos)
		_, solved := tables.Solve(pos)
		if probed || solved || tables.BestMoves(pos, nil, nil) != nil || len(reports) != 1 || !strings.Contains(reports[0], c.want) {
			t.Errorf("%s: probed %v, solved %v, reports %q", c.name, probed, solved, reports)
		}
	}
}

func TestDamageShowsInAFileTooLargeForItsChecksum(t *testing.T) {
	whole, random := publicTables(t), rand.New(rand.NewPCG(8, 8))
	folder := copied(t, func(b []byte) []byte {
		for at := len(b) / 2; at < len(b); at += 200 {
			b[at] ^= 0x10
		}
		return b
	}, "KRBvKR.rtbw")
	if err := os.Truncate(filepath.Join(folder, "KRBvKR.rtbw"), 65<<20+16); err != nil {
		t.Fatal(err)
	}
	var reports []string
	tables := open(t, folder, func(err error) { reports = append(reports, err.Error()) })
	for range 200 {
		pos := randomPosition(random, "RBr")
		want, _ := whole.Solve(pos)
		if got, ok := tables.Solve(pos); ok && got.Result != want.Result {
			t.Errorf("%s: got %+v, want %+v", pos.FEN(), got, want)
		}
	}
	if reports = slices.DeleteFunc(reports, func(r string) bool { return strings.Contains(r, "rtbz is missing") }); len(reports) != 1 {
		t.Errorf("got the reports %q", reports)
	}
}

func TestResultsNeedNoDistances(t *testing.T) {
	whole, random := publicTables(t), rand.New(rand.NewPCG(9, 9))
	tables := open(t, copied(t, slices.Clone[[]byte], "KRBvKR.rtbw"), nil)
	for range 100 {
		pos := randomPosition(random, "RBr")
		want, _ := whole.Solve(pos)
		if got, ok := tables.Solve(pos); !ok || got.Result != want.Result || got.Distance > 1 {
			t.Errorf("%s: got %+v, %v, want %+v", pos.FEN(), got, ok, want)
		}
		if got, ok := tables.Solve(withCounter(t, pos, 90)); ok && want.Distance > 1 && want.Result != Draw {
			t.Errorf("%s: got %+v with the counter running", pos.FEN(), got)
		}
	}
}

func BenchmarkFiveMen(b *testing.B) {
	tables, random := publicTables(b), rand.New(rand.NewPCG(3, 3))
	var positions []*chess.Position
	for i := range 1200 {
		positions = append(positions, randomPosition(random, fiveMen[i%len(fiveMen)]))
	}
	benchmarkReading(b, tables, positions)
}
