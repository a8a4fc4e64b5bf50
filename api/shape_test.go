package api

import (
	"bytes"
	"encoding/json"
	"image/gif"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/dchess/dchess/api/internal/admission"
)

func TestFieldsKeepOnlyWhatWasAskedFor(t *testing.T) {
	checkRules(t, []rule{
		{"in the answer's order", "/game?move=e4&level=0&fields=ply,FEN,ply", want{"BODY": `{"fen":"` + afterE4 + `","ply":1}` + "\n"}},
		{"one that this answer lacks is no fault", "/game?fields=reply,clock", want{"BODY": "{}\n"}},
		{"an unknown one gets a warning", "/game?fields=fen,links.game", want{"fen": startFEN, "links": absent, "warnings.0": `~no field "links.game". Its fields are fen, bitboard`}},
		{"warnings always stay", "/moves?square=e4&fields=moves", want{"fen": absent, "moves.#": "0", "warnings.#": "1"}},
		{"on an analysis", "/analyse?depth=1&fields=best,turn", want{"turn": "white", "lines": absent}},
		{"a refusal is whole", "/game?move=e5&fields=fen", refused(422, "illegal_move", "move")},
		{"text is whole", "/game?fields=fen&format=text", want{"BODY": "~Your move."}},
		{"and says so", "/game?fields=fen&format=text", want{"BODY": "~Warning: Ignored fields"}},
	})
}

func TestStyles(t *testing.T) {
	checkRules(t, []rule{
		{"letters", "/game?style=ASCII", want{"board": "~8 r n b q k b n r", "state.style": absent}},
		{"colours", "/game?style=ansi&moves=e4", want{"board": "~\x1b["}},
		{"as text", "/game?style=ascii&format=text", want{"BODY": "~1 R N B Q K B N R"}},
		{"from the other side", "/game?orientation=black", want{"board": "~h g f e d c b a", "state.colour": "white", "links.png": "~orientation=black"}},
		{"none such", "/game?style=gothic", refused(400, "invalid_request", "style").and(want{"detail": "~unicode, ascii or ansi"})},
	})
}

func TestTwoPeopleHaveNames(t *testing.T) {
	const game = "/game?level=0&white=Ann&black=Bo%1B"
	checkRules(t, []rule{
		{"in the message and the state", game + "&move=e4", want{"message": "Ann plays e4. Bo to move.", "state.black": "Bo", "links.game": "~white=Ann&black=Bo&"}},
		{"at the end", game + "&moves=" + foolsMate, want{"message": "Checkmate! Bo wins."}},
		{"in PGN", game + "&format=pgn", want{"BODY": "~[White \"Ann\"]\n[Black \"Bo\"]"}},
		{"over a PGN's own", "/game?white=Ann&format=pgn&pgn=" + escape(`[White "Al"][Black "Bea"] 1. e4`), want{"BODY": "~[White \"Ann\"]\n[Black \"Bea\"]"}},
		{"with no strength the AI never moves under one", "/game?white=Ann&black=Bo&move=e4", refused(400, "invalid_request", "level").and(want{"detail": "~level=0"})},
		{"nor under a side's name against the player's own", "/game?name=Ann&black=Bo&move=e4", refused(400, "invalid_request", "level")},
		{"nor starts a game in which it would", "/new?white=Ann&black=Bo", refused(400, "invalid_request", "level")},
		{"nor opens", "/game?white=Ann&black=Bo&colour=black", refused(400, "invalid_request", "level")},
		{"but their game can be looked at", "/game?white=Ann&black=Bo&moves=e4", want{"message": "Bo to move.", "state.level": "0", "warnings.0": "~level=0"}},
		{"and with one the AI may have a name", "/game?white=Ann&black=Bot&move=e4&level=1", want{"message": "~Bot plays", "warnings": absent}},
		{"against the AI", "/game?white=Ann", want{"message": "Your move, Ann."}},
		{"too long", "/game?black=" + strings.Repeat("é", 65), refused(400, "invalid_request", "black")},
	})
}

func TestARandomColourIsDrawnFromTheSeed(t *testing.T) {
	c, seen := newClient(t), map[string]int{}
	for seed := range strings.SplitSeq("0123456789", "") {
		a := c.get("/new?colour=random&seed=" + seed)
		c.get("/new?color=Random&seed=" + seed).expect(want{"BODY": a.body, "turn": a.at("state.colour")})
		seen[a.at("state.colour")]++
	}
	if seen["white"] == 0 || seen["black"] == 0 {
		t.Errorf("ten seeds gave %v", seen)
	}
	c.get("/game?turn=random").expect(refused(400, "invalid_request", "turn"))
}

func TestTheLinksForChatsOpen(t *testing.T) {
	c := newClient(t)
	a := c.get("/game?moves=e4,e5,Nf3,Nc6&ply=3&white=Ann&level=0&clock=60")
	c.follow(a, "png").expect(want{"Content-Type:": "image/png"})
	c.follow(a, "review", "effort=quick").expect(want{"moves.#": "4"})
	film, err := gif.DecodeAll(strings.NewReader(c.follow(a, "gif", "delay=500", "size=128").expect(want{"Cache-Control:": "~public"}).body))
	if err != nil || len(film.Image) != 4 || film.Delay[0] != 50 || film.Config.Height <= film.Config.Width {
		t.Errorf("the GIF should have four frames of half a second, and bars for names: %v, %+v", err, film)
	}
}

func TestAPictureNeedsNoKings(t *testing.T) {
	const pawns = "?fen=8/pp6/8/8/8/8/PP6/8"
	drawn := want{"HTTP": "200", "Dchess-Warning:": "~no game could be played"}
	checkRules(t, []rule{
		{"as SVG", "/board.svg" + pawns, drawn},
		{"as PNG", "/board.png" + pawns + "&size=64", drawn},
		{"as GIF", "/game.gif" + pawns + "&size=64", drawn},
		{"but moves need a position", "/board.svg" + pawns + "&move=a4", refused(400, "invalid_position", "fen")},
		{"and a board needs its ranks", "/board.svg?fen=8/8/8", refused(400, "invalid_position", "fen")},
	})
}

func TestABrowserGetsLinksToClick(t *testing.T) {
	newClient(t).get("/", "Accept", "text/html,application/xhtml+xml,*/*;q=0.8").
		expect(want{"Content-Type:": "~text/html", "BODY": "~<a ", "Content-Security-Policy:": "~default-src"})
}

// events splits a stream into the data of its progress events, and of its result.
func events(t *testing.T, a answer) (progress []string, result string) {
	t.Helper()
	a.expect(want{"HTTP": "200", "Content-Type:": typeEvents, "Cache-Control:": "no-store"})
	for event := range strings.SplitSeq(strings.TrimSuffix(a.body, "\n\n"), "\n\n") {
		name, data, _ := strings.Cut(event, "\ndata: ")
		switch {
		case result != "" || !json.Valid([]byte(data)):
			t.Fatalf("%q is not JSON, or follows the result", event)
		case name == "event: progress":
			progress = append(progress, data)
		case name == "event: result":
			result = data + "\n"
		}
	}
	return progress, result
}

func TestAStreamEndsWithTheOrdinaryAnswer(t *testing.T) {
	c := newClient(t)
	for target, inProgress := range map[string]string{
		"/analyse?depth=6&unknown=1":              `"lines":[{`,
		"/analyse?depth=3&fields=fen":             `"lines":[{`,
		"/analyse?moves=" + foolsMate:             "",
		"/review?effort=quick&moves=" + foolsMate: `"total":`,
	} {
		progress, result := events(t, c.get(target, "Accept", typeEvents))
		c.get(target).expect(want{"BODY": result})
		if (len(progress) > 0) != (inProgress != "") || !strings.Contains(strings.Join(progress, ""), inProgress) {
			t.Errorf("%s made the progress %v", target, progress)
		}
	}
	c.get("/analyse?move=e5", "Accept", typeEvents).expect(refused(422, "illegal_move", "move"))
}

// stalledReader takes nothing until it is let go.
type stalledReader struct {
	http.ResponseWriter
	letGo chan struct{}
}

func (s stalledReader) Write(data []byte) (int, error) {
	<-s.letGo
	return s.ResponseWriter.Write(data)
}

func TestASlowReaderHoldsNoSlot(t *testing.T) {
	c := newClient(t)
	c.server.gate = admission.New(1)
	recorder, done := httptest.NewRecorder(), make(chan struct{})
	w := stalledReader{recorder, make(chan struct{})}
	go func() {
		defer close(done)
		c.handler.ServeHTTP(w, request("GET", "/analyse?nodes=20000", "", "Accept", typeEvents))
	}()
	w.letGo <- struct{}{} // the first event, so the search has begun
	for deadline := time.Now().Add(time.Minute); c.server.gate.Loads()[1].Running > 0; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the search still has its slot")
		}
	}
	close(w.letGo)
	if <-done; !bytes.Contains(recorder.Body.Bytes(), []byte("event: result")) {
		t.Errorf("the reader never got the result: %s", recorder.Body)
	}
}
