package e2e

import (
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"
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
	release := p.holdAnswers()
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

func TestLookingBackLeavesTheGameAsItIs(t *testing.T) {
	p := onDesktop(t, "level=0&moves=e4,e5,Qh5")
	p.press("#first")
	p.seePiece("white-pawn", "e2")
	p.address("ply", "null")
	p.confirm("#resign")
	p.address("resign", "black")
	p.address("moves", "e2e4,e7e5,d1h5")
}

func TestAnEndingAfterUndoIsMadeWhereTheGameStands(t *testing.T) {
	for button, want := range map[string]string{"#resign": "Black wins", "#draw": "Draw"} {
		t.Run(button, func(t *testing.T) {
			p := onDesktop(t, "level=0&moves=e4,e5,Qh5")
			p.press("#undo")
			p.settle()
			p.confirm(button)
			p.read("#result", want)
			p.reload()
			p.read("#result", want)
			p.count("#moves .row button", 2)
			p.read("#moves .line", "2. Qh5")

			p.press("#undo")
			p.count("#result", 0)
			p.read("#message", "White to move")
			p.press("#redo")
			p.seePiece("white-queen", "h5")
		})
	}
}

func TestUndoingAMateReopensTheGame(t *testing.T) {
	p := onDesktop(t, mateInOne+"&level=1")
	p.move("h5f7")
	p.see("#result")
	p.press("#undo")
	p.count("#result", 0)
	p.settle()
	p.press("#redo")
	p.read("#result", "You win")
}

func TestEveryQuickUndoCounts(t *testing.T) {
	p := onDesktop(t, mateInOne+"&level=0")
	release := p.holdAnswers()
	p.press("#undo", "#undo", "#undo")
	release()
	p.settle()
	p.address("ply", "3")
	p.read("#moves [aria-current]", "Bc4")
}

func TestASecondTapAnswersSureThoughTheBrowserCountsItAsDouble(t *testing.T) {
	p := onPhone(t, "level=0&moves=e4")
	p.press("#resign")
	p.see("#resign.armed")
	p.run(`document.querySelector("#resign").dispatchEvent(new PointerEvent("click", {pointerType: "touch", detail: 2}))`)
	p.read("#result", "resignation")
}

func TestADoubleClickIsNoAnswerToSure(t *testing.T) {
	p := onDesktop(t, "level=0&moves=e4")
	p.press("#resign")
	at := p.centre("#resign.armed")
	p.do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
	p.read("#resign", "Sure?")

	// Nor are two presses at once that the browser counts apart.
	p.press("#flip")
	p.run("[1, 2].map(() => document.querySelector('#resign').click())")
	p.read("#resign", "Sure?")
	p.address("resign", "null")
}

func TestTheFocusFindsAHomeAfterResignAndRematch(t *testing.T) {
	p := onDesktop(t, "level=0&moves=e4")
	p.confirm("#resign")
	p.equal("document.activeElement.id", "result")
	p.press("#rematch")
	p.equal("document.activeElement.role", "gridcell")
}

func TestTheAIAnswersAnOfferOfADraw(t *testing.T) {
	p := onDesktop(t, "level=5&fen=4k3/8/8/8/8/1q6/r7/6K1_w")
	p.confirm("#draw")
	p.read("#message", "decline")
	p.address("offer", "null")

	p.open("level=5&fen=4k3/8/8/8/8/8/8/RQ4K1_w")
	p.confirm("#draw")
	p.read("#result", "agreement")
	p.read("#message", "accepts")
}

func TestADeclinedDrawKeepsTheUndoneMoves(t *testing.T) {
	p := onDesktop(t, "level=5&moves=e4,e5,Nf3,Nc6")
	p.press("#undo")
	p.settle()
	p.confirm("#draw")
	p.read("#message", "decline")
	p.press("#redo")
	p.seePiece("black-knight", "c6")
}

func TestResigningWaitsForTheMoveOnItsWay(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	release := p.holdAnswers()
	p.press(square("e2"), square("e4"))
	p.confirm("#resign")
	p.read("#message", "Resigning")
	release()
	p.read("#result", "White wins")
	p.address("moves", "e2e4")
}

func TestADrawThatMustBeClaimedWaitsForTheClaim(t *testing.T) {
	p := onDesktop(t, "level=0&auto_draw=false&moves=Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1")
	p.move("f6g8")
	p.read("#draw", "Claim draw")
	p.confirm("#draw")
	p.read("#result", "threefold repetition")
	p.press("#rematch")
	p.count("#moves button", 0)
	p.address("auto_draw", "false")
}

func TestAKingWinsOnTheHill(t *testing.T) {
	p := onDesktop(t, "level=0&variant=king-of-the-hill&moves=e3,a6,Ke2,a5,Kd3,a4")
	p.read("#opening", "King of the Hill")
	p.count(".goal", 4)
	p.move("d3d4")
	p.read("#result", "hill")
	p.count(".check", 0)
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

func TestABrokenLinkIsExplainedAndKept(t *testing.T) {
	p := onDesktop(t, "moves=e4,e4")
	p.read("#trouble", "half-move 2")
	p.address("moves", "e4,e4")
	p.press("#open-new-game", "#start")
	p.count(".piece", 32)
}
