package api

import (
	"strings"
	"testing"
)

func TestARefusalSaysWhereAValueBelongs(t *testing.T) {
	advised := func(code, field, advice string) want {
		return refused(400, code, field).and(want{"detail": "~" + advice})
	}
	checkRules(t, []rule{
		{"a bitboard as fen", "/game?fen=" + startPieces, advised("invalid_position", "fen", "send it as bitboard")},
		{"a game as fen", "/game?fen=1.+e4+e5+1/2-1/2", advised("invalid_position", "fen", "send it as pgn")},
		{"a position as pgn", "/game?pgn=4k3/8/8/8/8/8/8/R3K3+w", advised("invalid_pgn", "pgn", "send it as fen")},
		{"a link as pgn", "/game?pgn=https://chess.example/1", advised("invalid_pgn", "pgn", "opens no links")},
		{"a PGN as moves", "/game?moves=1.e4+{good}+e5", advised("invalid_move", "moves", "send it as pgn")},
		{"resigning as a move", "/game?move=Resign", advised("invalid_move", "move", "resign=white")},
		{"a draw as a move", "/game?move=draw", advised("invalid_move", "move", "offer=draw")},
		{"Chess960 as standard chess", "/game?level=0&fen=1rk3r1/8/8/8/8/8/8/1RK3R1+w+KQkq", want{"warnings": "~set variant=chess960"}},
		{"undoing as a move", "/game?move=undo", advised("invalid_move", "move", "links.undo")},
		{"a picture as a format", "/game?format=PNG", advised("invalid_request", "format", "/board.png")},
	})
}

func TestAValueInItsRightPlaceIsNotSentElsewhere(t *testing.T) {
	for _, query := range []string{"fen=4k3/8/8+w", "fen=hello", "bitboard=ff00", "pgn=1.+e4+Ke3", "moves=e4,zzz"} {
		a := newClient(t).get("/game?" + query).expect(want{"HTTP": "400"})
		if strings.Contains(a.at("detail"), "send it as") {
			t.Errorf("%s: %s", query, a.at("detail"))
		}
	}
}
