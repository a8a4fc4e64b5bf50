package player_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/search"
)

type mover func(g *game.Game) chess.Move

func atLevel(level, seed int) mover {
	return func(g *game.Game) chess.Move {
		return player.AtLevel(level).Choose(context.Background(), player.TurnIn(g, uint32(seed))).Move
	}
}

func atRandom(seed int) mover {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	return func(g *game.Game) chess.Move {
		moves := g.Position().LegalMoves(nil)
		return moves[random.IntN(len(moves))]
	}
}

// playOut plays until the game ends or is that many half-moves long.
func playOut(t *testing.T, start chess.Position, plies int, white, black mover) *game.Game {
	t.Helper()
	g := game.New(start)
	for !g.Outcome().Over() && g.Ply() < plies {
		if err := g.Play([2]mover{white, black}[g.Position().Turn()](g)); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func position(t testing.TB, fen string) chess.Position {
	t.Helper()
	pos, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

func TestBeatsRandomMoves(t *testing.T) {
	for _, c := range []struct {
		variant            chess.Variant
		level, games, wins int
	}{
		{chess.Standard, 1, 40, 34}, {chess.Standard, 5, 5, 5}, {chess.Chess960, 4, 5, 5}, {chess.ThreeCheck, 4, 5, 5}, {chess.KingOfTheHill, 4, 5, 5},
	} {
		wins := 0
		for seed := range c.games {
			start := chess.Start(c.variant)
			if c.variant == chess.Chess960 {
				start = chess.Start960(seed * 97)
			}
			if playOut(t, start, game.MaxPlies, atRandom(seed), atLevel(c.level, seed)).Outcome().Result == game.BlackWins {
				wins++
			}
		}
		if t.Logf("level %d won %d of %d at %s", c.level, wins, c.games, c.variant); wins < c.wins {
			t.Errorf("it should win %d", c.wins)
		}
	}
}

// developed reports whether at most one of a side's knights and bishops is still at home.
func developed(g *game.Game, side chess.Colour) bool {
	minors := func(pos *chess.Position) chess.Bitboard {
		return pos.Pieces(side, chess.Knight) | pos.Pieces(side, chess.Bishop)
	}
	return (minors(g.Position()) & minors(g.Start())).Count() <= 1
}

// playOpening plays twenty moves, or until both sides are developed and neither can castle any more.
func playOpening(t *testing.T, both mover) *game.Game {
	t.Helper()
	g := game.New(chess.Start(chess.Standard))
	for !g.Outcome().Over() && g.Ply() < 40 && (g.Position().CastlingRights() != 0 || !developed(g, chess.White) || !developed(g, chess.Black)) {
		if err := g.Play(both(g)); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestWeakLevelsDevelopAndCastle(t *testing.T) {
	const sides = 400
	for level := 1; level <= 3; level++ {
		// Once there are enough, no further game could change the verdict.
		toCastle, toDevelop := sides*3/8, sides*3/4
		for seed := 0; seed < sides/2 && max(toCastle, toDevelop) > 0; seed++ {
			g := playOpening(t, atLevel(level, seed))
			for _, m := range g.Moves() {
				if m.IsCastle() {
					toCastle--
				}
			}
			for side := range chess.Colour(2) {
				if developed(g, side) {
					toDevelop--
				}
			}
		}
		if max(toCastle, toDevelop) > 0 {
			t.Errorf("level %d: of %d sides, %d more should castle and %d more develop", level, sides, toCastle, toDevelop)
		}
	}
}

func matesInOne(pos chess.Position, m chess.Move) bool {
	pos.Play(m)
	return pos.IsCheckmate()
}

// hangsQueen reports whether m lets the queen be taken with nothing to show for it.
func hangsQueen(t *testing.T, before chess.Position, m chess.Move) bool {
	t.Helper()
	after := before
	after.Play(m)
	if !slices.ContainsFunc(after.NoisyMoves(nil), func(reply chess.Move) bool { return after.Captured(reply) == chess.Queen }) {
		return false
	}
	score := func(pos *chess.Position) search.Score {
		return search.Run(t.Context(), pos, nil, search.Limits{Nodes: 5000}).Lines[0].Score
	}
	return score(&after) > 500 && score(&before) > -100
}

func TestLevelFourSeesMateInOneAndKeepsItsQueen(t *testing.T) {
	chances := 0
	for seed := range 16 {
		watched := func(g *game.Game) chess.Move {
			pos, m := *g.Position(), atLevel(4, seed)(g)
			if slices.ContainsFunc(pos.LegalMoves(nil), func(other chess.Move) bool { return matesInOne(pos, other) }) {
				if chances++; !matesInOne(pos, m) {
					t.Errorf("%s: %s misses mate", pos.FEN(), pos.SAN(m))
				}
			} else if hangsQueen(t, pos, m) {
				t.Errorf("%s: %s gives the queen away", pos.FEN(), pos.SAN(m))
			}
			return m
		}
		playOut(t, chess.Start(chess.Standard), game.MaxPlies, watched, atLevel(3, seed))
	}
	if chances < 8 {
		t.Errorf("only %d games reached a mate in one", chances)
	}
}

func TestWinsWonEndings(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		level     int
	}{
		{"queen", "8/8/8/4k3/8/8/8/KQ6 w", 4},
		{"rook", "8/8/8/4k3/8/8/8/KR6 w", 4},
		{"a rook up among pawns", "6k1/5ppp/8/8/8/8/5PPP/R5K1 w", 4},
		{"queen", "8/8/8/4k3/8/8/8/KQ6 w", 8},
		{"rook", "8/8/8/4k3/8/8/8/KR6 w", 8},
		{"two bishops", "8/8/8/4k3/8/8/8/KBB5 w", 8},
		{"king and pawn, by the opposition", "4k3/8/8/8/8/8/4P3/4K3 w", 8},
		{"king and pawn, by outflanking", "5k2/8/8/8/1P6/8/8/3K4 w", 8},
	} {
		t.Run(fmt.Sprintf("%s at level %d", c.name, c.level), func(t *testing.T) {
			t.Parallel()
			defender := func(g *game.Game) chess.Move {
				return search.Run(t.Context(), g.Position(), g.Hashes(), search.Limits{Nodes: 20_000}).Lines[0].Moves[0]
			}
			if g := playOut(t, position(t, c.fen), game.MaxPlies, atLevel(c.level, 1), defender); g.Outcome().Result != game.WhiteWins {
				t.Errorf("%s at %s", g.Outcome().Status, g.Position().FEN())
			}
		})
	}
}

func TestTheSeedVariesTheOpeningAndRepeatsIt(t *testing.T) {
	for _, level := range []int{1, 4, 7} {
		const seeds = 8
		opening := func(seed int) uint64 {
			return playOut(t, chess.Start(chess.Standard), 4, atLevel(level, seed), atLevel(level, seed)).Position().Hash()
		}
		distinct := map[uint64]bool{}
		for seed := range seeds {
			distinct[opening(seed)] = true
		}
		if len(distinct) < seeds/2 || !distinct[opening(0)] {
			t.Errorf("level %d: %d openings from %d seeds", level, len(distinct), seeds)
		}
	}
}

func TestABeginnerEndsAWonGameWithoutShuffling(t *testing.T) {
	for _, fen := range []string{"8/8/8/4k3/8/8/8/KR6 w", "8/8/8/4k3/8/8/P7/KQ6 w"} {
		for seed := range 6 {
			g := playOut(t, position(t, fen), game.MaxPlies, atLevel(1, seed), atLevel(2, seed))
			if status := g.Outcome().Status; status == game.FiftyMoves || status == game.ThreefoldRepetition || g.Ply() > 130 {
				t.Errorf("%s, seed %d: %s after %d half-moves", fen, seed, status, g.Ply())
			}
		}
	}
}

func TestAVariantsWinIsTakenAndParried(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		variant   chess.Variant
		moves     []string
	}{
		{"the hill", "7k/7p/8/8/8/5K2/P5r1/8 w", chess.KingOfTheHill, []string{"Ke4#"}},
		{"the way to the hill", "1r5k/7p/8/8/8/4K3/P7/8 b", chess.KingOfTheHill, []string{"Rb4", "Re8+"}},
		{"a third check", "3rk3/p2r4/8/7b/8/8/P7/2Q3K1 w - - 1+3 0 1", chess.ThreeCheck, []string{"Qe1#", "Qe3#"}},
	} {
		pos, err := chess.ParseFEN(c.fen, c.variant)
		if err != nil {
			t.Fatal(err)
		}
		for level := 1; level <= 4; level++ {
			right := 0
			for seed := range uint32(10) {
				if slices.Contains(c.moves, pos.SAN(player.AtLevel(level).Choose(t.Context(), player.Turn{Position: &pos, Seed: seed}).Move)) {
					right++
				}
			}
			if right < 6+level {
				t.Errorf("%s: level %d saw it %d times in 10", c.name, level, right)
			}
		}
	}
}

func TestAChoiceKeepsToItsMovesItsPriceAndItsContext(t *testing.T) {
	pos := position(t, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq")
	only := pos.QuietMoves(nil)[:2]
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, s := range []player.Strength{player.AtLevel(1), player.AtElo(1500), player.AtElo(player.MaxElo), player.AtLevel(8)} {
		if choice := s.Choose(t.Context(), player.Turn{Position: &pos, Only: only}); !slices.Contains(only, choice.Move) {
			t.Errorf("level %d played %s", s.Level(), pos.SAN(choice.Move))
		}
		if choice := s.Choose(t.Context(), player.Turn{Position: &pos}); choice.Nodes > s.Nodes()+pos.CountMoves() || choice.Interrupted {
			t.Errorf("level %d: %+v for a price of %d", s.Level(), choice, s.Nodes())
		}
		if choice := s.Choose(t.Context(), player.Turn{Position: &pos, MaxNodes: 4000}); choice.Nodes > 4000+2*pos.CountMoves() || choice.Interrupted {
			t.Errorf("level %d, capped: %+v", s.Level(), choice)
		}
		if choice := s.Choose(ended, player.Turn{Position: &pos}); !pos.IsLegal(choice.Move) || choice.Nodes > 4000 || choice.Interrupted != (s.Level() > 1) {
			t.Errorf("level %d with no time: %+v", s.Level(), choice)
		}
	}
}

func TestNoMoveInAFinishedGame(t *testing.T) {
	pos := position(t, "7k/5Q2/6K1/8/8/8/8/8 b")
	for _, level := range []int{1, player.MaxLevel} {
		if choice := player.AtLevel(level).Choose(t.Context(), player.Turn{Position: &pos}); choice.Move != chess.NoMove {
			t.Errorf("got %+v", choice)
		}
	}
	if forecast := player.Chances(t.Context(), player.Turn{Position: &pos}, 2000); len(forecast.Moves) > 0 {
		t.Errorf("got %+v", forecast)
	}
}

func BenchmarkChoose(b *testing.B) {
	pos := position(b, "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9")
	for level := 1; level <= player.MaxLevel; level++ {
		b.Run(fmt.Sprint("level ", level), func(b *testing.B) {
			for seed := uint32(0); b.Loop(); seed++ {
				player.AtLevel(level).Choose(b.Context(), player.Turn{Position: &pos, Seed: seed})
			}
		})
	}
}
