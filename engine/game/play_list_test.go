package game

import (
	"errors"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func TestAListIsReadInTheOneLanguageThatFitsIt(t *testing.T) {
	for _, c := range []struct{ name, language, list, want, says string }{
		{"UCI", "", "e2e4,e7e5", "e2e4 e7e5", ""},
		{"UCI in any language", "fr", "c2c4,a7a5,d2d4,f7f5", "c2c4 a7a5 d2d4 f7f5", ""},
		{"a later move settles an earlier", "", "e4 e5 Pf3 Pc6 Lb5", "e2e4 e7e5 g1f3 b8c6 f1b5", "read as Dutch"},
		{"English, if it reads to the end", "", "e4 e5 Pf3", "e2e4 e7e5 f2f3", "In Dutch"},
		{"a rarer language shows itself by another letter", "", "e4 e5 Jf3 Jc6 Sb5", "e2e4 e7e5 g1f3 b8c6 f1b5", "read as Czech"},
		{"a named language", "nl", "e4 e5 Pf3", "e2e4 e7e5 g1f3", ""},
		{"words", "", "pawn to e4, e5, knight to f3", "e2e4 e7e5 g1f3", ""},
		{"a fault is explained in the language", "", "Sf3 d5 Lb5", "g1f3 d7d5", "The bishop on f1 cannot"},
		{"two languages in one list", "", "Sf3 Cf6", "g1f3", "pawn on c7 cannot"},
		{"a slip before more English", "", "e4 e5 Re2 Nc6", "e2e4 e7e5", "Your rooks"},
		{"a slip after some", "", "e4 Nc6 Re2", "e2e4 b8c6", "Your rooks"},
		{"two that fit", "", "e4 e5 He2", "e2e4 e7e5", "Ne2 in Hungarian or Qe2 in Polish"},
		{"a side line", "", "e4 (d5) e5", "e2e4", `"(d5)" is not a move`},
		{"many warnings", "", strings.Repeat("-- ", 7), strings.TrimSpace(strings.Repeat("0000 ", 7)), "2 more of the moves"},
	} {
		g := New(chess.Start(chess.Standard))
		language, _ := chess.ParseLanguage(c.language)
		said, err := g.PlayList(c.list, language)
		if err != nil {
			said = append(said, err.Error())
		}
		var played []string
		for _, m := range g.Moves() {
			played = append(played, m.String())
		}
		all := strings.Join(said, " ")
		if got := strings.Join(played, " "); got != c.want || (all == "") != (c.says == "") || !strings.Contains(all, c.says) {
			t.Errorf("%s: got %s, %q", c.name, got, all)
		}
		for n := g.Root(); n != nil; n = n.Next() {
			if n.Alternative() != nil {
				t.Errorf("%s: a first attempt was left as a variation", c.name)
			}
		}
	}
}

func TestAListThatIsTooLongIsNotBegun(t *testing.T) {
	g := New(chess.Start(chess.Standard))
	if _, err := g.PlayList(strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", MaxPlies/4)+"e4", 0); !errors.Is(err, ErrTooLong) || g.Len() != 0 {
		t.Errorf("got %v after %d half-moves", err, g.Len())
	}
}

func BenchmarkPlayList(b *testing.B) {
	for name, moves := range map[string]string{"UCI": "g1f3,g8f6,f3g1,f6g8,", "SAN": "1. Nf3 Nf6 2. Ng1 Ng8 "} {
		list := strings.Repeat(moves, 20)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := New(chess.Start(chess.Standard)).PlayList(list, 0); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
