package explorer

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"testing"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/internal/testenv"
)

// appendAsLichess writes a game as Lichess's monthly files do.
func appendAsLichess(text []byte, g Game) []byte {
	text = fmt.Appendf(text, `[Event "Rated Blitz game"]
[Site "https://lichess.org/abcdefgh"]
[Date "2026.01.01"]
[Round "-"]
[White "somebody"]
[Black "somebody-else"]
[Result "%s"]
[UTCDate "2026.01.01"]
[UTCTime "00:00:00"]
[WhiteElo "%d"]
[BlackElo "%d"]
[WhiteRatingDiff "+5"]
[BlackRatingDiff "-5"]
[ECO "C50"]
[Opening "Italian Game"]
[TimeControl "300+0"]
[Termination "Normal"]

`, g.Result, g.Ratings[chess.White], g.Ratings[chess.Black])
	pos := g.Start
	for ply, m := range g.Moves {
		text = fmt.Appendf(text, "%d%s %s { [%%clk 0:04:%02d] } ", ply/2+1, [...]string{".", "..."}[ply%2], pos.SAN(m), ply%60)
		pos.Play(m)
	}
	return fmt.Appendf(text, "%s\n\n", g.Result)
}

// BenchmarkIndexing reports how many times as fast indexing is as pgn-extract's
// mere checking of the same games.
func BenchmarkIndexing(b *testing.B) {
	const games, usualPlies = 100_000, 68
	peer, random := testenv.Program(b, "pgn-extract"), rand.New(rand.NewPCG(1, 2))
	var text []byte
	for range games {
		text = appendAsLichess(text, madeUp(random, usualPlies))
	}
	start := time.Now()
	if out, err := exec.CommandContext(b.Context(), peer, "-r", "--quiet", save(b, text)).CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	checking := time.Since(start)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		x := NewBuilder(Options{TempDir: b.TempDir()})
		if _, err := x.AddPGN(bytes.NewReader(text), func(err error) { b.Error(err) }); err != nil || x.Games() != games {
			b.Fatalf("%d games: %v", x.Games(), err)
		}
		if _, err := x.WriteTo(io.Discard); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(checking.Seconds()*float64(b.N)/b.Elapsed().Seconds(), "x-pgn-extract")
}

// BenchmarkLook goes past the cache.
func BenchmarkLook(b *testing.B) {
	for name, moves := range map[string]string{"start": "", "Najdorf": "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"} {
		pos := after(b, moves)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Builtin().read(pos, Filter{})
			}
		})
	}
}
