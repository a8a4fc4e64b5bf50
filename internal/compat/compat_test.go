package main

import (
	"net/http"
	"strings"
	"testing"
)

// change edits a text, and says which promise that breaks, if any.
type change struct{ from, to, breaks string }

func judge(t *testing.T, text string, learn func(string) facts, changes map[string]change) {
	t.Helper()
	for name, c := range changes {
		t.Run(name, func(t *testing.T) {
			if !strings.Contains(text, c.from) {
				t.Fatalf("%q is not there to change", c.from)
			}
			broken := strings.Join(learn(text).brokenBy(learn(strings.Replace(text, c.from, c.to, 1))), "\n")
			if !strings.Contains(broken, c.breaks) || c.breaks == "" && broken != "" {
				t.Errorf("broken: %q, want %q", broken, c.breaks)
			}
		})
	}
}

func TestFlagsAreKept(t *testing.T) {
	const help = `Flags:
  -h, --help                      Show help.
      --addr=HOST:PORT            The address
                                  ($DCHESS_ADDR).
      --rate=20                   Tokens a second ($DCHESS_RATE).
`
	judge(t, help, func(text string) facts { f := facts{}; f.addFlags("dchess", text); return f }, map[string]change{
		"renamed":           {"--rate", "--speed", "dchess --rate is gone"},
		"another default":   {"=20", "=30", `--rate was "20", and is "30"`},
		"another variable":  {"DCHESS_ADDR", "DCHESS_LISTEN", "--addr: variable"},
		"no letter":         {"-h, ", "    ", "--help: letter is gone"},
		"made a switch":     {"=HOST:PORT", "", "--addr was"},
		"a new placeholder": {"HOST:PORT", "ADDRESS", ""},
		"a new flag":        {"      --rate", "      --burst=5 More.\n      --rate", ""},
	})
}

func TestUCIOptionsAreKept(t *testing.T) {
	const greeting = "option name Move Overhead type spin default 10 min 1 max 5000\noption name UCI_Variant type combo default chess var chess var 3check\n"
	judge(t, greeting, uciOptions, map[string]change{
		"renamed":         {"Move Overhead", "Overhead", "option Move Overhead: type is gone"},
		"another default": {"default 10", "default 20", "default"},
		"a lower ceiling": {"5000", "500", "at most"},
		"a higher floor":  {"min 1", "min 2", "at least"},
		"a choice less":   {" var 3check", "", "choice 3check is gone"},
		"a wider range":   {"min 1 max 5000", "min 0 max 10000", ""},
		"a choice more":   {"var 3check", "var kingofthehill var 3check", ""},
	})
}

func TestMetricsAreKept(t *testing.T) {
	const scraped = "# TYPE dchess_searches_total counter\ndchess_searches_total{kind=\"move\"} 3\n"
	judge(t, scraped, metricSeries, map[string]change{
		"another type":  {"counter", "gauge", "type"},
		"another value": {`"move"`, `"play"`, `{kind="move"} is gone`},
		"a label more":  {`"move"`, `"move",key="a"`, "labels"},
		"another count": {"} 3", "} 4", ""},
	})
}

func TestTheSpecificationIsKept(t *testing.T) {
	const specification = `
openapi: 3.1.0
paths:
  /game:
    get:
      operationId: play
      parameters:
        - {name: level, in: query, schema: {type: integer, maximum: 10, default: 1}}
        - {name: format, in: query, schema: {type: string, enum: [json, text]}}
      responses:
        "200": {content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
components:
  schemas:
    Game:
      type: object
      required: [ply]
      properties:
        ply: {type: number}
        status: {enum: [ongoing, check]}
        judgement: {enum: [best, good]}
        moves: {type: array, items: {$ref: "#/components/schemas/Game"}}
`
	judge(t, specification, func(text string) facts {
		f, err := readSpecification(text)
		if err != nil {
			t.Error(err)
		}
		return f
	}, map[string]change{
		"a route renamed":           {"/game:", "/play:", "GET /game 200 is gone"},
		"an operation renamed":      {"operationId: play", "operationId: move", "operationId"},
		"a parameter renamed":       {"name: level", "name: skill", "query level: default is gone"},
		"a parameter required":      {"name: level,", "name: level, required: true,", "required"},
		"a narrower range":          {"maximum: 10", "maximum: 9", "at most"},
		"a bound that was not":      {"maximum: 10", "maximum: 10, minimum: 0", "at least"},
		"a format less":             {"json, text", "json", `may be "text" is gone`},
		"a field renamed":           {"moves:", "replies:", "$.moves: type is gone"},
		"a field of another type":   {"number", "string", "$.ply: type"},
		"a field made optional":     {"[ply]", "[]", "$.ply: always there is gone"},
		"a value more, if closed":   {"best, good", "best, good, brilliant", "judgement: is only"},
		"a value more, if promised": {"ongoing, check", "ongoing, check, dead_position", ""},
		"a wider range":             {"maximum: 10", "maximum: 11", ""},
		"a format more":             {"json, text", "json, text, pgn", ""},
	})
}

func answerOf(contentType string, loose bool) func(string) facts {
	return func(body string) facts {
		return answerFacts(answer{header: http.Header{"Content-Type": {contentType}}, body: body}, loose)
	}
}

func TestAnswersAreKept(t *testing.T) {
	const game = `{"ply":2,"message":"Your move.","history":[{"san":"e4"},{"san":"e5"}],"state":{"seed":7}}`
	judge(t, game, answerOf("application/json", false), map[string]change{
		"another value":  {`"e5"`, `"e6"`, "$.history[1].san"},
		"a longer list":  {`}]`, `},{}]`, "$.history was"},
		"a member less":  {`"seed":7`, ``, "$.state.seed is gone"},
		"no message":     {`"message"`, `"text"`, "$.message is gone"},
		"other wording":  {"Your move.", "Over to you.", ""},
		"a member more":  {`"seed":7`, `"seed":7,"elo":900`, ""},
		"no JSON at all": {`{`, `<`, "$ is gone"},
	})
	judge(t, game, answerOf("application/json", true), map[string]change{
		"another move from the AI": {`"e5"`, `"e6"`, ""},
		"another type":             {`"ply":2`, `"ply":"2"`, "$.ply"},
	})
	judge(t, "[Event \"A\"]\n[ECO \"C20\"]\n\n1. e4 e5 *\n", answerOf("application/x-chess-pgn", false), map[string]change{
		"another tag":   {`"A"`, `"B"`, "tag Event"},
		"other moves":   {"e5", "e6", "the moves"},
		"another order": {"[Event \"A\"]\n[ECO \"C20\"]", "[ECO \"C20\"]\n[Event \"A\"]", ""},
	})
	judge(t, "Your move.\n/game?level=1\n", answerOf("text/plain", false), map[string]change{
		"a line after the link": {"=1\n", "=1\nBye.\n", "the last line is gone"},
		"other text":            {"Your move.", "Over to you.", ""},
	})
}

func TestExactnessExcusesOnlyTheMoment(t *testing.T) {
	running := answer{http.StatusOK, http.Header{"Cache-Control": {"no-store"}}, `{"ply":1,"clock_at":17}`}
	for name, c := range map[string]struct {
		is           answer
		loose, alike bool
	}{
		"the same":            {running, false, true},
		"a later moment":      {answer{running.status, running.header, `{"ply":1,"clock_at":18}`}, true, true},
		"a clock that stands": {answer{running.status, running.header, `{"ply":1,"clock_at":18}`}, false, false},
		"a byte":              {answer{running.status, running.header, `{"ply":2,"clock_at":17}`}, true, false},
		"a header":            {answer{running.status, http.Header{"Cache-Control": {"no-store"}, "Vary": {"A"}}, running.body}, true, false},
		"the status":          {answer{http.StatusCreated, running.header, running.body}, true, false},
	} {
		if got := bytesThatDiffer(request{loose: c.loose}, running, c.is); (len(got) == 0) != c.alike {
			t.Errorf("%s: differences %q", name, got)
		}
	}
}
