//go:build unix

package scripts_test

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/testenv"
)

func TestARatingAndALevelReplaceEachOther(t *testing.T) {
	inBoth(t, func(t *table) {
		out := t.play(options{"elo": "1250"}, "new", "new level=5", "new elo=700")
		t.holds(out, "against a rating of 1250.", "against a rating of 1250.", "against level 5.", "against a rating of 700.")
		t.lacks(out, "Note:")
	})
}

func TestAGameStartsFromAPositionOrAFile(t *testing.T) {
	inBoth(t, func(t *table) {
		t.save(begun)
		out := t.play(options{"fen": "4k3/pp6/8/8/8/8/PP6/3QK3 w - - 0 1"}, "draw")
		t.holds(out, "A new game", "The earlier game is kept", "accepts", "A draw is agreed.")

		file := filepath.Join(t.TempDir(), "a [game].pgn")
		t.holds(t.exits(2, options{"pgn": file}).Err, "Cannot read")
		inUTF16 := "\xff\xfe" + strings.Join(strings.Split("1. e4 e5 2. Bc4 {&%+} Nc6 3. Qh5 *", ""), "\x00") + "\x00"
		if err := os.WriteFile(file, []byte(inUTF16), 0o600); err != nil {
			t.Fatal(err)
		}
		t.holds(t.play(options{"pgn": file, "level": "0"}, "threat", "draw"), "Black> threat\n", "Qxf7#", "A draw is agreed.")
	})
}

func TestWhyJudgesThePlayersMoveNotTheReply(t *testing.T) {
	inBoth(t, func(t *table) {
		t.save("/game?moves=f2f3,e7e5,g2g4,d8h4&colour=white&level=1&seed=0\n")
		t.holds(t.play(nil, "why"), "why\n2. g4 (blunder).", "Qh4#")
	})
}

func TestAPuzzleLeavesTheGameAsItWas(t *testing.T) {
	inBoth(t, func(t *table) {
		dchess := t.dchess(api.Config{})
		t.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "&elo=") && strings.Contains(string(body), "theme=") {
				// In place of the day's puzzle, one whose solution is known.
				r.Body = io.NopCloser(strings.NewReader("fen=r3k3/p7/7p/3N4/8/8/P6P/4K3+w+-+-&solution=Nc7,Kd7,Nxa8"))
			} else {
				r.Body = io.NopCloser(strings.NewReader(string(body)))
			}
			dchess.ServeHTTP(w, r)
		}))
		t.save(begun)
		out := t.play(nil, "puzzle spoon", "puzzle fork 900", "Kd2", "resign", "moves e1", "hint", "Nc7", "Nxa8", "history", "puzzle", "board")
		t.holds(out, "spoon", "White to play", "It is rated", "Puzzle> Kd2\n", "This is a puzzle.", "Kf1", "hint\nHint: move your knight on d5.\n", "Kd7",
			"Type puzzle for another", "White> history\n1. e4 e5", "It is rated", "Puzzle> board", "Your move", "White> ")
		t.equal(t.saved(""), begun)
	})
}

func TestASealedPuzzleHasNoHint(t *testing.T) {
	inBoth(t, func(t *table) {
		t.serve(t.dchess(api.Config{Secrets: []string{"a sample secret, for tests only"}}))
		t.holds(t.play(nil, "/puzzle?sealed=true&fen=6k1/5ppp/8/8/8/8/8/R5K1_w&solution=Ra8", "hint", "Ra8"), "there is no hint", "Type puzzle for another")
	})
}

func TestGivingUpOnAPuzzleFromALink(t *testing.T) {
	inBoth(t, func(t *table) {
		const link = "https://chess.example/play?token=t10SBHndKVT1iGT9nNXimWYkmDdOnJHWmRJmmSGrkBULgwsMcEmKTe8Q#puzzle"
		t.save(begun)
		t.holds(t.play(nil, link, "fen", "eval", "Nc7", "hint", "solution", "solution", link, "solution"),
			"fen\nr3k3/p7/7p/3N4/8/8/P6P/4K3 w - - 0 1\n", "eval\nWhite is ahead by ", "your knight on c7.",
			"The solution: Nxa8\nType puzzle for another", "no puzzle", "The solution: Nc7+ Kd7 Nxa8\n")
		t.equal(t.saved(""), begun)
	})
}

func TestOnlyATerminalGetsColours(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems' script takes other options")
	}
	inBoth(t, func(t *table) {
		const background = "\x1b[48;"
		t.lacks(t.play(nil), "\x1b")
		for setting, coloured := range map[string]bool{"-u NO_COLOR": true, "NO_COLOR=1": false} {
			script := t.shell.command(t.T, t.env(), nil)
			line := "env " + setting + " TERM=xterm " + strings.Join(script.Args, " ") + " </dev/null"
			terminal := exec.CommandContext(t.Context(), testenv.Program(t, "script"), "-qec", line, "/dev/null")
			terminal.Env = script.Env
			if out, err := terminal.Output(); err != nil || strings.Contains(string(out), background) != coloured {
				t.Errorf("%s: %v, %q", setting, err, out)
			}
		}
	})
}
