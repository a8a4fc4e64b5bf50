package e2e

import "testing"

const mateInTwo = "fen=r5k1/5ppp/8/8/8/8/3R4/3R2K1_w&solution=d2d8,a8d8,d1d8"

func TestAPuzzleIsSolvedAfterAWrongMoveAndAHint(t *testing.T) {
	p := onDesktop(t, mateInTwo)
	p.move("d2d3")
	p.see(`#status[data-outcome="wrong"]`)
	p.seePiece("white-rook", "d2")
	p.count("#moves button", 0)

	p.press("#hint")
	p.see(square("d2") + ".hinted")
	p.move("d2d8")
	p.seePiece("black-rook", "d8")
	p.move("d1d8")
	p.see(`#status[data-outcome="solved"]`)
	p.press("#analyse")
	p.see(`[data-mode="study"]`)
	p.count("#moves button", 3)
}

func TestPuzzlesComeByDayAndByThemeAndRating(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-puzzles", "#daily")
	p.read("#opening", "Puzzle, rated")
	daily := p.run("location.href")

	p.press("#open-puzzles")
	p.fill("#puzzle-theme", "fork")
	p.fill("#puzzle-rating", "900")
	p.read("#puzzles output", "900")
	p.press("#find-puzzle")
	p.expect("location.href", func(got string) bool { return got != daily }, "another puzzle")

	// The address holds the solution.
	for p.settle(); p.run("document.querySelector('#status').dataset.outcome") != "solved"; p.settle() {
		before := p.run(textOf("#moves"))
		p.typeMove(p.run("new URLSearchParams(location.search).get('solution').split(',')[0]"))
		p.expect(textOf("#moves"), func(got string) bool { return got != before }, "another move")
	}
	p.read("#about", "fork")
}
