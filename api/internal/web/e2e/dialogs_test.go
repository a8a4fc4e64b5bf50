package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func choice(dialog, name, value string) string {
	return "#" + dialog + ` [name="` + name + `"][value="` + value + `"]`
}

func TestANewGameTakesTheChosenTerms(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-new-game", choice("new-game", "level", "2"), choice("new-game", "colour", "black"),
		choice("new-game", "variant", "chess960"), choice("new-game", "clock", "900+10"), "#start")
	p.read("#white-name", "level 2")
	p.read("#opening", "Chess960")
	p.count("#moves button", 1)
	p.see("#black-clock.running")
	p.address("clock", "900+10")
}

func TestThemeAndBoardColoursAreRemembered(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-settings", choice("settings", "theme", "dark"), `[aria-label="Meadow"]`)
	p.reload()
	p.equal("getComputedStyle(document.body).backgroundColor", "rgb(23, 22, 20)")
	p.equal("getComputedStyle(document.querySelector('[data-square=a1]')).backgroundColor", "rgb(118, 154, 91)")

	p.equal("(localStorage['dchess.preferences'] = 'null', true)", "true")
	p.reload()
	p.count(".piece", 32)
}

func TestGamesArePastedInAndCopiedOut(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 40"
	p := onDesktop(t, twoPlayers)
	p.press("#open-load", choice("load", "opponent", "friend"))
	p.fill("#load-text", "1. e4 e5\n2. Ke3")
	p.press("#load-it")
	p.read("#load-error", "2")
	p.fill("#load-text", "[Event \"Club night\"]\n\n1. e4 {best by test} e5 2. Nf3 *")
	p.press("#load-it")
	p.address("moves", "e2e4,e7e5,g1f3")

	p.press("#open-share")
	p.read("#share-pgn", "1. e4 e5 2. Nf3")
	p.read("#share-link", p.url+"/play?moves=e2e4,e7e5,g1f3")
	p.press("#copy-fen")
	p.equal("document.querySelector('#copy-fen').textContent", "Copied")

	p.press("#share .close", "#open-load")
	p.fill("#load-text", fen)
	p.press("#load-it")
	p.address("fen", fen)
	p.settle()
	p.move("e8e7")
	p.read("#moves li:has(.black)", "40")
}

func TestTheDocsTryARouteAndExplainAnError(t *testing.T) {
	p := newPage(t, chromedp.EmulateViewport(1100, 760))
	p.do(chromedp.Navigate(p.url + "/docs#illegal_move"))
	p.equal("document.querySelector('.opblock') !== null", "true")
	p.equal("document.elementFromPoint(550, 100).closest('article').id", "illegal_move")

	p.press(`nav [href="#reference"]`, `.opblock-get [data-path="/board.png"]`, ".execute")
	p.equal("document.querySelector('.live-responses-table img').naturalWidth", "480")
}
