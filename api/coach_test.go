package api

import (
	"net/url"
	"strings"
	"testing"
)

const (
	forkAhead     = "fen=r3k3/p6p/8/3N4/8/8/P6P/4K3+b&effort=quick"
	scholarsTry   = "moves=e4,e5,Bc4,Nc6,Qh5&effort=quick"
	missedBackRow = "fen=6k1/5ppp/8/8/8/8/5PPP/R5K1+w&moves=Kf1&effort=quick"
)

func TestAMissedWinBecomesAPuzzleWhoseLinkHidesTheAnswer(t *testing.T) {
	c := newClient(t)
	link := c.get("/review?" + missedBackRow).expect(want{"moves.0.puzzle": "~/puzzle?token="}).at("moves.0.puzzle")
	c.get(link).expect(want{"state.fen": "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", "state.solution": "a1a8"})
}

func TestAReviewTeaches(t *testing.T) {
	checkRules(t, []rule{
		{"a fault has its cause and tactic", "/review?moves=h6&" + forkAhead, want{
			"moves.0.cause": "loses_material", "moves.0.refutation.0.san": "Nc7+", "moves.0.phase": "endgame", "moves.0.comment": "~fork",
			"moves.0.motifs.0": "map[name:fork squares:[c7 e8 a8]]", "moves.0.fen": "r3k3/p7/7p/3N4/8/8/P6P/4K3 w - - 0 2",
			"summary.black.motifs.fork": "1", "summary.black.judgements.best": "0", "summary.white.turning_points": "[]", "summary.black.key_moments": "[1]",
		}},
		{"a game has its opening", "/review?" + scholarsTry, want{"opening.eco": "C23", "moves.0.label": "book", "moves.0.cause": absent}},
		{"text names the better move", "/review?format=text&moves=h6&" + forkAhead, want{"BODY": "~. Best was "}},
		{"a fault has a hint and a chance", "/review?" + missedBackRow, want{
			"moves.0.hint": "Kf1 misses a forced win.", "moves.0.best_chance": "~0.", "moves.0.seconds": absent,
		}},
		{"clock comments give times", "/review?effort=quick&pgn=" + url.QueryEscape(`[TimeControl "60+1"] e4 {[%clk 0:01:00]} e5 Nf3 {[%clk 0:00:58.5]}`), want{
			"moves.0.seconds": "0", "moves.1.clock_ms": absent, "moves.2.seconds": "2.5", "moves.2.clock_ms": "58500",
		}},
		{"an effort that is none", "/review?effort=heroic", refused(400, "invalid_request", "effort")},
	})
}

func TestTheRatingIsEloOrElseThePGNs(t *testing.T) {
	chance := func(tag, query string) string {
		game := url.QueryEscape(tag + " e4 Nf6 e5 Ne4 Qf3")
		return newClient(t).get("/explain?effort=quick&fields=last_move&pgn=" + game + query).body
	}
	strong := chance(`[WhiteElo "2400"]`, "")
	if strong != chance(`[WhiteElo "800"]`, "&elo=2400") || strong == chance("", "") || chance(`[WhiteElo "?"]`, "") != chance("", "&elo=1500") {
		t.Errorf("at 2400: %s\nwith no rating: %s", strong, chance("", ""))
	}
}

func TestReviewingAReviewChangesNothing(t *testing.T) {
	c := newClient(t)
	once := c.get("/review?format=pgn&effort=quick&moves=" + foolsMate).body
	if twice := c.post("/review?format=pgn&effort=quick", once).body; twice != once || !strings.Contains(once, "%eval") {
		t.Errorf("once:\n%s\ntwice:\n%s", once, twice)
	}
}

func TestExplainingAPosition(t *testing.T) {
	checkRules(t, []rule{
		{"a threat, and what meets it", "/explain?" + scholarsTry, want{
			"turn": "black", "material": "map[black:39 white:39]", "pieces.#": "32", "threat.moves.0.san": "Qxf7#", "summary": "~Qxf7#",
			"last_move.san": "Qh5", "last_move.ply": "5", "pieces": "~attackers:[c4 h5] colour:black defenders:[e8] hanging:true piece:pawn pinned_by:h5 square:f7",
		}},
		{"why is my move bad?", "/explain?move=h6&" + forkAhead, want{"last_move.comment": "~Nc7+", "best.moves.0.san": "Nc7+", "best.motifs.0.name": "fork"}},
		{"a finished game", "/explain?moves=" + foolsMate, want{"status": "checkmate", "best": absent, "threat": absent, "last_move.mate": "0"}},
		{"the start", "/explain?effort=quick", want{"last_move": absent, "threat": absent, "best.motifs": "[]"}},
		{"a standard ending", "/explain?effort=quick&fen=4k3/R7/8/4PK2/8/8/8/1r6+b", want{"ideas.0.name": "philidor", "ideas.0.squares": "[b1 e5 f5 a7 e8]"}},
		{"a poisoned pawn", "/explain?effort=quick&format=text&moves=e4,e6,e5,d5,d4,c5,c3,Nc6,Nf3,Qb6,Bd3,cxd4,cxd4", want{"BODY": "~Hanging but poisoned: the white pawn on d4"}},
		{"as text", "/explain?format=text&" + scholarsTry, want{"BODY": "~\nPinned: the black pawn on f7, from h5.\n"}},
	})
}
