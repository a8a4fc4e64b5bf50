package api

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

// Morphy against the Duke of Brunswick and Count Isouard, and Kasparov against Topalov.
const (
	operaGame = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7"
	wijkGame  = "e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 c6 f3 b5 Nge2 Nbd7 Bh6 Bxh6 Qxh6 Bb7 a3 e5 O-O-O Qe7 Kb1 a6 Nc1 O-O-O Nb3 exd4 Rxd4 c5 " +
		"Rd1 Nb6 g3 Kb8 Na5 Ba8 Bh3 d5 Qf4 Ka7 Rhe1 d4 Nd5 Nbxd5 exd5 Qd6 Rxd4 cxd4 Re7 Kb6 Qxd4 Kxa5 b4 Ka4 Qc3 Qxd5 Ra7 Bb7 Rxb7 Qc4 " +
		"Qxf6 Kxa3 Qxa6 Kxb4 c3 Kxc3 Qa1 Kd2 Qb2 Kd1 Bf1 Rd2 Rd7 Rxd7 Bxc4 bxc4 Qxh8 Rd3 Qa8 c3 Qa4"
)

// BenchmarkSealing makes the same move between two people in an open game and
// in a sealed one, by turns, and reports the ratio of their median times.
func BenchmarkSealing(b *testing.B) {
	for _, line := range []string{"e4 e5 Nf3", operaGame, wijkGame} {
		c, moves := newClient(b, withSecret), strings.Fields(line)
		open, sealed := c.get("/new?level=0&white=Ann&black=Bo"), c.sealedGame("")
		last := len(moves) - 1
		for ply, move := range moves[:last] {
			open, sealed = c.follow(open, "game", "move="+move), c.follow(sealed, "game", "move="+move, "seat="+[]string{annsSeat, bosSeat}[ply%2])
		}
		b.Run(fmt.Sprint(len(moves), " half-moves"), func(b *testing.B) {
			w, times := &sink{header: http.Header{}}, [2][]time.Duration{}
			requests := [2]*http.Request{
				request(http.MethodGet, open.at("links.game")+"&move="+moves[last], ""),
				request(http.MethodGet, sealed.at("links.game")+"&move="+moves[last]+"&seat="+annsSeat, ""),
			}
			for b.Loop() {
				for i, r := range requests {
					clear(w.header)
					began := time.Now()
					if c.handler.ServeHTTP(w, r); w.status != http.StatusOK {
						b.Fatalf("got %d", w.status)
					}
					times[i] = append(times[i], time.Since(began))
				}
			}
			median := func(i int) float64 { return float64(slices.Sorted(slices.Values(times[i]))[len(times[i])/2]) }
			b.ReportMetric(median(0), "open-ns")
			b.ReportMetric(median(1)/median(0), "sealed/open")
		})
	}
}
