package e2e

import (
	"io"
	"net/http"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"
)

const scholarsMate = mateInOne + ",Qxf7&level=0"

// atTheBlunder shows 3… Nf6 of the scholar's mate, reviewed.
func atTheBlunder(t *testing.T) *page {
	t.Helper()
	p := onDesktop(t, scholarsMate+"#review&ply=6")
	p.read("#verdict", "3… Nf6 is a blunder")
	p.settle()
	return p
}

// betterMove returns the squares of the review's arrow, as in "g7g6".
func (p *page) betterMove() string {
	p.t.Helper()
	p.see("#arrows .best")
	return p.run("document.querySelector('#arrows .best').dataset.arrow")
}

func TestAHintPointsAtTheOnlyMateAndTheBarAgrees(t *testing.T) {
	p := onDesktop(t, mateInOne+"&level=1")
	p.count("#evaluation", 0)
	p.press("#evaluate", "#hint")
	p.see(`.hint[data-arrow="h5f7"]`)
	p.read("#message", "Qxf7#")
	p.read("#evaluation", "#1")

	p.move("h5f7")
	p.count("[data-arrow]", 0)
	p.read("#evaluation", "1-0")
}

func TestTheBarShowsADrawByRepetition(t *testing.T) {
	p := onDesktop(t, "level=0&fen=8/8/8/4k3/8/8/8/R3K3_w&moves=Ra2,Ke6,Ra1,Ke5,Ra2,Ke6,Ra1")
	p.press("#evaluate")
	p.move("e6e5")
	p.read("#result", "repetition")
	p.read("#evaluation", "½")
	p.count("#analysis", 0)
}

func TestAThreatIsShownUntilTheGameEnds(t *testing.T) {
	p := onDesktop(t, "level=0&moves=e4,e5,Bc4,Nc6,Qh5")
	p.press("#threat")
	p.see(`.threat[data-arrow="h5f7"]`)
	p.read("#message", "Qxf7#")
	p.confirm("#resign")
	p.count("#arrows .threat", 0)
}

func TestAReviewMarksTheBlunderAndItsGraphLeadsThere(t *testing.T) {
	p := onDesktop(t, scholarsMate)
	p.press("#review-game")
	p.read(`#moves [data-ply="6"]`, "Nf6??")
	p.count(".accuracy strong", 2)

	p.press(`#graph [data-ply="6"][data-kind="blunder"]`)
	p.read("#verdict", "3… Nf6 is a blunder")
	p.read("#verdict", "mate")
	p.see(square("f6") + ` .badge[data-kind="blunder"]`)

	p.press("#refute")
	p.seePiece("white-queen", "f7")
	p.press("#first", "#next")
	p.read("#verdict", "1. e4 is a book move")
	p.equal("document.querySelector('#phases').textContent.startsWith('Opening')", "true")
	p.equal("document.querySelector('#moments').textContent.includes('3… Nf6??')", "true")
}

func TestTheBetterMoveIsPlayedAlongItsArrow(t *testing.T) {
	p := atTheBlunder(t)
	arrow := p.betterMove()
	p.carry(arrow[:2], arrow[2:])()
	p.see(`#moves .line [data-ply="6"][aria-current]`)
	p.read(`#moves .row [data-ply="7"]`, "Qxf7#")

	p.press("#leave-line")
	p.read("#verdict", "3… Nf6 is a blunder")
	p.press("#play-better")
	p.see(`#moves .line [data-ply="6"][aria-current]`)
	p.count("#moves .line", 1)
}

func TestAMistakeIsTriedAgainUntilItIsMended(t *testing.T) {
	p := atTheBlunder(t)
	better := p.betterMove()
	p.press("#play-better", "#leave-line", "#try-again")
	p.seePiece("black-knight", "g8")
	p.count("#analysis, [data-arrow], #moves .line", 0)
	p.settle()
	p.move("a7a6")
	p.read("#retry-card", "a6 allows")
	p.seePiece("black-pawn", "a7")
	p.settle()
	p.move(better)
	p.read("#retry-card", "Yes!")
	p.count("#moves .line", 1)
}

func TestARetrySaysWhyATryFailsAndKeepsTheAnswer(t *testing.T) {
	p := onDesktop(t, "level=0&fen=k7/8/1K6/8/8/8/8/2Q5_w&moves=Qc7#review")
	p.press("#try-again")
	p.settle()
	p.move("c1c7")
	p.read("#retry-message", "stalemate")
	p.equal(textOf("#panel")+".includes('Qc8')", "false")
}

func TestAVerdictTellsOfTheRatingAndTheClock(t *testing.T) {
	p := onDesktop(t, "#review&ply=6&pgn="+url.QueryEscape(`[BlackElo "900"] [TimeControl "180+2"] 1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]}
		2. Bc4 {[%clk 0:02:58]} Nc6 {[%clk 0:02:50]} 3. Qh5 {[%clk 0:02:55]} Nf6 {[%clk 0:02:40]} 4. Qxf7# 1-0`))
	p.read("#verdict-context", "% of players rated 900 find")
	p.read("#verdict-context", "Played in 12 s, with 2:40 left.")
}

func TestAHintComesWithThePlanOfAStandardEnding(t *testing.T) {
	p := onDesktop(t, "level=0&fen=1K1k4/1P6/8/8/8/8/r7/2R5_w")
	p.press("#hint")
	p.read("#ideas", "Lucena")
	p.press("#hint")
	p.equal(textOf("#ideas"), "")
}

func TestAReviewOutranksASearchThatFallsForTheBlunder(t *testing.T) {
	p := atTheBlunder(t)
	better := p.betterMove()
	fooled := func(san, winChance string) {
		p.intercept(func(w http.ResponseWriter, _ *http.Request) bool {
			const blunder = `{"san": "Nf6", "uci": "g8f6"}`
			_, _ = io.WriteString(w, `{"best": {"moves": [`+blunder+`], "comment": "Nf6 attacks the queen."}, "last_move": {"san": "`+san+
				`", "judgement": "blunder", "best": `+blunder+`, "win_chance": `+winChance+`, "refutation": [{"san": "Qd1"}]}}`)
			return true
		}, "explain")
	}
	fooled("a6", "0.95")
	p.press("#try-again", "#hint")
	p.see(`.hint[data-arrow="` + better + `"]`)
	p.settle()
	p.move("a7a6")
	p.read("#retry-card", "a6 is a mistake. White answers Qd1. Try again.")

	fooled("a5", "0.2")
	p.settle()
	p.move("a7a5")
	p.read("#retry-card", "Yes! a5 is a good move.")
}

func TestTheBarFollowsASideLineWithTheEngineOff(t *testing.T) {
	p := atTheBlunder(t)
	p.press("#engine", "#previous")
	p.settle()
	p.move("a7a6")
	p.see("#moves .line [aria-current]")
	p.read("#evaluation", "#1")
}

func TestAReviewLeavesTheMovesRoomInALowWindow(t *testing.T) {
	p := atTheBlunder(t)
	p.do(chromedp.EmulateViewport(1100, 700))
	p.count("#lines li", 1)
	p.equal("(e => e.scrollHeight <= e.clientHeight)(document.querySelector('#panel'))", "true")
}

func TestProgressShowsBeforeAnAnswerEnds(t *testing.T) {
	p := inWindow(t)
	p.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		progress := `{"done": 1, "total": 4}`
		if r.URL.Path == "/analyse" {
			progress = `{"depth": 7, "lines": [{"mate": 1, "win_chance": 1, "moves": [{"san": "Qxf7#", "uci": "h5f7"}]}]}`
		}
		sendProgress(w, r, progress)
		<-r.Context().Done()
		return true
	}, "review", "analyse")
	p.open(scholarsMate + "#review&ply=6")
	p.equal("document.querySelector('#progress').value", "0.25")
	p.read("#depth", "Depth 7")
	p.must(p.visit(p.url + "/health"))
}
