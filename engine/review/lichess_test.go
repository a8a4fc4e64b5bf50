package review

import (
	"bufio"
	"compress/gzip"
	"flag"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/internal/testenv"
)

var (
	measuredGames  = flag.Int("games", 20, "measure the review on this many of Lichess's games")
	measuredEffort = flag.String("effort", "quick", "the effort to measure")
	tuning         = flag.Bool("tuning", false, "measure on games that are not set aside")
	// measuresAgreement needs enough games for a share to mean something.
	measuresAgreement = true
)

// A ratedGame has Lichess's verdict on each move.
type ratedGame struct {
	*game.Game
	blunders []bool
	// losses are the winning chances lost, by Lichess's scores.
	losses []float64
}

// lichessGames returns analysed games whose line number ends in 0, which are set aside, or for tuning in 5.
func lichessGames(t testing.TB, count int) (games []ratedGame) {
	t.Helper()
	file, err := os.Open(testenv.Data(t, "people/games.tsv.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(text)
	for number := 1; len(games) < count && lines.Scan(); number++ {
		const moves, scores = 4, 5
		if fields := strings.Split(lines.Text(), "\t"); number%10 == 5*one(*tuning) && len(fields) > scores && fields[scores] != "" {
			games = append(games, readRated(t, strings.Fields(fields[moves]), strings.Fields(fields[scores])))
		}
	}
	if len(games) < count {
		t.Fatalf("there are only %d games (error %v)", len(games), lines.Err())
	}
	return games
}

func readRated(t testing.TB, moves, scores []string) ratedGame {
	t.Helper()
	g, chance := ratedGame{Game: game.New(chess.Start(chess.Standard))}, 0.52
	for ply, move := range moves {
		if _, err := g.PlayText(strings.TrimRight(move, "?!")); err != nil {
			t.Fatal(err)
		}
		next := chance
		if pawns, err := strconv.ParseFloat(scores[ply], 64); err == nil {
			next = search.Score(100 * pawns).WinChance()
		} else if strings.HasPrefix(scores[ply], "#") {
			next = float64(one(scores[ply][1] != '-'))
		}
		g.blunders = append(g.blunders, strings.HasSuffix(move, "??"))
		g.losses = append(g.losses, (chance-next)*float64(1-2*(ply%2)))
		chance = next
	}
	return g
}

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// A share counts the cases that pass.
type share struct{ passed, all int }

func (s *share) add(passes bool) { s.passed, s.all = s.passed+one(passes), s.all+1 }

func (s *share) require(t *testing.T, least float64, what string) {
	t.Helper()
	percent := 100 * float64(s.passed) / float64(max(s.all, 1))
	if t.Logf("%5.1f%% (%d of %d) %s", percent, s.passed, s.all, what); percent < least {
		t.Errorf("that is under %v%%", least)
	}
}

func TestReviewsOfRealGames(t *testing.T) {
	effort, known := ParseEffort(*measuredEffort)
	if !known {
		t.Fatalf("there is no effort called %q", *measuredEffort)
	}
	games := lichessGames(t, *measuredGames)
	reviews := make([]Review, len(games))
	for i, g := range games {
		reviews[i] = Coach{Effort: effort}.Game(t.Context(), g.Start(), g.Moves())
	}
	if measuresAgreement {
		t.Run("Lichess", func(t *testing.T) { compareWithLichess(t, effort, games, reviews) })
	}
	t.Run("Stockfish", func(t *testing.T) { checkClaims(t, games, reviews) })
}

func compareWithLichess(t *testing.T, effort Effort, games []ratedGame, reviews []Review) {
	t.Helper()
	var recall, precision share
	for i, g := range games {
		for ply, m := range reviews[i].Moves {
			if g.blunders[ply] {
				recall.add(m.Judgement >= Mistake)
			}
			if m.Judgement == Blunder {
				precision.add(g.losses[ply] >= 0.10)
			}
		}
	}
	leastRecall, leastPrecision := 90.0, 90.0
	if effort == Quick {
		leastRecall, leastPrecision = 84, 88
	}
	recall.require(t, leastRecall, "of Lichess's blunders are our mistakes or blunders")
	precision.require(t, leastPrecision, "of our blunders lose 0.10 by its scores")
}

// On a small budget the lines are at their oddest.
func TestHastyReviewsOfManyGamesHoldTogether(t *testing.T) {
	for _, g := range lichessGames(t, *measuredGames) {
		checkReview(t, g.Game, max(200_000, 1500*(g.Ply()+1)))
		for ply := g.Ply(); ply > 0; ply -= 9 {
			g.Seek(ply)
			if e := (Coach{MaxNodes: 12_000}).Explain(t.Context(), g.Game); e.Summary == "" || (e.Best == nil) != g.Outcome().Over() {
				t.Errorf("in %s got %+v", g.Position().FEN(), e)
			}
		}
	}
}
