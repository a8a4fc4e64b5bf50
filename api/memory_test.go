package api

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/dchess/dchess/api/internal/admission"
	"github.com/dchess/dchess/api/internal/caller"
	"github.com/dchess/dchess/internal/budget"
	"github.com/dchess/dchess/internal/service"
)

// stalling is a client that neither finishes sending nor reads, until it is let go.
type stalling struct {
	*httptest.ResponseRecorder
	letGo <-chan struct{}
}

func (s stalling) Read([]byte) (int, error) { <-s.letGo; return 0, io.ErrUnexpectedEOF }

func (s stalling) Write(data []byte) (int, error) {
	if s.Code == http.StatusOK {
		<-s.letGo
	}
	return len(data), nil
}

func TestStalledClientsHoldOnlyTheirShareOfMemory(t *testing.T) {
	const total = 4 << 20
	long := "/game?level=0&moves=" + longGame(1000)
	for name, stall := range map[string]func(stalling) *http.Request{
		"unread answers": func(stalling) *http.Request { return request("GET", long, "") },
		"unfinished bodies": func(s stalling) *http.Request {
			return httptest.NewRequest(http.MethodPost, "/game", io.MultiReader(strings.NewReader(strings.Repeat(" ", 60_000)), s))
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClient(t)
			c.server.bytes = budget.New[caller.Caller](total, plainBytes)
			synctest.Test(t, func(t *testing.T) {
				c.t = t
				letGo := make(chan struct{})
				defer close(letGo)
				var last stalling
				for range 50 {
					last = stalling{httptest.NewRecorder(), letGo}
					go c.handler.ServeHTTP(last, stall(last))
					synctest.Wait()
				}
				if used := c.server.bytes.Usage().Used; used < total/3 || used > total/2 {
					t.Errorf("one client holds %d bytes of %d", used, total)
				}
				if last.Code != http.StatusServiceUnavailable || last.Header().Get("Retry-After") == "" {
					t.Errorf("past its share it is told %d %v", last.Code, last.Header())
				}
				c.post("/game", "move=e4").expect(want{"HTTP": "200"})
				neighbour := request("GET", long, "")
				neighbour.RemoteAddr = "203.0.113.7:1"
				c.do(neighbour).expect(want{"HTTP": "200"})
			})
			if usage := c.server.bytes.Usage(); usage.Used != 0 {
				t.Errorf("%+v once all have gone", usage)
			}
		})
	}
}

func TestAPromisedBodyHoldsNothingUntilItComes(t *testing.T) {
	c := newClient(t)
	c.server.bytes = budget.New[caller.Caller](1, plainBytes)
	r := request("POST", "/game", "move=e4")
	r.ContentLength = maxBodyBytes
	c.do(r).expect(want{"HTTP": "200"})
	c.post("/game", "move=e4"+strings.Repeat(" ", plainBytes)).expect(refused(503, "busy", absent))
}

func TestAStreamWithNoRoomForItsResultSaysSo(t *testing.T) {
	c := newClient(t)
	c.server.bytes = budget.New[caller.Caller](1, plainBytes)
	c.replace("/analyse", func(w http.ResponseWriter, r *http.Request) {
		out, _ := c.server.bind(w, r, &struct{}{}, jsonOrText)
		out.stream().progress(1)
		out.send(&service.LegalMoves{FEN: strings.Repeat("x", plainBytes)}, nil)
	})
	a := c.get("/analyse", "Accept", typeEvents).expect(want{"HTTP": "200", "BODY": "~event: progress"})
	if _, last, _ := strings.Cut(a.body, "event: error\ndata: "); !strings.Contains(last, `"code":"busy"`) || strings.Contains(a.body, "event: result") {
		t.Errorf("the stream ends in %q", a.body[max(len(a.body)-300, 0):])
	}
}

func TestAGameThatWaitsForASearchIsCounted(t *testing.T) {
	c := newClient(t)
	c.server.bytes = budget.New[caller.Caller](2<<20, plainBytes)
	padded := func(size int) string { return "1. e4 {" + strings.Repeat("x", size) + "}" }
	c.post("/game", padded(20_000)).expect(want{"HTTP": "200"})
	c.post("/game", padded(100_000)).expect(refused(503, "busy", absent))

	// One too large to count never waits twice: here the lane for deep searches is full.
	c.server.gate, c.server.service.SearchTimeout = admission.New(1), 0
	for _, other := range []string{"a", "b"} {
		ticket, err := c.server.gate.Enter(t.Context(), caller.WithKey(other, ""), service.MaxNodes)
		if err != nil {
			t.Fatal(err)
		}
		defer ticket.Leave()
	}
	c.post("/analyse?nodes=10000000", padded(hugeBytes)).expect(want{"HTTP": "200"})
}

func TestOneClientOfAProxyCannotTakeAllItsConnections(t *testing.T) {
	c := newClient(t, withBurst(1), func(cfg *Config) { cfg.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("192.0.2.1/32")} })
	c.server.requests = budget.New[caller.Caller](10, 0)
	synctest.Test(t, func(t *testing.T) {
		c.t = t
		letGo := make(chan struct{})
		defer close(letGo)
		for range 20 {
			s := stalling{httptest.NewRecorder(), letGo}
			r := httptest.NewRequest(http.MethodPost, "/game", s)
			r.ContentLength, r.Header["X-Forwarded-For"] = 9, []string{"203.0.113.7"}
			go c.handler.ServeHTTP(s, r)
		}
		if synctest.Wait(); c.server.requests.Usage() != (budget.Usage{Used: 5, Total: 10, Refused: 15}) {
			t.Errorf("the requests stand at %+v", c.server.requests.Usage())
		}
		c.get("/game", "X-Forwarded-For", "203.0.113.8").expect(want{"HTTP": "200"})
	})
	if usage := c.server.requests.Usage(); usage.Used != 0 {
		t.Errorf("%+v once all have gone", usage)
	}
}
