package api

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"
)

// client calls the API in memory, and holds every answer to openapi.yaml.
type client struct {
	t       testing.TB
	server  *server
	handler http.Handler
	now     time.Time // what the chess clocks read
}

func newClient(t testing.TB, options ...func(*Config)) *client {
	t.Helper()
	c := &client{t: t, now: time.UnixMilli(1_800_000_000_000)}
	cfg := Config{Now: func() time.Time { return c.now }}
	for _, option := range options {
		option(&cfg)
	}
	var err error
	if c.server, err = newServer(cfg); err != nil {
		t.Fatal(err)
	}
	// However loaded the machine, no search is cut short unless a test asks.
	c.server.service.SearchTimeout = time.Hour
	c.handler = c.server.router
	return c
}

// paths lists the routes that take a method.
func (c *client) paths(method string) (paths []string) {
	for _, route := range c.server.router.Routes() {
		if route.Handlers[method] != nil && !strings.HasSuffix(route.Pattern, "*") {
			paths = append(paths, route.Pattern)
		}
	}
	return paths
}

// replace puts another handler behind a route's middleware.
func (c *client) replace(path string, handler http.HandlerFunc) {
	c.server.router.With(c.server.limitRate).Get(path, handler)
}

func (c *client) wait(d time.Duration) { c.now = c.now.Add(d) }

// request builds a request; headers alternate names and values.
func request(method, target, body string, headers ...string) *http.Request {
	path, query, _ := strings.Cut(target, "?")
	r := httptest.NewRequest(method, path, strings.NewReader(body))
	r.URL.RawQuery = query
	for i := 0; i < len(headers); i += 2 {
		r.Header.Add(headers[i], headers[i+1])
	}
	return r
}

func (c *client) do(r *http.Request) answer {
	c.t.Helper()
	w := httptest.NewRecorder()
	c.handler.ServeHTTP(w, r)
	a := answer{t: c.t, asked: fmt.Sprintf("%s %.200s", r.Method, r.URL), status: w.Code, header: w.Header(), body: w.Body.String()}
	if err := conforms(r, a); err != nil {
		c.t.Errorf("%s breaks openapi.yaml: %.600v\n%.600s", a.asked, err, a.body)
	}
	if strings.Contains(a.header.Get("Content-Type"), "json") && a.body != "" {
		decoder := json.NewDecoder(strings.NewReader(a.body))
		decoder.UseNumber()
		if err := decoder.Decode(&a.json); err != nil {
			c.t.Fatalf("%s is not JSON: %v\n%s", a.asked, err, a.body)
		}
	}
	return a
}

func (c *client) get(target string, headers ...string) answer {
	c.t.Helper()
	return c.do(request(http.MethodGet, target, "", headers...))
}

// post sends a body as curl does by default.
func (c *client) post(target, body string) answer {
	c.t.Helper()
	return c.do(request(http.MethodPost, target, body, "Content-Type", "application/x-www-form-urlencoded"))
}

func (c *client) postJSON(target string, members ...map[string]any) answer {
	c.t.Helper()
	merged := map[string]any{}
	for _, m := range members {
		maps.Copy(merged, m)
	}
	body, err := json.Marshal(merged)
	if err != nil {
		c.t.Fatal(err)
	}
	return c.do(request(http.MethodPost, target, string(body), "Content-Type", "application/json"))
}

// follow opens one of an answer's links, with more parameters if there are any.
func (c *client) follow(a answer, link string, more ...string) answer {
	c.t.Helper()
	if a.at("links."+link) == absent {
		c.t.Fatalf("%s has no links.%s: %.300s", a.asked, link, a.body)
	}
	return c.get(strings.Join(append([]string{a.at("links." + link)}, more...), "&"))
}

type answer struct {
	t      testing.TB
	asked  string
	status int
	header http.Header
	body   string
	json   map[string]any
}

const absent = "(absent)"

// at returns, as text, the value at a path such as "history.0.san". The last
// step may be "#", for a length. "HTTP" is the status, and "Name:" a header.
func (a answer) at(path string) string {
	switch {
	case path == "HTTP":
		return strconv.Itoa(a.status)
	case path == "BODY":
		return a.body
	case strings.HasSuffix(path, ":"):
		if values := a.header.Values(strings.TrimSuffix(path, ":")); values != nil {
			return strings.Join(values, ", ")
		}
		return absent
	}
	var value any = a.json
	for step := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		list, isList := value.([]any)
		index, err := strconv.Atoi(step)
		switch {
		case isList && step == "#":
			value = len(list)
		case isList && err == nil && index < len(list):
			value = list[index]
		default:
			value = object[step]
		}
	}
	if value == nil {
		return absent
	}
	return fmt.Sprint(value)
}

func (a answer) number(path string) int {
	a.t.Helper()
	n, err := strconv.Atoi(a.at(path))
	if err != nil {
		a.t.Fatalf("%s: %s is %s, not a number\n%.300s", a.asked, path, a.at(path), a.body)
	}
	return n
}

func (a answer) state() map[string]any {
	state, _ := a.json["state"].(map[string]any)
	return state
}

// want gives the values expected at paths. One that starts with "~" need only be contained.
type want map[string]string

func (a answer) expect(values want) answer {
	a.t.Helper()
	for path, value := range values {
		got := a.at(path)
		if part, partial := strings.CutPrefix(value, "~"); got != value && (!partial || !strings.Contains(got, part)) {
			a.t.Errorf("%s: %s is %.600q, want %q (HTTP %d %v)", a.asked, path, got, value, a.status, a.json["detail"])
		}
	}
	return a
}

func refused(status int, code, field string) want {
	return want{"HTTP": strconv.Itoa(status), "code": code, "field": field}
}

func (w want) and(more want) want {
	maps.Copy(w, more)
	return w
}

// rule is a GET and what it must answer.
type rule struct {
	name, target string
	want         want
}

func checkRules(t *testing.T, rules []rule) {
	t.Helper()
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			newClient(t).get(r.target).expect(r.want)
		})
	}
}

var escape = url.QueryEscape

const (
	startFEN    = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	afterE4     = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
	startPieces = "ff00-42-24-81-8-10-ff000000000000-4200000000000000-2400000000000000-8100000000000000-800000000000000-1000000000000000"
	foolsMate   = "f3,e5,g4,Qh4"
)
