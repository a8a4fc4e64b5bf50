package api

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dchess/dchess/internal/params"
)

const (
	testSecret        = "a sample secret, for tests only"
	annsSeat, bosSeat = "anns-own-seat", "bos-own-seat"
)

func withSecret(cfg *Config) { cfg.Secrets = []string{testSecret} }

func takes(request any, name string) bool { return params.Find(request, name) != nil }

// sealedGame has seated Ann as White and Bo as Black.
func (c *client) sealedGame(terms string) answer {
	c.t.Helper()
	a := c.get("/new?sealed=true&level=0&white=Ann&black=Bo&seat=" + annsSeat + terms).expect(want{"sealed.seat": "white"})
	return c.follow(a, "game", "seat="+bosSeat).expect(want{"sealed.seat": "black", "sealed.id": a.at("sealed.id")})
}

func TestStartingASealedGame(t *testing.T) {
	newClient(t).get("/new?sealed=true").expect(refused(400, "invalid_request", "sealed").and(want{"detail": "~--secret"}))
	c := newClient(t, withSecret)
	a := c.get("/new?sealed=true&elo=1500&name=Sam&colour=black&seed=7").expect(want{
		"Cache-Control:": "no-store", "ply": "1", "warnings.0": "~Ignored seed", "links.undo": absent,
		"sealed.seat": absent, "sealed.start": absent, "sealed.state.elo": "1500", "sealed.state.seed": absent,
	})
	if len(a.state()) != 1 || a.at("state.token") != a.token("game") || a.at("sealed.id") == c.get("/new?sealed=true").at("sealed.id") {
		t.Errorf("got %s", a.body)
	}
	c.follow(a, "pgn").expect(want{"Cache-Control:": "no-store", "BODY": "~[White \"DChess 1500\"]\n[Black \"Sam\"]"})

	const fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
	a = c.follow(c.get("/new?sealed=true&fen="+escape(fen)), "game", "move=e4").expect(want{"sealed.start": fen})
	c.follow(a, "pgn").expect(want{"BODY": `~[FEN "` + fen})
	c.get("/new?sealed=true&turn=black").expect(want{"sealed.start": "~ b KQkq"})

	c.get("/game?sealed=true").expect(refused(400, "invalid_request", "sealed"))
	for _, cheat := range []string{
		"moves=f3,e5,g4", "pgn=e4", "opening=Najdorf", "ply=0", "draw=true", "offered=black", "resign=black", "black=DChess+2600",
		"black_ms=1", "clock_at=1", "token=" + c.get("/game?moves="+longGame(100)).token("play"),
	} {
		name, _, _ := strings.Cut(cheat, "=")
		c.get("/new?sealed=true&clock=5m&" + cheat).expect(refused(403, "sealed", name))
	}
}

func TestNobodyActsForTheAIOfASealedGame(t *testing.T) {
	c := newClient(t, withSecret)
	// The server draws the seed, so only a queen ahead is the AI sure to want no draw.
	a := c.get("/new?sealed=true&level=2&move=e4&fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR+w+KQkq+-+0+1").expect(want{"ply": "2"})
	c.follow(a, "game", "resign=black").expect(refused(403, "sealed", "resign"))
	c.follow(a, "review", "resign=black", "format=pgn").expect(refused(403, "sealed", "resign"))
	c.follow(a, "game", "offer=draw").expect(want{"offer": "declined"})
	c.follow(a, "game", "resign=white").expect(want{"result": "0-1"})

	// A seat is a choice here, but once there is one it is needed, and the AI's side is not free.
	a = c.follow(a, "game", "seat="+annsSeat).expect(want{"sealed.seat": "white"})
	a = c.follow(a, "game", "seat="+bosSeat).expect(want{"sealed.seat": absent})
	c.follow(a, "game", "move=d3").expect(refused(403, "wrong_seat", "seat"))
	c.follow(a, "game", "move=d3", "seat="+annsSeat).expect(want{"ply": "4"})
}

func TestASealedAIIsNeverHurried(t *testing.T) {
	c := newClient(t, withSecret, func(cfg *Config) { cfg.MaxNodes = 3000 })
	a := c.get("/new?sealed=true&level=10")
	c.follow(a, "game", "move=e4", "offer=draw").expect(want{"reply.uci": c.follow(a, "game", "move=e4").at("reply.uci")})

	// A client can close its half of the connection, and still read the answer.
	gone, leave := context.WithCancel(t.Context())
	leave()
	if left := c.do(request(http.MethodGet, a.at("links.game")+"&move=e4", "").WithContext(gone)); left.status == http.StatusOK {
		t.Errorf("got %s", left.body)
	}
	c = newClient(t, withSecret)
	c.server.service.SearchTimeout = time.Nanosecond
	c.follow(a, "game", "move=e4").expect(want{"HTTP": "503", "detail": "~only its best"})
}

func TestSeats(t *testing.T) {
	c, ann, bo := newClient(t, withSecret), "seat="+annsSeat, "seat="+bosSeat
	wrongSeat := refused(403, "wrong_seat", "seat")

	a := c.get("/new?sealed=true&level=0&colour=black&name=Bo")
	c.follow(a, "game", "move=e4").expect(wrongSeat).expect(want{"detail": "~needs a seat"})
	c.follow(a, "game", "move=e4", bo).expect(wrongSeat).expect(want{"detail": "~Wait for their move"})
	a = c.follow(a, "game", bo).expect(want{"sealed.seat": "black", "message": "White to move."})
	a = c.follow(a, "game", ann, "move=e4", "offer=draw").expect(want{"sealed.seat": "white", "sealed.state.offered": "white"})
	c.follow(a, "game", bo).expect(want{"message": "White offers a draw. Your move, Bo.", "links.png": "~orientation=black"})
	c.follow(a, "game", "seat=third").expect(want{"HTTP": "200", "sealed.seat": absent})
	c.follow(a, "game", "seat=third", "offer=draw").expect(wrongSeat)
	c.follow(a, "game", ann, "resign=black").expect(wrongSeat)
	c.follow(a, "game", ann, "offer=draw").expect(want{"offer": "pending"})
	c.follow(a, "game", bo, "offer=draw").expect(want{"status": "agreed_draw"})

	// Nothing changes a result, and nobody takes the winner's side afterwards.
	a = c.get("/new?sealed=true&level=0&resign=white&" + ann)
	a = c.follow(a, "game", bo, "resign=black").expect(want{"result": "0-1", "sealed.seat": absent})
	c.follow(a, "game", ann, "move=e4").expect(refused(422, "game_over", "move")).expect(want{"detail": "The game is over. White resigns, so Black wins. Start afresh at /new."})
}

func TestTheServerRunsASealedClock(t *testing.T) {
	c := newClient(t, withSecret)
	a := c.follow(c.sealedGame("&clock=1md5"), "game", "move=e4", "seat="+annsSeat)
	for range 16 { // looking gives back neither time nor delay
		c.wait(4 * time.Second)
		a = c.follow(a, "game", "seat="+bosSeat).expect(want{"game_over": "false"})
	}
	c.wait(time.Second)
	a = c.follow(a, "game", "move=e5", "seat="+bosSeat).expect(want{"status": "timeout", "result": "1-0"})
	c.follow(a, "game").expect(want{"status": "timeout", "ply": "1"})
}

// valuesFor has, for each parameter, values that would change an open game.
var valuesFor = map[string][]string{
	"move": {"e4", "e5", "d4", "d5", "Nf3", "Nf6"}, "moves": {"e4", "e5", "f3,e5,g4,Qh4"}, "pgn": {"1. d4"}, "fen": {"4k3/8/8/8/8/8/8/R3K3 w"},
	"offer": {"draw"}, "resign": {"white", "black"}, "offered": {"white", "black"}, "colour": {"white", "black"}, "turn": {"black"},
	"language": {"de"}, "variant": {"koth"}, "clock": {"1s"}, "date": {"2027-03-01"}, "elo": {"600"}, "level": {"0", "1"},
}

// Every parameter of every route is tried, so one that is added later is too.
func TestNothingButTheRightSeatChangesASealedGame(t *testing.T) {
	c, random := newClient(t, withSecret, func(cfg *Config) { cfg.MaxNodes = 200 }), rand.New(rand.NewPCG(21, 21))
	pick := func(values ...string) string { return values[random.IntN(len(values))] }
	var paths, names []string
	for path, req := range requests {
		if takes(req, "token") {
			paths = append(paths, path)
			for _, p := range params.Of(req) {
				names = append(names, p.Name)
			}
		}
	}
	slices.Sort(paths)
	names = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(names))), func(name string) bool { return name == "token" })

	bosTurn := c.follow(c.sealedGame("&clock=3days&auto_draw=false"), "game", "seat="+annsSeat, "move=e4", "offer=draw")
	for _, game := range []struct {
		start     answer
		attackers []string // the seats that they hold
		spare     string   // what one of those may rightly do
	}{
		{c.sealedGame(""), []string{"", "stranger"}, ""},
		{bosTurn, []string{"", "stranger", annsSeat}, "resign=white"},
		{c.get("/new?sealed=true&level=2&move=e4&seat=" + bosSeat), []string{"", "stranger"}, ""},
		{c.follow(bosTurn, "game", "seat="+bosSeat, "resign=black"), []string{"", annsSeat, bosSeat}, ""},
	} {
		tokens, answered := []string{game.start.at("state.token")}, 0
		for range 250 {
			sent := url.Values{"token": {pick(tokens...)}, "seat": {pick(game.attackers...)}}
			for range random.IntN(3) {
				name := pick(pick(names...), pick("move", "offer", "resign"))
				sent.Set(name, pick(append(valuesFor[name], pick("1", "true", "Eve"))...))
			}
			path := pick("/game", "/new", pick(paths...))
			if takes(requests[path], "size") && !sent.Has("size") {
				sent.Set("size", "64") // the quickest to draw
			}
			query := sent.Encode()
			a := c.get(path + "?" + query)
			if a.at("state.token") == absent || game.spare != "" && strings.Contains(query, game.spare) && strings.Contains(query, annsSeat) {
				continue
			}
			tokens, answered = append(tokens, a.at("state.token")), answered+1
			owners := c.follow(a, "game", "seat="+bosSeat).expect(want{"sealed.seat": c.follow(game.start, "game", "seat="+bosSeat).at("sealed.seat")})
			for _, field := range []string{"sealed.id", "sealed.state", "status", "result"} {
				if owners.at(field) != game.start.at(field) {
					t.Fatalf("%s made %s %s, from %s", query, field, owners.at(field), game.start.at(field))
				}
			}
		}
		if answered < 40 {
			t.Errorf("only %d requests gave a token", answered)
		}
	}
}

func TestASealedGameRefusesWhatWouldRewriteIt(t *testing.T) {
	c := newClient(t, withSecret)
	a := c.sealedGame("")
	for sent := range strings.FieldsSeq(`moves=e4 fen=startpos pgn=e4 ply=0 elo=600 level=0 seed=0 draw=true offered=black colour=black
		clock=1h white_ms=0 clock_at=1 auto_draw=true white=Eve name=Eve event=Final variant=koth`) {
		name, _, _ := strings.Cut(sent, "=")
		c.follow(a, "game", "seat="+annsSeat, sent).expect(refused(403, "sealed", name))
		c.follow(a, "png", sent).expect(refused(403, "sealed", name))
	}
	c.follow(a, "game", "seat="+annsSeat, "move=Sf3", "language=de", "render=false", "fields=ply,sealed").expect(want{"ply": "1", "sealed.state.language": absent})
	c.get("/moves?depth=2&square=e2&token=" + a.at("state.token")).expect(want{"moves.#": "2"})
	state, _ := a.json["sealed"].(map[string]any)
	open, _ := state["state"].(map[string]any)
	c.postJSON("/game", open, map[string]any{"moves": "e4"}).expect(want{"state.white": "Ann", "sealed": absent})
}

func TestNoAnswerAboutASealedGameIsCached(t *testing.T) {
	c := newClient(t, withSecret)
	token := c.sealedGame("").at("state.token")
	for route := range strings.FieldsSeq(`/new? /game? /moves? /analyse?depth=1& /explain?effort=quick& /review? /explorer? /tablebase?
		/board.svg? /board.png? /game.gif?`) {
		c.get(route + "token=" + token).expect(want{"HTTP": "200", "Cache-Control:": "no-store"})
	}
}

func TestASealedPuzzle(t *testing.T) {
	c, ann := newClient(t, withSecret), "seat="+annsSeat
	c.get("/puzzle?sealed=true&seed=1").expect(want{"wrong_tries": "0", "sealed.start": absent, "state.fen": absent, "Cache-Control:": "no-store"})
	for _, elo := range []string{"600", "2600"} { // a puzzle's rating may be one that no opponent has
		c.follow(c.get("/puzzle?sealed=true&seed=1&elo="+elo), "image").expect(want{"HTTP": "200"})
	}
	a := c.get(knightPuzzle + "&sealed=true&" + ann).expect(want{"sealed.seat": "white", "sealed.start": "~r3k3/"})
	first := a
	if strings.Contains(a.body, "c7a8") || len(a.state()) != 1 {
		t.Errorf("got %s", a.body)
	}
	c.follow(a, "puzzle", "move=Nc7").expect(refused(403, "wrong_seat", "seat"))
	c.follow(a, "puzzle", "solution=Kd2", ann).expect(refused(403, "sealed", "solution"))
	for _, path := range []string{"/game", "/new", "/analyse", "/explain", "/review"} {
		c.get(path + "?token=" + a.token("puzzle")).expect(refused(403, "sealed", "token"))
	}
	a = c.follow(a, "puzzle", "move=Kd2", ann).expect(want{"outcome": "wrong", "wrong_tries": "1"})
	a = c.follow(a, "puzzle", "move=Nc7", ann).expect(want{"outcome": "unsolved", "wrong_tries": "1"})
	c.follow(a, "image").expect(want{"BODY": c.get("/board.svg?fen=r3k3/p7/7p/3N4/8/8/P6P/4K3_w&moves=Nc7,Kd7").body})
	a = c.follow(a, "puzzle", "move=Nxa8", ann)
	for range 2 {
		a = c.follow(a, "puzzle").expect(want{"outcome": "solved", "wrong_tries": "1", "rating": first.at("rating"), "sealed.id": first.at("sealed.id"), "sealed.start": first.at("fen")})
	}
	c.follow(a, "puzzle", "move=Kd2", ann).expect(refused(422, "game_over", "move"))
}

func TestOnlyAPictureOfASealedGameNeedsNoKey(t *testing.T) {
	a, open := newClient(t, withSecret).sealedGame(""), newClient(t).get(knightPuzzle).token("puzzle")
	c := newClient(t, withSecret, func(cfg *Config) { cfg.RequireKey, cfg.Keys = true, []Key{{Name: "bot", Secret: "0123456789abcdef"}} })
	for link, status := range map[string]string{"image": "200", "png": "200", "gif": "200", "game": "401", "review": "401"} {
		c.follow(a, link).expect(want{"HTTP": status})
	}
	c.follow(a, "png", "token="+open).expect(want{"HTTP": "401"})
	c.post(a.at("links.png"), "token="+open).expect(want{"HTTP": "401"})
	c.get("/board.png?token=" + a.token("png")[:40]).expect(want{"HTTP": "401"})
}

func TestASeatOrSecretIsInNoAnswerOrLog(t *testing.T) {
	var seen bytes.Buffer
	c := newClient(t, withSecret, func(cfg *Config) {
		cfg.Logger = slog.New(slog.NewJSONHandler(&seen, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	game := c.sealedGame("").at("state.token")
	for _, path := range []string{"/new?sealed=true", "/game?", "/levels?", "/nowhere?", "/puzzle?sealed=true", "/board.svg?token=" + game, "/game?token=" + game} {
		for _, more := range []string{"", "&move=e4", "&move=e5", "&ply=1", "&format=text", "&format=pgn", strings.Repeat("x", 999)} {
			a := c.get(path + "&seat=" + annsSeat + more)
			fmt.Fprintln(&seen, a.header, a.body)
		}
	}
	if strings.Contains(seen.String(), annsSeat) || strings.Contains(seen.String(), testSecret) || !strings.Contains(seen.String(), `"msg":"request"`) {
		t.Errorf("got %s", &seen)
	}
	if _, err := New(Config{Secrets: []string{"hunter2"}}); err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("a weak secret got %v", err)
	}
}
