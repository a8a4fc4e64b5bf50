package api

import (
	"bytes"
	"fmt"
	"image/gif"
	"net/url"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/tablebase"
	"github.com/dchess/dchess/internal/testenv"
)

func TestTablebase(t *testing.T) {
	c := newClient(t)
	for fen, values := range map[string]want{
		"8/8/8/8/8/2k5/1R6/K7_w": {
			"category": "win", "dtz": "31", "precise_dtz": "31", "dtm": "31", "checkmate": "false",
			"moves.0.category": "loss", "moves.0.dtz": "-30", "moves.0.dtm": "-30", "moves.0.zeroing": "false",
		},
		"8/8/8/8/8/2k5/1R6/K7_w_-_-_70_90": {"category": "cursed-win", "dtz": "31", "moves.0.category": "blessed-loss"},
		"7k/8/6K1/8/8/8/8/R7_w":            {"dtm": "1", "moves.0.san": "Ra8#", "moves.0.checkmate": "true", "moves.0.category": "loss", "moves.0.dtm": "0"},
		"7K/8/k1P5/7p/8/8/8/8_w":           {"category": "draw", "dtz": "0", "moves.0.uci": "h8g7", "moves.1.category": "win"},
		"8/2P5/8/8/3r4/8/2K5/k7_w":         {"category": "win", "moves.0.uci": "c7c8r", "moves.0.zeroing": "true"},
		"7k/5Q2/8/8/8/8/8/K7_b":            {"category": "draw", "stalemate": "true", "moves": "[]"},
		"7k/8/8/8/8/8/8/KB6_b":             {"category": "draw", "insufficient_material": "true"},
		"4k3/8/8/8/8/8/8/4K2R_w_K":         {"category": "win"},
		// Beyond the tables, only what the rules or a capture settle is known.
		"R5k1/5ppp/8/8/8/8/8/K7_b":                      {"category": "loss", "checkmate": "true"},
		"r3k3/8/8/8/8/8/7P/R3K3_w_-_-":                  {"category": "unknown", "warnings.0": "~up to 4 men", "moves.0.san": "Rxa8+", "moves.0.category": "loss", "moves.1.category": "unknown"},
		"7k/8/8/8/8/8/8/KR6_w&variant=king-of-the-hill": {"category": "unknown", "warnings.0": "~do not hold"},
	} {
		c.get("/tablebase?fen=" + fen).expect(values)
	}
	c.get("/standard?fen=8/8/8/8/2r5/8/2k5/K6Q_w").expect(want{"dtz": "59", "dtm": "69"})
	c.get("/tablebase").expect(want{"category": "unknown", "BODY": `~"dtz":null`})
	c.get("/tablebase?fen=7K/8/k1P5/7p/8/8/8/8_w&format=text").expect(want{"BODY": "~A draw.\nKg7     A draw\n"})
	c.get("/tablebase?fen=7k/8/6K1/8/8/8/8/R7_w&move=Rb1&format=text").expect(want{"BODY": "White mates in 1.\nKg8     White mates in 1\n"})
	c.get("/tablebase?fen=8/8_w").expect(refused(400, "invalid_position", "fen"))
}

// playsOut follows the first move of each answer, as a bot would, and returns the last answer.
func playsOut(c *client, fen string) (a answer, plies int) {
	for moves := ""; ; plies++ {
		if a = c.get("/standard?fen=" + fen + "&moves=" + moves); a.at("moves") == "[]" || a.at("category") == "draw" {
			return a, plies
		}
		moves += a.at("moves.0.uci") + ","
	}
}

func TestTheFirstMovesLeadToMate(t *testing.T) {
	c := newClient(t)
	a, plies := playsOut(c, "8/8/4k3/8/4K3/4P3/8/8_b")
	if want := -c.get("/standard?fen=8/8/4k3/8/4K3/4P3/8/8_b").number("dtm"); a.at("checkmate") != "true" || plies != want {
		t.Errorf("got %s after %d half-moves, want mate after %d", a.body, plies, want)
	}
}

func TestSyzygyFilesAnswerForFiveMen(t *testing.T) {
	var reports []error
	tables, err := tablebase.Open(testenv.Data(t, "endings/syzygy"), func(err error) { reports = append(reports, err) })
	if err != nil {
		t.Fatal(err)
	}
	defer tables.Close()
	c := newClient(t, func(cfg *Config) { cfg.Tables = tables })
	const philidor = "3k4/4r3/3K4/3B4/8/8/8/5R2_w"
	c.get("/tablebase?fen=" + philidor).expect(want{"category": "win", "moves.0.san": "Rf8+"})
	c.get("/tablebase?fen=" + philidor + "_-_-_90_90").expect(want{"category": "cursed-win"})
	if a, _ := playsOut(c, philidor+"_-_-_50_90"); a.at("checkmate") != "true" {
		t.Errorf("rook and bishop end in %s", a.body)
	}
	for range 2 {
		c.get("/tablebase?fen=3K4/3P1k2/8/8/8/8/2r5/4R3_b").expect(want{"category": "unknown", "warnings.0": "~lacks a table"})
	}
	if got := fmt.Sprint(reports); got != "[the Syzygy table KRPvKR.rtbw is missing]" {
		t.Errorf("the reports are %s", got)
	}
}

func TestOpenings(t *testing.T) {
	c := newClient(t)
	found := c.get("/openings?search=caro+kann+defence").expect(want{
		"openings.0.eco": "B10", "openings.0.name": "Caro-Kann Defense", "openings.0.moves": "e4,c6",
	})
	c.get("/game?level=0&moves=" + found.at("openings.20.moves")).expect(want{"fen": found.at("openings.20.fen"), "opening.name": found.at("openings.20.name")})
	c.get("/openings?search=b12").expect(want{"openings.0.eco": "B12"})
	c.get("/openings?search=nothing+like+it").expect(want{"openings": "[]"})
	c.get("/openings?search=variation&fields=warnings").expect(want{"warnings.0": "~the first 500"})
	c.get("/openings?search=caro-kann&format=text").expect(want{"BODY": "~B10 Caro-Kann Defense: 1. e4 c6\n"})
}

func TestANewGameFromAnOpening(t *testing.T) {
	c := newClient(t)
	najdorf := c.get("/new?opening=Najdorf").expect(want{"ply": "10", "opening.eco": "B90", "message": "~The opening is Sicilian Defense: Najdorf Variation (B90)."})
	c.follow(najdorf, "game", "move=Be3").expect(want{"ply": "12"})
	for query, values := range map[string]want{
		"sicilian":                        {"state.moves": "e2e4,c7c5"},
		"gambit":                          {"opening.name": "Queen's Gambit"},
		"kings+indian+defence&level=0":    {"opening.name": "King's Indian Defense"},
		"c50&colour=white":                {"opening.eco": "~C5", "reply.san": "~"},
		"ruy+lopez&language=de&moves=Sf6": {"opening.name": "Ruy Lopez: Berlin Defense"},
		"french&variant=three-check":      {"state.moves": "e2e4,e7e6"},
		"nothing+like+it":                 refused(400, "invalid_request", "opening"),
		"french&fen=k7/8/8/8/8/8/8/KR6_w": refused(400, "invalid_request", "opening"),
		"french&turn=black":               refused(400, "invalid_request", "opening"),
	} {
		c.get("/new?opening=" + query).expect(values)
	}
	c.post("/new", `{"opening": "French"}`).expect(want{"opening.eco": "C00"})
	c.get("/game?opening=French").expect(want{"ply": "0", "warnings.0": "~opening"})
}

func TestAGIFShowsHowTheGameEnded(t *testing.T) {
	c := newClient(t)
	last := func(query string) string {
		file, err := gif.DecodeAll(strings.NewReader(c.get("/game.gif?size=64&" + query).body))
		if err != nil {
			t.Fatalf("%s: %v", query, err)
		}
		var encoded bytes.Buffer
		_ = gif.Encode(&encoded, file.Image[len(file.Image)-1], nil)
		return encoded.String()
	}
	pgn := func(text string) string { return "level=0&pgn=" + url.QueryEscape(text) }
	won, lost, ongoing := last("level=0&moves=e4,e5&resign=black"), last("level=0&moves=e4,e5&resign=white"), last("level=0&moves=e4,e5")
	if won == lost || won == ongoing || last(pgn("1. e4 e5 1-0")) != won {
		t.Error("a resignation does not show, or not as a PGN's result does")
	}
	if last(pgn("1. e4 e5 2. f4 1-0")+"&ply=2") != ongoing || last(pgn("1. e4 1-0")+"&move=e5") != ongoing {
		t.Error("a PGN's result shows on another game than its own")
	}
	last(pgn(`[White "` + strings.Repeat("long name ", 20) + `"] 1. e4 *`))
}
