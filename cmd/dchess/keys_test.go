package main

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/api"
)

func keyFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "keys")
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return "@" + path
}

func TestKeysAreReadFromTheFlagAndFromFiles(t *testing.T) {
	got, err := readKeys([]string{" bot:a:b:0.5:10", keyFile(t, "\ufeff# Ours\r\napp:c,d:0:0\r\n\r\n")})
	want := []api.Key{{Name: "bot", Secret: "a:b", Rate: 0.5, Burst: 10}, {Name: "app", Secret: "c,d"}}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and %v", got, err)
	}
}

func TestABadKeyIsNamedByItsPlace(t *testing.T) {
	for says, entries := range map[string][]string{
		"entry 1":      {"hunter2"},
		"entry 2":      {"bot:a:1:1", "app:1:hunter2:1"},
		"line 3":       {keyFile(t, "bot:a:1:1\n\napp:hunter2:1:1.5\n")},
		"holds no key": {keyFile(t, "# hunter2\n")},
		"missing":      {keyFile(t, "") + "missing"},
	} {
		if _, err := readKeys(entries); err == nil || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want a mention of %q and no secret", err, says)
		}
	}
}

func TestAnOperatorsSettingsReachTheAPI(t *testing.T) {
	t.Parallel()
	server := startDChess(t, []string{"DCHESS_API_KEYS=bot:hunter2:0.001:7,app:hunter3:1:1", "DCHESS_REQUIRE_KEY=true", "DCHESS_METRICS_ADDR=127.0.0.1:0"},
		"--max-nodes=1000", "--cors-origins=https://a.example,https://b.example")
	get(t, server.url+"/new").mustBe(t, http.StatusUnauthorized, "unauthorized")
	got := get(t, server.url+"/analyse", "Authorization", "Bearer hunter2", "Origin", "https://b.example")
	got.mustBe(t, http.StatusOK, "1000 nodes")
	if got.header.Get("Access-Control-Allow-Origin") != "https://b.example" || !strings.Contains(got.header.Get("RateLimit"), "r=5;") {
		t.Errorf("headers %v", got.header)
	}
	metrics := server.stderr.await(t, `http://[^"]+/metrics`)
	eventually(t, "the key is counted", func() bool {
		return strings.Contains(get(t, metrics).body, `dchess_key_requests_total{key="bot",status="200"} 1`)
	})
	for _, name := range []string{"connections", "bytes"} {
		get(t, metrics).mustBe(t, http.StatusOK, `dchess_budget_refusals_total{budget="`+name+`"} 0`)
	}
	if server.stderr.await(t, `"/analyse"`); strings.Contains(server.stderr.String()+server.stdout.String(), "hunter") {
		t.Error("a secret was printed")
	}
}
