package api

import (
	"runtime"
	"strconv"
	"strings"
	"testing"
)

func TestABodyOfEndlessPartsIsRefusedEarly(t *testing.T) {
	c := newClient(t)
	tooMany := refused(413, "too_large", absent).and(want{"detail": "~200 parameters"})
	parts := strings.Repeat("--b\r\n\r\n\r\n", 100_000) + "--b--\r\n"
	c.do(request("POST", "/game", parts, "Content-Type", "multipart/form-data; boundary=b")).expect(tooMany)
	c.post("/game", "{"+strings.Repeat(`"a":0,`, 100_000)+`"a":0}`).expect(tooMany)
}

func TestJSONIsNotBuiltIntoATree(t *testing.T) {
	c := newClient(t)
	c.get("/game") // so that the client's loading of the specification is not counted
	objects := "[" + strings.Repeat(`{"":0},`, 140_000) + "0]"
	for _, body := range []string{`{"x":` + objects + "}", `{"moves":` + objects + "}", "moves=" + objects} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		c.post("/game", body)
		runtime.ReadMemStats(&after)
		if times := int(after.TotalAlloc-before.TotalAlloc) / len(body); times > 12 {
			t.Errorf("%.12s… took %d times its size in memory", body, times)
		}
	}
}

func TestAnAnalysisThatCannotPayToGoDeeperGivesWhatItHas(t *testing.T) {
	c := newClient(t, withBurst(12))
	for range 5 {
		c.get("/game")
	}
	a := c.get("/analyse?depth=40").expect(want{"HTTP": "200", "Cache-Control:": "no-store", "Retry-After:": absent})
	a.expect(want{"warnings.0": "~stopped at depth " + a.at("depth") + " of 40"})
}

func TestMaxNodesBoundsEverySearch(t *testing.T) {
	const most = 3000
	c := newClient(t)
	c.server.service.MaxNodes = most
	for _, target := range []string{"/analyse", "/analyse?depth=30", "/analyse?nodes=5000&lines=3", "/analyse?time_ms=5000"} {
		a := c.get(target).expect(want{"warnings.#": "1", "warnings.0": "~at most " + strconv.Itoa(most)})
		if nodes := a.number("nodes"); nodes > most+20 {
			t.Errorf("%s searched %d nodes", target, nodes)
		}
	}
	c.get("/analyse?nodes=3000").expect(want{"warnings": absent})
}
