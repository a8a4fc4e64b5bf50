package api

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

const botSecret = "correct-horse-battery"

var asBot = []string{"Authorization", "Bearer " + botSecret}

func botsUser(name string) []string { return append([]string{"DChess-User", name}, asBot...) }

// withBot gives a key whose bucket earns nothing while a test runs.
func withBot(burst int) func(*Config) {
	return func(cfg *Config) { cfg.Keys = []Key{{Name: "bot", Secret: botSecret, Rate: 0.0001, Burst: burst}} }
}

func TestAKeyDrawsOnItsOwnBucket(t *testing.T) {
	c := newClient(t, withBurst(1), withBot(3))
	c.get("/game?move=e4", asBot...).expect(want{"HTTP": "200", "RateLimit:": "~;r=1;", "RateLimit-Policy:": "~q=3;", "Cache-Control:": "~public"})
	c.get("/game").expect(want{"HTTP": "200"})
	c.get("/game").expect(want{"HTTP": "429", "detail": "~this address"})
	c.get("/game", asBot...).expect(want{"HTTP": "200"})
	c.get("/game", asBot...).expect(want{"HTTP": "429", "detail": "~this API key"})
}

func TestOneUserCannotStarveTheRest(t *testing.T) {
	c := newClient(t, withBurst(100), withBot(1000))
	c.server.service.SearchTimeout = 0
	for range 10 {
		c.get("/review?moves="+longGame(80), botsUser("sam")...)
	}
	c.get("/review?moves="+longGame(80), botsUser("sam")...).expect(want{"HTTP": "429", "detail": "~this user"})
	c.get("/game?move=e4", botsUser("alex")...).expect(want{"HTTP": "200", "RateLimit:": "~;r=98;"})
	if left := c.get("/game", asBot...).left(); left < 1000-103 {
		t.Errorf("the key has %d tokens left: refused requests should cost it next to nothing", left)
	}
}

func TestAWrongKeySpendsItsAddresssTokens(t *testing.T) {
	c := newClient(t, withBurst(2), withBot(5))
	wrong := []string{"Authorization", "Bearer hunter2", "DChess-User", "sam"}
	a := c.get("/game", wrong...).expect(refused(401, "unauthorized", absent).
		and(want{"WWW-Authenticate:": "~invalid_token", "RateLimit:": "~;r=1;", "Cache-Control:": "no-store"}))
	if strings.Contains(a.body, "hunter2") {
		t.Errorf("the key is repeated in %s", a.body)
	}
	c.get("/health", wrong...).expect(want{"HTTP": "200"})
	c.get("/game?format=text", wrong...).expect(want{"HTTP": "401", "Content-Type:": "~text/plain"})
	c.get("/game", wrong...).expect(want{"HTTP": "429"})
	c.get("/game").expect(want{"HTTP": "429"})
}

func TestWithNoKeysTheHeadersMeanNothing(t *testing.T) {
	c := newClient(t, withBurst(2))
	c.get("/game", botsUser("sam")...).expect(want{"HTTP": "200", "RateLimit:": "~;r=1;"})
	c.get("/game", botsUser("alex")...).expect(want{"HTTP": "200", "RateLimit:": "~;r=0;"})
}

func TestARequiredKeyGuardsAllButThePagesThatTellOfIt(t *testing.T) {
	c := newClient(t, withBot(1000), func(cfg *Config) { cfg.RequireKey = true })
	open := []string{"/", "/health", "/play", "/docs", "/favicon.ico", "/openapi.yaml", "/openapi.json", "/llms.txt"}
	unauthorized := refused(401, "unauthorized", absent).and(want{"WWW-Authenticate:": `Bearer realm="DChess"`})
	for _, path := range c.paths("GET") {
		if slices.Contains(open, path) {
			c.get(path).expect(want{"HTTP": "200"})
		} else {
			c.get(path).expect(unauthorized)
		}
	}
	for _, path := range c.paths("POST") {
		c.post(path, "").expect(unauthorized)
	}
	c.do(request("OPTIONS", "/game", "", "Origin", "https://app.example", "Access-Control-Request-Method", "GET")).expect(want{"HTTP": "200"})
	c.get("/game", asBot...).expect(want{"HTTP": "200", "Cache-Control:": "private, max-age=3600"})
	c.get("/new", asBot...).expect(want{"HTTP": "200", "Cache-Control:": "no-store"})
}

func TestTheLogNamesAKeyButNotItsSecretOrItsUser(t *testing.T) {
	var log bytes.Buffer
	c := newClient(t, withBot(1000), logTo(&log))
	c.get("/game", botsUser("Samantha")...)
	c.get("/game", "Authorization", "Bearer "+botSecret+"x")
	if lines := log.String(); strings.Count(lines, `"key":"bot"`) != 1 || strings.Contains(lines, botSecret) || strings.Contains(lines, "Samantha") {
		t.Errorf("logged %s", lines)
	}
}

func TestDoubtfulSettingsDrawAWarningAtTheStart(t *testing.T) {
	for rule, c := range map[string]struct {
		cfg  Config
		says string
	}{
		"a burst below the dearest price": {Config{Rate: 1, Burst: 5}, `"nodes_that_fit":600000`},
		"unless the nodes are capped":     {Config{Rate: 1, Burst: 5, MaxNodes: 600_000}, ""},
		"low enough":                      {Config{Rate: 1, Burst: 5, MaxNodes: 600_001}, `"dearest_tokens":6`},
		"or there is no limit":            {Config{Burst: 5}, ""},
		"a key's burst":                   {Config{Keys: []Key{{"bot", botSecret, 1, 5}}}, `"key":"bot"`},
		"a short secret":                  {Config{Keys: []Key{{"bot", "s3cret", 0, 0}}}, "guess"},
	} {
		var log bytes.Buffer
		logTo(&log)(&c.cfg)
		if _, err := New(c.cfg); err != nil || !strings.Contains(log.String(), c.says) || c.says == "" && log.Len() > 0 {
			t.Errorf("%s: %v, logging %q", rule, err, &log)
		}
	}
}

func TestMaxNodesCapsTheSearchAndItsPrice(t *testing.T) {
	c := newClient(t, withBurst(100), func(cfg *Config) { cfg.MaxNodes = 2000 })
	a := c.get("/analyse?nodes=10000000").expect(want{"warnings": "~2000 nodes", "RateLimit:": "~;r=98;"})
	if nodes := a.number("nodes"); nodes > 2100 {
		t.Errorf("searched %d nodes", nodes)
	}
}
