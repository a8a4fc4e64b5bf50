package api

import (
	"encoding/json"
	"fmt"
	"math"
	"net/url"
	"os"
	"slices"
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

// routeCase is one line of the suites that name a route. A value that is wanted
// is either itself, or an object that says what it may be.
type routeCase struct {
	ID, Route    string
	Params, Want map[string]any
}

func TestRouteCases(t *testing.T) {
	for _, suite := range []string{"input", "coaching", "knowledge"} {
		lines, err := os.ReadFile("testdata/cases/" + suite + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(lines)) {
			var c routeCase
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatal(err)
			}
			t.Run(c.ID, func(t *testing.T) {
				a := newClient(t).postJSON(c.Route, c.Params)
				if c.Want["code"] == nil {
					a.expect(want{"HTTP": "200"})
				}
				for path, wanted := range c.Want {
					if !fits(a.at(path), wanted) {
						t.Errorf("%s is %s, want %v (%s)", path, a.at(path), wanted, a.at("detail"))
					}
				}
			})
		}
	}
}

func fits(got string, wanted any) bool {
	isGot := func(value any) bool { return fits(got, value) }
	switch wanted := wanted.(type) {
	case nil:
		return got == absent
	case map[string]any:
		if most, ok := wanted["within"].(float64); ok {
			n, err := strconv.ParseFloat(got, 64)
			return err == nil && math.Abs(n) <= most
		}
		if choices, ok := wanted["in"].([]any); ok {
			return slices.ContainsFunc(choices, isGot)
		}
		excluded, ok := wanted["not"].([]any)
		return ok && !slices.ContainsFunc(excluded, isGot)
	}
	return got == fmt.Sprint(wanted)
}
