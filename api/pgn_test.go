package api

import (
	"strings"
	"testing"
)

const annotated = `[White "Ann"]
[Annotator "Bo"]
[Result "1-0"]

1. e4 {best by test} e5 (1... c5 $1) 2. Nf3 1-0
`

func TestPGNIn(t *testing.T) {
	in := "/game?pgn=" + escape(annotated)
	checkRules(t, []rule{
		{"state keeps the main line, and the board the say", in, want{
			"status": "ongoing", "state.moves": "e2e4,e7e5,g1f3", "state.pgn": absent, "tags.Annotator": "Bo", "tags.Result": "1-0",
		}},
		{"moves and move play on", in + "&moves=Nc6&move=Bb5&level=0", want{"ply": "5"}},
		{"a fault in moves counts from the start", in + "&moves=Nc6,Ke3", want{"field": "moves", "ply": "5"}},
		{"game picks from a file", in + escape("\n[White \"Cy\"]\n\n1. d4 *") + "&game=2", want{"tags.White": "Cy", "ply": "1"}},
		{"the games left unread are mentioned", in + escape("\n1. d4 *"), want{"ply": "3", "warnings.0": "~holds 2 games"}},
		{"unless the first was asked for", in + escape("\n1. d4 *") + "&game=1", want{"ply": "3", "warnings": absent}},
		{"a game that is not there", in + "&game=2", refused(400, "invalid_request", "game")},
		{"game without a file", "/game?game=2", want{"warnings.0": "~pgn"}},
		{"a bad move", "/game?pgn=%0A%0A1.e4+e5%0A2.Ke3", refused(400, "invalid_pgn", "pgn").and(want{"detail": "~line 4, move 2"})},
		{"a contradicted variant", "/game?variant=standard&pgn=" + escape(`[Variant "Three-check"] 1. e4`), refused(400, "invalid_request", "variant")},
		{"variations too deep", "/game?pgn=1.e4" + strings.Repeat("(1.d4", 101) + strings.Repeat(")", 101), refused(413, "too_large", "pgn")},
	})
}

func TestPGNOut(t *testing.T) {
	in := "/game?format=pgn&pgn=" + escape(annotated)
	checkRules(t, []rule{
		{"what came in goes out", in, want{"BODY": "~1. e4 { best by test } 1... e5 (1... c5 $1) 2. Nf3 1-0", "Content-Type:": "~application/x-chess-pgn"}},
		{"with its tags", in, want{"BODY": `~[Annotator "Bo"]`}},
		{"playing on drops the old result", in + "&moves=Nc6", want{"BODY": "~2. Nf3 Nc6 *"}},
		{"as does replacing a move", in + "&ply=2&move=f4&level=0", want{"BODY": "~2. f4 *"}},
		{"it stops at ply", "/game?format=pgn&moves=e4,e5,Nf3&ply=2", want{"BODY": "~\n1. e4 e5 *"}},
		{"the players are named", "/game?format=pgn&moves=e4&name=Sam&level=4", want{"BODY": "~[White \"DChess level 4\"]\n[Black \"Sam\"]"}},
		{"the AI claims no game that it may not have played", "/game?format=pgn&moves=e4", want{"BODY": `~[White "?"]`}},
		{"a name stays in its tag", "/game?format=pgn&name=" + escape("a\"]\n[Evil \"\\"), want{"BODY": `~[White "a\"] [Evil \"\\"]` + "\n"}},
		{"a resignation", "/game?format=pgn&moves=e4&resign=black", want{"BODY": "~1. e4 1-0"}},
		{"a resignation while undone", "/game?format=pgn&moves=e4,e5&ply=1&resign=black", want{"BODY": "~1. e4 1-0"}},
		{"a flag", "/game?format=pgn&moves=e4&clock=60+1&black_ms=0", want{"BODY": `~[Termination "time forfeit"]`}},
		{"warnings go in a header", "/game?format=pgn&n%C3%A5me=x", want{"DChess-Warning:": `~n\u00e5me`}},
	})
}

func TestThePGNLinkReadsBackAsTheSameGame(t *testing.T) {
	c := newClient(t)
	for _, target := range []string{"/new?variant=chess960&colour=black", "/game?variant=3check&moves=e4,f6,Qh5", "/game?turn=b&move=e5"} {
		a := c.get(target)
		c.post("/game", c.follow(a, "pgn").body).expect(want{"fen": a.at("fen"), "history": a.at("history"), "state.variant": a.at("state.variant")})
	}
}

func TestTagsThatNoLongerHoldAreDropped(t *testing.T) {
	game := "/game?level=0&pgn=" + escape(`[White "Ann"][Result "1-0"][ECO "C20"][Opening "King's Pawn"][Termination "Ann won"] 1. f3 e5 2. g4 d6 1-0`)
	dropped := want{"tags.White": "Ann", "tags.ECO": absent, "tags.Opening": absent, "tags.Termination": absent}
	checkRules(t, []rule{
		{"not by looking back", game + "&ply=1", want{"tags.Result": "1-0", "tags.Termination": "Ann won"}},
		{"by another move", game + "&ply=0&move=d4", want{"tags.Result": "*"}.and(dropped)},
		{"by another ending", game + "&ply=3&move=Qh4", want{"tags.Result": "0-1"}.and(dropped)},
		{"by more moves", game + "&moves=a3", want{"tags.Result": "*"}.and(dropped)},
		{"by the winner resigning", game + "&resign=white", want{"tags.Result": "0-1", "tags.Termination": absent}},
	})
	if cut := newClient(t).get(game + "&ply=2&format=pgn").body; strings.Contains(cut, "1-0") || strings.Contains(cut, "Ann won") {
		t.Errorf("the game cut short is\n%s", cut)
	}
}

func TestListingTheGamesOfAFile(t *testing.T) {
	const file = `[White "Ann"][Black "Bo"][Result "1-0"] 1. e4 c5 1-0` + "\n\n" + `[White "Cy"] 1. e4 Ke7 *` + "\n\n" + `[Event "Bye"] *`
	c := newClient(t)
	a := c.post("/games", file).expect(want{
		"games.#": "3", "games.0.plies": "2", "games.0.opening.name": "Sicilian Defense", "games.0.tags.Result": "1-0",
		"games.0.state":      "map[black:Bo level:0 moves:e2e4,c7c5 seed:0 white:Ann]",
		"games.1.error.code": "invalid_pgn", "games.1.error.type": "/docs#invalid_pgn", "games.1.tags.White": "Cy", "games.1.state": absent,
		"games.2.game": "3", "games.2.plies": "0",
	})
	state, _ := a.json["games"].([]any)[0].(map[string]any)["state"].(map[string]any)
	c.postJSON("/game", state).expect(want{"ply": "2", "message": "Ann to move."})
	c.post("/games?format=text", file).expect(want{"BODY": "~1. Ann - Bo, 1-0, 2 half-moves. Sicilian Defense\n2. Cy - ?, *: cannot be read."})
	c.post("/games?format=text", "1. e4 e5 2. Sf3 *").expect(want{"BODY": "~\nWarning: "})
	c.get("/games").expect(refused(400, "invalid_request", "pgn"))

	many := strings.Repeat("1. e4 *\n\n", 1001)
	c.post("/games", many).expect(want{"games.#": "1000", "warnings.0": "~game=1001"})
	c.post("/games?game=1001", many).expect(want{"games.#": "1", "games.0.game": "1001", "warnings": absent})
}
