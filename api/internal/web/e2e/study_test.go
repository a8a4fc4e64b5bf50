package e2e

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const annotated = `[Event "IBM Man-Machine"]
[Date "1997.05.11"]
[White "Deep Blue"]
[Black "Garry \"<b>\" Kasparov"]
[Result "1-0"]

1. e4 c6 $5 {Not his <i>usual</i> choice. [%clk 1:59:00]} (1... c5 2. Nf3 (2. c3) d6) 2. d4 d5 1-0`

func TestALoadedGameIsTheGameThatItIs(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.load(annotated)
	for range 2 {
		p.read("#white-name", "Deep Blue")
		p.read("#black-name", `Garry "<b>" Kasparov`)
		p.read("#about", "IBM Man-Machine · 1997-05-11")
		p.read("#result", "White wins")
		p.read(`#moves .row [data-ply="2"]`, "c6!?")
		p.equal(textOf("#moves .comment"), "Not his <i>usual</i> choice.")
		p.read("#moves .line .line", "2. c3")
		p.count("#rematch", 0)
		p.reload()
	}
	p.press("#open-share")
	for _, part := range []string{`[White "Deep Blue"]`, `[Date "1997.05.11"]`, `[Result "1-0"]`, "[%clk 1:59:00]", "(2. c3)"} {
		p.read("#share-pgn", part)
	}
}

func TestSideLinesLeaveTheGameWholeAndSurviveAReload(t *testing.T) {
	for name, query := range map[string]string{
		"loaded":   "pgn=" + url.QueryEscape("1. e4 e5 2. Nf3 1-0"),
		"resigned": "moves=e4,e5,Nf3&level=1&colour=white&resign=black",
	} {
		t.Run(name, func(t *testing.T) {
			p := onDesktop(t, query)
			p.move("b8c6") // past the end
			p.press(`#moves .row [data-ply="1"]`)
			p.settle()
			p.move("c7c5")
			p.typeMove("nc3")
			p.read("#moves [aria-current]", "2. Nc3")

			p.reload()
			p.read("#moves .line [aria-current]", "2. Nc3")
			p.count("#moves .row button", 3)
			p.count("#moves .line", 2)
			p.read("#result", "1–0")

			p.keys(kb.ArrowLeft + kb.ArrowDown)
			p.read("#moves .row [aria-current]", "e5")
			p.keys(kb.ArrowDown)
			p.press("#delete-line")
			p.count("#moves .line", 1)
			p.press("#open-share")
			p.read("#share-pgn", "1. e4 e5 2. Nf3 (2. Nf3 Nc6) 1-0")
		})
	}
}

func TestAFreeAnalysisGrowsAndTakesTheEnginesLines(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-new-game", choice("new-game", "opponent", "nobody"), "#start")
	p.read("#message", "either side")
	p.reload()
	p.move("f2f3")
	p.move("e7e5")
	p.reload()
	p.move("a2a3")
	p.press("#previous")
	p.settle()
	p.move("g2g4")
	p.read("#lines li:first-child", "#−1")
	p.press("#promote", "#lines li:first-child button")
	p.read(`#moves .line [data-ply="4"]`, "Qh4#")
	p.press("#promote")
	p.read(`#moves .row [data-ply="4"]`, "Qh4#")
	p.read("#message", "Checkmate")
	p.read("#moves .line", "2. a3")
}

func TestADeeperSearchKeepsTheButtonOfAMoveThatStillStands(t *testing.T) {
	p := inWindow(t)
	deepen := make(chan struct{})
	p.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		sendProgress(w, r, `{"depth": 1, "lines": [{"cp": 30, "moves": [{"san": "Nf3", "uci": "g1f3"}, {"san": "d6", "uci": "d7d6"}]}]}`)
		select {
		case <-deepen:
			sendProgress(w, r, `{"depth": 2, "lines": [{"cp": 40, "moves": [{"san": "Nf3", "uci": "g1f3"}, {"san": "Nc6", "uci": "b8c6"}]}]}`)
			<-r.Context().Done()
		case <-r.Context().Done():
		}
		return true
	}, "analyse")
	p.open("pgn=e4+e5+1-0")
	p.read("#lines", "d6")
	p.run(`window.held = document.querySelector("#lines button")`)
	close(deepen)
	p.read("#lines", "Nc6")
	p.read("#lines b", "0.4")
	p.count("#lines button", 2)
	if p.run("held.isConnected") != "true" {
		t.Error("it was replaced, which loses a click in progress")
	}
	p.must(p.visit(p.url + "/health"))
}

func TestPlayingOnIsAChoiceOfSideAndStrength(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 40"
	p := onDesktop(t, twoPlayers)
	p.load(fen)
	p.press("#play-on")
	p.see(choice("new-game", "colour", "black") + ":checked")
	p.press(choice("new-game", "colour", "white"), choice("new-game", "level", "2"), "#start")
	p.read("#black-name", "level 2")
	p.address("fen", fen)
	p.read("#moves li:has(.black)", "40")
}

func TestAnalysingAMatchLeavesItToBeResumed(t *testing.T) {
	p := onDesktop(t, "level=1&moves=e4,e5")
	p.press("#analyse")
	p.move("g1f3")
	p.move("b8c6")
	p.reload()
	p.seePiece("black-knight", "c6")
	p.press("#resume")
	p.count("#moves button", 2)
	p.read("#message", "Your move")
	p.reload()
	p.press("#analyse")
	p.read("#moves .line", "Nc6")
}

func TestWhatIsTriedBeforeTheFirstMoveIsNotTheGame(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#analyse")
	p.move("e2e4")
	p.move("e7e5")
	p.reload()
	p.read("#moves .line [aria-current]", "e5")
	p.count("#moves .row", 0)
	p.press("#open-share")
	p.read("#share-pgn", "{ (1.e4 e5) } *")
	p.press("#share .close", "#resume")
	p.move("d2d4")
	p.address("moves", "d2d4")
}

func TestShowWhyLeavesAnUnfinishedGameUnfinished(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.load("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6")
	p.press("#ask-review", "#refute")
	p.read("#moves .line", "4. Qxf7#")
	p.reload()
	p.read("#moves .line [aria-current]", "4. Qxf7#")
	p.count("#result", 0)
	p.press("#open-share")
	p.read("#share-pgn", "Nf6 (3... Nf6 4. Qxf7#) *")
}

func TestPromotingALineDropsWhatWasSaidOfTheOldOne(t *testing.T) {
	p := onDesktop(t, "#review&ply=1&via=1.1&pgn="+url.QueryEscape(`[Opening "Barnes"] 1. f3 (1. d4 d5) e5 2. g4 *`))
	p.see(`#graph [data-kind="blunder"]`)
	p.press("#promote")
	p.see(`#graph[aria-valuemax="2"]`)
	p.press("#open-share")
	p.read("#share-pgn", "1. d4 (1. f3")
	p.equal(textOf("#share-pgn")+".includes('Barnes')", "false")
}

// These links were written by the first release that had them.
func TestStoredStudyLinksOpenWhole(t *testing.T) {
	for name, test := range map[string]struct {
		link, current string
		game, beside  int
	}{
		"past the end of a match": {"moves=e2e4,e7e5,g1f3&colour=white&level=1&seed=0&resign=black#ply=4&via=3.1&analysis=1.e4+e5+%281...c5%29+2.Nf3+%282.Nf3+Nc6%29", "Nc6", 3, 2},
		"a match that goes on":    {"moves=e2e4,e7e5&level=0&seed=0#ply=2&via=2.1&analysis=1.e4+e5+%281...c5+2.Nf3%29", "c5", 2, 2},
		"a loaded game":           {"#ply=3&via=2.1,3.1&pgn=%5BWhite+%22Ann%22%5D%0A%5BResult+%221-0%22%5D%0A1.e4+c6+%281...c5+2.Nf3+%282.c3%29%29+2.d4+1-0", "c3", 3, 3},
	} {
		t.Run(name, func(t *testing.T) {
			p := onDesktop(t, test.link)
			p.read("#moves .line [aria-current]", test.current)
			p.count("#moves .row button", test.game)
			p.count("#moves .line button", test.beside)
		})
	}
}
