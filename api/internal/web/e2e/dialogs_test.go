package e2e

import (
	_ "embed"
	"fmt"
	"testing"
)

//go:embed testdata/first-release-settings.json
var releasedSettings string

func choice(dialog, name, value string) string {
	return "#" + dialog + ` [name="` + name + `"][value="` + value + `"]`
}

func TestANewGameTakesTheChosenTerms(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-new-game")
	p.read("#level-description", "Rated about")
	p.press(choice("new-game", "level", "2"), choice("new-game", "colour", "black"),
		choice("new-game", "variant", "chess960"), choice("new-game", "clock", "900+10"), "#start")
	p.read("#white-name", "level 2")
	p.read("#opening", "Chess960")
	p.count("#moves button", 1)
	p.see("#black-clock.running")
	p.address("clock", "900+10")
}

func TestAnOpponentIsChosenByRatingAndKeptForTheRematch(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-new-game", choice("new-game", "strength", "elo"))
	p.fill("#elo", "1450")
	p.press("#start")
	p.read("#black-name", "rated 1450")
	p.confirm("#resign")
	p.press("#rematch")
	p.read("#white-name", "rated 1450")
}

func TestTwoPlayersHaveNames(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-new-game", choice("new-game", "opponent", "friend"))
	p.fill(`#new-game [name="white"]`, "Ann")
	p.fill(`#new-game [name="black"]`, "Bob")
	p.press("#start")
	p.read("#black-name", "Bob")
	p.confirm("#draw")
	p.press("#rematch")
	p.read("#black-name", "Ann")
}

func TestThemeAndBoardColoursAreRemembered(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-settings", choice("settings", "theme", "dark"), `[aria-label="Meadow"]`)
	p.reload()
	p.equal("getComputedStyle(document.body).backgroundColor", "rgb(23, 22, 20)")
	p.equal("getComputedStyle(document.querySelector('[data-square=a1]')).backgroundColor", "rgb(118, 154, 91)")

	p.run("localStorage['dchess.preferences'] = 'null'")
	p.reload()
	p.count(".piece", 32)
}

func TestTheFirstReleasesSettingsOpenWhole(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.run(fmt.Sprintf("localStorage['dchess.preferences'] = %q", releasedSettings))
	p.open("")
	p.read("#white-name", "level 2")
	p.read("#black-name", "Sam")
	p.address("variant", "three-check")
	p.address("clock", "900+10")
	p.see("#evaluation")
	p.equal("String(new URLSearchParams(new FormData(document.querySelector('#settings-form'))))",
		"theme=dark&light=%23eeedd3&dark=%23769a5b&evaluation=on&key=")
}

func TestAnOlderTabKeepsWhatAnotherHasSaved(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	// A page is told nothing of its own writes, so this is a tab that has missed the news.
	p.run(`localStorage['dchess.preferences'] = '{"theme":"dark"}'`)
	p.press("#evaluate")
	p.equal("localStorage['dchess.preferences']", `{"theme":"dark","evaluation":true}`)

	p.run("dispatchEvent(new StorageEvent('storage', {key: 'dchess.preferences'}))")
	p.equal("document.documentElement.dataset.theme", "dark")
}
