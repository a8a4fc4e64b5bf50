package e2e

import (
	"net/url"
	"os"
	"path/filepath"
	"testing"
)

// axeScript returns axe-core, which npm installs.
func axeScript(t *testing.T) string {
	t.Helper()
	for _, folder := range filepath.SplitList(os.Getenv("NODE_PATH")) {
		if script, err := os.ReadFile(filepath.Join(folder, "axe-core", "axe.min.js")); err == nil {
			return string(script)
		}
	}
	const missing = "axe-core is not in NODE_PATH"
	if os.Getenv("CI") == "true" {
		t.Fatal(missing)
	}
	t.Skip(missing)
	return ""
}

// audit has axe look at the page as it stands, in each theme.
func (p *page) audit(axe, scene string) {
	p.t.Helper()
	if p.run("'axe' in window") == "false" {
		p.run("(() => {" + axe + "\n})()")
	}
	for _, theme := range []string{"light", "dark"} {
		p.run(`(window.faults = null, document.documentElement.dataset.theme = "` + theme + `",
			axe.run({preload: false, resultTypes: ["violations"]}).then(({violations}) => window.faults = violations
				.filter(({impact}) => impact === "serious" || impact === "critical")
				.flatMap(({id, nodes}) => nodes.slice(0, 5).map(node => id + " " + node.target + ": " + node.failureSummary.split("\n")[1])).join("\n")))`)
		p.equal("window.faults === null", "false")
		if faults := p.run("window.faults"); faults != "" {
			p.t.Errorf("%s, %s:\n%s", scene, theme, faults)
		}
	}
}

func TestAxeFindsNothingSeriousOnTheBoard(t *testing.T) {
	axe := axeScript(t)
	p := onDesktop(t, "level=0&variant=three-check&clock=3600&moves=d4,e6,c4,Bb4,Nc3")
	p.move("g8f6")
	p.move("c3e4")
	p.see("#suggestions")
	p.audit(axe, "a refusal")
	for _, dialog := range []string{"new-game", "puzzles", "load", "share", "settings"} {
		p.press("#open-" + dialog)
		p.audit(axe, dialog)
		p.press("#" + dialog + " .close")
	}

	p.open("pgn=" + url.QueryEscape("1. e4 e5 {Solid.} (1... c5) 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"))
	p.press("#review-game", `#graph [data-ply="6"]`)
	p.count("#lines li", 3)
	p.audit(axe, "a review")
}

func TestAxeFindsNothingSeriousInAGameByLink(t *testing.T) {
	axe := axeScript(t)
	p := onDesktop(t, twoPlayers+"&moves=e4#for=white")
	p.see("#send-link")
	p.audit(axe, "the link to send")
	p.open(twoPlayers + "#for=white").see("#older-link")
	p.audit(axe, "an older link")
}

func TestAxeFindsNothingSeriousInTheDocs(t *testing.T) {
	axe := axeScript(t)
	p := inWindow(t)
	p.must(p.visit(p.url + "/docs"))
	p.press(`.opblock-get [data-path="/puzzle"]`, ".execute")
	p.see(".live-responses-table")
	p.audit(axe, "a route")
}
