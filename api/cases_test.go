package api

import (
	"encoding/json"
	"net/url"
	"os"
	"strconv"
	"strings"
	"testing"
)

// sample is one line of testdata/cases. Its values agree with python-chess;
// the reasons for illegal moves are model-labelled.
type sample struct {
	ID, FEN, Variant, Move, PGN string
	Moves                       []string

	Error, Reason, SAN, UCI, Canonical, Status, Result string
	FENAfter                                           string `json:"fen_after"`
	Legal, Plies                                       int
}

func (s sample) want(suite string) want {
	switch {
	case s.Reason != "":
		return want{"HTTP": "422", "code": s.Error, "reason": s.Reason}
	case s.Error == "illegal_move", s.Error == "ambiguous_move":
		return want{"HTTP": "422", "code": s.Error}
	case s.Error != "":
		return want{"HTTP": "400", "code": s.Error}
	case suite == "moves":
		return want{"move.san": s.SAN, "move.uci": s.UCI, "move.fen": s.FENAfter, "fen": s.FENAfter}
	case suite == "positions":
		return want{"fen": s.Canonical, "legal_moves.#": strconv.Itoa(s.Legal)}
	case suite == "endings":
		return want{"status": s.Status, "result": s.Result, "game_over": strconv.FormatBool(s.Result != "*")}
	}
	return want{"fen": s.FEN, "ply": strconv.Itoa(s.Plies)}
}

func TestCasesHoldHoweverTheyAreSent(t *testing.T) {
	for _, suite := range []string{"moves", "positions", "endings", "pgn"} {
		lines, err := os.ReadFile("testdata/cases/" + suite + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(lines)) {
			var s sample
			if err := json.Unmarshal([]byte(line), &s); err != nil {
				t.Fatal(err)
			}
			t.Run(s.ID, func(t *testing.T) { checkSample(t, s, s.want(suite)) })
		}
	}
}

func checkSample(t *testing.T, s sample, expected want) {
	t.Helper()
	c := newClient(t)
	if s.PGN != "" {
		s.FEN = "" // it is the outcome
		c.do(request("POST", "/game?level=0", s.PGN, "Content-Type", "text/plain")).expect(expected)
	}
	query := url.Values{
		"fen": {s.FEN}, "variant": {s.Variant}, "pgn": {s.PGN}, "moves": {strings.Join(s.Moves, ",")}, "move": {s.Move}, "level": {"0"},
	}.Encode()
	c.post("/game", query).expect(expected)
	c.postJSON("/game", map[string]any{
		"fen": s.FEN, "variant": s.Variant, "pgn": s.PGN, "moves": s.Moves, "move": s.Move, "level": 0,
	}).expect(expected)
	if a := c.get("/game?" + query).expect(expected); s.Error == "" {
		c.expectComesBack(a)
	}
}
