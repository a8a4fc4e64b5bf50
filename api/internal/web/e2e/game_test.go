package e2e

import (
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const mateInOne = "moves=e4,e5,Bc4,Nc6,Qh5,Nf6"

func TestAMateEndsTheGameAndARematchSwapsColours(t *testing.T) {
	p := onDesktop(t, mateInOne+"&level=1&name=Sam")
	p.move("h5f7")
	p.read("#result", "You win")
	p.read("#result", "checkmate")
	p.see(square("e8") + ".check")
	p.see(`#white-captures [data-piece="black-pawn"]`)
	p.count(".movable", 0)

	p.press("#rematch")
	p.read("#black-name", "Sam")
	p.see(`[data-orientation="black"]`)
	p.count("#moves button", 1)
	p.count("#result", 0)

	p.equal("(history.back(), true)", "true")
	p.read("#result", "You win")
}

func TestUndoRedoAndTheMoveListSurviveAReload(t *testing.T) {
	p := onDesktop(t, "moves=e4,c5,Nf3,d6&level=1&colour=white")
	p.read("#opening", "Sicilian")
	p.press("#undo")
	p.address("ply", "2")
	p.reload()
	p.seePiece("white-knight", "g1")
	p.count("#moves button", 4)

	p.press("#redo")
	p.seePiece("black-pawn", "d6")
	p.address("ply", "null")

	p.press(`#moves [data-ply="1"]`)
	p.seePiece("black-pawn", "c7")
	p.keys(kb.ArrowRight)
	p.read("#moves [aria-current]", "c5")
	p.settle()
	p.move("b1c3")
	p.read(`#moves [data-ply="3"]`, "Nc3")
}

func TestUndoTakesBackAMoveOnItsWayAndThePremoveAfterIt(t *testing.T) {
	p := onDesktop(t, "level=1&seed=1")
	release := p.holdAnswers(t)
	p.press(square("e2"), square("e4"), square("g1"), square("f3"), "#undo")
	p.seePiece("white-pawn", "e2")
	release()
	p.move("d2d4")
	p.read(`#moves [data-ply="1"]`, "d4")
}

func TestTheBoardTurnsForTwoPlayersUnlessSwitchedOff(t *testing.T) {
	const topLeft = "document.querySelector('[data-square]').dataset.square"
	p := onDesktop(t, twoPlayers)
	p.move("e2e4")
	p.equal(topLeft, "h1")
	p.press("#open-settings", `[name="turnBoard"]`, "#settings .close")
	p.equal(topLeft, "a8")
	p.press("#flip")
	p.equal(topLeft, "h1")
}

func TestResigningAndAgreeingADrawTakeTwoPresses(t *testing.T) {
	p := onDesktop(t, "level=0&moves=e4")
	p.press("#resign")
	p.read("#resign", "Sure?")
	p.press("#resign")
	p.read("#result", "White wins")
	p.address("resign", "black")

	p.press("#undo")
	p.press("#draw", "#draw")
	p.read("#result", "Draw")
}

func TestAFlagFallsByItself(t *testing.T) {
	p := onDesktop(t, "level=0&seed=1&clock=3600%2B2&black_ms=1000")
	p.read("#white-clock", "1:00:00")
	p.move("e2e4")
	p.read("#result", "White wins")
	p.read("#black-clock", "0:00.0")
	p.reload()
	p.read("#result", "flag")
}

func TestTwoPlayersCannotBrowseWhileTheirClocksRun(t *testing.T) {
	p := onDesktop(t, "level=0&seed=1&clock=3600")
	p.move("e2e4")
	p.see("#black-clock.running")
	p.see("#previous:disabled")
	p.see("#undo:enabled")
}

func TestThreeCheckCountsChecks(t *testing.T) {
	p := onDesktop(t, "level=0&variant=three-check&moves=e4,e5,Bc4,a6,Bxf7,Kxf7,Qh5,Ke7")
	p.count("#white-checks .given", 2)
	p.count("#black-checks .given", 0)
	p.move("h5e5")
	p.read("#result", "three checks")
}

func TestMarkupInANameStaysText(t *testing.T) {
	const name = `<img src=x onerror="alert(1)">&amp;`
	p := onDesktop(t, "name="+url.QueryEscape(name))
	p.read("#white-name", name)
	p.read("#message", name)
	p.address("name", name)
	p.equal("document.images.length", "0")
}

func TestAFailedRequestLeavesTheGameAndOffersARetry(t *testing.T) {
	p := onDesktop(t, "level=0&moves=e4")
	p.down.Store(true)
	p.move("e7e5")
	p.read("#trouble", "502")
	p.seePiece("black-pawn", "e7")
	p.address("moves", "e2e4")

	// A short Retry-After is waited out, with no second press.
	p.down.Store(false)
	p.busy.Store(true)
	p.press("#retry")
	p.address("moves", "e2e4,e7e5")
	p.count("#trouble", 0)
}

func TestABrokenLinkIsExplainedAndKept(t *testing.T) {
	p := onDesktop(t, "moves=e4,e4")
	p.read("#trouble", "half-move 2")
	p.address("moves", "e4,e4")
	p.press("#open-new-game", "#start")
	p.count(".piece", 32)
}
