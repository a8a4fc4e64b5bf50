package api

import (
	"strings"
	"testing"
)

const (
	forkAhead     = "fen=r3k3/p6p/8/3N4/8/8/P6P/4K3+b&effort=quick"
	scholarsTry   = "moves=e4,e5,Bc4,Nc6,Qh5&effort=quick"
	missedBackRow = "fen=6k1/5ppp/8/8/8/8/5PPP/R5K1+w&moves=Kf1&effort=quick"
)

func TestAReviewTeaches(t *testing.T) {
	checkRules(t, []rule{
		{"a fault has its cause and tactic", "/review?moves=h6&" + forkAhead, want{
			"moves.0.cause": "loses_material", "moves.0.refutation.0.san": "Nc7+", "moves.0.phase": "endgame", "moves.0.comment": "~fork",
			"moves.0.motifs.0": "map[name:fork squares:[c7 e8 a8]]", "moves.0.fen": "r3k3/p7/7p/3N4/8/8/P6P/4K3 w - - 0 2",
			"summary.black.motifs.fork": "1", "summary.black.judgements.best": "0", "summary.white.turning_points": "[]",
		}},
		{"a game has its opening", "/review?" + scholarsTry, want{"opening.eco": "C23", "moves.0.label": "book", "moves.0.cause": absent}},
		{"a missed win becomes a puzzle", "/review?" + missedBackRow, want{
			"moves.0.puzzle": "/puzzle?fen=6k1/5ppp/8/8/8/8/5PPP/R5K1%20w%20-%20-%200%201&solution=a1a8",
		}},
		{"text names the better move", "/review?format=text&moves=h6&" + forkAhead, want{"BODY": "~. Best was "}},
		{"an effort that is none", "/review?effort=heroic", refused(400, "invalid_request", "effort")},
	})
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
		{"as text", "/explain?format=text&" + scholarsTry, want{"BODY": "~\nPinned: the black pawn on f7, from h5.\n"}},
	})
}
