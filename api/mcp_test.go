package api

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image/png"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func (c *client) rpc(method string, params any, headers ...string) answer {
	c.t.Helper()
	body, err := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
	if err != nil {
		c.t.Fatal(err)
	}
	r := request(http.MethodPost, "/mcp", string(body), headers...)
	if host := r.Header.Get("Host"); host != "" {
		r = r.WithContext(context.WithValue(r.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
		r.Host = host
	}
	return c.do(r)
}

type arguments = map[string]any

// tool calls one, and returns its result with "text" and the structured content at the top.
func (c *client) tool(name string, args arguments) answer {
	c.t.Helper()
	a := c.rpc("tools/call", map[string]any{"name": name, "arguments": args}).expect(want{"HTTP": "200", "Cache-Control:": "no-store"})
	result, _ := a.json["result"].(map[string]any)
	text, failed, content := a.at("result.content.0.text"), result["isError"], result["content"]
	if a.json, _ = result["structuredContent"].(map[string]any); a.json == nil {
		a.json = map[string]any{}
	}
	a.json["text"], a.json["isError"], a.json["content"] = text, failed, content
	return a
}

func TestAnAgentPlaysWithOneString(t *testing.T) {
	c := newClient(t)
	a := c.tool("new_game", arguments{"colour": "black", "elo": 1200, "seed": 1}).expect(want{"status": "ongoing", "game": "~elo=1200"})
	for _, move := range []string{"e6", "knight to e7"} {
		a = c.tool("play_move", arguments{"game": a.at("game"), "move": move}).
			expect(want{"isError": absent, "game_over": "false", "text": "~h g f e d c b a"})
		a.expect(want{"text": "~FEN: " + a.at("fen")}).expect(want{"text": "~" + a.at("message")})
		if length := len(a.at("text")) - len(a.at("game")); length >= 1000 {
			t.Errorf("a move takes %d characters:\n%s", length, a.at("text"))
		}
	}
	c.get("/game?" + a.at("game")).expect(want{"fen": a.at("fen"), "ply": "5"})
}

func TestAnAgentsGameMayBeAnyText(t *testing.T) {
	for _, game := range []string{
		"moves=e2e4&level=0", "/game?moves=e4", "https://chess.example/play?moves=e2e4&level=3", afterE4, "`" + afterE4 + "`",
		"/play?moves=e2e4&seed=7#for=black", "fen=startpos&moves=e4", "1. e4", "e4", `[Event "Why?a=b"]` + "\n1. e4!? *", newClient(t).get("/game?moves=e4").at("bitboard"),
	} {
		newClient(t).tool("play_move", arguments{"game": game, "level": 0}).expect(want{"fen": afterE4})
	}
}

func TestAnAgentOpensAPuzzlesLinkToTheBoard(t *testing.T) {
	c := newClient(t)
	puzzle := c.get(knightPuzzle)
	c.tool("puzzle", arguments{"game": puzzle.at("links.play")}).expect(want{"fen": puzzle.at("fen")})
}

func TestTextThatNamesNoGameIsNotTheUsualStart(t *testing.T) {
	c := newClient(t)
	c.tool("legal_moves", arguments{"game": "https://lichess.org/analysis/4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1?color=white"}).
		expect(want{"fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"})
	for _, game := range []string{
		"https://lichess.org/AbCdEfGh?color=white", "https://chess.example/game/live/1?move=10", "https://lichess.org/AbCdEfGh",
		"id=42", "colour=white", "fen=", "/game?", "{my last game}", "?",
	} {
		c.tool("legal_moves", arguments{"game": game}).expect(want{"isError": "true"})
	}
}

func TestEachToolAnswers(t *testing.T) {
	c := newClient(t)
	listed := c.rpc("tools/list", nil)
	for _, test := range []struct {
		name string
		args arguments
		want want
	}{
		{"analyse", arguments{"game": "1. f3 e5 2. g4", "depth": 2}, want{"text": "~Best move: Qh4#", "lines.0.mate": "-1"}},
		{"explore_opening", arguments{"play": "e4", "elo": 1500}, want{"text": "~Sicilian Defense", "moves.0.san": "e5"}},
		{"tablebase", arguments{"game": "7k/8/6K1/8/8/8/8/R7 w"}, want{"text": "~White mates in 1", "moves.0.san": "Ra8#"}},
		{"board_image", arguments{"game": "e4", "size": 64}, want{"content.0.mimeType": "image/png"}},
		{"explain_position", arguments{"game": "1. f3 e5", "move": "g4", "effort": "quick"}, want{"text": "~Last move: 2. g4 (blunder)"}},
		{"legal_moves", arguments{"game": "startpos", "square": "g1", "elo": 900}, want{"legal_moves": "[Nf3 Nh3]", "chances": "~Nf3:"}},
		{"new_game", nil, want{"fen": startFEN, "legal_moves.#": "20"}},
		{"play_move", arguments{"game": "1. f3 e5 2. g4", "move": "queen to h4", "mvoe": 1}, want{"status": "checkmate", "text": "~Warning: Ignored"}},
		{"puzzle", arguments{"game": forkPuzzle, "move": "Nc7"}, want{"status": "unsolved", "game": "~token=t1"}},
		{"review_game", arguments{"game": "1. e4 e5 2. Ba6", "effort": "quick"}, want{"moves.#": "1", "text": "~2. Ba6"}},
	} {
		if !strings.Contains(listed.body, `"name":"`+test.name+`"`) {
			t.Errorf("%s is not listed", test.name)
		}
		c.tool(test.name, test.args).expect(test.want).expect(want{"isError": absent})
	}
	picture := c.tool("board_image", arguments{"game": "e4", "size": 96}).at("content.0.data")
	if config, err := png.DecodeConfig(base64.NewDecoder(base64.StdEncoding, strings.NewReader(picture))); err != nil || config.Width != 96 {
		t.Errorf("the picture is %v, %v", config, err)
	}
}

func TestAToolsRefusalTeaches(t *testing.T) {
	for advice, args := range map[string]arguments{
		"Try: Nf3":              {"game": startFEN, "move": "Ng3"},
		"The game has not":      {"game": startFEN, "move": "banana"},
		"start again with new_": {"game": "moves=" + foolsMate, "move": "a3"},
		"must be one string":    {"game": 2},
		"game is missing":       {"move": "Nf3"},
		"one move as move":      {"game": "moves=e2e4,e7e5", "moves": "Nf3"},
		"a FEN, a PGN":          {"game": "my last game"},
		"has 4 ranks":           {"game": "4k3/8/8/3 w"},
		"level must be":         {"game": startFEN, "level": 11},
	} {
		a := newClient(t).tool("play_move", args).expect(want{"isError": "true", "text": "~" + advice})
		if strings.Contains(a.at("text"), "links.") {
			t.Errorf("a model has no links to follow: %s", a.at("text"))
		}
	}
}

func TestMCPIsUnderTheSameLimits(t *testing.T) {
	c := newClient(t, withBurst(4))
	move := arguments{"game": startFEN, "move": "e4"}
	c.tool("play_move", move).expect(want{"RateLimit:": "~;r=2;"})
	c.rpc("ping", nil).expect(want{"RateLimit:": "~;r=1;"})
	c.tool("play_move", move).expect(want{"isError": "true", "text": "~allowance"})
	c.rpc("ping", nil).expect(refused(429, "rate_limited", absent))

	c = newClient(t)
	c.rpc("ping", arguments{"_meta": arguments{"x": make([]int, 6000)}}).expect(want{"HTTP": "413", "id": "1"})
	c.get("/mcp").expect(refused(405, "method_not_allowed", absent))
}

func batch(calls int, tool, args string) string {
	messages := make([]string, calls)
	for id := range messages {
		messages[id] = fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":%q,"arguments":%s}}`, id, tool, args)
	}
	return "[" + strings.Join(messages, ",") + "]"
}

func TestEachCallOfABatchPaysAsARequest(t *testing.T) {
	const move = `{"game":"startpos","move":"e4"}` // two tokens
	w := httptest.NewRecorder()
	newClient(t, withBurst(6)).handler.ServeHTTP(w, request(http.MethodPost, "/mcp", batch(5, "play_move", move)))
	if played, refused := strings.Count(w.Body.String(), `"structuredContent"`), strings.Count(w.Body.String(), "allowance"); played != 3 || refused != 2 {
		t.Errorf("%d were played and %d refused, want 3 and 2: %s", played, refused, w.Body)
	}
	newClient(t).post("/mcp", batch(17, "play_move", move)).expect(want{"HTTP": "400", "error.message": "~1 to 16"})
}

func TestMCPsRefusalsHaveTheCallsIDOrNone(t *testing.T) {
	for body, id := range map[string]string{
		`{"id":"a"}`: `"id":"a"`, `{"jsonrpc":"2.0","id":7,"method":"dance"}`: `"id":7`, `{"id":null}`: "", `{"jsonrpc":`: "", "": "", "[]": "",
	} {
		a := newClient(t).post("/mcp", body).expect(want{"HTTP": "400", "jsonrpc": "2.0"})
		if !strings.Contains(a.body, id) || id == "" && strings.Contains(a.body, `"id":`) {
			t.Errorf("%s is answered with %s", body, a.body)
		}
	}
}

func TestAPageThatCORSForbidsCannotRunATool(t *testing.T) {
	c := newClient(t, func(cfg *Config) {
		cfg.PublicURL, cfg.CORSOrigins = "https://chess.example/api", []string{"https://*.app.example"}
	})
	for origin, status := range map[string]string{
		"": "200", "https://my.app.example": "200", "https://chess.example": "200", "http://localhost:8080": "200",
		"https://other.example": "403", "https://chess.ex": "403", "http://localhost:3000": "403", "null": "403",
	} {
		c.rpc("tools/call", arguments{"name": "new_game"}, "Host", "localhost:8080", "Origin", origin).expect(want{"HTTP": status, "id": "1"})
	}
}

func TestAToolTakesAnyGameOfAFile(t *testing.T) {
	const file = "[Event \"A\"]\n\n1. d4 *\n\n[Event \"B\"]\n\n1. e4 *\n"
	c := newClient(t)
	c.tool("review_game", arguments{"game": file, "effort": "quick"}).expect(want{"text": "~Set game_number=2"})
	c.tool("play_move", arguments{"game": file, "game_number": 2, "level": 0}).expect(want{"fen": afterE4})
	c.tool("play_move", arguments{"game": file, "game_number": 0}).expect(want{"isError": "true", "text": "~game_number must be"})
}

// A client may hold a model to the schema, so what is not there cannot be sent.
func TestTheSchemasHaveWhatAGameIsSetUpAndEndedWith(t *testing.T) {
	var listed struct {
		Result struct {
			Tools []struct {
				Name        string
				InputSchema struct{ Properties map[string]any }
			}
		}
	}
	if err := json.Unmarshal([]byte(newClient(t).rpc("tools/list", nil).body), &listed); err != nil {
		t.Fatal(err)
	}
	offered := map[string]map[string]any{}
	for _, tool := range listed.Result.Tools {
		offered[tool.Name] = tool.InputSchema.Properties
	}
	for tool, names := range map[string]string{"new_game": "elo moves clock white", "play_move": "elo draw moves ply", "review_game": "game_number"} {
		for name := range strings.FieldsSeq(names) {
			if offered[tool][name] == nil {
				t.Errorf("%s does not offer %s", tool, name)
			}
		}
	}
}

func TestMCPWorksBehindALocalProxyButNotForARebindingPage(t *testing.T) {
	c := newClient(t, func(cfg *Config) { cfg.PublicURL = "https://chess.example" })
	for _, test := range []struct{ host, origin, status string }{
		{"anything.example", "", "200"},
		{"anything.example", "https://app.example", "200"},
		{"chess.example", "https://chess.example", "200"},
		{"localhost:8080", "http://localhost:8080", "200"},
		{"rebound.example:8080", "http://rebound.example:8080", "403"},
	} {
		c.rpc("ping", nil, "Host", test.host, "Origin", test.origin).expect(want{"HTTP": test.status})
	}
}

func TestEveryLinkInTheGuideForModelsOpens(t *testing.T) {
	c := newClient(t, func(cfg *Config) { cfg.PublicURL = "https://chess.example" })
	c.server.service.SearchTimeout = 0
	links := strings.Split(c.get("/llms.txt").body, "https://chess.example")[1:]
	for _, link := range links {
		link = strings.TrimRight(strings.Fields(link)[0], ":,.)")
		if a := c.get(link); a.status == http.StatusNotFound || strings.Contains(a.body, `"Ignored `) {
			t.Errorf("%s: %.200s", link, a.body)
		}
	}
	if len(links) < 10 {
		t.Errorf("it has only %d links", len(links))
	}
}
