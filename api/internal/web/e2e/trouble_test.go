package e2e

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/dchess/dchess/api"
)

func TestABusyServerIsWaitedFor(t *testing.T) {
	p := onDesktop(t, "level=0&moves=e4")
	end := p.intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		return refuse(w, http.StatusServiceUnavailable, "busy")
	})
	p.press(square("e7"), square("e5"))
	p.read("#trouble", "The server is busy. Trying again… Your move is kept.")
	end()
	p.address("moves", "e2e4,e7e5")
	p.count("#trouble", 0)
}

func TestAServerThatHangsIsNotAnAIThatThinks(t *testing.T) {
	p := onDesktop(t, "level=1&seed=1")
	p.holdMoves()
	p.press(square("e2"), square("e4"))
	p.see(".thinking")
	p.run("timeOut()")
	p.read("#trouble", "The server is not answering. Trying again… Your move is kept.")
	p.count(".thinking", 0)

	p.interceptor.Store(nil) // the first request hangs still
	p.press("#resend")
	p.count("#moves button", 2)
}

func TestAFaultOfTheServersWaitsForRetry(t *testing.T) {
	p := onDesktop(t, "level=0&moves=e4")
	end := p.intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		return refuse(w, http.StatusInternalServerError, "internal")
	})
	p.press(square("e7"), square("e5"))
	p.read("#trouble", "The server has made a mistake. Your move is kept.")
	end()
	p.press("#resend")
	p.address("moves", "e2e4,e7e5")
}

func TestAServerThatNeedsAKeyShowsItsPagesAndGetsTheKeyInSettings(t *testing.T) {
	const key = "open-sesame-0123456789"
	p := inWindow(t)
	handler, err := api.New(api.Config{RequireKey: true, Keys: []api.Key{{Name: "club", Secret: key, Rate: 1000, Burst: 1000}}})
	p.must(err)
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	p.must(p.visit(server.URL + "/docs"))
	p.see(`.opblock-get [data-path="/game"]`)

	p.must(p.visit(server.URL))
	p.press(`nav a[href$="play"]`)
	p.read("#trouble", "needs an API key")
	p.press("#open-settings")
	p.fill(`#settings [name="key"]`, "barley")
	p.press("#settings .close")
	p.read("#trouble", "does not know your API key")
	p.press("#open-settings")
	p.fill(`#settings [name="key"]`, " "+key+" ")
	p.press("#settings .close")
	p.count(".piece", 32)
}

func TestAReloadSendsATypedMoveAgainAndSurvivesABadOne(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	for _, test := range []struct{ typed, where, want string }{{"nf3", "#message", "Nf3"}, {"Ke6", "#trouble", "king"}} {
		release := p.holdAnswers()
		p.typeMove(test.typed)
		p.address("move", test.typed)
		p.do(chromedp.Reload())
		release()
		p.read(test.where, test.want)
		p.address("moves", "g1f3")
		p.settle()
	}
}

func TestASlowHintIsForThePositionOnShow(t *testing.T) {
	p := onDesktop(t, "level=0&moves=e4,e5,Bc4,Nc6,Qh5")
	release := p.holdAnswers("explain")
	p.press("#hint")
	p.move("g8f6")
	p.press("#hint")
	release()
	p.read("#message", "Qxf7#")
}

func TestAHintOutlastsAnOutage(t *testing.T) {
	p := onDesktop(t, mateInOne+"&level=0")
	restore := p.breakDown("explain")
	p.press("#hint")
	p.read("#trouble", "502")
	restore()
	p.read("#message", "Qxf7#")
}

func TestAReviewOutlastsAnOutageAndASideLine(t *testing.T) {
	p := onDesktop(t, scholarsMate)
	restore := p.breakDown("review")
	p.press("#review-game")
	p.read("#trouble", "502")
	p.press("#first")
	p.settle()
	p.move("d2d4")
	restore()
	p.read(`#moves .row [data-ply="6"]`, "Nf6??")
}

func TestTheBarNeverSpeaksOfAnOlderPosition(t *testing.T) {
	p := onDesktop(t, mateInOne+"&level=0")
	p.press("#evaluate")
	p.read("#evaluation", "#1")
	restore := p.breakDown("analyse")
	p.move("a2a3")
	p.see(`#evaluation[aria-valuetext="unknown"][aria-valuenow="50"]`)
	restore()
	p.see("#evaluation:not(.unknown)")
}
