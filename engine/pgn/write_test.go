package pgn

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/internal/testenv"
)

func TestTagsAreExportedInOrderAndFromTheGame(t *testing.T) {
	record := mustRead(t, `[PlyCount "9"] [black "B"] [Best? "x"] [Variant "fischerandom"] [SetUp "0"]`+shuffledFEN+"1. O-O 1-0")
	const want = `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "B"]
[Result "1-0"]
[Best "x"]
` + shuffledFEN + `
[PlyCount "1"]
[SetUp "1"]
[Variant "Chess960"]

1. O-O 1-0

`
	if got := record.String(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTheExportedResult(t *testing.T) {
	for _, c := range []struct{ name, in, want string }{
		{"is the tag's while the board has none", `[Result "0-1"] 1. e4`, "0-1"},
		{"is the board's after mate", `[Result "1-0"] 1. f3 e5 2. g4 Qh4`, "0-1"},
		{"is a draw after repetition", strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 2), "1/2-1/2"},
		{"unless the players decided otherwise", strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 2) + "1-0", "1-0"},
		{"is never nonsense", `[Result "win"] 1. e4`, "*"},
	} {
		record := mustRead(t, c.in)
		record.Game.Seek(0)
		if text := record.String(); !strings.Contains(text, `[Result "`+c.want+`"]`) || !strings.HasSuffix(text, c.want+"\n\n") || record.Game.Ply() != 0 {
			t.Errorf("%s: at ply %d, got\n%s", c.name, record.Game.Ply(), text)
		}
	}
}

func TestTextCannotBreakOutOfATagOrAComment(t *testing.T) {
	const hostile = "a\"]\n[FEN \"x\"]\r\n\n} 1. a4 {\u2028%b\\"
	record := mustRead(t, "1. e4")
	record.SetTag("White", hostile)
	record.SetTag(hostile, "v")
	record.Game.Current().AddComment(strings.Repeat(hostile+" % ", 20))
	text := record.String()
	back := mustRead(t, text)
	if got, want := back.Tag("White"), `a"] [FEN "x"]   } 1. a4 { %b\`; got != want || back.Game.Len() != 1 || len(back.Tags) != len(roster)+1 {
		t.Errorf("White is %q, want %q, in\n%s", got, want, text)
	}
	if _, moves, _ := strings.Cut(text, "\n\n"); strings.Contains(moves, "\n%") || strings.Contains(moves, "\n[") {
		t.Errorf("a line of the comment would pass for an escape or a tag:\n%s", moves)
	}
}

// grow adds a random line, with notes and variations, at the current position.
func grow(t *testing.T, g *game.Game, random *rand.Rand, plies int) {
	t.Helper()
	for range plies {
		moves := g.Position().LegalMoves(nil)
		if len(moves) == 0 {
			return
		}
		if err := g.Branch(moves[random.IntN(len(moves))]); err != nil {
			t.Fatal(err)
		}
		switch node := g.Current(); random.IntN(12) {
		case 0:
			node.AddComment("très bien; (see 1-0) [%clk 0:03:00]")
		case 1:
			node.AddGlyph(game.Glyph(1 + random.IntN(139)))
		case 2:
			g.Undo()
			grow(t, g, random, plies/8)
			g.GoTo(node)
		}
	}
}

func randomRecords(t *testing.T, variants ...chess.Variant) []*Record {
	t.Helper()
	random := rand.New(rand.NewPCG(5, 6))
	records := make([]*Record, 40)
	for i := range records {
		start := chess.Start(variants[i%len(variants)])
		if start.Variant() == chess.Chess960 {
			start = chess.Start960(random.IntN(chess.Chess960Starts))
		}
		if i%5 == 0 { // so that Black moves first
			start.Play(start.LegalMoves(nil)[0])
		}
		records[i] = &Record{Tags: []Tag{{"White", `A "quoted" \ name`}}, Game: game.New(start)}
		grow(t, records[i].Game, random, 120)
	}
	return records
}

// sameTree compares two nodes and all that follows or stands in for them.
func sameTree(a, b *game.Node) bool {
	for ; a != nil && b != nil; a, b = a.Alternative(), b.Alternative() {
		if a.Move() != b.Move() || a.Parent() != nil && !slices.Equal(a.Glyphs(), b.Glyphs()) || !sameTree(a.Next(), b.Next()) {
			return false
		}
		if !slices.Equal(remarksAround(a), remarksAround(b)) {
			return false
		}
	}
	return a == nil && b == nil
}

// remarksAround returns the words of a move's comment and of the preface to the
// next, which PGN cannot tell apart, as the export spells them.
func remarksAround(n *game.Node) []string {
	text := n.Comment()
	if n.Parent() != nil && n.Parent().Next() != n {
		text = n.Preface() + " | " + text
	}
	if n.Next() != nil {
		text += " " + n.Next().Preface()
	}
	return strings.Fields(withoutBraces.Replace(text))
}

// checkRoundTrip returns the record as it comes back from its own export.
func checkRoundTrip(t *testing.T, record *Record) *Record {
	t.Helper()
	text := record.String()
	back := mustRead(t, text)
	if *back.Game.Start() != *record.Game.Start() || !sameTree(back.Game.Root(), record.Game.Root()) {
		t.Errorf("another game came back from\n%s", text)
	}
	return back
}

func TestGamesSurviveExport(t *testing.T) {
	for _, record := range randomRecords(t, chess.Variants()...) {
		text := record.String()
		if again := checkRoundTrip(t, record).String(); again != text {
			t.Fatalf("wrote\n%s\nand then\n%s", text, again)
		}
		for line := range strings.Lines(text) {
			if len(line) > lineWidth+1 && !strings.HasPrefix(line, "[FEN") {
				t.Errorf("too long a line: %s", line)
			}
		}
	}
}

func TestPGNExtractReadsTheExport(t *testing.T) {
	records := randomRecords(t, chess.Standard, chess.Chess960)
	var file []byte
	for _, record := range records {
		file = record.Append(file)
	}
	var complaints strings.Builder
	extract := exec.CommandContext(t.Context(), testenv.Program(t, "pgn-extract"), "--quiet", "-s")
	extract.Stdin, extract.Stderr = strings.NewReader(string(file)), &complaints
	rewritten, err := extract.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%v: %s", err, &complaints)
	}
	// It writes each move afresh, so this is a second opinion on our SAN.
	san := regexp.MustCompile(`(O-O(-O)?|\b[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](=[QRBN])?)[+#]?`)
	if !slices.Equal(san.FindAllString(string(rewritten), -1), san.FindAllString(string(file), -1)) {
		t.Error("pgn-extract spells some move differently")
	}
	for i, record := range records {
		back, _, err := Reader{Game: i + 1}.Read(string(rewritten))
		if err != nil || !sameTree(back.Game.Root(), record.Game.Root()) {
			t.Errorf("game %d came back changed: %v", i+1, err)
		}
	}
}

func TestPublicGamesLoadAndSurviveExport(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(testenv.Data(t, "pgn"), "*.pgn"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no games: %v", err)
	}
	total := 0
	for _, path := range paths {
		raw, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		text := string(raw)
		for n := range strings.Count(text, "[Event ") {
			record, _, err := Reader{Game: n + 1}.Read(text)
			if err != nil {
				t.Fatalf("%s, game %d: %v", path, n+1, err)
			}
			if checkRoundTrip(t, record).String() != record.String() {
				t.Errorf("%s, game %d: the second export differs", path, n+1)
			}
			total++
		}
	}
	t.Logf("%d games", total)
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"[Event \"a \\\"b\\\"\"]\r\n\r\n1. e4! {c} e5 $2 (1... c5 ;d\n2. Nf3 (2. c3)) 2. -- 1-0\n\n[Event \"e\"] 1. d4 *",
		`[Variant "Chess960"]` + shuffledFEN + "1. O-O e5 ½-½",
		`[FEN "8/P6k/8/8/8/8/8/K6R b - - 2+1 0 9"] 9... Kg8 10. a8(R)+-`,
		"\xff\xfee\x004\x00", "% x\n{\xe9} e2e4 e.p.",
		"Mine:\n```pgn\n[White Elo \"1]\n| 1) | **e4** N | e5; 2. Sf3 {a {b}} (so) (2. Lb6 \n``` 1/2 - 1/2 White resigns",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		Detect(text)
		if record, _, err := (Reader{}).Read(text); err == nil {
			checkRoundTrip(t, record)
		} else if strings.ContainsAny(err.Error(), "\n\r\x1b") {
			t.Errorf("the error is not one plain line: %q", err)
		}
	})
}
