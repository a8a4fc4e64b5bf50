//go:build unix

package scripts_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dchess/dchess/api"
)

const (
	begun    = "/game?moves=e2e4,e7e5&name=Sam&colour=white&level=1&seed=7\n"
	finished = "/game?moves=f2f3,e7e5,g2g4,d8h4&level=0&seed=7\n"
)

// Every later release must open these. Add to them, and never change one.
func TestSavedGamesOpenForGood(t *testing.T) {
	for name, sample := range map[string]struct{ file, shows, history string }{
		"against the AI": {begun, "Your move, Sam.", "1. e4 e5"},
		"finished":       {finished, "Checkmate! Black wins.", "1. f3 e5 2. g4 Qh4# 0-1"},
		"resigned":       {"/game?moves=e2e4&name=Zo%C3%AB&level=0&seed=1&resign=black\n", "Black resigns", "1. e4 1-0"},
		"undone":         {"/game?moves=e2e4,e7e5,g1f3&level=0&seed=1&ply=1\n", "Black to move.", "1. e4"},
		"three-check with a clock": {
			"/game?variant=three-check&moves=b2b4&colour=black&level=2&seed=154722840&clock=60%2B1&white_ms=61000&black_ms=42000&clock_at=1700000000000\n",
			"Clock: White 1:01, Black 0:42", "1. b4"},
		"chess960": {
			"/game?variant=chess960&fen=bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR%20w%20KQkq%20-%200%201&moves=d1c3&level=0&seed=3\n",
			"Back to your game of chess960", "1. Nc3"},
		"a web board's address saved by Notepad": {"\ufeffhttps://chess.example/play?moves=d2d4&level=0\r\n", "Black to move.", "1. d4"},
		"UTF-16":                                 {"\xff\xfe" + strings.Join(strings.Split("/game?moves=d4&level=0\r\n", ""), "\x00") + "\x00", "Black to move.", "1. d4"},
	} {
		t.Run(name, func(t *testing.T) {
			inBoth(t, func(t *table) {
				t.save(sample.file)
				t.equal(t.play(options{"history": on}), sample.history+"\n")
				t.equal(t.saved(""), sample.file)
				t.holds(t.play(nil), sample.shows)
				t.equal(t.saved(".1"), "")
			})
		})
	}
}

func TestAGameMovesBetweenTheScripts(t *testing.T) {
	t.Parallel()
	tb := newTable(t, bash)
	tb.save("/game?name=Zo%C3%AB&level=0&seed=7\n")
	tb.play(nil, "e4")
	tb.shell = pwsh
	tb.play(nil, "e5")
	tb.equal(tb.saved(""), "/game?moves=e2e4,e7e5&name=Zo%C3%AB&level=0&seed=7\n")
	tb.shell = bash
	tb.play(nil, "Nf3")
	tb.equal(tb.saved(""), "/game?moves=e2e4,e7e5,g1f3&name=Zo%C3%AB&level=0&seed=7\n")
}

func TestASaveReplacesTheFileWhole(t *testing.T) {
	inBoth(t, func(t *table) {
		t.save(begun)
		if err := os.Link(t.file, t.file+".link"); err != nil {
			t.Fatal(err)
		}
		t.play(nil, "Nf3")
		t.equal(t.saved(".link"), begun) // writing in place would have changed it
		if files, _ := os.ReadDir(filepath.Dir(t.file)); len(files) != 2 {
			t.Errorf("files left behind: %v", files)
		}
	})
}

func TestTheGameIsSavedInTheStateFolder(t *testing.T) {
	inBoth(t, func(t *table) {
		folder := t.TempDir()
		env := map[string]string{"DCHESS_URL": "", "DCHESS_GAME": "", "XDG_STATE_HOME": folder}
		t.shell.run(t.T, env, options{"server": t.server.Listener.Addr().String() + "/", "level": "0"}, []string{"e4"})
		t.file = filepath.Join(folder, "dchess", "game")
		t.holds(t.saved(""), "/game?moves=e2e4&")
	})
}

func TestADamagedSaveIsNeverOverwritten(t *testing.T) {
	for name, file := range map[string]string{
		"not a game":      "Buy milk?\n\xff\x01",
		"cut off":         "/game?moves=e2e4,e7",
		"an illegal move": "/game?moves=e2e5\n",
		"two games":       begun + finished,
	} {
		t.Run(name, func(t *testing.T) {
			inBoth(t, func(t *table) {
				t.save(file)
				t.holds(t.exits(1, nil, "e4").Err, "Cannot resume the game in "+t.file, "untouched")
				t.equal(t.saved(""), file)
				t.holds(t.play(options{"new": on}), "A new game", "kept in "+t.file+".1")
				t.equal(t.saved(".1"), file)
			})
		})
	}
}

func TestASaveUnderstoodOnlyInPartIsKept(t *testing.T) {
	inBoth(t, func(t *table) {
		const file = "/game?mvoes=e2e4,e7e5&level=0\n"
		t.save(file)
		t.holds(t.play(nil), "Note: ", "mvoes")
		t.equal(t.saved(".1"), file)
	})
}

func TestAnEmptyFileIsNoGame(t *testing.T) {
	inBoth(t, func(t *table) {
		t.save("")
		t.holds(t.exits(1, options{"history": on}).Err, "no saved game")
		t.holds(t.play(nil), "A new game")
	})
}

func TestNewKeepsEveryGameThatWasBegun(t *testing.T) {
	inBoth(t, func(t *table) {
		t.save(finished)
		t.play(nil, "new", "new", "d4", "new")
		t.equal(t.saved(".1"), finished)
		t.holds(t.saved(".2"), "moves=d2d4&")
		t.equal(t.saved(".3"), "")
		t.equal(t.play(options{"game": t.file + ".2", "history": on}), "1. d4\n")
	})
}

func TestOptionsBesideASavedGame(t *testing.T) {
	const notice = "other settings"
	t.Run("the same ones resume it", func(t *testing.T) {
		inBoth(t, func(t *table) {
			t.save(begun)
			out := t.play(options{"colour": "W", "level": "1", "variant": "standard", "name": "Sam"})
			t.holds(out, "Back to your game", "4 · · · · ♙")
			t.lacks(out, notice)
		})
	})
	t.Run("others wait for new", func(t *testing.T) {
		inBoth(t, func(t *table) {
			t.save(begun)
			t.exits(2, options{"clock": "soon"})
			t.holds(t.play(options{"level": "2"}, "new"), "against level 1", notice, "against level 2")
			t.equal(t.saved(".1"), begun)
		})
	})
	t.Run("others replace a game that is over or not begun", func(t *testing.T) {
		inBoth(t, func(t *table) {
			t.save(finished)
			t.holds(t.play(options{"level": "2"}), "A new game: you are White against level 2")
			t.holds(t.play(twoPlayers), "A new game: two players")
			t.equal(t.saved(".1"), finished)
		})
	})
}

func TestTheClockRunsOnlyWhileTheScriptDoes(t *testing.T) {
	inBoth(t, func(t *table) {
		t.save("/game?moves=e2e4&level=0&seed=1&clock=60%2B0&white_ms=60000&black_ms=9000&clock_at=1000\n")
		t.serve(t.dchess(api.Config{Now: hourly()}))
		t.holds(t.play(nil, "e5", "Nf3"), "clocks stand still", "Black 0:09", "Black plays e5.", "White has run out of time")
		t.holds(t.play(nil), "White has run out of time")
	})
}

// hourly is a clock on which an hour passes between any two looks.
func hourly() func() time.Time {
	var hours atomic.Int64
	return func() time.Time { return time.Unix(1e9, 0).Add(time.Duration(hours.Add(1)) * time.Hour) }
}

func TestAGameThatCannotBeSavedIsPrinted(t *testing.T) {
	inBoth(t, func(t *table) {
		t.save(begun)
		got := t.exits(0, options{"game": filepath.Join(t.file, "game"), "level": "0"}, "e4")
		t.holds(got.Err, "Cannot save", "\n/game?moves=e2e4&level=0")
		t.lacks(got.Out, "is saved")
	})
}
