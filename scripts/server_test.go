//go:build unix

package scripts_test

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/dchess/dchess/api"
)

// afterResuming lets the first request through to handler, and gives the next few to standIn.
func afterResuming(handler http.Handler, few int64, standIn http.HandlerFunc) http.HandlerFunc {
	var seen atomic.Int64
	return func(w http.ResponseWriter, r *http.Request) {
		if n := seen.Add(1); n > 1 && n <= 1+few {
			standIn(w, r)
		} else {
			handler.ServeHTTP(w, r)
		}
	}
}

// remembering answers a search that was asked for before as it did then.
func remembering(handler http.Handler) http.HandlerFunc {
	var mu sync.Mutex
	answers := map[string]*httptest.ResponseRecorder{}
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/review" && r.URL.Path != "/explain" {
			handler.ServeHTTP(w, r)
			return
		}
		body, _ := io.ReadAll(r.Body) // a body cut short shows in the script's output
		r.Body = io.NopCloser(bytes.NewReader(body))
		request := r.URL.String() + " " + drawnSeed.ReplaceAllString(string(body), "")
		mu.Lock()
		defer mu.Unlock()
		first := answers[request]
		if first == nil {
			first = httptest.NewRecorder()
			handler.ServeHTTP(first, r)
			answers[request] = first
		}
		answer(first.Code, "Content-Type", first.Header().Get("Content-Type"), first.Body.String())(w, r)
	}
}

// drawnSeed differs from game to game, and changes no hint or review.
var drawnSeed = regexp.MustCompile(`\bseed=\d+`)

func answer(status int, header, value, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set(header, value)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body) // the script's output is what is checked
	}
}

func TestABusyServerIsWaitedFor(t *testing.T) {
	for name, c := range map[string]struct {
		busy http.HandlerFunc
		says string
	}{
		"429":              {answer(http.StatusTooManyRequests, "Retry-After", "0", ""), "again in 0 s"},
		"503 from a proxy": {answer(http.StatusServiceUnavailable, "Content-Type", "text/html", "<h1>"), "again in 1 s"},
	} {
		t.Run(name, func(t *testing.T) {
			inBoth(t, func(t *table) {
				t.save(begun)
				t.serve(afterResuming(t.dchess(api.Config{}), 1, c.busy))
				t.holds(t.exits(0, nil, "Nf3").Err, "busy", c.says)
				t.holds(t.saved(""), "e2e4,e7e5,g1f3,")
			})
		})
	}
}

func TestAFailingServerStopsPipedInputAndLosesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		fault http.HandlerFunc
		says  string
	}{
		"always busy":    {answer(http.StatusServiceUnavailable, "Retry-After", "0", ""), "too busy (HTTP 503)"},
		"busy for hours": {answer(http.StatusTooManyRequests, "Retry-After", "7200", ""), "too busy (HTTP 429)"},
		"a bad gateway":  {answer(http.StatusBadGateway, "Content-Type", "text/html", "<h1>"), "a fault (HTTP 502)"},
		"a redirect":     {answer(http.StatusMovedPermanently, "Location", "/game", ""), "like a DChess server (HTTP 301)"},
		"a web page":     {answer(http.StatusOK, "Content-Type", "text/html", "<h1>"), "like a DChess server"},
		"other JSON":     {answer(http.StatusOK, "Content-Type", "application/json", `{"ok":true}`), "like a DChess server"},
		"cut off":        {answer(http.StatusOK, "Content-Length", "999", `{"links":{"game":"/game?moves=e2`), "Cannot reach"},
	} {
		t.Run(name, func(t *testing.T) {
			inBoth(t, func(t *table) {
				t.save(begun)
				t.serve(afterResuming(t.dchess(api.Config{}), 100, c.fault))
				got := t.exits(1, nil, "Nf3", "d4")
				t.holds(got.Err, c.says)
				t.holds(got.Out, "Your game is saved")
				t.lacks(got.Out+got.Err, "<h1>")
				t.lacks(got.Out, "> d4")
				t.equal(t.saved(""), begun)
			})
		})
	}
}

func TestAServerThatIsDownIsNamed(t *testing.T) {
	inBoth(t, func(t *table) {
		t.save(begun)
		// Hanging up, unlike closing, keeps the port from going to another test.
		t.serve(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
		for _, opts := range []options{nil, {"new": on}, {"history": on}} {
			t.holds(t.exits(1, opts).Err, "Cannot reach the DChess server at "+t.server.URL, "go run ./cmd/dchess")
			t.equal(t.saved(""), begun)
		}
	})
}

func TestLinksToAnotherAddressAreNotFollowed(t *testing.T) {
	inBoth(t, func(t *table) {
		elsewhere := t.server.URL
		t.serve(http.StripPrefix("/chess", t.dchess(api.Config{PublicURL: elsewhere + "/nowhere"})))
		t.play(options{"server": t.server.URL + "/chess/", "level": "0"}, "e4", "e5", "undo", "redo")
		if !strings.HasPrefix(t.saved(""), "/game?moves=e2e4,e7e5&level=0") {
			t.Errorf("saved %q", t.saved(""))
		}
	})
}

func TestALongGameGoesInTheBody(t *testing.T) {
	inBoth(t, func(t *table) {
		dchess := t.dchess(api.Config{})
		t.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.RawQuery != "" {
				t.Errorf("%s has a query, which some hosts limit", r.URL.Path)
			}
			dchess.ServeHTTP(w, r)
		}))
		t.save("/game?moves=" + strings.Repeat("g1f3,g8f6,f3g1,f6g8,", 499) + "e2e4&level=0\n")
		t.holds(t.play(nil, "e5", "history"), "Black plays e5.", "999.", "e5\n")
	})
}

func TestASecondTerminalsGameIsKept(t *testing.T) {
	inBoth(t, func(t *table) {
		dchess := t.dchess(api.Config{})
		t.save(begun)
		t.serve(afterResuming(dchess, 1, func(w http.ResponseWriter, r *http.Request) {
			if err := os.WriteFile(t.file, []byte(finished), 0o600); err != nil {
				t.Error(err)
			}
			dchess.ServeHTTP(w, r)
		}))
		t.play(nil, "Nf3")
		t.holds(t.saved(""), "e2e4,e7e5,g1f3,")
		t.equal(t.saved(".1"), finished)
	})
}

// The script must also answer each line as it comes, without waiting for the end of input.
func TestAnInterruptedRunHasSavedItsLastMove(t *testing.T) {
	inBoth(t, func(t *table) {
		cmd := t.shell.command(t.T, t.env(), twoPlayers)
		typed, inErr := cmd.StdinPipe()
		shown, outErr := cmd.StdoutPipe()
		if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
			t.Fatal(err)
		}
		if _, err := io.WriteString(typed, "e4\n"); err != nil {
			t.Fatal(err)
		}
		for lines := bufio.NewScanner(shown); lines.Scan(); {
			if strings.HasPrefix(lines.Text(), "White plays e4.") {
				break
			}
		}
		if err := errors.Join(cmd.Process.Signal(os.Interrupt), typed.Close()); err != nil {
			t.Fatal(err)
		}
		_ = cmd.Wait() // the status of an interrupted PowerShell is its own affair
		t.holds(t.saved(""), "/game?moves=e2e4&")
	})
}

func TestAKeyIsSentIfThereIsOne(t *testing.T) {
	inBoth(t, func(t *table) {
		const key = "a-key-that-is-long-enough"
		t.serve(t.dchess(api.Config{RequireKey: true, Keys: []api.Key{{Name: "sam", Secret: key}}}))
		t.holds(t.exits(1, nil).Err, "DCHESS_KEY")
		t.key = key + "\r\n"
		t.holds(t.play(twoPlayers, "e4"), "White plays e4.")
	})
}

// Later releases may add fields anywhere.
func TestANestedFieldIsNotTakenForAnother(t *testing.T) {
	inBoth(t, func(t *table) {
		const decoy = `{"new":[{"message":"decoy \\\"}","turn":"black","game_over":true,"links":{"game":"/game?moves=a3"}},[-1.5]],"a.b":{"clock":{"white_ms":1}},`
		dchess := t.dchess(api.Config{})
		t.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			plain := httptest.NewRecorder()
			dchess.ServeHTTP(plain, r)
			answer(plain.Code, "Content-Type", "application/json", decoy+plain.Body.String()[1:])(w, r)
		}))
		out := t.play(twoPlayers)
		t.holds(out, "White to move.\nWhite> ")
		t.lacks(out, "Clock")
		t.lacks(t.saved(""), "a3")
	})
}
