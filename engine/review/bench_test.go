package review

import (
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

// longGame returns the first of the games that are set aside to last 80 moves, at that point.
func longGame(b *testing.B) ratedGame {
	b.Helper()
	for _, g := range lichessGames(b, 2000) {
		if g.Seek(160) {
			return g
		}
	}
	b.Fatal("no game is long enough")
	return ratedGame{}
}

func BenchmarkEfforts(b *testing.B) {
	g := longGame(b)
	moves := append([]chess.Move(nil), g.Moves()...)
	g.Seek(40)
	for _, effort := range []Effort{Quick, Normal} {
		b.Run("review/"+effort.String(), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(Coach{Effort: effort}.Game(b.Context(), g.Start(), moves).Nodes), "nodes")
			}
		})
		b.Run("explain/"+effort.String(), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(Coach{Effort: effort}.Explain(b.Context(), g.Game).Nodes), "nodes")
			}
		})
	}
}
