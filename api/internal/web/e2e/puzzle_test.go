package e2e

import (
	"strings"
	"testing"
)

const mateInTwo = "fen=r5k1/5ppp/8/8/8/8/3R4/3R2K1_w&solution=d2d8,a8d8,d1d8"

func TestAPuzzleIsSolvedAfterAWrongMoveAHintAndAReload(t *testing.T) {
	p := onDesktop(t, mateInTwo)
	// The refutation is on the board only for a moment, so the page keeps watch.
	p.run(`new MutationObserver(() => window.refuted ||= !!document.querySelector('[data-square="a1"] [data-piece="black-rook"]'))
		.observe(document.body, {subtree: true, childList: true, attributes: true})`)
	p.move("d1a1")
	p.see(`#status[data-outcome="wrong"]`)
	p.equal("String(window.refuted)", "true")
	p.seePiece("white-rook", "d1")
	p.count("#moves button", 0)

	p.press("#hint")
	p.see(square("d2") + ".hinted")
	p.read("#message", "Move the rook on d2.")
	p.move("d2d8")
	p.seePiece("black-rook", "d8")
	p.reload()
	p.count("#moves button", 2)
	p.expect("location.href", func(got string) bool { return !strings.Contains(got, "d1d8") }, "no answer in the address")

	p.move("d1d8")
	p.see(`#status[data-outcome="solved"]`)
	p.read("#about", "mate in 2")
	p.press("#analyse")
	p.see(`[data-mode="study"]`)
	p.count("#moves button", 3)
}

func TestASolutionIsPlayedAndLeadsOnToTheNextPuzzle(t *testing.T) {
	p := onDesktop(t, mateInTwo)
	p.press("#analyse")
	p.seePiece("white-rook", "d8")
	p.reload()
	p.read("#message", "The solution is Rd8+ Rxd8 Rxd8#.")
	p.press("#next-puzzle.primary")
	p.see(`#status[data-outcome="unsolved"]`)
	p.count("#moves button", 0)
}

func TestPuzzlesComeByDayAndByThemeAndRatingWithNoRepeat(t *testing.T) {
	p := onDesktop(t, "#puzzle")
	p.read("#opening", "Puzzle, rated")
	p.equal(textOf("#warnings"), "")
	daily := p.run("location.href")
	seen := map[string]bool{daily: true}
	fresh := func() {
		t.Helper()
		p.expect("location.href", func(got string) bool { return !seen[got] }, "a puzzle that is new")
		p.settle()
		seen[p.run("location.href")] = true
	}

	// So few are near this rating that the server has only ten to offer.
	p.press("#open-puzzles")
	p.read("#puzzle-theme", "Smothered mate")
	p.fill("#puzzle-theme", "smothered_mate")
	p.fill("#puzzle-rating", "2600")
	p.read("#puzzles output", "2600")
	p.press("#find-puzzle")
	for fresh(); len(seen) <= 12; fresh() {
		p.press("#next-puzzle")
	}
	p.press("#analyse")
	p.read("#about", "smothered mate")
	p.press("#open-puzzles", "#daily")
	p.equal("location.href", daily)
}
