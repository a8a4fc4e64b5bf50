package e2e

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"math"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	twoPlayers   = "level=0&seed=1"
	aboutToQueen = "level=0&fen=8/1P4k1/8/8/8/8/p7/4K3_w"
)

func TestAClickedMoveShowsAtOnceAndTheAIReplies(t *testing.T) {
	p := onDesktop(t, "")
	p.count("[data-square]", 64)
	p.press(square("e2"))
	p.count(".target", 2)

	release := p.holdAnswers()
	p.press(square("e4"))
	p.seePiece("white-pawn", "e4")
	p.see(square("e2") + ".last")

	// A premove that no reply can prevent.
	p.press(square("g1"), square("f3"))
	p.count(".premove", 2)
	p.equal(`(Element.prototype.animate = new Proxy(Element.prototype.animate, {apply(animate, element, args) {
		if (args[0].translate) element.dataset.slid = "";
		return animate.apply(element, args);
	}}), true)`, "true")
	release()
	p.count("#moves button", 4)
	p.equal(`document.querySelector("[data-piece^=black][data-slid]") !== null`, "true")
	p.seePiece("white-knight", "f3")
}

func TestARecaptureCanBePremovedByClicking(t *testing.T) {
	// Black's only legal answer to Rd8+ is to take the rook.
	p := onDesktop(t, "level=1&fen=r5k1/5ppp/8/8/8/8/3R4/3R2K1_w")
	release := p.holdAnswers()
	p.press(square("d2"), square("d8"), square("d1"), square("d8"))
	p.count(".premove", 2)
	release()
	p.read("#result", "You win")
}

func TestEachIllegalClickGetsItsOwnReason(t *testing.T) {
	p := onDesktop(t, "moves=d4,e6,c4,Bb4,Nc3,Nf6")
	p.move("c3e4")
	p.read("#trouble", "pinned")
	p.press(square("c1"))
	p.count("#trouble", 0)
	p.press(square("c3"), square("f1"), square("d3"))
	p.read("#trouble", "e2")
	p.move("e1h1")
	p.read("#trouble", "cannot castle kingside")
}

func TestADraggedPieceStaysUnderThePointer(t *testing.T) {
	for name, open := range map[string]func(*testing.T, string) *page{"mouse": onDesktop, "finger": onPhone} {
		t.Run(name, func(t *testing.T) {
			p := open(t, twoPlayers)
			drop := p.carry("g1", "f3")
			if piece, pointer := p.centre(".dragged"), p.centre(square("f3")); math.Hypot(piece.X-pointer.X, piece.Y-pointer.Y) > 2 {
				t.Errorf("the piece is at %v, the pointer at %v", piece, pointer)
			}
			drop()
			p.address("moves", "g1f3")
			p.settle()

			p.carry("f8", "c5")()
			p.read("#trouble", "e7")
			p.seePiece("black-bishop", "f8")
			p.count(".dragged", 0)
		})
	}
}

func TestOnAPhoneAllFitsAndTapsPromote(t *testing.T) {
	p := onPhone(t, aboutToQueen+"&clock=600")
	p.equal("document.documentElement.scrollWidth", "375")
	p.equal("document.querySelector('#board').offsetWidth > 330", "true")
	p.press(square("b7"), square("b8"))
	p.press(`#promotion [aria-label="Rook"]`)
	p.address("moves", "b7b8r")
}

func TestOnAShortPhoneWhatMattersIsInReach(t *testing.T) {
	const onScreen = "(box => box.top >= 0 && box.bottom <= innerHeight + 1)(document.querySelector(%q).getBoundingClientRect())"
	p := onPhone(t, "moves=d4,e6,c4,Bb4,Nc3,Nf6")
	p.move("c3e4")
	p.read("#trouble", "pinned")
	p.equal(fmt.Sprintf(onScreen, "#trouble"), "true")
	p.equal(fmt.Sprintf(onScreen, "#board"), "true")

	p.open(mateInOne).move("h5f7")
	p.see("#rematch")
	p.equal(fmt.Sprintf(onScreen, "#rematch"), "true")

	p.press("#review-game", `#moves [data-ply="6"][data-kind]`, "#try-again")
	p.equal(fmt.Sprintf(onScreen, "#board"), "true")
	p.equal(fmt.Sprintf(onScreen, "#retry-message"), "true")

	p.press("#open-new-game")
	p.equal(fmt.Sprintf(onScreen, "#start"), "true")
	p.equal("document.querySelector('#time-controls').getBoundingClientRect().bottom <= document.querySelector('#start').getBoundingClientRect().top", "true")
	p.equal("[...document.querySelectorAll('#levels label')].filter(e => e.offsetWidth >= 44).length", "10")
}

func TestAMoveDotShowsOnTheDarkestSquares(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-settings")
	p.fill(`#settings [name="dark"]`, "#102818")
	p.press("#settings .close", square("e2"))
	p.see(square("e3") + ".dark.target")
	shot, err := chromedp.Run(p.ctx, chromedp.Screenshot(chromedp.CSS(square("e3"))))
	p.must(err)
	picture, err := png.Decode(bytes.NewReader(shot))
	p.must(err)

	// The ends of the row may belong to the light squares beside it.
	var brightest uint32
	size := picture.Bounds().Dx()
	for x := size / 4; x < size*3/4; x++ {
		grey, _, _, _ := color.GrayModel.Convert(picture.At(x, size/2)).RGBA()
		brightest = max(brightest, grey>>8)
	}
	if brightest < 128 {
		t.Errorf("the dot is no brighter than %d of 255", brightest)
	}
}

func TestPromotionCanBeCancelledOrChosen(t *testing.T) {
	p := onDesktop(t, aboutToQueen)
	p.carry("b7", "b8")()
	p.count("#promotion button", 4)
	p.keys(kb.Escape)
	p.count("#promotion button", 0)
	p.seePiece("white-pawn", "b7")

	p.press(square("b7"), square("b8"), `#promotion [aria-label="Knight"]`)
	p.seePiece("white-knight", "b8")
	p.settle()
	p.move("a2a1")
	p.keys(kb.Enter)
	p.address("moves", "b7b8n,a2a1q")
}

func TestMovesThatShiftTwoPieces(t *testing.T) {
	const rooksAtHome = "fen=r3k2r/8/8/8/8/8/8/R3K2R_w_KQkq"
	tests := []struct {
		name, query, pressed, played string
		pieces                       int
		piece, on                    string
	}{
		{"castling by the king's square", rooksAtHome, "e1g1", "e1g1", 6, "white-rook", "f1"},
		{"castling by the rook", rooksAtHome, "e1a1", "e1c1", 6, "white-rook", "d1"},
		{"Chess960 castling where the king stays", "variant=chess960&fen=k7/8/8/8/8/8/8/6KR_w_K", "g1h1", "g1h1", 3, "white-rook", "f1"},
		{"Chess960 castling by changing places", "variant=chess960&fen=k7/8/8/8/8/8/8/5KR1_w_K", "f1g1", "f1g1", 3, "white-king", "g1"},
		{"in Chess960 a step is not castling", "variant=chess960&fen=k7/8/8/8/8/8/8/5K1R_w_K", "f1g1", "f1g1", 3, "white-rook", "h1"},
		{"en passant", "fen=k7/8/8/3pP3/8/8/8/K7_w_-_d6", "e5d6", "e5d6", 3, "white-pawn", "d6"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p := onDesktop(t, "level=0&"+test.query)
			release := p.holdAnswers()
			p.press(square(test.pressed[:2]), square(test.pressed[2:]))
			p.seePiece(test.piece, test.on)
			p.count(".piece", test.pieces)
			release()
			p.address("moves", test.played)
		})
	}
}

func TestTheKeyboardAlonePlays(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.do(chromedp.Focus(chromedp.CSS(`#board [tabindex="0"]`)))
	p.keys(kb.ArrowLeft + kb.Enter)
	p.equal("document.activeElement.ariaLabel", "d2, white pawn, selected")
	p.read("#announcer", "d2 can go to d")
	p.keys(kb.ArrowUp + kb.ArrowUp + " ")
	p.address("moves", "d2d4")
	p.equal("document.activeElement.ariaLabel", "d4, white pawn, last move")

	p.settle()
	p.typeMove("nf6")
	p.address("moves", "d2d4,g8f6")
}

func TestAScreenReadersClickWithoutAPointerMoves(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.equal(`["c2", "c4"].map(name => document.querySelector("[data-square=" + name + "]").click()).length`, "2")
	p.address("moves", "c2c4")
	p.read(`#message[role="status"]`, "c4")
}

func TestATypedMistakeIsExplainedWithMovesToTry(t *testing.T) {
	p := onDesktop(t, "level=0&moves=Nf3,a6,d3,a5")
	p.typeMove("Nd2")
	p.count("#suggestions button", 2)
	p.read("#move", "Nd2")
	p.count("#resend", 0)
	p.press(`[aria-label="Play Nfd2"]`)
	p.seePiece("white-knight", "d2")
	p.count("#trouble", 0)
}

func TestTheRightButtonSketchesAnArrow(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	from, to := p.centre(square("b1")), p.centre(square("c3"))
	p.do(chromedp.MouseEvent(chromedp.MousePressed, from.X, from.Y, chromedp.ButtonRight),
		chromedp.MouseEvent(chromedp.MouseMoved, to.X, to.Y, chromedp.ButtonRight),
		chromedp.MouseEvent(chromedp.MouseReleased, to.X, to.Y, chromedp.ButtonRight))
	p.see(`[data-arrow="b1c3"]`)
	p.press(square("e5"))
	p.count("[data-arrow]", 0)
}
