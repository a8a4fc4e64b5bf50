package tablegen

import (
	"bytes"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/table"
)

// Four men take minutes, so three stand for them.
func TestTheEmbeddedTablesAreTheOnesMadeHere(t *testing.T) {
	embedded, err := os.ReadFile("../../../tablebase/tables.bin")
	if err != nil {
		t.Fatal(err)
	}
	made, err := Generate(t.Context(), 3, func(string, table.Kind, int) {})
	if err != nil {
		t.Fatal(err)
	}
	slot := table.Slot(table.DTM, chess.NoPiece, chess.NewPiece(chess.White, chess.Rook))
	if !bytes.Equal(made[slot:][:4], embedded[slot:][:4]) {
		t.Error("the directories differ")
	}
	if tables := made[table.DirectorySize : len(made)-table.Padding]; len(tables) == 0 || !bytes.HasPrefix(embedded[table.DirectorySize:], tables) {
		t.Error("they differ: run go generate ./engine/tablebase")
	}
}

func TestEveryPackedValueReadsBack(t *testing.T) {
	random, packer := rand.New(rand.NewPCG(1, 1)), new(compressor)
	var noise, runs []byte
	for range 3000 {
		noise = append(noise, byte(random.IntN(100)))
		runs = append(runs, bytes.Repeat([]byte{byte(random.IntN(3))}, random.IntN(20))...)
	}
	for name, values := range map[string][]byte{
		"one value": {7}, "a run longer than any symbol": make([]byte, 2*table.MaxSpan+1), "noise": noise, "runs": runs,
	} {
		g := packer.grammar(values)
		packed := table.Table(append(g.encode(table.Men{}, 0, 16), make([]byte, table.Padding)...))
		for index, want := range values {
			if got := packed.Value(index); got != int(want) {
				t.Fatalf("%s: got %d at %d, want %d", name, got, index, want)
			}
		}
	}
}
