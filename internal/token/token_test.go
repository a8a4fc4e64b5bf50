package token

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

const (
	secret      = "a sample secret, for tests only"
	otherSecret = "another secret, also for tests"
)

func newKeys(t testing.TB, secrets ...string) Keys {
	t.Helper()
	k, err := NewKeys(secrets)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func (k Keys) write(c *Contents) string { return string(k.Append(nil, c)) }

// same reports whether what was read is what was written.
func same(got, want *Contents) bool {
	a, b := *got, *want
	a.Game, b.Game = nil, nil
	return reflect.DeepEqual(a, b) && slices.Equal(got.Game.Moves(), want.Moves)
}

// with returns c with a start and moves.
func (c Contents) with(t testing.TB, variant chess.Variant, fen, moves string) *Contents {
	t.Helper()
	var err error
	if c.Start = chess.Start(variant); fen != "" {
		c.Start, err = chess.ParseFEN(fen, variant)
	}
	g := game.New(c.Start)
	if _, moveErr := g.PlayList(moves, 0); err != nil || moveErr != nil {
		t.Fatal(err, moveErr)
	}
	c.Moves = append([]chess.Move{}, g.Moves()...)
	return &c
}

// annsSeat is the seat "ann" in the sample of a sealed game.
const annsSeat = 5351271427177983987

type sample struct {
	name, token string
	contents    *Contents
}

// samples are tokens of version 1, as people have stored them. Never change one.
func samples(t testing.TB) []sample {
	return []sample{
		{"a new game", "t1AAAAgucu1g", Contents{}.with(t, chess.Standard, "", "")},
		{"every kind of move", "t1AA5tHchEgIVW2OHgh694sRfzkliqWkrLpvLDG5pQAQwAJyUsOg",
			Contents{Level: 3, Seed: 7, Colour: "white"}.with(t, chess.Standard, "",
				"e4 d5 e5 f5 exf6 Nc6 fxg7 Bg4 gxh8=N Qd6 Nf3 O-O-O Bb5 -- O-O Kb8 Qe2 Rd7 Nf7 d4 c4 dxc3 Re1 cxb2 a3 bxa1=Q")},
		{"every setting", "t1TuzpiAjCFA5CUBQ8EAfSehteLVxtmoSCjoT2jQaExo0OPHSwAIKykD2t_DxNOzsN3URNOzvt0NaBTMShgwUQlIRmFyogG8Q4poTmNC40tc7UtsKDh164G_z___-PAkCUUqMPTgGguDBG8-UM2MKfRg",
			Contents{
				Ahead: 1, Language: "de", Name: "Zoë", White: "Ann", Black: "Борис", Colour: "black", Level: 5, Elo: 1500, Seed: 1<<32 - 1,
				Clock: "40/5400+30:1800+30", WhiteMS: 1e12, BlackMS: 1, ClockAt: 1_800_000_000_000, Resign: "white", Offered: "black",
				Draw: true, ClaimDraws: true, Event: "Club night", Date: "2027-03-01",
			}.with(t, chess.ThreeCheck, "", "e4 f6 Qh5")},
		{"Chess960", "t1SGDhICRpBLUGOVK8aCvFUizFUizFUixt2bM30iLlWoFIk9TIEYCCgKABISnF8A", Contents{}.with(t, chess.Chess960, "rk4r1/8/8/8/8/8/8/RK4R1 w KQkq - 0 9", "O-O-O Rg7")},
		{"a puzzle", "t10SBHndKVT1iGT9nNXimWYkmDdOnJHWmRJmmSGrkBULgwsMcEmKTe8Q", Contents{Puzzle: true, Ahead: 3}.with(t, chess.Standard, "r3k3/p7/7p/3N4/8/8/P6P/4K3 w", "Nc7 Kd7 Nxa8")},
		{"a sealed game", "s1EgPcJW-CeeGLIfVsUUByRa7fCbdcDqGW2Dxhl-xtJ_bXYKr7jyshD5_g0F-6Kax7ELaC-JK7_agzQkNXpFhTxuD88sBQCHtyshElnXzLWrX_W9YBEg",
			Contents{Seed: 9, Seal: &Seal{ID: "abcdefgh23456723", Seats: [2]int64{annsSeat, 0}}}.with(t, chess.KingOfTheHill, "", "e4 e5 Ke2")},
		{"a sealed puzzle", "s1tOQBHFQoHbb2UlFleqZW6EbcAP76CkuYdKXfo0wp0mgrvuym-Ng698O67InOO5twsGMSEr9u_ofC3sQ7BfoN42f444MzO5Zk0mo-3w",
			Contents{Puzzle: true, Ahead: 1, Seal: &Seal{ID: "x", Posed: true, WrongTries: 2}}.with(t, chess.Standard, "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8")},
		{"a start of Chess960", "t1SGDhICRpBLUEDgKoaSIlAmAQQAEAqDthAA", Contents{}.with(t, chess.Chess960, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1", "Nf3")},
	}
}

func TestStoredTokensStillOpen(t *testing.T) {
	keys := newKeys(t, secret)
	for _, s := range samples(t) {
		if got, err := keys.Read(s.token); err != nil || !same(got, s.contents) {
			t.Errorf("%s: got %+v, %v, want %+v", s.name, got, err, s.contents)
		}
		if written := keys.write(s.contents); (written == s.token) != (s.contents.Seal == nil) {
			t.Errorf("%s is now written as %s", s.name, written)
		}
	}
	if got := (&Seal{ID: "abcdefgh23456723"}).HashSeat("ann"); got != annsSeat {
		t.Errorf("a stored seat is now %d", got)
	}
}

func TestEveryFieldIsStored(t *testing.T) {
	c := Contents{Seal: &Seal{Seats: [2]int64{1, 1<<63 - 1}}}.with(t, chess.Standard, "", "e4")
	for _, fields := range []reflect.Value{reflect.ValueOf(c).Elem(), reflect.ValueOf(c.Seal).Elem()} {
		for _, field := range fields.Fields() {
			for _, value := range []any{true, int64(1), "text"} {
				if reflect.TypeOf(value) == field.Type() {
					field.Set(reflect.ValueOf(value))
				}
			}
			if field.IsZero() && field.Type() != reflect.TypeFor[*game.Game]() {
				t.Fatalf("a field of type %s is not tried", field.Type())
			}
		}
	}
	keys := newKeys(t, secret)
	if got, err := keys.Read(keys.write(c)); err != nil || !same(got, c) {
		t.Errorf("got %+v, %v, want %+v", got, err, c)
	}
}

// randomGame has that many half-moves.
func randomGame(random *rand.Rand, start chess.Position, plies int) (moves []chess.Move) {
	var legal []chess.Move
	for position := start; len(moves) < plies; {
		legal = position.LegalMoves(legal[:0])
		if len(legal) == 0 {
			position, moves = start, nil
			continue
		}
		moves = append(moves, legal[random.IntN(len(legal))])
		position.Play(moves[len(moves)-1])
	}
	return moves
}

func TestAHundredMovesAreUnder400Characters(t *testing.T) {
	random, keys := rand.New(rand.NewPCG(1, 2)), newKeys(t, secret)
	shape, longest := regexp.MustCompile(`^[\w-]+[[:alnum:]]$`), 0
	for i := range 400 {
		c := &Contents{Start: chess.Start(chess.Variants()[i%4]), White: "Ann", Black: "Bo", Seed: 1 << 31}
		c.Clock, c.WhiteMS, c.BlackMS, c.ClockAt = "1/259200", 259_200_000, 259_200_000, 1_800_000_000_000
		if c.Start.Variant().Shuffled() {
			c.Start = chess.Start960(random.IntN(chess.Chess960Starts))
		}
		if c.Moves = randomGame(random, c.Start, 200); i%3 == 0 {
			c.Seal = NewSeal()
			c.Seal.Seats = [2]int64{c.Seal.HashSeat("ann"), c.Seal.HashSeat("bo")}
		}
		text := keys.write(c)
		if got, err := keys.Read(text); err != nil || !same(got, c) || len(text) >= 400 || !shape.MatchString(text) {
			t.Fatalf("%s has %d characters, and is read as %+v, %v", text, len(text), got, err)
		}
		longest = max(longest, len(text))
	}
	t.Log("the longest has", longest)
}

func TestTheLargestGameFits(t *testing.T) {
	name, keys := strings.Repeat("😀", 128), newKeys(t, secret)
	c := Contents{Name: name, White: name, Black: name, Event: name, Seal: NewSeal()}.with(t, chess.Standard, "", strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", game.MaxPlies/4))
	if got, err := keys.Read(keys.write(c)); err != nil || !same(got, c) {
		t.Error(err)
	}
}

func TestACutOrAlteredTokenIsRefused(t *testing.T) {
	const characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_=+/ "
	keys := newKeys(t, secret)
	for _, s := range samples(t) {
		for i := range len(s.token) {
			before, after := s.token[:i], s.token[i+1:]
			changed := []string{before, after, before + after}
			for _, c := range characters {
				changed = append(changed, before+string(c)+after, s.token[:i+1]+string(c)+after)
			}
			for _, text := range changed {
				if _, err := keys.Read(text); err == nil && text != s.token {
					t.Fatalf("%s was read as %s", s.name, text)
				}
			}
		}
	}
}

func TestAnOpenTokenCannotPassForASealedOne(t *testing.T) {
	payload := Contents{Seal: NewSeal()}.with(t, chess.Standard, "", "").appendPayload(nil)
	if got, err := readPayload(payload, nil); err == nil && got.Seal != nil {
		t.Error("it has a seal")
	}
	sealed := samples(t)[5]
	if got, err := newKeys(t, secret).Read(openPrefix + sealed.token[len(sealedPrefix):]); err == nil {
		t.Errorf("got %+v", got)
	}
}

func TestTheFirstSecretSealsAndAllOpen(t *testing.T) {
	c := Contents{Seal: NewSeal()}.with(t, chess.Standard, "", "e4")
	before, during, after := newKeys(t, secret), newKeys(t, otherSecret, " "+secret), newKeys(t, otherSecret)
	for _, step := range []struct {
		name           string
		sealer, opener Keys
		want           error
	}{
		{"an old token while both are set", before, during, nil},
		{"a new one once the old secret has gone", during, after, nil},
		{"an old one then", before, after, ErrSeal},
		{"on a server with no secret", before, Keys{}, ErrNoKey},
	} {
		if _, err := step.opener.Read(step.sealer.write(c)); !errors.Is(err, step.want) {
			t.Errorf("%s: got %v, want %v", step.name, err, step.want)
		}
	}
}

func TestAWeakSecretIsRefusedWithoutBeingShown(t *testing.T) {
	for _, weak := range []string{"hunter2", "correct horse battery", strings.Repeat("abc123", 9), "tiny" + strings.Repeat(" ", 40)} {
		if _, err := NewKeys([]string{secret, weak}); err == nil || !strings.Contains(err.Error(), "secret 2") || strings.Contains(err.Error(), weak) {
			t.Errorf("%q: got %v", weak, err)
		}
	}
}

// Anyone can give a payload its checksum, so the payload is fuzzed as well as the text.
func FuzzRead(f *testing.F) {
	keys := newKeys(f, secret)
	for _, s := range samples(f) {
		f.Add(s.token, s.contents.appendPayload(nil))
	}
	f.Fuzz(func(t *testing.T, text string, payload []byte) {
		if c, err := keys.Read(text); (c == nil) == (err == nil) {
			t.Fatalf("got %v, %v", c, err)
		}
		c, err := readPayload(payload, nil)
		if err != nil {
			return
		}
		if again, err := readPayload(c.appendPayload(nil), nil); err != nil || !same(again, c) {
			t.Fatalf("%+v became %+v, %v", c, again, err)
		}
	})
}

func BenchmarkToken(b *testing.B) {
	keys := newKeys(b, secret)
	for name, seal := range map[string]*Seal{"open": nil, "sealed": NewSeal()} {
		for length, plies := range map[string]int{"2 moves": 4, "40 moves": 80} {
			c := &Contents{Start: chess.Start(chess.Standard), Moves: randomGame(rand.New(rand.NewPCG(1, 2)), chess.Start(chess.Standard), plies), Seal: seal}
			text := keys.write(c)
			b.Run("write/"+name+"/"+length, func(b *testing.B) {
				for room := []byte(text); b.Loop(); {
					keys.Append(room[:0], c)
				}
			})
			b.Run("read/"+name+"/"+length, func(b *testing.B) {
				for b.Loop() {
					if _, err := keys.Read(text); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
