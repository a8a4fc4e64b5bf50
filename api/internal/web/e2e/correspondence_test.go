package e2e

import (
	"strings"
	"testing"
	"time"
)

// withAFriend runs a test with two browsers, on a server with no secret and on one that seals.
// The first has started a game as Ann, with White and three days for each move.
func withAFriend(t *testing.T, test func(ann, bo *page, sealed bool)) {
	t.Helper()
	for note, start := range map[string]func() (*site, error){"on trust": startSite, "Sealed": startSealingSite} {
		t.Run(note, func(t *testing.T) {
			ann, bo := inWindow(t), inAnotherProfile(t)
			server, err := start()
			ann.must(err)
			ann.site, bo.site = server, server
			ann.open(twoPlayers).press("#open-new-game", choice("new-game", "opponent", "link"), choice("new-game", "days", "3days"))
			ann.fill(`#new-game [name="name"]`, "Ann")
			ann.fill(`#new-game [name="friend"]`, "Bo")
			ann.press("#start")
			ann.read("#about", note)
			ann.settle()
			test(ann, bo, note == "Sealed")
		})
	}
}

func (p *page) linkToSend() string {
	p.t.Helper()
	p.see("#friend-link")
	return p.run(textOf("#friend-link"))
}

func TestTwoBrowsersPlayAWholeGameByPassingLinks(t *testing.T) {
	withAFriend(t, func(ann, bo *page, sealed bool) {
		ann.move("f2f3")
		first := ann.linkToSend()
		ann.count(".movable, #undo, #hint, #analyse", 0)
		ann.typeMove("e5")
		ann.read("#trouble", "not your turn")
		ann.follow(first).read("#send-link", "Send Bo this link") // her own link leaves her White
		if seat := strings.Trim(ann.run("localStorage['dchess.seat']"), `"`); strings.Contains(first, seat) {
			t.Errorf("%s gives her seat away", first)
		}

		ann.skip(25 * time.Hour)
		bo.follow(first).read("#message", "Ann played f3. Your move.")
		bo.see(`[data-orientation="black"]`)
		bo.read("#black-clock.running", "1d 22h")
		bo.count(`.movable:has([data-piece^="white"])`, 0)
		bo.move("e7e5")
		second := bo.linkToSend()

		ann.follow(second).confirm("#draw")
		ann.read("#send-link", "offer of a draw")
		ann.move("g2g4")
		third := ann.linkToSend()

		ann.follow(second).read("#older-link", "older link")
		ann.count(".movable", 0)
		ann.press("#open-latest")
		ann.seePiece("white-pawn", "g4")
		ann.count("#older-link", 0)

		bo.follow(third).read("#message", "Ann offers a draw")
		bo.move("d8h4")
		bo.read("#result", "You win")
		last := bo.linkToSend()
		ann.follow(last).read("#result", "Black wins")
		ann.count("#send-link, #undo", 0)
		ann.press("#open-share")
		ann.read("#share-pgn", "1. f3 e5 2. g4 Qh4# 0-1")

		if sealed { // a browser that has lost its seat is a stranger
			bo.run("localStorage.clear()")
			bo.follow(third).read("#message", "You are watching")
			bo.count(".movable", 0)
		}
	})
}

func TestADrawAndAResignationTravelByLink(t *testing.T) {
	withAFriend(t, func(ann, bo *page, _ bool) {
		ann.move("e2e4")
		ann.confirm("#draw")
		ann.read("#send-link", "offer of a draw")
		bo.follow(ann.linkToSend()).read("#draw", "Accept draw")
		bo.confirm("#draw")
		bo.read("#result", "agreement")
		ann.follow(bo.linkToSend()).read("#result", "agreement")

		ann.press("#rematch")
		ann.read("#black-name", "Ann")
		invitation := ann.linkToSend()
		ann.confirm("#resign") // out of turn
		ann.read("#result", "White wins")
		ann.reload()
		resignation := ann.linkToSend()

		// He moves before he has seen it.
		bo.follow(invitation).move("d2d4")
		ann.follow(bo.linkToSend()).read("#older-link", "does not follow")
		ann.press("#open-latest")
		ann.read("#result", "resignation")
		bo.follow(resignation).press("#keep-this")
		bo.read("#result", "You win")
		bo.count("#older-link", 0)
	})
}

func TestAFlagThatFallsOnAFriendGivesWayToAMoveMadeInTime(t *testing.T) {
	withAFriend(t, func(ann, bo *page, _ bool) {
		ann.move("e2e4")
		first := ann.linkToSend()
		ann.skip(48 * time.Hour)
		bo.follow(first).move("e7e5")
		ann.skip(48 * time.Hour)
		ann.read("#result", "flag")
		ann.follow(bo.linkToSend()).read("#message", "Bo played e5. Your move.")
	})
}

func TestALinkMayHoldATokenOfAnOrdinaryGame(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.run(`fetch("game?level=1&colour=white&moves=e4,e5&name=" + "é".repeat(64)).then(r => r.json()).then(({links}) => window.link = links.play)`)
	p.equal("window.link?.includes('token=')", "true")
	p.load(p.run("window.link"))
	p.address("moves", "e2e4,e7e5")
	p.see("#undo")
}

func TestWhatABrowserStoredOfAGameStillOpens(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.run(`localStorage["dchess.game.7"] = '{"side":"black","link":"/play?moves=e2e4,e7e5&colour=black&level=0&seed=7#for=white","ours":true,"moves":["e2e4","e7e5"],"stage":0}'`)
	p.open("moves=e2e4&colour=white&level=0&seed=7#for=black").press("#open-latest")
	p.seePiece("black-pawn", "e5")
	p.see(`[data-orientation="black"] #send-link`)
}

func TestASealedGameAgainstTheAIGoesOnWithoutHelpOrUndo(t *testing.T) {
	p := inWindow(t)
	var err error
	p.site, err = startSealingSite()
	p.must(err)
	p.open("sealed=true&level=2&colour=black&clock=10h")
	p.read("#white-name", "level 2")
	p.move("g8f6")
	p.reload()
	p.count("#moves button", 3)
	p.see("#black-clock.running")
	p.count("#undo, #hint, #send-link", 0)
	p.confirm("#resign")
	p.read("#result", "White wins")
}
