package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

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

func TestAReviewMarksTheBlunderAndItsGraphLeadsThere(t *testing.T) {
	p := onDesktop(t, mateInOne+",Qxf7&level=0")
	p.press("#review-game")
	p.read(`#moves [data-ply="6"]`, "Nf6??")
	p.count(".tally strong", 2)

	dot := p.centre(`#graph [data-ply="6"][data-kind="blunder"]`)
	p.do(chromedp.MouseClickXY(dot.X, dot.Y))
	p.address("ply", "6")
	p.read("#verdict", "3… Nf6 is a blunder")
	p.read("#verdict", "mate")
	p.see(square("f6") + ` .badge[data-kind="blunder"]`)
	p.see("#arrows .best")

	// Playing on from here makes another game, which the review does not describe.
	p.settle()
	p.move("h5h3")
	p.count("#review", 0)
}
