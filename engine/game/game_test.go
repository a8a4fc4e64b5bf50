package game

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

// knightsOutAndBack is four half-moves that can be repeated for ever.
const knightsOutAndBack = "Nf3 Nf6 Ng1 Ng8 "

// newGame plays moves from a FEN, or from the usual start if that is "".
func newGame(t testing.TB, fen, moves string) *Game {
	t.Helper()
	if fen == "" {
		usual := chess.Start(chess.Standard)
		fen = usual.FEN()
	}
	start, _, err := chess.PositionReader{}.FEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	g := New(start)
	play(t, g, moves)
	return g
}

func play(t testing.TB, g *Game, moves string) {
	t.Helper()
	for text := range chess.SplitMoves(moves) {
		if _, err := g.PlayText(text); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
}

// parseLine reads moves that follow one another from the current position.
func parseLine(t *testing.T, g *Game, moves string) []chess.Move {
	t.Helper()
	line := New(*g.Position())
	play(t, line, moves)
	return line.Moves()
}

// sketch writes the tree below a node as target squares, like "e4 e5 (c5)".
func sketch(n *Node) string {
	var words []string
	for n = n.Next(); n != nil; n = n.Next() {
		words = append(words, n.Move().To().String())
		for other := n.Alternative(); other != nil; other = other.Alternative() {
			words = append(words, "("+strings.TrimSpace(other.Move().To().String()+" "+sketch(other))+")")
		}
	}
	return strings.Join(words, " ")
}

func wantTree(t *testing.T, g *Game, want string) {
	t.Helper()
	if got := sketch(g.Root()); got != want {
		t.Errorf("the tree is %q, want %q", got, want)
	}
}

func TestUndoneMovesStayForRedo(t *testing.T) {
	g := newGame(t, "", "e4 e5 Nf3")
	end := *g.Position()
	if g.Redo() || g.Seek(4) || g.Seek(-1) || g.Ply() != 3 {
		t.Fatalf("went past an end, to ply %d", g.Ply())
	}
	if !g.Seek(0) || g.Undo() || *g.Position() != *g.Start() || g.Len() != 3 || len(g.Line()) != 3 || len(g.Moves()) != 0 {
		t.Fatalf("at the start: %s, ply %d of %d", g.Position().FEN(), g.Ply(), g.Len())
	}
	if !g.Seek(2) || !g.Redo() || *g.Position() != end {
		t.Errorf("redo led to %s", g.Position().FEN())
	}
}

func TestANewMoveTakesOverTheMainLine(t *testing.T) {
	g := newGame(t, "", "e4 e5 Nf3")
	g.Seek(1)
	play(t, g, "c5")
	wantTree(t, g, "e4 c5 (e5 f3)")
	g.Undo()
	play(t, g, "e5")
	wantTree(t, g, "e4 e5 (c5) f3")
	g.Undo()
	if err := g.Branch(parseLine(t, g, "e6")[0]); err != nil {
		t.Fatal(err)
	}
	wantTree(t, g, "e4 e5 (c5) (e6) f3")
	g.Undo()
	g.Truncate()
	play(t, g, "d5")
	wantTree(t, g, "e4 d5")
}

func TestAVariationIsAddedWholeOrNotAtAll(t *testing.T) {
	g := newGame(t, "", "e4 e5")
	g.Undo()
	line := parseLine(t, g, "c5 Nf3")
	if err := g.AddVariation(line[0], line[0]); !errors.Is(err, ErrIllegal) {
		t.Errorf("an illegal line gave %v", err)
	}
	if err := g.AddVariation(line...); err != nil || g.Ply() != 1 {
		t.Errorf("got %v at ply %d", err, g.Ply())
	}
	wantTree(t, g, "e4 e5 (c5 f3)")
}

func TestGoToRefusesAStrangersNode(t *testing.T) {
	g := newGame(t, "", "e4 e5")
	if g.GoTo(newGame(t, "", "e4").Current()) || g.GoTo(nil) || g.Ply() != 2 {
		t.Errorf("moved to ply %d", g.Ply())
	}
}

func TestAPlaceInTheTreeIsTheSameHoweverItIsReached(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	g := newGame(t, "", "")
	nodes := []*Node{g.Root()}
	for range 2000 {
		if moves := g.Position().LegalMoves(nil); len(moves) > 0 && random.IntN(12) > 0 {
			if err := g.Branch(moves[random.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
			nodes = append(nodes, g.Current())
			continue
		}
		target := nodes[random.IntN(len(nodes))]
		g.GoTo(target)
		var line []chess.Move
		for n := target; n.Parent() != nil; n = n.Parent() {
			line = append(line, n.Move())
		}
		straight := New(*g.Start())
		for _, m := range slices.Backward(line) {
			if err := straight.Play(m); err != nil {
				t.Fatal(err)
			}
		}
		if *g.Position() != *straight.Position() || !slices.Equal(g.Moves(), straight.Moves()) ||
			!slices.Equal(g.Hashes(), straight.Hashes()) || !slices.Equal(g.taken, straight.taken) {
			t.Fatalf("jumped to %s, walked to %s", g.Position().FEN(), straight.Position().FEN())
		}
	}
}

func TestCapturesAreListedInOrderUpToThePly(t *testing.T) {
	g := newGame(t, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq", "Nf6 e5 d5 exd6 Qxd6 Ba6 Nxa6 Qg4 Nxg4")
	captures := func() string {
		return fmt.Sprintf("%v %v", slices.Collect(g.Captures(chess.White)), slices.Collect(g.Captures(chess.Black)))
	}
	if got := captures(); got != "[pawn] [pawn bishop queen]" {
		t.Errorf("at the end: %s", got)
	}
	if g.Seek(4); captures() != "[pawn] []" {
		t.Errorf("after en passant: %s", captures())
	}
}

func TestWhatCannotBePlayedIsRefused(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves, next string
		want                   error
	}{
		{"a move after mate", "", "f3 e5 g4 Qh4", "a3", ErrOver},
		{"a pass after stalemate", "7k/5Q2/6K1/8/8/8/8/8 b", "", "--", ErrOver},
		{"a move after the third check", "4k3/8/8/8/8/8/8/R3K3 w - - 1+3", "Ra8", "Ke7", ErrOver},
		{"one move too many", "", strings.Repeat(knightsOutAndBack, MaxPlies/4), "e4", ErrTooLong},
		{"but not a move after an unclaimed draw", "", strings.Repeat(knightsOutAndBack, 2), "e4", nil},
		{"nor a pass", "", "e4", "Z0", nil},
	} {
		if _, err := newGame(t, c.fen, c.moves).PlayText(c.next); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, err, c.want)
		}
	}
	checked := newGame(t, "", "e4 f6 Qh5")
	for _, m := range []chess.Move{chess.NullMove, chess.NoMove} {
		if err := checked.Play(m); !errors.Is(err, ErrIllegal) {
			t.Errorf("move %d in check: got %v", m, err)
		}
	}
}

func TestNotesAccumulate(t *testing.T) {
	n := newGame(t, "", "e4").Current()
	n.AddComment(" Best ")
	n.AddComment("")
	n.AddComment("by test.")
	n.AddPreface("First:")
	for _, glyph := range []Glyph{Good, Dubious, Good} {
		n.AddGlyph(glyph)
	}
	if n.Comment() != "Best by test." || n.Preface() != "First:" || !slices.Equal(n.Glyphs(), []Glyph{Good, Dubious}) {
		t.Errorf("got %q, %q, %v", n.Comment(), n.Preface(), n.Glyphs())
	}
}

func TestAMoveAndItsReplyCostOneAllocation(t *testing.T) {
	if allocations := testing.AllocsPerRun(10, func() {
		g := New(chess.Start(chess.Standard))
		_, _ = g.PlayText("e4")
		_, _ = g.PlayText("e5")
		g.Outcome()
	}); allocations > 1 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkReplay(b *testing.B) {
	for _, plies := range []int{100, MaxPlies} {
		moves := strings.Repeat("g1f3,g8f6,f3g1,f6g8,", plies/4)
		b.Run(fmt.Sprint(plies), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				g := New(chess.Start(chess.Standard))
				g.Grow(plies)
				for text := range chess.SplitMoves(moves) {
					if _, err := g.PlayText(text); err != nil {
						b.Fatal(err)
					}
				}
				g.Outcome()
			}
		})
	}
}
