package e2e

import (
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/dchess/dchess/api"
)

func TestTheDocsTryARouteAndExplainAnError(t *testing.T) {
	p := onDesktop(t, twoPlayers) // from the docs themselves, a new # would load nothing
	p.press("#open-settings", choice("settings", "theme", "dark"))
	p.must(p.visit(p.url + "/docs#illegal_move"))
	p.equal("getComputedStyle(document.body).backgroundColor", "rgb(23, 22, 20)")
	p.equal("document.querySelector('.opblock') !== null", "true")
	p.equal("document.elementFromPoint(550, 100).closest('article').id", "illegal_move")

	// The first route to be opened has its parameters.
	p.press(`nav [href="#reference"]`, `.opblock-get [data-path="/board.png"]`)
	p.fill(`[data-param-name="size"] input`, "96")
	p.press(".opblock-get .execute")
	p.equal("document.querySelector('.live-responses-table img').naturalWidth", "96")

	// No body that the reader did not write beats a field.
	p.press(`.opblock-post [data-path="/game"]`)
	p.fill(`.opblock-post [data-param-name="move"] input`, "d4")
	p.press(".opblock-post .execute")
	p.read(".opblock-post .live-responses-table", `"san": "d4"`)
	p.equal(textOf(".opblock-post .curl")+".includes('level')", "false") // it would rewrite a token's game

	// A form sends what was typed, and nothing else.
	p.fill(".body-param-content-type select", "application/x-www-form-urlencoded")
	p.fill(`[data-property-name="move"] input`, "Nc3")
	p.press(".opblock-post .execute")
	p.read(".opblock-post .live-responses-table", `"san": "Nc3"`)
	p.equal(textOf(".opblock-post .curl")+".includes('string')", "false")

	p.do(chromedp.EmulateViewport(375, 553, chromedp.EmulateMobile))
	p.equal("document.documentElement.scrollWidth", "375")
}

// The shared site will not do, as this page follows the public URL.
func TestTheRootLeadsABrowserToTheBoard(t *testing.T) {
	p := inWindow(t)
	handler, err := api.New(api.Config{})
	p.must(err)
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	p.must(p.visit(server.URL))
	p.run(`localStorage["dchess.preferences"] = '{"theme":"dark"}'`)
	p.do(chromedp.Reload())
	p.equal("getComputedStyle(document.body).backgroundColor", "rgb(23, 22, 20)")
	p.press(`nav a[href$="play"]`)
	p.count(".piece", 32)
}
