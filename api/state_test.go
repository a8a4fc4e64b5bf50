package api

import (
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

// expectComesBack checks that links.game and state each bring back the game in a.
func (c *client) expectComesBack(a answer) {
	c.t.Helper()
	same := want{}
	for _, path := range []string{
		"fen", "bitboard", "board", "turn", "status", "result", "legal_moves", "history", "ply",
		"captures", "opening", "checks", "clock", "state", "links",
	} {
		same[path] = a.at(path)
	}
	same["reply"] = absent
	c.follow(a, "game").expect(same)
	c.postJSON("/game", a.state()).expect(same)
	c.follow(a, "image").expect(want{"HTTP": "200"})
}

func TestStateAndLinkBringTheGameBack(t *testing.T) {
	for name, target := range map[string]string{
		"a new game":            "/new",
		"as Black":              "/new?colour=black&level=3",
		"Chess960":              "/new?variant=chess960&colour=black",
		"three-check":           "/game?variant=3check&moves=e4,e5,Bc4,Nc6&move=Bxf7",
		"three-check from FEN":  "/game?variant=3check&fen=" + escape("4k3/8/8/8/4N3/8/8/4R1K1 w - - 2+3 0 30"),
		"an awkward name":       "/game?move=e4&name=" + escape(`李 & "Sam" #1 + 100%; a=b\_`),
		"Black to move first":   "/game?turn=black&move=e5",
		"undone":                "/game?moves=e4,e5,Nf3,Nc6&ply=1&colour=white",
		"resigned":              "/game?moves=e4,e5&resign=white",
		"resigned while undone": "/game?moves=e4,e5,Nf3,Nc6&ply=2&resign=white",
		"drawn":                 "/game?moves=e4&draw=true&colour=white",
		"with a clock":          "/game?clock=180.5+2&move=e4",
		"after a null move":     "/game?moves=e4,--&level=0",
		"from PGN":              "/game?pgn=" + escape(`[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 3 9"] 9... Kd7 (9... Ke7) 10. e4 1-0`),
	} {
		t.Run(name, func(t *testing.T) {
			c := newClient(t)
			c.expectComesBack(c.get(target).expect(want{"HTTP": "200"}))
		})
	}
}

func TestEveryVariantComesBackFromItsLinks(t *testing.T) {
	for _, variant := range chess.Variants() {
		c := newClient(t)
		a := c.get("/new?seed=3&level=2&colour=black&variant=" + variant.String()).expect(want{"ply": "1"})
		c.expectComesBack(a)
		same := want{"fen": a.at("fen"), "state.variant": a.at("state.variant")}
		c.post("/game", c.follow(a, "pgn").body).expect(same)
		c.postJSON("/game", map[string]any{"bitboard": a.at("bitboard"), "variant": variant.String()}).expect(same)
	}
}

// People keep these, so every release must open them. Add samples; never change one.
func TestSavedGamesStillOpen(t *testing.T) {
	for _, saved := range []struct {
		link, state string
		want        want
	}{
		{
			"/game?moves=e2e4,e7e5&name=Sam%20%C3%89%2B&colour=white&level=3&seed=7",
			`{"moves":"e2e4,e7e5","name":"Sam É+","colour":"white","level":3,"seed":7}`,
			want{"fen": "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "message": "~Sam É+", "state.seed": "7"},
		},
		{
			"/game?variant=chess960&fen=4k3/8/8/8/8/8/8/1K5R%20w%20K%20-%200%2030&moves=b1h1&level=0&seed=0",
			`{"variant":"chess960","fen":"4k3/8/8/8/8/8/8/1K5R w K - 0 30","moves":"b1h1","level":0,"seed":0}`,
			want{"fen": "4k3/8/8/8/8/8/8/5RK1 b - - 1 30", "history.0.san": "O-O"},
		},
		{
			"/game?variant=three-check&fen=4k3/8/8/8/4N3/8/8/4R1K1%20w%20-%20-%202%2B3%200%2030&moves=e4f6&colour=black&level=1&seed=0",
			`{"variant":"three-check","fen":"4k3/8/8/8/4N3/8/8/4R1K1 w - - 2+3 0 30","moves":"e4f6","colour":"black","level":1,"seed":0}`,
			want{"status": "check", "checks.white": "2"},
		},
		{
			"/game?moves=e2e4,0000,d2d4,d7d5&colour=white&level=1&seed=4294967295&ply=2",
			`{"moves":"e2e4,0000,d2d4,d7d5","colour":"white","level":1,"seed":4294967295,"ply":2}`,
			want{"ply": "2", "history.1.san": "--", "links.redo": "~d7d5"},
		},
		{
			"/game?moves=e2e4,e7e5&level=0&seed=0&clock=180%2B2&white_ms=170000&black_ms=160000&clock_at=1799999990000",
			`{"moves":"e2e4,e7e5","level":0,"seed":0,"clock":"180+2","white_ms":170000,"black_ms":160000,"clock_at":1799999990000}`,
			want{"clock.white_ms": "160000", "clock.black_ms": "160000", "clock.increment_ms": "2000"},
		},
		{
			"/game?moves=e2e4&level=0&seed=0&clock=60%2B0&white_ms=60000&black_ms=0",
			`{"moves":"e2e4","level":0,"seed":0,"clock":"60+0","white_ms":60000,"black_ms":0}`,
			want{"status": "timeout", "result": "1-0"},
		},
		{
			"/game?moves=e2e4&colour=white&level=1&seed=0&resign=white",
			`{"moves":"e2e4","colour":"white","level":1,"seed":0,"resign":"white"}`,
			want{"status": "resigned", "result": "0-1"},
		},
		{"/game?level=0&seed=0&draw=true", `{"level":0,"seed":0,"draw":true}`, want{"status": "agreed_draw"}},
		{
			"/game?bitboard=" + startPieces + "-8100000000000081-0-0",
			`{"bitboard":"` + startPieces + `-8100000000000081-0-0"}`,
			want{"fen": startFEN},
		},
	} {
		c := newClient(t)
		c.get(saved.link).expect(saved.want)
		c.post("/game", saved.state).expect(saved.want)
	}
}

func TestLinks(t *testing.T) {
	const link = "/game?moves=e2e4,e7e5&name=Sam&colour=white&level=1&seed=7"
	checkRules(t, []rule{
		{"they are the state as a query", "/game?moves=e4+e5&name=Sam&seed=7", want{
			"state":      "map[colour:white level:1 moves:e2e4,e7e5 name:Sam seed:7]",
			"links.game": link, "links.undo": link + "&ply=0", "links.redo": absent, "links.pgn": link + "&format=pgn",
			"links.play": "/play" + link[len("/game"):], "BODY": "~" + link,
		}},
		{"plus and hash are escaped", "/game?clock=60+1&name=%23a%2Bb", want{"links.game": "~name=%23a%2Bb", "links.pgn": "~clock=60%2B1"}},
		{"the picture holds the last move and faces the player", "/game?moves=e4,e5&colour=black&level=0", want{
			"links.image": "/board.svg?fen=rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR%20b%20KQkq%20-%200%201&moves=e7e5&orientation=black",
		}},
		{"two players have no colour", "/game?level=0", want{"state": "map[level:0 seed:0]"}},
		{"a bitboard is kept as FEN", "/game?turn=b&bitboard=" + startPieces, want{"state.fen": "~ b KQkq", "state.bitboard": absent}},
	})
}

func TestOnlyThePublicURLMakesLinksAbsolute(t *testing.T) {
	r := request("GET", "/game", "", "X-Forwarded-Host", "other.example")
	r.Host = "other.example"
	newClient(t).do(r).expect(want{"links.game": "/game?colour=white&level=1&seed=0"})

	c := newClient(t, func(cfg *Config) { cfg.PublicURL = "https://example.com/chess/" })
	c.do(r).expect(want{"links.game": "https://example.com/chess/game?colour=white&level=1&seed=0"})
	c.get("/game?format=text").expect(want{"BODY": "~\nhttps://example.com/chess/game?"})
	c.get("/").expect(want{"BODY": "~https://example.com/chess/new"})
	c.get("/nowhere").expect(want{"type": "https://example.com/chess/docs#not_found"})
}

func TestUndoAndRedo(t *testing.T) {
	const game = "/game?moves=e4,e5,Nf3,Nc6,Bb5"
	checkRules(t, []rule{
		{"ply shows the past and keeps the rest", game + "&ply=2", want{
			"ply": "2", "history.#": "2", "state.ply": "2", "state.moves": "e2e4,e7e5,g1f3,b8c6,f1b5", "state.colour": "white",
			"links.undo": "~&ply=0", "links.redo": "~&ply=4",
		}},
		{"colour follows ply", game + "&ply=1", want{"state.colour": "black", "links.undo": absent, "links.redo": "~&ply=3"}},
		{"the AI waits", game + "&ply=1&colour=white", want{"reply": absent, "message": "~waits", "links.undo": "~&ply=0", "links.redo": "~&ply=2"}},
		{"the AI moves when nothing is undone", game + "&ply=5&colour=white", want{"ply": "6", "state.ply": absent}},
		{"a move replaces the rest", game + "&ply=2&move=Nf3&level=0", want{"state.moves": "e2e4,e7e5,g1f3", "state.ply": absent, "links.redo": absent}},
		{"the AI answers the new move", game + "&ply=0&move=d4", want{"ply": "2", "history.0.san": "d4", "links.redo": absent}},
		{"a move in the AI's place is refused", game + "&ply=1&colour=white&move=c5", want{"reason": "wrong_turn"}},
		{"two players go back one half-move", game + "&level=0", want{"links.undo": "~&ply=4"}},
		{"there is nothing before the start", game + "&ply=0", want{"links.undo": absent, "fen": startFEN}},
		{"nor after the end", game + "&ply=6", refused(400, "invalid_request", "ply").and(want{"detail": "~0 to 5"})},
		{"captures stop at ply", "/game?moves=e4,d5,exd5,Qxd5&ply=3", want{"captures": "map[black:[] white:[pawn]]"}},
		{"a mate by the player goes back one", "/game?colour=black&moves=" + foolsMate, want{"links.undo": "~&ply=3"}},
		{"a mate by the AI goes back two", "/game?colour=white&moves=" + foolsMate, want{"links.undo": "~&ply=2"}},
	})
}

func TestUndoThenRedoIsTheSameGame(t *testing.T) {
	c := newClient(t)
	for _, target := range []string{"/game?moves=e4,e5&move=Nf3", "/game?colour=black&moves=" + foolsMate, "/game?level=0&moves=e4"} {
		before := c.get(target)
		c.follow(c.follow(before, "undo"), "redo").expect(want{"state": before.at("state"), "status": before.at("status")})
	}
	c.follow(c.get("/game?moves=e4,e5&resign=white"), "undo").expect(want{"status": "ongoing", "ply": "0"})
}
