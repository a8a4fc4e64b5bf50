package analysis

import "testing"

func TestAForcedLineGivesUpNoMoreThanItMust(t *testing.T) {
	p := positionOf(t, "r5k1/pp3ppp/2q5/8/8/1N6/PP3PPP/2R1K3 w", "Rxc6 a6 Rc7 Rd8 Rxb7 h6")
	a := New(t.Context(), Options{Budget: 300_000, ProbeNodes: 6000})
	defer a.Close()
	given, gain := p.Best(), a.Forced(&p.Position, p.PV[0])[0]
	a.Search(p, 20_000)
	if l := a.Force(p, given, gain, p.Score); l.SAN(1) != "bxc6" || gain.Gain != 4 {
		t.Errorf("got %s, for a gain of %d", l, gain.Gain)
	}
}

func TestAMaterialSearchIsPaidForOutOfTheBudget(t *testing.T) {
	p := positionOf(t, "rqqqkqqr/qq4qq/8/8/8/8/QQ4QQ/RQQQKQQR w", "")
	a := New(t.Context(), Options{Budget: 2000, ProbeNodes: 6000})
	defer a.Close()
	for range 2 {
		a.Forced(&p.Position, p.LegalMoves(nil)...)
	}
	if a.Spent != a.Budget {
		t.Errorf("spent %d of %d", a.Spent, a.Budget)
	}
}
