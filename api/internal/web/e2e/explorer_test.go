package e2e

import (
	"testing"
)

func row(san string) string { return `#explorer-moves [data-san="` + san + `"]` }

func TestTheExplorerShowsWhatPeoplePlay(t *testing.T) {
	p := onDesktop(t, "level=0&moves=e4,e5")
	p.count("#explore", 0)
	p.press("#analyse")
	p.count("#explorer", 0)
	p.press("#explore")
	p.read("#explorer-moves li:first-child b", "Nf3")
	p.count(row("Nf3")+" .results i", 3)
	everyone := p.run(textOf("#explorer-title"))

	p.fill("#explorer-rating", "1800")
	p.see(row("Nf3"))
	if got := p.run(textOf("#explorer-title")); got == everyone {
		t.Errorf("one group of ratings has the games of all: %s", got)
	}
	p.press(row("Nf3"))
	p.read("#moves .line [aria-current]", "2. Nf3")
	p.see(row("Nc6"))

	p.reload()
	p.see(row("Nc6"))
	p.equal("document.querySelector('#explorer-rating').value", "1800")
	p.move("h7h5")
	p.move("a2a4")
	p.read("#explorer-note", "Too few games at this rating")
	p.press("#resume")
	p.count("#explorer", 0)
	p.address("moves", "e2e4,e7e5")
}

func TestTheExplorerCastlesAndSurvivesAnOutage(t *testing.T) {
	p := onPhone(t, "level=0&moves=e4,e5,Nf3,Nc6,Bc4,Bc5#analysis")
	restore := p.breakDown("explorer")
	p.press("#explore")
	p.read("#explorer-note", "Trying again")
	restore()
	p.press(row("O-O"))
	p.seePiece("white-king", "g1")
}

func TestTheExplorerBecomesTheTablebase(t *testing.T) {
	p := onDesktop(t, "level=0&fen=r3k3/8/8/8/8/8/7P/R3K3_w_-_-#analysis")
	p.press("#explore")
	p.read("#explorer-note", "no table")
	p.count("#explorer-rating", 0)
	p.count("#explorer-moves li", 1)
	p.press(row("Rxa8+"))
	p.read("#explorer-title", "Tablebase: White wins")

	p.open("level=0&fen=7k/8/6K1/8/8/8/8/1Q6_w#analysis")
	p.read("#explorer-title", "White mates in 1")
	p.read("#explorer-moves li:first-child", "Checkmate")
	p.read(row("Qb3"), "Stalemate")
	p.read(row("Qb7"), "White mates in 2")
}

func TestANewGameStartsFromAnOpening(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-new-game")
	p.fill("#opening-name", "zzz")
	p.equal("document.querySelector('#opening-name').validationMessage", "No opening has this name or code.")
	p.fill("#opening-name", "najdorf")
	p.equal("document.querySelector('#opening-names option')?.value", "Sicilian Defense: Najdorf Variation")
	p.press("#start")
	p.read("#opening", "Najdorf")
	p.count("#moves .row button", 10)
	p.settle()
	p.move("c1e3")
	p.count("#moves .row button", 12)

	p.press("#open-new-game")
	p.equal(textOf("#opening-name"), "")
	p.press("#nobody")
	p.fill("#opening-name", "french")
	p.press("#start")
	p.read("#opening", "French Defense")
	p.settle()
	p.move("d2d4")
	p.count("#moves .row button", 3)
}

func TestAxeFindsNothingSeriousInTheExplorerOrALesson(t *testing.T) {
	axe := axeScript(t)
	p := onDesktop(t, "level=0&moves=e4#analysis")
	p.press("#explore")
	p.see(row("c5"))
	p.audit(axe, "the explorer")
	p.open("level=0&fen=7k/8/6K1/8/8/8/8/1Q6_w#analysis")
	p.see(row("Qb3"))
	p.audit(axe, "the tablebase")
	p.open(lesson("8/8/4k3/8/8/4K3/4P3/8 w", "white", "Kd3,Kd5"))
	p.read("#lesson-verdict", "gone")
	p.audit(axe, "a lesson")
}
