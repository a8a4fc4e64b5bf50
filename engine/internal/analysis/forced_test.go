package analysis

import (
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

func TestAForcedLineGivesUpNoMoreThanItMust(t *testing.T) {
	start, err := chess.ParseFEN("r5k1/pp3ppp/2q5/8/8/1N6/PP3PPP/2R1K3 w", chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(start)
	if _, err := g.PlayList("Rxc6 a6 Rc7 Rd8 Rxb7 h6", 0); err != nil {
		t.Fatal(err)
	}
	a := New(t.Context(), Options{Budget: 300_000, ProbeNodes: 6000})
	defer a.Close()
	p := &Position{Position: start}
	gain := a.Forced(&start, g.Moves()[0])[0]
	a.Search(p, 20_000)
	if l := a.Force(p, p.Line(g.Moves()...), gain, p.Score); l.SAN(1) != "bxc6" || gain.Gain != 4 {
		t.Errorf("got %s, for a gain of %d", l, gain.Gain)
	}
}

func TestAMaterialSearchIsPaidForOutOfTheBudget(t *testing.T) {
	start, err := chess.ParseFEN("rqqqkqqr/qq4qq/8/8/8/8/QQ4QQ/RQQQKQQR w", chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	a := New(t.Context(), Options{Budget: 2000, ProbeNodes: 6000})
	defer a.Close()
	for range 2 {
		a.Forced(&start, start.LegalMoves(nil)...)
	}
	if a.Spent != a.Budget {
		t.Errorf("spent %d of %d", a.Spent, a.Budget)
	}
}
