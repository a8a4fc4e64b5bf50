package api

import (
	"testing"
	"time"
)

const forkPuzzle = "fen=r3k3/p7/7p/3N4/8/8/P6P/4K3+w+-+-&solution=Nc7,Kd7,Nxa8"

func TestSolvingAPuzzle(t *testing.T) {
	c := newClient(t)
	set := c.get("/puzzle?" + forkPuzzle).expect(want{
		"outcome": "unsolved", "themes.0": "fork", "turn": "white", "move": absent, "state.solution": "d5c7,e8d7,c7a8", "Cache-Control:": "~public",
	})
	c.follow(set, "puzzle", "move=Kd2").expect(want{
		"HTTP": "200", "outcome": "wrong", "move.san": "Kd2", "reply": absent, "state": set.at("state"), "fen": set.at("fen"), "links": set.at("links"),
	})
	c.follow(set, "puzzle", "move=Ke3").expect(refused(422, "illegal_move", "move"))

	next := c.postJSON("/puzzle", set.state(), arguments{"move": "Sc7", "language": "de"}).
		expect(want{"outcome": "unsolved", "reply.san": "Kd7", "state.solution": "c7a8", "links.image": "~moves=e8d7&orientation=white"})
	c.follow(next, "png").expect(want{"HTTP": "200"})
	c.follow(next, "puzzle", "move=Sxa8").expect(want{"outcome": "solved", "legal_moves.#": "0", "fen": "~N7/p2k4/", "state": next.at("state")})
}

func TestEachDayHasItsPuzzle(t *testing.T) {
	c := newClient(t)
	today := c.get("/puzzle").expect(want{"Cache-Control:": "no-store", "outcome": "unsolved"})
	c.get("/puzzle?date=" + c.now.UTC().Format(time.DateOnly)).expect(want{"BODY": today.body, "Cache-Control:": "~public"})
	c.follow(today, "puzzle").expect(want{"BODY": today.body})
	if c.wait(24 * time.Hour); c.get("/puzzle").at("fen") == today.at("fen") {
		t.Error("tomorrow's puzzle is today's")
	}
}

func TestAskingForAPuzzle(t *testing.T) {
	checkRules(t, []rule{
		{"by theme", "/puzzle?seed=1&theme=fork", want{"themes": "~fork"}},
		{"by Lichess's name for a kind", "/puzzle?seed=1&theme=mateIn2", want{"themes": "~mate_in_2", "message": "~mate in 2", "available_themes": "~underpromotion"}},
		{"with only motifs as themes, unless asked", "/puzzle?" + forkPuzzle, want{"themes.#": "1", "all_themes.1": "endgame"}},
		{"as text, with its link last", "/puzzle?format=text&style=ascii&" + forkPuzzle, want{"BODY": "~\n/puzzle?token=t1"}},
		{"any mate is right", "/puzzle?fen=6k1/5ppp/8/8/8/8/8/RR4K1+w&solution=Ra8&move=Rb8", want{"outcome": "solved"}},
		{"a theme that is none", "/puzzle?theme=spoon", refused(400, "invalid_request", "theme").and(want{"detail": "~fork"})},
		{"a day that is none", "/puzzle?date=2027-02-30", refused(400, "invalid_request", "date")},
		{"a position with no solution", "/puzzle?fen=" + escape(startFEN), refused(400, "invalid_request", "solution")},
		{"a solution with no position", "/puzzle?solution=e4", refused(400, "invalid_request", "fen")},
		{"a solution that cannot be played", "/puzzle?solution=e5&fen=" + escape(startFEN), refused(422, "illegal_move", "solution")},
		{"a rating beside one's own", "/puzzle?elo=900&" + forkPuzzle, want{"warnings": "~Ignored date, seed, elo and theme"}},
	})
}
