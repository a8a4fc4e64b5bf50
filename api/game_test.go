package api

import (
	"strconv"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/game"
)

func TestWhoMoves(t *testing.T) {
	checkRules(t, []rule{
		{"with nothing asked nobody does", "/game", want{"fen": startFEN, "move": absent, "reply": absent, "legal_moves.#": "20", "history": "[]"}},
		{"the AI answers a move", "/game?move=e4&name=Sam", want{"move.fen": afterE4, "ply": "2", "turn": "white", "message": "~. Your move, Sam."}},
		{"the player has the side to move", "/game?moves=e4", want{"state.colour": "black", "reply": absent}},
		{"the AI moves on its turn unasked", "/game?moves=e4&color=W", want{"move": absent, "ply": "2", "message": "~Black plays "}},
		{"a move on the AI's turn is refused", "/game?colour=black&move=e4", refused(422, "illegal_move", "move").and(want{"reason": "wrong_turn", "suggestions": "[]"})},
		{"level 0 has no AI", "/game?level=0&move=e4", want{"fen": afterE4, "message": "White plays e4. Black to move."}},
		{"at level 0 colour binds nobody", "/game?level=0&colour=black&move=e4", want{"fen": afterE4}},
		{"the AI does not answer a mate", "/game?moves=f3,e5,g4&move=Qh4&name=Sam", want{
			"status": "checkmate", "result": "0-1", "reply": absent, "legal_moves": "[]", "message": "Black plays Qh4#. Checkmate! Black wins. Well played, Sam!",
		}},
		{"nor a draw", "/game?fen=4k3/8/8/8/8/8/4r3/4K3&move=Kxe2", want{"status": "insufficient_material", "reply": absent, "legal_moves": "[]"}},
	})
}

func TestMovesAreDescribed(t *testing.T) {
	checkRules(t, []rule{
		{"a plain move", "/game?move=Nf3", want{"move": "~from:g1 piece:knight san:Nf3 to:f3 uci:g1f3]", "move.check": absent}},
		{"en passant", "/game?moves=e4,a6,e5,d5&move=exd6", want{"move.en_passant": "true", "move.captured": "pawn", "captures.white": "[pawn]"}},
		{"a promotion", "/game?fen=3rk3/2P5/8/8/8/8/8/4K3&move=cxd8", want{"move.promotion": "queen", "move.piece": "pawn", "move.captured": "rook", "move.check": "true"}},
		{"castling short", "/game?fen=4k3/8/8/8/8/8/8/R3K2R+w+KQ&move=O-O", want{"move.castle": "kingside", "move.to": "g1", "move.uci": "e1g1", "move.captured": absent}},
		{"castling long in Chess960", "/game?variant=960&fen=4k3/8/8/8/8/8/8/RK6+w+Q&move=O-O-O", want{"move.castle": "queenside", "move.to": "c1", "move.uci": "b1a1"}},
		{"a needless promotion letter", "/game?move=e2e4q", want{"move.san": "e4", "warnings.#": "1"}},
		{"a raw plus", "/game?moves=e4,f6&move=Qh5+&level=0", want{"move.san": "Qh5+", "status": "check", "message": "~Check!"}},
		{"the opening", "/game?moves=1.+e4+c5", want{"opening.eco": "B20", "opening.name": "~Sicilian"}},
		{"checks given", "/game?variant=three-check&moves=e4,f6,Qh5", want{"checks": "map[black:0 white:1]"}},
		{"only what applies", "/game", want{"checks": absent, "clock": absent, "tags": absent, "warnings": absent, "opening": absent, "bitboards": absent}},
		{"bitboards in place of the board", "/game?render=false&moves=e4", want{
			"board": absent, "bitboards.white.pawns": "000000001000ef00", "bitboards.black.king": "1000000000000000",
		}},
	})
}

func TestBadMovesTeach(t *testing.T) {
	checkRules(t, []rule{
		{"illegal", "/game?move=Bc4", refused(422, "illegal_move", "move").and(want{
			"type": "/docs#illegal_move", "title": "Illegal move", "status": "422", "reason": "path_blocked", "detail": "~e2", "ply": absent,
			"Content-Type:": "application/problem+json",
		})},
		{"illegal inside moves", "/game?moves=1.e4,e5,2.Ke3", refused(422, "illegal_move", "moves").and(want{"ply": "3", "detail": "~White's move 2"})},
		{"unreadable inside moves", "/game?moves=e4,hello", refused(400, "invalid_move", "moves").and(want{"ply": "2"})},
		{"ambiguous", "/game?moves=Nf3,a6,d3,a5&move=Nd2", refused(422, "ambiguous_move", "move").and(want{"suggestions.#": "2", "suggestions": "~Nbd2"})},
		{"after mate", "/game?moves=" + foolsMate + "&move=a3", refused(422, "game_over", "move")},
		{"after mate inside moves", "/game?moves=" + foolsMate + ",a3", refused(422, "game_over", "moves").and(want{"ply": "5"})},
		{"after a draw", "/game?moves=Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,Ng8&move=e4", refused(422, "game_over", "move")},
		{"moves may pass a draw", "/game?moves=Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,Ng8,e4", want{"status": "ongoing"}},
		{"a null move is only for records", "/game?move=--", want{"field": "move"}},
		{"null moves earn few warnings", "/game?moves=" + strings.Repeat("--,", 50), want{"warnings.#": "7", "warnings.6": "~five times"}},
		{"a refusal keeps the warnings", "/game?mvoes=e4&move=e5", want{"code": "illegal_move", "warnings.0": `~"moves"`}},
		{"as text", "/game?move=Bc4&format=text", want{"HTTP": "422", "Content-Type:": "~text/plain", "BODY": "~e2"}},
	})
}

func TestWhereTheGameStarts(t *testing.T) {
	checkRules(t, []rule{
		{"one start at most", "/game?fen=" + escape(startFEN) + "&pgn=e4", refused(400, "invalid_request", "pgn")},
		{"a bad FEN", "/game?fen=8/8", refused(400, "invalid_position", "fen")},
		{"a bad bitboard", "/game?bitboard=xyz", refused(400, "invalid_position", "bitboard")},
		{"FEN as a bitboard", "/game?bitboard=" + escape(afterE4), want{"fen": afterE4}},
		{"turn fills in a FEN", "/game?fen=4k3/8/8/8/8/8/8/R3K3&turn=Black", want{"turn": "black", "warnings.#": "1"}},
		{"turn may agree with a FEN", "/game?turn=b&fen=" + escape(afterE4), want{"fen": afterE4}},
		{"turn may not contradict a FEN", "/game?turn=w&fen=" + escape(afterE4), refused(400, "invalid_request", "turn")},
		{"nor a bitboard", "/game?turn=b&bitboard=" + startPieces + "-0-0-0", refused(400, "invalid_request", "turn")},
		{"nor a PGN", "/game?turn=b&pgn=1.e4", refused(400, "invalid_request", "turn")},
		{"turn alone lets Black begin", "/game?turn=black", want{"fen": strings.Replace(startFEN, " w ", " b ", 1)}},
		{"in three-check too", "/game?turn=black&variant=3check", want{"fen": "~ b KQkq - 3+3 0 1"}},
		{"EPD with a raw semicolon", "/game?fen=4k3/8/8/8/8/8/8/R3K3_w_-_-+bm+Ra8;&level=0", want{"state.level": "0", "turn": "white"}},
		{"check counters with a raw plus", "/game?variant=3check&fen=4k3/8/8/8/8/8/8/R3K3+w+-+-+2+3+0+1", want{"checks.white": "1"}},
		{"a variant we do not play", "/game?variant=atomic", refused(400, "invalid_request", "variant")},
	})
}

func TestTheBoardFacesThePlayer(t *testing.T) {
	c := newClient(t)
	for target, topRank := range map[string]byte{
		"/game?move=e4": '8', "/new?colour=black": '1', "/game?level=0&move=e4": '1', "/game?level=0&move=e4&colour=white": '8',
	} {
		board := c.get(target).at("board")
		if got := board[strings.IndexAny(board, "18")]; got != topRank {
			t.Errorf("%s has rank %c at the top, want %c", target, got, topRank)
		}
	}
}

func TestResigningAndAgreeingADraw(t *testing.T) {
	checkRules(t, []rule{
		{"White resigns", "/game?resign=white", want{"status": "resigned", "result": "0-1", "game_over": "true", "legal_moves": "[]"}},
		{"the AI then stays still", "/game?resign=black&colour=black", want{"result": "1-0", "reply": absent}},
		{"a draw", "/game?draw=true", want{"status": "agreed_draw", "result": "1/2-1/2", "state.draw": "true"}},
		{"no draw", "/game?draw=false&resign=w", want{"status": "resigned"}},
		{"not both", "/game?draw=true&resign=white", refused(400, "invalid_request", "draw")},
		{"no move follows", "/game?resign=white&move=e4", refused(422, "game_over", "move")},
		{"a mate stands", "/game?resign=black&moves=" + foolsMate, want{"status": "checkmate", "result": "0-1", "state.resign": absent, "warnings.#": "1"}},
	})
}

func TestNewGames(t *testing.T) {
	checkRules(t, []rule{
		{"White moves first", "/new?name=Sam", want{"fen": startFEN, "message": "~Sam", "Cache-Control:": "no-store", "ETag:": absent}},
		{"the AI opens for Black", "/new?colour=black", want{"ply": "1", "turn": "black", "move": absent, "links.undo": absent}},
		{"a given seed repeats", "/new?seed=0", want{"state.seed": "0", "Cache-Control:": "~public"}},
		{"a Chess960 number", "/new?variant=chess960&number=0", want{"fen": "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"}},
		{"the usual start stays Chess960", "/new?variant=chess960&number=518", want{"fen": startFEN, "state.variant": "chess960"}},
		{"a number implies Chess960", "/new?number=959", want{"state.variant": "chess960", "warnings.#": "1"}},
		{"but does not overrule", "/new?number=1&variant=standard", refused(400, "invalid_request", "number")},
		{"only /new draws a start", "/game?variant=chess960&seed=1", want{"fen": startFEN}},
	})

	c := newClient(t)
	seeds, starts := map[string]bool{}, map[string]bool{}
	for range 10 {
		a := c.get("/new?variant=chess960&colour=black")
		seeds[a.at("state.seed")], starts[a.at("state.fen")] = true, true
		c.get("/new?variant=chess960&colour=black&seed=" + a.at("state.seed")).expect(want{"BODY": a.body})
	}
	if len(seeds) < 5 || len(starts) < 5 {
		t.Errorf("ten games drew %d seeds and %d starts", len(seeds), len(starts))
	}
}

func TestWholeGamesArePlayed(t *testing.T) {
	c := newClient(t)
	for way, play := range map[string]func(a answer, move string) answer{
		"by links.game": func(a answer, move string) answer { return c.follow(a, "game", "move="+escape(move)) },
		"by bitboard and turn": func(a answer, move string) answer {
			return c.postJSON("/game", map[string]any{"bitboard": a.at("bitboard"), "turn": a.at("turn"), "move": move, "level": a.at("state.level")})
		},
		"by the twelve bitboards of pieces and turn": func(a answer, move string) answer {
			pieces := strings.Join(strings.Split(a.at("bitboard"), "-")[:12], "-")
			return c.get("/game?bitboard=" + pieces + "&turn=" + a.at("turn") + "&move=" + move + "&level=" + a.at("state.level"))
		},
	} {
		// Two players, and then a mate that the AI cannot escape whatever it picks.
		for start, moves := range map[string]string{"/new?level=0": foolsMate, "/new?fen=7k/8/8/8/8/8/R7/1R2K3": "Ra7,Rb8"} {
			a := c.get(start)
			for move := range strings.SplitSeq(moves, ",") {
				a = play(a, move)
			}
			if a.at("status") != "checkmate" {
				t.Errorf("%s, %s ended in %.300s", way, moves, a.body)
			}
		}
	}
}

func TestAGameAgainstTheAIRunsToItsEnd(t *testing.T) {
	c := newClient(t)
	a := c.get("/new?level=5&seed=1")
	for a.at("game_over") == "false" {
		ply, move := a.at("ply"), a.at("legal_moves.0.san")
		a = c.follow(a, "game", "move="+escape(move)).expect(want{"history." + ply + ".san": move})
	}
	c.expectComesBack(a.expect(want{"game_over": "true", "legal_moves": "[]"}))
}

// longGame returns a game of so many half-moves that is not drawn at its end.
func longGame(plies int) string {
	shuffle := strings.Split(strings.Repeat("g1f3,g8f6,f3g1,f6g8,", plies/4+1), ",")[:plies-1]
	return strings.Join(append(shuffle, [...]string{"e7e5", "e2e4"}[plies%2]), ",")
}

func TestAGameStopsAtTheLimit(t *testing.T) {
	c := newClient(t)
	full := c.get("/game?move=d5&moves=" + longGame(game.MaxPlies-1)).
		expect(want{"ply": strconv.Itoa(game.MaxPlies), "reply": absent, "warnings": "~2000"})
	c.follow(full, "game").expect(want{"fen": full.at("fen")})
	c.follow(full, "game", "level=0", "move=d4").expect(refused(413, "too_large", "move"))
	c.get("/game?moves=" + longGame(game.MaxPlies+1)).expect(refused(413, "too_large", "moves"))
	c.get("/game?pgn=1.e4+e5&moves=" + longGame(game.MaxPlies-1)).expect(refused(413, "too_large", "moves"))
	c.post("/game", strings.ReplaceAll(longGame(game.MaxPlies+1), ",", " ")).expect(refused(413, "too_large", "pgn"))
}

func TestGameAsText(t *testing.T) {
	c := newClient(t)
	const target = "/game?move=e4&name=Sam&clock=90+1&variant=3check&levl=2"
	game := c.get(target)
	c.get(target + "&format=text").expect(want{"BODY": game.at("board") + "\n\n" +
		"1. e4 " + game.at("reply.san") + "\n" +
		"Checks: White 0, Black 0\n" +
		"Clock: White 1:31, Black 1:31\n" +
		"Warning: " + game.at("warnings.0") + "\n" +
		game.at("message") + "\n" +
		game.at("links.game") + "\n",
	})
	c.get("/game?moves=e4&move=c5&level=0&format=text").expect(want{"BODY": "~\n1... c5\n"})
}
