package api

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
)

func TestReadingAQuery(t *testing.T) {
	checkRules(t, []rule{
		{"case and spaces do not matter", "/game?+LEVEL+=+3+&Colour=+WHITE&FORMAT=Json&render=FALSE", want{"state.level": "3", "board": absent, "warnings": absent}},
		{"empty is absent", "/game?fen=&level=&move=+&pgn=%0A&&format", want{"fen": startFEN, "state.level": "1", "warnings": absent}},
		{"so it overrides nothing", "/game?level=3&level=", want{"state.level": "3"}},
		{"the last value counts", "/game?level=nonsense&colour=black&level=2&color=white", want{"state.level": "2", "state.colour": "white"}},
		{"a stray percent sign", "/game?name=100%+sure%2", want{"state.name": "100% sure%2"}},
		{"beside true escapes", "/game?name=Jos%C3%A9%20100%", want{"state.name": "José 100%"}},
		{"a raw semicolon", "/game?moves=e4;e5", want{"ply": "2"}},
		{"a link copied from HTML", "/game?seed=1&amp;level=3", want{"state.level": "3", "warnings": absent}},
		{"a JSON array of moves", "/game?moves=" + escape(`["e4", "e5"]`), want{"state.moves": "e2e4,e7e5", "warnings": absent}},
		{"a list as Python prints it", "/game?moves=" + escape(`['e4']`), want{"fen": afterE4}},
		{"an empty array", "/game?moves=e4&moves=[]", want{"fen": afterE4}},
		{"a slip", "/game?levle=3", want{"state.level": "1", "warnings.0": `Ignored "levle", which this route does not use. Did you mean "level"?`}},
		{"a name cut short", "/game?col=black", want{"warnings.0": `~"colour"`}},
		{"another program's word", "/game?difficulty=3", want{"warnings.0": `~"level"`}},
		{"nothing alike", "/game?utm_source=x&utm_source=y", want{"warnings": `[Ignored "utm_source", which this route does not use.]`}},
		{"another route's parameter", "/game?depth=x", want{"warnings.0": "~this route"}},
		{"many unknown names", "/game?" + strings.Join(strings.Split("abcdefghijklmnopqrstuvwxyz", ""), "&"), want{"warnings.#": "11"}},
		{"64 characters of any script", "/game?name=" + strings.Repeat("%E6%9D%8E", 64), want{"state.name": strings.Repeat("李", 64)}},
		{"but not 65", "/game?name=" + strings.Repeat("a", 65), refused(400, "invalid_request", "name")},
		{"a name in Latin-1", "/game?name=Jos%E9", want{"state.name": "José", "warnings.#": "1"}},
		{"a name cannot steer a terminal", "/game?name=a%1B[2J%0Ab", want{"state.name": "a [2J b", "warnings.#": "1"}},
		{"nor can a quoted value", "/game?colour=%1B[2J", want{"detail": `colour must be white, black or random, but it is "\x1b[2J".`}},
		{"half a level", "/game?level=1.5", refused(400, "invalid_request", "level")},
		{"a thousand or one", "/analyse?nodes=1.000", refused(400, "invalid_request", "nodes")},
		{"a number too large to hold", "/game?seed=1e30", refused(400, "invalid_request", "seed")},
		{"neither true nor false", "/game?render=maybe", refused(400, "invalid_request", "render")},
		{"no such format", "/game?format=xml", refused(400, "invalid_request", "format")},
	})
}

func inUTF16(text string) string {
	encoded := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	return string(encoded)
}

func TestReadingABody(t *testing.T) {
	e4 := want{"fen": afterE4, "warnings": absent}
	unreadable := func(detail string) want { return refused(400, "invalid_request", absent).and(want{"detail": detail}) }
	for name, c := range map[string]struct {
		body string
		want want
	}{
		"nothing":                    {" \n", want{"fen": startFEN}},
		"an empty object":            {"{}", want{"fen": startFEN}},
		"JSON":                       {`{"moves": "e4"}`, e4},
		"JSON with an array":         {`{"moves": ["1.", "e4"], "fen": null, "move": ""}`, e4},
		"JSON with a mark":           {"\ufeff\r\n{\r\n \"moves\": \"e4\"}\r\n", e4},
		"JSON in UTF-16":             {inUTF16(`{"moves": "e4"}`), e4},
		"JSON in Latin-1":            {"{\"name\": \"Jos\xe9\"}", want{"state.name": "José"}},
		"strings for other types":    {`{"level": "3", "render": "false", "seed": 7.0, "name": 42}`, want{"state": "map[colour:white level:3 name:42 seed:7]", "board": absent}},
		"the last member counts":     {`{"moves": "d4", " Moves ": "e4"}`, e4},
		"the body beats the query":   {`{"seed": 2}`, want{"state.seed": "2"}},
		"null does not":              {`{"seed": null}`, want{"state.seed": "1"}},
		"state left in its object":   {`{"state": {"moves": "e4"}}`, want{"warnings.0": "~members of state"}},
		"an object for a value":      {`{"fen": {}}`, refused(400, "invalid_request", "fen")},
		"an array for one move":      {`{"move": ["e4"]}`, refused(400, "invalid_request", "move")},
		"a number among moves":       {`{"moves": ["e4", 5]}`, refused(400, "invalid_request", "moves")},
		"an array for the whole":     {`["e4"]`, unreadable("~must be an object")},
		"JSON cut off":               {"{\n \"move\": \"e4\"", unreadable("~line 2")},
		"a comma too many":           {`{"move": "e4",}`, unreadable("~column 15")},
		"more after the object":      {`{"move": "e4"} {}`, unreadable("~not valid JSON")},
		"quotes eaten by a shell":    {`'{move:e4}'`, unreadable("~shell")},
		"a form":                     {"moves=e4\n", e4},
		"a form that holds a PGN":    {"pgn=[Event \"a;b\"]\n\n1. e4 *", e4},
		"a PGN":                      {"[Site \"a=b&c\"]\n1. e4 *", e4},
		"a PGN of bare moves":        {"e4", e4},
		"a PGN that opens a comment": {"{Start} 1. e4 {end}", e4},
		"a PGN in UTF-16":            {inUTF16("1. e4 *"), e4},
		"a PGN in Latin-1":           {"[White \"Jos\xe9\"] 1. e4 *", want{"tags.White": "José"}},
		"a PGN keeps its plus":       {`[TimeControl "60+1%41"] 1. e4`, want{"tags.TimeControl": "60+1%41"}},
		"a PGN escaped whole":        {escape(`[White "A"] 1. e4`), e4},
		"a promotion is no form":     {"e8=Q", refused(400, "invalid_pgn", "pgn")},
	} {
		for _, contentType := range []string{"", "application/json", "application/x-www-form-urlencoded", "text/plain; charset=utf-8"} {
			t.Run(name, func(t *testing.T) {
				newClient(t).do(request("POST", "/game?seed=1", c.body, "Content-Type", contentType)).expect(c.want)
			})
		}
	}
}

func TestAListOfWordsMayBeNumbersInJSON(t *testing.T) {
	c := newClient(t)
	c.post("/explorer", `{"ratings": [1600, 1800]}`).expect(want{"HTTP": "200", "BODY": c.get("/explorer?ratings=1600,1800").body})
}

func TestOtherBodies(t *testing.T) {
	c := newClient(t)
	const parts = "--b\r\nContent-Disposition: form-data; name=\"pgn\"; filename=\"a.pgn\"\r\n\r\n1. e4 *\r\n--b--\r\n"
	multipart := []string{"Content-Type", "multipart/form-data; boundary=b"}
	unreadable := refused(400, "invalid_request", absent)

	c.do(request("POST", "/game", parts, multipart...)).expect(want{"fen": afterE4})
	c.do(request("POST", "/game", parts[:len(parts)-10], multipart...)).expect(unreadable)
	c.do(request("POST", "/game", "moves=e4", multipart...)).expect(unreadable)
	c.post("/game", "hello there").expect(unreadable)
	c.do(request("POST", "/game", "hello there", "Content-Type", "application/x-chess-pgn")).expect(want{"code": "invalid_pgn"})
	c.do(request("POST", "/game", "moves=e4", "Content-Encoding", "gzip")).expect(unreadable)
	c.do(request("GET", "/game", "moves=e4")).expect(want{"fen": startFEN, "warnings.0": "~POST"})

	broken := request("POST", "/game", "")
	broken.Body = io.NopCloser(iotest.ErrReader(errors.New("connection reset")))
	c.do(broken).expect(unreadable)
}

func TestSizeLimits(t *testing.T) {
	c := newClient(t)
	tooLarge := refused(413, "too_large", absent)
	full := "moves=e4" + strings.Repeat(" ", maxBodyBytes-len("moves=e4"))
	c.post("/game", full).expect(want{"fen": afterE4})
	c.post("/game", full+" ").expect(tooLarge)

	unmeasured := request("POST", "/game", full+" ")
	unmeasured.ContentLength = -1
	c.do(unmeasured).expect(tooLarge)

	c.get("/game?moves=" + strings.Repeat(",", MaxHeaderBytes-100)).expect(want{"HTTP": "200"})
	c.get("/game?moves=" + strings.Repeat(",", MaxHeaderBytes)).expect(tooLarge)
	c.get("/game", "Cookie", strings.Repeat("a", MaxHeaderBytes)).expect(tooLarge)
}

func TestABodyThatAHandlerInFrontReplacedIsReadToItsEnd(t *testing.T) {
	c := newClient(t)
	r := request("POST", "/game", "moves="+strings.Repeat(" ", 10_000)+"e4")
	r.ContentLength = 3
	c.do(r).expect(want{"fen": afterE4})
}

func TestABodyTooLargeIsRefusedOverARealConnection(t *testing.T) {
	server := httptest.NewServer(newClient(t).handler)
	defer server.Close()
	response, err := server.Client().Post(server.URL+"/game", "text/plain", bytes.NewReader(make([]byte, 2*maxBodyBytes)))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("got %s", response.Status)
	}
}

func FuzzRequest(f *testing.F) {
	c, all := newClient(f), slices.Sorted(maps.Keys(requests))
	route := func(path string) uint8 { return uint8(slices.Index(all, path)) }
	for path, query := range map[string]string{
		"/new":       "move=e4&name=Sam&clock=60+1&clock_at=5&white_ms=9&format=text",
		"/game":      "variant=960&number=3&colour=b&format=pgn",
		"/explain":   "fen=4k3/1P6/8/8/8/8/8/R3K2R_w_KQ&moves=O-O,Kd7,b8N&ply=1&resign=w",
		"/moves":     "bitboard=" + startPieces + "&turn=b&depth=2&square=e7",
		"/analyse":   "variant=3check&moves=e4,--&lines=3&draw=1",
		"/games":     "pgn=" + escape(annotated) + "&game=1",
		"/review":    "moves=e4&format=pgn",
		"/board.svg": "arrows=e2e4&highlight=a1&light=fff&orientation=b",
	} {
		f.Add(route(path), query, "", "")
		f.Add(route("/game"), "", query, "text/*;q=0.5")
	}
	f.Add(route("/game"), "level=0", annotated, "application/x-chess-pgn")
	f.Add(route("/game"), "", `{"moves": ["e4"], "level": 2, "render": false, "ply": null}`, "application/json")

	c.server.service.SearchTimeout = 0 // the search has a fuzz target of its own
	f.Fuzz(func(t *testing.T, route uint8, query, body, mediaType string) {
		c.t = t
		method := http.MethodGet
		if body != "" {
			method = http.MethodPost
		}
		a := c.do(request(method, all[int(route)%len(all)]+"?"+query, body, "Content-Type", mediaType, "Accept", mediaType))
		if a.status >= http.StatusInternalServerError {
			t.Fatalf("%s: %s", a.asked, a.body)
		}
		if a.at("links.game") != absent {
			c.follow(a, "game").expect(want{"fen": a.at("fen"), "status": a.at("status"), "state": a.at("state"), "reply": absent})
		}
	})
}
