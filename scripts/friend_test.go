//go:build unix

package scripts_test

import (
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dchess/dchess/api"
)

var linkToSend = regexp.MustCompile(`(?m)^http://\S+/play\?\S+#for=\w+$`)

// link returns the last one that a run asked to have sent.
func (t *table) link(out string) string {
	t.Helper()
	links := linkToSend.FindAllString(out, -1)
	if links == nil {
		t.Fatalf("there is no link in:\n%s", out)
	}
	return links[len(links)-1]
}

// byLink runs a test with one script against the other, on trust and sealed. Ann
// has the script given in the first, and Bo in the second. wait moves the server's time on.
func byLink(t *testing.T, first shell, test func(ann, bo *table, sealed bool, wait func(time.Duration))) {
	t.Parallel()
	other := map[shell]shell{bash: pwsh, pwsh: bash}
	for anns, secrets := range map[shell][]string{first: nil, other[first]: {"a sample secret, for tests only"}} {
		t.Run(string(anns), func(t *testing.T) {
			t.Parallel()
			var waited atomic.Int64
			ann, bo := newTable(t, anns), newTable(t, other[anns])
			ann.serve(ann.dchess(api.Config{Secrets: secrets, Now: func() time.Time { return time.Unix(1e9, waited.Load()) }}))
			bo.server = ann.server
			test(ann, bo, secrets != nil, func(d time.Duration) { waited.Add(int64(d)) })
		})
	}
}

func TestAGameWithAFriendByLink(t *testing.T) {
	byLink(t, bash, func(ann, bo *table, sealed bool, _ func(time.Duration)) {
		how := map[bool]string{false: "against a friend, on trust.", true: "against a friend, sealed by the server."}[sealed]
		out := ann.play(options{"friend": on, "name": "Ann Lee"}, "e4", "e5", "undo")
		ann.holds(out, "you are White "+how, "Ann Lee plays e4.", "#for=black", "It is Black's move.", "nothing to undo")
		first := ann.link(out)
		if _, seat, seated := strings.Cut(ann.saved(""), "&seat="); seated != sealed || seated && strings.Contains(out, strings.TrimSpace(seat)) {
			ann.Errorf("it saved %s, and printed %s", ann.saved(""), out)
		}

		out = bo.play(options{"link": first}, "e5", "draw", first)
		bo.holds(out, "you are Black "+how, "h g f e d c b a", "Black offers a draw. Ann Lee to move.", "Black offers a draw.", "That link is older")

		// A game in between loses neither the side nor the seat.
		out = ann.play(options{"new": on}, "<"+bo.link(out)+">", "Nf3", "why", "history")
		ann.holds(out, "against level 1", "Your move, Ann Lee.\nType draw to accept it.", "declines the draw", "2. Nf3 (", "1. e4 e5 2. Nf3")

		// Nor does opening one's own link.
		own := ann.link(out)
		ann.holds(ann.play(nil, own, "Nc6", "resign"), "Back to your game: you are White", "It is Black's move.", "Ann Lee resigns", "Send this link to your friend:")
		out = bo.play(nil, ann.link(ann.play(nil)), own, "new")
		bo.holds(out, "Black wins", "Black wins", "That link is older", "A new game: you are Black "+how, "#for=white")
		bo.lacks(out, "Note:")
	})
}

func TestALinkThatTookAnotherCourseCountsOnlyIfPastedAgain(t *testing.T) {
	byLink(t, bash, func(ann, bo *table, _ bool, _ func(time.Duration)) {
		out := ann.play(options{"friend": on}, "e4", "resign")
		links := linkToSend.FindAllString(out, -1)
		moved, resigned := links[0], links[1]

		// He replies before he has seen that she resigned.
		out = bo.play(options{"link": moved}, "e5", resigned, resigned)
		bo.holds(out, "Black plays e5.", "That link does not follow from", "paste it again", "The earlier game is kept", "Black wins")
		bo.holds(bo.saved(".1"), "e2e4,e7e5")
		reply := linkToSend.FindString(out)
		out = ann.play(nil, reply, reply)
		ann.holds(out, "Back to your game", "Black wins", "Black wins", "That link does not follow from", "The earlier game is kept", "White> ")
	})
}

func TestAFriendsClockRunsAndADrawIsAgreed(t *testing.T) {
	byLink(t, pwsh, func(ann, bo *table, _ bool, wait func(time.Duration)) {
		out := ann.play(options{"clock": "1m"}, "friend colour=b", "friend clock=3days")
		ann.lacks(strings.Split(out, "friend c")[1], "Clock:")
		bo.save(ann.link(out) + "\r\n") // as it came
		link := bo.link(bo.play(nil, "d4", "draw"))
		wait(25 * time.Hour)
		out = ann.play(nil, link, "draw")
		ann.holds(out, "Clock: White 3d 0h, Black 1d 23h", "A draw is agreed.", "Type review, pgn, new or quit.")
		wait(72 * time.Hour)
		bo.holds(bo.play(nil), "Black has run out of time")
		bo.holds(bo.play(options{"link": ann.link(out)}), "A draw is agreed.")
	})
}

func TestAThirdPersonOnlyWatchesASealedGame(t *testing.T) {
	inBoth(t, func(t *table) {
		t.serve(t.dchess(api.Config{Secrets: []string{"a sample secret, for tests only"}}))
		link := t.link(t.play(options{"friend": on}, "e4"))
		t.file += "-of-bo"
		link = t.link(t.play(options{"link": link}, "e5"))
		t.file += "-or-eve"
		t.holds(t.play(options{"link": link}, "Nf3", "resign", "draw"), "can only watch", "no side", "no side", "no side")
		t.holds(t.play(nil, strings.Replace(link, "token=s1", "token=s1AAAA", 1), "history"), "cut short or altered", "1. e4 e5")
		t.holds(t.exits(2, options{"link": "e4"}).Err, "not the link of a game")
	})
}
