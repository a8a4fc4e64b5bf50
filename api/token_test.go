package api

import (
	"net/url"
	"reflect"
	"strings"
	"testing"
)

const knightPuzzle = "/puzzle?fen=r3k3/p7/7p/3N4/8/8/P6P/4K3_w&solution=Nc7,Kd7,Nxa8"

// token returns the one in a link.
func (a answer) token(link string) string {
	a.t.Helper()
	u, err := url.Parse(a.at("links." + link))
	if err != nil || !u.Query().Has("token") {
		a.t.Fatalf("%s: links.%s has no token: %.300s", a.asked, link, a.body)
	}
	return u.Query().Get("token")
}

func TestLinksForSharingStayShort(t *testing.T) {
	c := newClient(t, func(cfg *Config) { cfg.PublicURL = "https://chess.example" })
	for plies := 60; plies <= 200; plies += 1 + plies/76*40 {
		a := c.get("/game?level=0&white=Ann&black=Bo&moves=" + longGame(plies))
		_, query, _ := strings.Cut(a.at("links.game"), "?")
		for name, path := range map[string]string{"gif": "/game.gif?", "review": "/review?", "play": "/play?"} {
			link, plain := a.at("links."+name), "https://chess.example"+path+query
			if len(link) > 400 || (link == plain) != (len(plain) <= 400) || !strings.HasPrefix(query, "moves=") {
				t.Fatalf("after %d half-moves links.%s is %s", plies, name, link)
			}
		}
	}
}

func TestATokenBringsBackTheWholeState(t *testing.T) {
	c, moves := newClient(t), "&moves="+longGame(100)
	for _, settings := range []string{
		"level=0&white=Zoë&black=Bo&offered=white&auto_draw=false&event=Cup&date=2027-03-01&language=de&clock=5md5&white_ms=7&clock_at=1800000000000",
		"elo=1500&name=Sam&colour=black&seed=4294967295&ply=98",
		"level=3&resign=white",
		"level=0&draw=true&variant=koth&ply=2",
	} {
		a := c.get("/game?" + settings + moves)
		again := c.get("/game?token=" + a.token("play")).expect(want{"fen": a.at("fen"), "status": a.at("status"), "warnings": a.at("warnings")})
		if !reflect.DeepEqual(again.state(), a.state()) {
			t.Errorf("%s: got %v, want %v", settings, again.state(), a.state())
		}
	}
}

func TestEveryRouteThatTakesAGameTakesAToken(t *testing.T) {
	c := newClient(t, func(cfg *Config) { cfg.MaxNodes = 2000 })
	game := c.get("/game?level=0&ply=3&moves=" + longGame(100))
	_, query, _ := strings.Cut(game.at("links.game"), "?")
	for path, req := range requests {
		if !takes(req, "ply") {
			continue
		}
		if got, want := c.get(path+"?token="+game.token("play")), c.get(path+"?"+query); got.status != 200 || got.body != want.body && path != "/new" {
			t.Errorf("%s: got %d %.200s, want %.200s", path, got.status, got.body, want.body)
		}
	}
}

func TestParametersBesideAToken(t *testing.T) {
	c := newClient(t)
	text := c.get("/game?elo=900&ply=2&moves=e4,e5," + strings.Repeat(knightsOutAndBack, 20)).token("gif")
	game, puzzle := "/game?token="+text, c.get(knightPuzzle).token("puzzle")
	checkRules(t, []rule{
		{"a move", game + "&move=d4", want{"ply": "4", "state.elo": "900"}},
		{"another strength", game + "&level=0&move=d4", want{"state.moves": "e2e4,e7e5,d2d4", "state.elo": absent}},
		{"moves go on from its end", game + "&moves=d4,d5", want{"state.moves": "~f3g1,f6g8,d2d4,d7d5"}},
		{"another ply", game + "&ply=0", want{"fen": startFEN}},
		{"a second start", game + "&fen=startpos", refused(400, "invalid_request", "fen")},
		{"another variant", game + "&variant=960", refused(400, "invalid_request", "variant")},
		{"a seat", game + "&seat=mine", want{"warnings": "~Ignored seat", "sealed": absent}},
		{"cut", game[:len(game)-1], refused(400, "invalid_token", "token").and(want{"detail": "~cut short"})},
		{"of a later release", "/game?token=t2" + text[2:], refused(400, "invalid_token", "token").and(want{"detail": "~later release"})},
		{"a game is no puzzle", "/puzzle?token=" + text, refused(400, "invalid_token", "token")},
		{"a puzzle is a position", "/game?token=" + puzzle, want{"fen": "r3k3/p7/7p/3N4/8/8/P6P/4K3 w - - 0 1", "state.moves": absent}},
	})
}

func TestAPuzzlesLinksHideItsSolution(t *testing.T) {
	c := newClient(t)
	a := c.get(knightPuzzle + "&language=de").expect(want{"state.solution": "d5c7,e8d7,c7a8", "links.play": "~#puzzle"})
	if links := a.at("links"); strings.Contains(links, "c7") || a.token("play") != a.token("puzzle") {
		t.Errorf("the links are %s", links)
	}
	c.follow(c.follow(a, "puzzle", "move=Sc7"), "puzzle", "move=Sxa8").expect(want{"outcome": "solved", "wrong_tries": absent, "sealed": absent})
}

func TestAnAgentsGameMayBeAToken(t *testing.T) {
	c := newClient(t, withSecret)
	text := c.get("/game?level=0&moves=" + longGame(100)).token("play")
	c.tool("play_move", arguments{"game": text, "move": "e4"}).expect(want{"game": "~e7e5,e2e4&"})
	c.tool("legal_moves", arguments{"game": text[:20]}).expect(want{"isError": "true", "text": "~cut short"})
	c.tool("puzzle", arguments{"game": c.tool("puzzle", arguments{"game": knightPuzzle, "move": "Nc7"}).at("game"), "move": "Nxa8"}).expect(want{"status": "solved"})

	sealed := c.tool("play_move", arguments{"game": c.sealedGame("").at("state.token"), "move": "e4", "seat": annsSeat}).expect(want{"game": "~token=s1"})
	c.tool("play_move", arguments{"game": sealed.at("game"), "move": "e5", "seat": annsSeat}).expect(want{"isError": "true", "text": "~Black's turn"})
}
