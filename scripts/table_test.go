//go:build unix

package scripts_test

import (
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dchess/dchess/api"
)

// table is a script, a server and a place for the saved game.
type table struct {
	*testing.T
	shell  shell
	server *httptest.Server
	file   string
	key    string
}

// inBoth runs a test once for each script.
func inBoth(t *testing.T, test func(*table)) {
	t.Parallel()
	for _, s := range []shell{bash, pwsh} {
		t.Run(string(s), func(t *testing.T) {
			t.Parallel()
			test(newTable(t, s))
		})
	}
}

func newTable(t *testing.T, s shell) *table {
	tb := &table{T: t, shell: s, file: filepath.Join(t.TempDir(), "my [games] é", "game")}
	tb.serve(tb.dchess(api.Config{}))
	return tb
}

func (t *table) dchess(cfg api.Config) http.Handler {
	handler, err := api.New(cfg)
	if err != nil {
		t.Fatal(err)
	}
	return handler
}

func (t *table) serve(handler http.Handler) {
	t.server = httptest.NewServer(handler)
	t.Cleanup(t.server.Close)
}

func (t *table) env() map[string]string {
	return map[string]string{"DCHESS_URL": t.server.URL, "DCHESS_GAME": t.file, "DCHESS_KEY": t.key}
}

// exits runs the script and checks its exit status.
func (t *table) exits(status int, opts options, lines ...string) result {
	t.Helper()
	got := t.shell.run(t.T, t.env(), opts, lines)
	if got.Status != status {
		t.Fatalf("exit status %d, want %d\n%s%s", got.Status, status, got.Out, got.Err)
	}
	return got
}

// play returns the output of a run in which nothing may go wrong.
func (t *table) play(opts options, lines ...string) string {
	t.Helper()
	got := t.exits(0, opts, lines...)
	if got.Err != "" {
		t.Errorf("standard error: %s", got.Err)
	}
	return got.Out
}

func (t *table) save(text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(t.file), 0o700), os.WriteFile(t.file, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// saved returns the saved game, or with a suffix a copy of one; "" if there is none.
func (t *table) saved(suffix string) string {
	t.Helper()
	text, err := os.ReadFile(t.file + suffix)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	return string(text)
}

// holds checks that text has each of parts, in that order.
func (t *table) holds(text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s", part, text)
		}
	}
}

func (t *table) lacks(text, part string) {
	t.Helper()
	if strings.Contains(text, part) {
		t.Errorf("%q should not be in:\n%s", part, text)
	}
}

func (t *table) equal(got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
