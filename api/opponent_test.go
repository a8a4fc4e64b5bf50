package api

import (
	"math"
	"strconv"
	"testing"
	"time"
)

func TestARatingChoosesTheOpponent(t *testing.T) {
	checkRules(t, []rule{
		{"the state has it beside the nearest level", "/game?move=e4&elo=1250", want{"state.elo": "1250", "state.level": "3", "ply": "2", "warnings": absent}},
		{"it beats a level", "/game?elo=1250&level=9", want{"state.level": "3", "warnings.0": "~elo beats"}},
		{"but not level 0", "/game?move=e4&elo=1250&level=0", want{"reply": absent, "state.elo": absent, "state.level": "0"}},
		{"it names the AI in PGN", "/game?elo=1250&format=pgn", want{"BODY": `~[Black "DChess 1250"]`}},
		{"with no seed its first move is its likeliest", "/game?move=e4", want{"reply.san": "e5"}},
		{"out of range", "/game?elo=3000", refused(400, "invalid_request", "elo").and(want{"detail": "~600 to 2600"})},
		{"the ladder", "/levels", want{"levels.#": "10", "levels.0.elo": "600", "levels.9.level": "10", "levels.9.elo": absent}},
		{"the ladder as text", "/levels?format=text", want{"BODY": "~ 7  2400  "}},
	})
	c := newClient(t)
	c.expectComesBack(c.get("/new?elo=2000&colour=black&language=de&white=Ann"))
}

func TestTheChancesOfTheMovesAddUpToOne(t *testing.T) {
	c := newClient(t)
	a, sum := c.get("/moves?moves=e4,e5&elo=1200&level=0"), 0.0
	for i := range a.number("moves.#") {
		chance, err := strconv.ParseFloat(a.at("moves."+strconv.Itoa(i)+".chance"), 64)
		if sum += chance; err != nil || a.at("moves."+strconv.Itoa(i)+".san") == "Nf3" && chance < 0.2 {
			t.Errorf("move %d has the chance %v: %v", i, chance, err)
		}
	}
	if math.Abs(sum-1) > 1e-6 {
		t.Errorf("they add up to %v", sum)
	}
	c.get("/moves").expect(want{"moves.0.chance": absent})
	c.get("/moves?elo=900&square=e2&format=text").expect(want{"BODY": "~%) e4 ("})
}

func TestOfferingADraw(t *testing.T) {
	const queenUp = "/game?offer=draw&fen=4k3/pp6/8/8/8/8/PP6/3QK3"
	accepted := want{"offer": "accepted", "status": "agreed_draw", "state.draw": "true", "state.offer": absent, "reply": absent, "message": "~accepts"}
	checkRules(t, []rule{
		{"the AI takes it when it stands worse", queenUp, accepted},
		{"after the move", queenUp + "&move=a3", want{"move.san": "a3"}.and(accepted)},
		{"and plays on when it stands better", queenUp + "+b&move=a6", want{"offer": "declined", "ply": "2", "message": "~declines", "state.draw": absent}},
		{"or the game has just begun", "/game?offer=DRAW", want{"offer": "declined", "status": "ongoing"}},
		{"not once the game is over", "/game?offer=draw&moves=" + foolsMate, want{"offer": absent, "status": "checkmate", "warnings.0": "~over"}},
		{"nothing else can be offered", "/game?offer=tea", refused(400, "invalid_request", "offer")},
	})

	c := newClient(t)
	running := c.get("/game?fen=4k3/pp6/8/8/8/8/PP6/3QK3&clock=60&move=a3")
	c.wait(time.Second)
	drawn := c.follow(running, "game", "offer=draw").expect(accepted).expect(clocks(59_000, 60_000))
	c.wait(time.Hour)
	c.follow(drawn, "game").expect(want{"status": "agreed_draw", "offer": absent})
}
