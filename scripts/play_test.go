//go:build unix

package scripts_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/dchess/dchess/api"
)

var twoPlayers = options{"level": "0"}

// This starts real processes, with input as Windows pipes it: a byte order mark, CRLF and no last line end.
func TestBothScriptsPrintTheSameGame(t *testing.T) {
	t.Parallel()
	lines := []string{
		"\ufeffhelp", "history", "undo", "", "e4", "Bc5", "nonsense", "f6", " ♘c3 ", "moves", "moves g8", "moves z9",
		"g5", "UNDO", "redo", "redo", "board", "flip", "why", "why a3", "why a5", "threat", "hint", "eval", "fen", "solution", "Qh5#", "e6", "draw", "history", "pgn", "review", "new",
	}
	var transcripts []string
	// On a slow machine a review is cut short, and two of them would differ.
	server := remembering(newTable(t, bash).dchess(api.Config{}))
	for _, s := range []shell{bash, pwsh} {
		tb := newTable(t, s)
		tb.serve(server)
		got := s.start(t, tb.env(), options{"level": "0", "name": "Zoë"}, strings.Join(lines, "\r\n"))
		if got.Status != 0 || got.Err != "" {
			t.Fatalf("%s: exit status %d: %s", s, got.Status, got.Err)
		}
		tb.holds(got.Out,
			"A new game: two players.", "8 ♜ ♞ ♝ ♛ ♚ ♝ ♞ ♜", "White to move, Zoë.", "undo, redo", "No moves yet.", "nothing to undo",
			"White plays e4.", "Black> Bc5\n", "pawn on e7", "\nTry: ", `"nonsense"`, "White plays Nc3.",
			"moves g8\nNh6\n", `"z9"`, "nothing to redo", "flip\n\n1 ♖", "why\n2... g5 (blunder).", "why a3\n3. a3 (", "cannot move",
			"Hint: try Qh5#. ", "White can mate in 1.", "/R1BQKBNR w KQkq - 0 3\n", "no puzzle to give up on", "Checkmate! White wins.", "The game is over.",
			"history\n1. e4 f6 2. Nc3 g5 3. Qh5# 1-0\n", `[White "Zoë"]`, "2... g5", "blunder", "mate", "Accuracy: White",
			"A new game: two players.", "White to move, Zoë.", "Your game is saved in "+tb.file)
		transcripts = append(transcripts, strings.ReplaceAll(got.Out, tb.file, "FILE"))
	}
	if transcripts[0] != transcripts[1] {
		t.Errorf("play.sh printed:\n%s\nplay.ps1 printed:\n%s", transcripts[0], transcripts[1])
	}
}

func TestTheAIRepliesAndUndoTakesBackBothMoves(t *testing.T) {
	inBoth(t, func(t *table) {
		t.holds(t.play(nil, "e4", "undo", "history", "redo", "quit", "resign"),
			"you are White against level 1", "Black plays ", "No moves yet.", "Your move.")
		t.holds(t.saved(""), "/game?moves=e2e4,")
		t.lacks(t.saved(""), "ply=")
		t.lacks(t.saved(""), "resign")
	})
}

func TestOptionsSetUpTheGame(t *testing.T) {
	inBoth(t, func(t *table) {
		t.serve(t.dchess(api.Config{Now: func() time.Time { return time.Unix(1e9, 0) }}))
		out := t.play(options{"color": "b", "level": "2", "variant": "3check", "clock": "185+2", "name": "Sam"}, "resign")
		t.holds(out, "A new game of three-check: you are Black against level 2.", "h g f e d c b a",
			"Checks: White 0, Black 0\nClock: White 3:07, Black 3:05\n", "Your move, Sam.", "Black resigns")
	})
}

func TestNewKeepsTheSettingsThatItIsNotGiven(t *testing.T) {
	inBoth(t, func(t *table) {
		t.holds(t.play(options{"variant": "960", "clock": "60", "name": "A B"}, "new level=11", "new black", "new level=3 clock="),
			`"11"`, "After new or friend, set", "A new game of chess960: you are White against level 3.", "Your move, A B.")
		t.lacks(t.saved(""), "clock")
	})
}

func TestTheCaseOfAMoveIsKept(t *testing.T) {
	inBoth(t, func(t *table) {
		t.save("/game?moves=d2d4,g8f6,c1d2,f6e4,a2a3,e4c3&level=0\n")
		t.holds(t.play(nil, "bxc3", "undo", "Bxc3", "resign"), "White has taken: knight\nWhite plays bxc3.", "White plays Bxc3.", "Black resigns")
	})
}

func TestTextIsNeverEvaluated(t *testing.T) {
	inBoth(t, func(t *table) {
		witness := filepath.Join(t.TempDir(), "x")
		const name = `$(exit 9)'"\n%s*&level=5}"game_over":true`
		typed := []string{"$(touch " + witness + ")", "`touch " + witness + "`", "a[$(touch " + witness + ")]",
			"e4&resign=white", "@play.sh", "*", "-n", "\x1b[2J", strings.Repeat("x", 300), "e4"}
		out := t.play(options{"level": "0", "name": name}, typed...)
		t.holds(out, "White to move, "+name+".", `"e4&resign=white"`, `"@play.sh"`, "White> *\n", "too long", "White plays e4.")
		t.lacks(out, "\x1b")
		t.holds(t.play(nil), "Black to move, "+name+".\nBlack> ")

		t.save("/game?level=$(touch${IFS}" + witness + ")\n")
		t.exits(1, nil)
		if _, err := os.Stat(witness); err == nil {
			t.Error("a command was run")
		}
	})
}

func TestBadOptionsAreExplained(t *testing.T) {
	inBoth(t, func(t *table) {
		t.holds(t.exits(2, options{"level": "hard"}).Err, "level", `"hard"`)
		t.equal(t.saved(""), "")
		t.holds(t.exits(2, options{"game": t.TempDir()}).Err, "not a file")
		if t.shell == bash { // PowerShell checks names itself
			t.holds(t.exits(2, options{"levle": "3"}).Err, "no option --levle")
			t.holds(t.exits(2, options{"level": on}).Err, "--level needs a value")
			t.holds(t.play(options{"help": on}), "--history")
			t.holds(t.play(options{"level=4": on}), "against level 4")
		}
	})
}

func TestPowerShellScriptIsASCII(t *testing.T) {
	text, err := os.ReadFile("play.ps1")
	if err != nil {
		t.Fatal(err)
	}
	if at := bytes.IndexFunc(text, func(r rune) bool { return r > unicode.MaxASCII }); at >= 0 {
		t.Errorf("Windows PowerShell would misread byte %d", at)
	}
}

func TestAClockInBareSecondsGetsTheServersWarning(t *testing.T) {
	inBoth(t, func(t *table) {
		out := t.play(options{"clock": "5+3"}, "new clock=5m+3s", "new clock=90m", "new clock=3days")
		t.holds(out, "White 0:05", "Note: This clock gives each side 5 seconds", "write 5m+3.", "White 5:00, Black 5:00\nThe pieces", "White 1:30:00", "White 3d 0h")
	})
}
