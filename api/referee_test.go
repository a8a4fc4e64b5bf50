package api

import (
	"strings"
	"testing"
	"time"
)

const (
	twoPeople         = "/game?level=0&white=Ann&black=Bo"
	knightsOutAndBack = "Nf3,Nf6,Ng1,Ng8,"
)

func TestOffersBetweenTwoPeople(t *testing.T) {
	pending := func(side string) want { return want{"offer": "pending", "state.offered": side, "game_over": "false"} }
	gone := func(offer, status string) want {
		return want{"offer": offer, "state.offered": absent, "status": status}
	}
	checkRules(t, []rule{
		{"with a move it is the mover's", twoPeople + "&colour=black&move=e4&offer=draw", pending("white").and(want{"message": "~Ann plays e4. Ann offers a draw. "})},
		{"with none it is colour's", twoPeople + "&colour=black&offer=draw", pending("black")},
		{"or else the side to move's", twoPeople + "&moves=e4&offer=draw", pending("black")},
		{"it stands while people look", twoPeople + "&moves=e4&offered=white", pending("white").and(want{"links.game": "~offered=white", "links.undo": "/game?moves=e2e4&white=Ann&black=Bo&level=0&seed=0&ply=0"})},
		{"and through its maker's move", twoPeople + "&offered=white&move=e4", pending("white")},
		{"who cannot accept it", twoPeople + "&moves=e4&offered=white&colour=white&offer=draw", pending("white")},
		{"the other side can", twoPeople + "&moves=e4&offered=white&offer=draw", gone("accepted", "agreed_draw").and(want{"state.draw": "true"})},
		{"even out of turn", twoPeople + "&offered=white&colour=black&offer=draw", gone("accepted", "agreed_draw")},
		{"or declines by moving", twoPeople + "&moves=e4&offered=white&move=e5", gone("declined", "ongoing").and(want{"message": "~Bo declines the draw. Bo plays e5."})},
		{"and may offer in return", twoPeople + "&moves=e4&offered=white&move=e5&offer=draw", pending("black")},
		{"it lapses with the game", twoPeople + "&moves=e4&offered=white&resign=black", gone(absent, "resigned")},
		{"a mate comes before it", twoPeople + "&moves=f3,e5,g4&move=Qh4&offer=draw", gone(absent, "checkmate").and(want{"warnings.0": "~game is over"})},
		{"nobody offers for the AI", "/game?level=1&offered=black&offer=draw", gone("declined", "ongoing").and(want{"warnings.0": "~Ignored offered"})},
	})
}

func TestDrawsThatMustBeClaimed(t *testing.T) {
	const game, rook = "/game?level=0&auto_draw=false", "&fen=4k3/8/8/8/8/8/8/R3K3_w_-_-_"
	rounds := func(n int) string { return "&moves=" + strings.Repeat(knightsOutAndBack, n) }
	stands := func(status, canClaim string) want {
		return want{"status": status, "can_claim": canClaim, "state.auto_draw": "false"}
	}
	checkRules(t, []rule{
		{"too soon, a claim is an offer", game + rounds(1) + "&offer=draw", stands("ongoing", absent).and(want{"offer": "pending"})},
		{"a third time", game + rounds(2), stands("ongoing", "true").and(want{"message": "~can be claimed"})},
		{"played on", game + rounds(2) + "&move=e4", stands("ongoing", absent)},
		{"claimed", game + rounds(2) + "&offer=draw", stands("threefold_repetition", absent).and(want{"result": "1/2-1/2"})},
		{"claimed with the move", game + rounds(1) + "Nf3,Nf6,Ng1&move=Ng8&offer=draw", stands("threefold_repetition", absent)},
		{"a fifth time", game + rounds(4), stands("fivefold_repetition", absent).and(want{"state.draw": absent})},
		{"takes no move", game + rounds(4) + "&move=e4", refused(422, "game_over", "move").and(want{"detail": "~fifth time"})},
		{"fifty moves", game + rook + "100_90&offer=draw", stands("fifty_moves", absent)},
		{"seventy-five", game + rook + "149_90&move=Ra2", stands("seventy_five_moves", absent)},
		{"the AI cannot refuse a claim", game + rook + "100_90&level=10&colour=black&offer=draw", stands("fifty_moves", absent).and(want{"reply": absent})},
		{"and plays on without one", game + rook + "110_90&level=8&colour=black", want{"ply": "1", "can_claim": "true"}},
		{"at any strength", game + rounds(2) + "&colour=black&level=2", want{"ply": "9"}},
		{"unless asked for, no claim is needed", "/game?level=0" + rounds(2), want{"status": "threefold_repetition", "can_claim": absent, "state.auto_draw": absent}},
	})
	c := newClient(t)
	claimed := c.get(game + rounds(2) + "&offer=draw")
	c.follow(claimed, "game").expect(want{"status": "threefold_repetition", "warnings": absent})
	c.follow(claimed, "pgn").expect(want{"BODY": `~[Result "1/2-1/2"]`})
	c.follow(c.follow(claimed, "undo"), "redo").expect(stands("ongoing", "true"))
	c.get(game + rounds(2) + "&format=pgn").expect(want{"BODY": `~[Result "*"]`})
}

func TestEventAndDateAreThePGNs(t *testing.T) {
	c := newClient(t)
	a := c.get("/new?level=0&event=Club+night&date=2027-3-1").expect(want{"state.event": "Club night", "state.date": "2027-3-1"})
	c.follow(a, "pgn").expect(want{"BODY": "~[Event \"Club night\"]\n[Site \"?\"]\n[Date \"2027.03.01\"]"})
	checkRules(t, []rule{
		{"a date as PGN has it", "/game?date=1851.06.??&format=pgn", want{"BODY": `~[Date "1851.06.??"]`}},
		{"they beat a PGN's own", "/game?level=0&event=Final&pgn=" + escape(`[Event "Heat"] [Date "2020.01.02"] e4`), want{"tags.Event": "Final", "tags.Date": "2020.01.02"}},
		{"no such day", "/game?date=2027-02-30", refused(400, "invalid_request", "date")},
		{"day and month could be either", "/game?date=01/03/2027", refused(400, "invalid_request", "date")},
		{"an event stays text", "/game?format=pgn&event=" + escape("a\"]\n[X \"b"), want{"BODY": `~[Event "a\"] [X \"b"]`}},
	})
}

func TestTimeControlsReachTheAnswerAndThePGN(t *testing.T) {
	for _, test := range []struct{ control, state, whiteMS, delayMS, tags, face string }{
		{"5m+3s", "300+3", "303000", absent, `[TimeControl "300+3"]`, "White 5:03, Black 4:58"},
		{"2h", "7200+0", "7200000", absent, `[TimeControl "7200+0"]`, "White 2:00:00, Black 1:59:58"},
		{"5md5", "300d5", "300000", "3000", "[TimeControl \"300\"]\n[TimeDelay \"5\"]", "White 5:00, Black 5:00"},
		{"40/90m+30:30m+30", "40/5400+30:1800+30", "5430000", absent, `[TimeControl "40/5400+30:1800+30"]`, "White 1:30:30"},
		{"3days", "1/259200", "259200000", absent, `[TimeControl "1/259200"]`, "White 3d 0h, Black 2d 23h"},
		{"0+5", "0+5", "10000", absent, `[TimeControl "0+5"]`, "Black 0:03"},
	} {
		c := newClient(t)
		a := c.get("/new?level=0&move=e4&clock=" + test.control)
		c.wait(2 * time.Second)
		c.follow(a, "game").expect(want{"state.clock": test.state, "clock.white_ms": test.whiteMS, "clock.delay_ms": test.delayMS, "warnings": absent})
		c.follow(a, "pgn").expect(want{"BODY": "~" + test.tags})
		c.follow(a, "game", "format=text").expect(want{"BODY": "~" + test.face})
	}
}

func TestAClockThatLooksLikeMinutesGetsAWarning(t *testing.T) {
	c := newClient(t)
	for control, advice := range map[string]string{
		"5+3": "~5 seconds, as a bare number is seconds. For 5 minutes, write 5m+3.", "5%2B3": "~write 5m+3.", "1": "~1 minute, write 1m.", "59d5": "~write 59md5.",
		"60": absent, "180+2": absent, "5s+3": absent, "5+min": absent, "0+1": absent, "30.5": absent, "40/300": absent, "3days": absent, "3d": absent,
	} {
		a := c.get("/new?level=0&clock=" + control).expect(want{"HTTP": "200", "warnings.0": advice})
		c.follow(a, "game", "move=e4").expect(want{"warnings": absent})
	}
}
