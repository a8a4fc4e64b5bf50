package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// The games have hours on the clock, and the tests skip hours, so that no delay of a loaded machine can matter.
const tenHours = "seed=1&clock=36000"

// hoursLeft waits for a clock to show so many hours, to the nearest.
func (p *page) hoursLeft(side string, want int) {
	p.t.Helper()
	p.equal(fmt.Sprintf("(([h, m]) => Math.round(+h + m / 60))(%s.split(':'))", textOf("#"+side+"-clock")), fmt.Sprint(want))
}

func TestAnOutageCostsNoTimeAndNoMove(t *testing.T) {
	p := onDesktop(t, tenHours+"&level=1")
	p.move("e2e3")
	p.skip(time.Hour)
	restore := p.breakDown()
	p.press(square("d1"), square("e2"))
	p.read("#trouble", "Your move is kept, and the clocks are stopped.")
	p.skip(20 * time.Hour)
	p.seePiece("white-queen", "e2")

	restore()
	p.count("#moves button", 4)
	p.count("#trouble", 0)
	p.see("#white-clock.running")
	p.hoursLeft("white", 9)
}

func TestAClockWaitsForTheLegalMoves(t *testing.T) {
	p := onDesktop(t, tenHours+"&level=0")
	restore := p.breakDown("moves")
	p.press(square("e2"), square("e4"))
	p.read("#trouble", "The clocks are stopped.")
	p.skip(20 * time.Hour)
	restore()
	p.see("#black-clock.running")
	p.hoursLeft("black", 10)
}

func TestAReloadWhileTheAIThinksKeepsTheMoveAndTheTime(t *testing.T) {
	p := onDesktop(t, tenHours+"&level=1")
	p.move("e2e3")
	release := p.holdMoves()
	p.press(square("d1"), square("e2"))
	p.address("move", "d1e2")
	p.skip(20 * time.Hour)
	p.do(chromedp.Reload())
	p.seePiece("white-queen", "e2")
	p.see("#black.thinking")
	release()
	p.count("#moves button", 4)
	p.seePiece("white-queen", "e2")
	p.see("#white-clock.running")
	p.hoursLeft("white", 10)
}

func TestNoWayOfLeavingGivesThinkingBackOrCostsTime(t *testing.T) {
	for name, leaveAndReturn := range map[string]func(*page){
		"a reload": (*page).reload,
		"a second reload before the first has ended": func(p *page) {
			release := p.holdAnswers()
			p.do(chromedp.Reload())
			p.read("#opening", "Loading")
			p.do(chromedp.Reload())
			release()
		},
		"back from Analyse": func(p *page) {
			p.press("#analyse")
			p.skip(2 * time.Hour)
			p.back()
		},
		"back from another game": func(p *page) {
			p.press("#open-new-game", "#start")
			p.count("#black-clock", 0)
			p.skip(2 * time.Hour)
			p.back()
		},
		// The tests' browser keeps no pages, so this is what one that does would tell the board.
		"back from another page": func(p *page) {
			p.run("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
			p.skip(2 * time.Hour)
			p.run("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := onDesktop(t, tenHours+"&level=0")
			p.move("e2e4")
			p.skip(3 * time.Hour)
			leaveAndReturn(p)
			p.see("#black-clock.running")
			p.hoursLeft("black", 7)
		})
	}
}

func TestASharedTimedGameWaits(t *testing.T) {
	p := onDesktop(t, tenHours+"&level=0")
	p.move("e2e4")
	p.press("#open-share")
	link := p.run(textOf("#share-link"))
	p.open(twoPlayers).skip(20 * time.Hour)
	p.follow(link).read("#message", "Black to move")
	p.hoursLeft("black", 10)
}

func TestTimeRunsForTheSideThatIsThinking(t *testing.T) {
	p := onDesktop(t, tenHours+"&level=0")
	p.move("e2e4")
	p.press("#first")
	p.seePiece("white-pawn", "e2")
	p.see("#black-clock.running")

	p.press("#analyse")
	p.count(".running", 0)
	p.press("#resume")
	p.see("#black-clock.running")

	p.press("#undo")
	p.see("#white-clock.running")
}

func TestAFlagFallsByItselfAndTakesTheHintAway(t *testing.T) {
	p := onDesktop(t, tenHours+"&level=0")
	p.read("#white-clock", "10:00:00")
	p.move("e2e4")
	p.press("#hint")
	p.see("#arrows .hint")
	p.skip(10 * time.Hour)
	p.read("#result", "White wins")
	p.read("#black-clock", "0:00.0")
	p.count("#arrows .hint", 0)
	p.reload()
	p.read(`[data-mode="study"] #result`, "flag")
}

func TestADelayRunsBeforeTheClockAndAReloadDoesNotRenewIt(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-new-game", choice("new-game", "opponent", "friend"), choice("new-game", "clock", "other"))
	p.fill(`#new-game [name="otherClock"]`, "600d600")
	p.press("#start")
	p.address("clock", "36000d600")
	p.settle()
	p.move("e2e4")
	p.skip(6 * time.Minute)
	p.reload()
	p.read("#black-clock.running", "10:00:00")
	p.skip(6 * time.Minute)
	p.read("#black-clock", "9:5")
}

func TestAStageAddsItsTime(t *testing.T) {
	p := onDesktop(t, "seed=1&level=0&clock=2/5h:3h&moves=e4,e5")
	p.move("g1f3")
	p.hoursLeft("white", 8)
	p.hoursLeft("black", 5)
}
