package e2e

import (
	"net/url"
	"strings"
	"testing"
)

func TestWhatHoldsNoGameIsRefusedAndReplacesNothing(t *testing.T) {
	p := onDesktop(t, "level=0&moves=e4")
	p.press("#open-load")
	for _, test := range [][2]string{
		{"https://chess.example/game/123?tab=review", "link"},
		{"   ", "nothing to load"},
		{"chess.example/play?tab=new", "link"},
		{"1-0", "no moves"},
		{"1. e4 e5\n2. Ke3", "Ke3"},
		{"/play?moves=e4,e4", "half-move 2"},
	} {
		p.fill("#load-text", test[0])
		p.press("#load-it")
		p.read("#load-error", test[1])
	}
	p.address("moves", "e2e4")
}

func TestOurLinksLoadWithOrWithoutTheirBeginning(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	for link, moves := range map[string]string{
		p.url + "/play?level=0&moves=e4":          "e2e4",
		"localhost:8080/play?level=0&moves=d4":    "d2d4",
		"/game?level=0&moves=c4&format=text":      "c2c4",
		"chess.example/play?level=0&moves=a3 a6 ": "a2a3,a7a6", //nolint:gocritic // A pasted link may end in a space.
	} {
		p.load(link)
		p.address("moves", moves)
	}

	// A link to a picture or a review is no invitation to play.
	p.load("/board.svg?moves=g3&orientation=black")
	p.read(`[data-mode="study"] #moves`, "g3")
}

func TestLoadForgetsItsLastVariant(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.press("#open-load", choice("load", "variant", "three-check"))
	p.fill("#load-text", "1. e4")
	p.press("#load-it")
	p.see("#white-checks")
	p.load("1. d4")
	p.seePiece("white-pawn", "d4")
	p.count("#white-checks", 0)
}

func TestAFileOfSeveralGamesIsListed(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.run(`(() => {
		const dataTransfer = new DataTransfer();
		const text = '[White "Ann"]\n\n1. e4 1-0\n\n[White "Bob"]\n\n1. e5 *\n\n[White "Zo\xeb"]\n\n1. c4 0-1\n';
		dataTransfer.items.add(new File([Uint8Array.from(text, letter => letter.charCodeAt(0))], "club.pgn"));
		dispatchEvent(new DragEvent("drop", {dataTransfer}));
	})()`)
	p.count("#games li", 3)
	p.read("#games .faulty", "e5")
	p.press("#games li:last-child button")
	p.read("#white-name", "Zoë")
	p.seePiece("white-pawn", "c4")
}

func TestASharedChess960FENKeepsItsCastling(t *testing.T) {
	p := onDesktop(t, "level=0&variant=chess960&fen=rk5r/8/8/8/8/8/8/RK5R_w_KQkq")
	p.press("#open-share", "#copy-fen")
	p.equal("document.querySelector('#copy-fen').textContent", "Copied")
	fen := p.run(textOf("#share-fen"))
	p.press("#share .close")
	p.load(fen)
	p.read("#warnings", "Chess960")
	p.settle()
	p.move("b1h1")
	p.read("#moves", "O-O")
}

func TestSharedPicturesLookLikeTheBoard(t *testing.T) {
	p := onDesktop(t, "level=1&moves=e4,e5")
	p.press("#open-settings", `[aria-label="Meadow"]`, "#settings .close", "#flip", "#open-share")
	p.read("#share-pgn", "1. e4 e5")
	p.read("#share-link", p.url+"/play?moves=e2e4,e7e5")
	for anchor, want := range map[string]string{"picture": "image/png", "gif": "image/gif"} {
		link := p.run("document.getElementById('" + anchor + "').href")
		if !strings.Contains(link, "orientation=black&light=eeedd3&dark=769a5b") {
			t.Errorf("the %s is %s", anchor, link)
		}
		p.run("fetch('" + link + "').then(({headers}) => window.fetched = headers.get('Content-Type') + (headers.get('DChess-Warning') ?? ''))")
		p.equal("window.fetched", want)
	}
}

func TestASharedGIFHasTheResultAndOnlyRealNames(t *testing.T) {
	const pgn = "new URL(document.querySelector('#gif').href).searchParams.get('pgn')"
	p := onDesktop(t, "level=1&moves=e4,e5&resign=white")
	p.press("#open-share")
	p.equal(pgn, "[Black \"DChess, level 1\"]\n[Result \"0-1\"]\ne4 e5 0-1")

	p.open("pgn=" + url.QueryEscape(`[White "`+strings.Repeat("Long ", 20)+`Name"] [FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 9"] Kd7 e4 1/2-1/2`))
	p.press("#open-share")
	p.run("fetch(document.querySelector('#gif').href).then(({headers}) => window.fetched = headers.get('Content-Type') + (headers.get('DChess-Warning') ?? ''))")
	p.equal("window.fetched", "image/gif")
}
