package review

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/remote"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/internal/testenv"
)

var agreementGames = flag.Int("agreement-games", 0, "compare blunders with Stockfish's on this many public games; each takes about 20 s")

// publicGames returns distinct standard games of a fair length, the first of each file before any second.
func publicGames(t *testing.T, count int) (games []*game.Game) {
	t.Helper()
	paths, err := filepath.Glob(testenv.Data(t, "pgn/*.pgn"))
	if err != nil {
		t.Fatal(err)
	}
	for number := 1; number <= count; number++ {
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			record, _, err := pgn.Reader{Game: number}.Read(string(text))
			if err != nil || record.Game.Ply() < 30 || record.Game.Start().Variant() != chess.Standard || slices.Contains(record.Game.Moves(), chess.NullMove) {
				continue
			}
			if !slices.ContainsFunc(games, func(g *game.Game) bool { return slices.Equal(g.Moves(), record.Game.Moves()) }) {
				games = append(games, record.Game)
			}
		}
	}
	if len(games) < count {
		t.Fatalf("there are only %d games", len(games))
	}
	return games[:count]
}

// studyBy fills a study with another engine's scores, so that our formulas judge by them.
func studyBy(t *testing.T, engine *remote.Engine, g *game.Game) *study {
	t.Helper()
	s, position := newStudy(g.Start(), g.Moves()), "fen "+g.Start().FEN()+" moves"
	for ply := range s.findings {
		f := &s.findings[ply]
		if !f.final {
			if err := engine.Go(position, "depth 16"); err != nil {
				t.Fatal(err)
			}
			answer, err := engine.Wait()
			best, legal := remote.FindMove(&f.pos, answer.Best)
			if err != nil || !legal {
				t.Fatalf("%s: got %+v, error %v", f.pos.FEN(), answer, err)
			}
			f.score, f.line = search.Score(answer.Lines[0].Score), []chess.Move{best}
		}
		if ply < len(s.moves) {
			position += " " + f.pos.UCI(s.moves[ply])
		}
	}
	return s
}

func TestBlundersAgreeWithStockfish(t *testing.T) {
	if *agreementGames == 0 {
		t.Skip("this measurement takes minutes; ask for it with -agreement-games")
	}
	stockfish, err := remote.Start(t.Context(), remote.Config{Command: testenv.Program(t, "stockfish")})
	if err != nil {
		t.Fatal(err)
	}
	defer stockfish.Close()

	var moves, ours, theirs, both int
	for _, g := range publicGames(t, *agreementGames) {
		reference := studyBy(t, stockfish, g)
		for ply, m := range Game(t.Context(), g.Start(), g.Moves()).Moves {
			moves++
			verdict := reference.turn(ply).judgement()
			if m.Judgement == Blunder {
				ours++
			}
			if verdict == Blunder {
				theirs++
			}
			if m.Judgement == Blunder && verdict == Blunder {
				both++
			} else if m.Judgement == Blunder || verdict == Blunder {
				t.Logf("we say %s, Stockfish %s: %s", m.Judgement, verdict, m.Comment)
			}
		}
	}
	t.Logf("%d half-moves: we find %d blunders, Stockfish %d, both %d", moves, ours, theirs, both)
	if both == 0 || both*100 < ours*80 || both*100 < theirs*80 {
		t.Error("precision or recall is under 80%")
	}
}
