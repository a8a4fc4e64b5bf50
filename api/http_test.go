package api

import (
	"bytes"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func TestServiceRoutes(t *testing.T) {
	checkRules(t, []rule{
		{"the welcome", "/", want{"BODY": "~Welcome to DChess API!\n", "Content-Type:": "~text/plain"}},
		{"the welcome as JSON", "/?format=json", want{"links.new": "/new"}},
		{"health", "/health", want{"BODY": `{"status":"ok","version":"dev"}` + "\n", "Cache-Control:": "no-store"}},
		{"the web board", "/play?moves=e4", want{"Content-Type:": "~text/html"}},
		{"the docs", "/docs", want{"Content-Type:": "~text/html"}},
		{"a missing asset", "/play/nothing.js", refused(404, "not_found", absent)},
		{"a path cut short", "/board", want{"detail": "~Did you mean /board.png?"}},
		{"a path like none", "/nope", want{"detail": `~"/nope" is off the board. /new`}},
		{"a slip in the path", "/Gmae", refused(404, "not_found", absent).and(want{"detail": "~Did you mean /game?"})},
		{"a missing path as text", "/nowhere?format=text", want{"HTTP": "404", "Content-Type:": "~text/plain"}},
	})
}

func TestAcceptChoosesTheFormat(t *testing.T) {
	const browser = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"
	c := newClient(t)
	for _, test := range []struct{ target, accept, contentType string }{
		{"/game", "", "json"},
		{"/game", browser, "json"},
		{"/game", "image/gif", "json"},
		{"/game", "text/plain, application/json", "json"},
		{"/game", "text/plain;q=0", "json"},
		{"/game", "TEXT/Plain; charset=utf-8", "text"},
		{"/game", "text/*", "text"},
		{"/game", "application/json; q=0.5, text/plain; q=0.6", "text"},
		{"/game", "application/*;q=0, */*", "text"},
		{"/game", "application/x-chess-pgn", "pgn"},
		{"/game?format=json", "text/plain", "json"},
		{"/game?move=e5", "text/plain", "text"},
		{"/game?move=e5", "application/x-chess-pgn", "problem+json"},
		{"/moves", "application/x-chess-pgn", "json"},
		{"/", "*/*", "text"},
		{"/", browser, "text"},
		{"/", "application/json, text/plain, */*", "json"},
		{"/", "application/json;q=0.1, text/plain", "text"},
	} {
		c.get(test.target, "Accept", test.accept).expect(want{"Content-Type:": "~" + test.contentType, "Vary:": "Accept, Origin"})
	}
}

func TestMethods(t *testing.T) {
	c := newClient(t)
	for _, test := range []struct{ method, path, allow string }{
		{"PUT", "/game", "GET, HEAD, POST, OPTIONS"},
		{"CASTLE", "/game", "GET, HEAD, POST, OPTIONS"},
		{"POST", "/", "GET, HEAD, OPTIONS"},
		{"POST", "/health", "GET, HEAD, OPTIONS"},
		{"GET", "/mcp", "POST, OPTIONS"},
		{"DELETE", "/play", "GET, HEAD, OPTIONS"},
	} {
		c.do(request(test.method, test.path, "")).expect(refused(405, "method_not_allowed", absent).and(want{"Allow:": test.allow}))
		c.do(request("OPTIONS", test.path, "")).expect(want{"HTTP": "204", "Allow:": test.allow})
	}
	c.do(request("CASTLE", "/nowhere", "")).expect(want{"code": "not_found"})
}

func TestHeadAndPreflightWorkEverywhere(t *testing.T) {
	c := newClient(t)
	for _, path := range append(c.paths("GET"), "/nowhere", "/mcp") {
		target := path + "?seed=1&nodes=10&size=64"
		get := c.get(target, "Origin", "https://app.example").
			expect(want{"Access-Control-Allow-Origin:": "*", "Access-Control-Expose-Headers:": "~Retry-After"})
		c.do(request("HEAD", target, "")).
			expect(want{"HTTP": get.at("HTTP"), "BODY": "", "Content-Length:": strconv.Itoa(len(get.body)), "ETag:": get.at("ETag:")})
		c.do(request("OPTIONS", target, "",
			"Origin", "https://app.example", "Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "content-type",
		)).expect(want{"HTTP": "200", "Access-Control-Allow-Origin:": "*", "Access-Control-Allow-Headers:": "Content-Type"})
	}
}

func TestACacheCannotLockBrowsersOut(t *testing.T) {
	for _, target := range []string{"/game", "/board.svg", "/game?move=e5", "/play"} {
		newClient(t).get(target).expect(want{"Access-Control-Allow-Origin:": "*", "Access-Control-Expose-Headers:": "~Etag"})
	}
}

func TestOnlyTheListedSitesAreAllowed(t *testing.T) {
	c := newClient(t, func(cfg *Config) { cfg.CORSOrigins = []string{"https://App.example/", " https://*.club.example"} })
	for origin, allowed := range map[string]bool{
		"https://app.example": true, "https://a.club.example": true,
		"http://app.example": false, "https://app.example.org": false, "https://myclub.example": false, "": false,
	} {
		told := want{"Access-Control-Allow-Origin:": absent, "Vary:": "~Origin"}
		if allowed {
			told["Access-Control-Allow-Origin:"] = origin
		}
		c.get("/game", "Origin", origin).expect(told)
		preflight := c.do(request("OPTIONS", "/game", "",
			"Origin", origin, "Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization,dchess-user")).expect(told)
		if allowed {
			preflight.expect(want{"Access-Control-Allow-Headers:": "Authorization, Dchess-User"})
		}
	}
}

func TestRepeatableAnswersCanBeCached(t *testing.T) {
	c := newClient(t)
	const target = "/game?move=e4"
	tag := c.get(target).expect(want{"Cache-Control:": "public, max-age=3600"}).at("ETag:")
	for _, held := range []string{tag, "W/" + tag, `"other", ` + tag, "*"} {
		c.get(target, "If-None-Match", held).expect(want{"HTTP": "304", "BODY": "", "ETag:": tag, "Vary:": "~Accept", "Cache-Control:": "~public"})
	}
	fresh := want{"HTTP": "200"}
	c.get(target, "If-None-Match", `"other"`).expect(fresh)
	c.get(target, "If-None-Match", tag, "Accept", "text/plain").expect(fresh)
	c.do(request("POST", target, "", "If-None-Match", tag)).expect(fresh)
	c.get(target+"&clock=60", "If-None-Match", "*").expect(fresh).expect(want{"Cache-Control:": "no-store", "ETag:": absent})
	c.get("/game?move=e5").expect(want{"Cache-Control:": "no-store", "ETag:": absent})
}

func TestRequestsAtOnceDoNotMix(t *testing.T) {
	c := newClient(t)
	var players sync.WaitGroup
	for i := range 8 {
		target := "/game?move=e4&level=2&unknown" + strconv.Itoa(i) + "&name=" + strings.Repeat("x", i)
		alone := want{"BODY": c.get(target).body}
		players.Go(func() {
			for range 20 {
				c.get(target).expect(alone)
			}
		})
	}
	players.Wait()
}

func logTo(log *bytes.Buffer) func(*Config) {
	return func(cfg *Config) { cfg.Logger = slog.New(slog.NewJSONHandler(log, nil)) }
}

func TestAPanicIsLoggedButNotShown(t *testing.T) {
	var log bytes.Buffer
	c := newClient(t, logTo(&log))
	c.replace("/game", func(http.ResponseWriter, *http.Request) { panic("secret") })
	a := c.get("/game").expect(refused(500, "internal", absent))
	if strings.Contains(a.body, "secret") || !strings.Contains(log.String(), "secret") || !strings.Contains(log.String(), `"status":500`) {
		t.Errorf("answered %s and logged %s", a.body, &log)
	}
}

func TestEachRequestIsLoggedOnceWithoutItsQuery(t *testing.T) {
	for target, status := range map[string]int{"/game": 200, "/play": 200, "/play/nothing.js": 404, "/a%0Ab": 404} {
		var log bytes.Buffer
		newClient(t, logTo(&log)).get(target + "?name=Sam")
		line := log.String()
		if strings.Count(line, "\n") != 1 || strings.Contains(line, "Sam") || !strings.Contains(line, `"status":`+strconv.Itoa(status)) {
			t.Errorf("%s logged %q", target, line)
		}
	}
}

func TestBadSettingsFailAtTheStart(t *testing.T) {
	for _, cfg := range []Config{
		{PublicURL: "chess.example"}, {PublicURL: "ftp://chess.example"}, {PublicURL: "https://chess.example/?a"},
		{PublicURL: "https://me@chess.example"}, {Rate: -1}, {Rate: 1}, {MaxNodes: -1},
		{RequireKey: true}, {Keys: []Key{{Name: "bot"}}}, {Keys: []Key{{Name: "bot", Secret: "s", Rate: 1}}},
		{CORSOrigins: []string{"chess.example"}}, {CORSOrigins: []string{"https://chess.example/play"}},
	} {
		if _, err := New(cfg); err == nil {
			t.Errorf("%+v was accepted", cfg)
		}
	}
}
