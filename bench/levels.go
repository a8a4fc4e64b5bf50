package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

const maxLevel = 10

// sampleGame is Fischer against Spassky, Reykjavik 1972, game 6.
var sampleGame = strings.Fields(`c4 e6 Nf3 d5 d4 Nf6 Nc3 Be7 Bg5 O-O e3 h6 Bh4 b6 cxd5 Nxd5 Bxe7 Qxe7 Nxd5 exd5
	Rc1 Be6 Qa4 c5 Qa3 Rc8 Bb5 a6 dxc5 bxc5 O-O Ra7 Be2 Nd7 Nd4 Qf8 Nxe6 fxe6 e4 d4 f4 Qe7 e5 Rb8 Bc4 Kh8
	Qh3 Nf8 b3 a5 f5 exf5 Rxf5 Nh7 Rcf1 Qd8 Qg3 Re7 h4 Rbb7 e6 Rbc7 Qe5`)

// samplePlies are the moments of sampleGame at which White moves and the AI replies.
var samplePlies = []int{2, 12, 22, 32, 42, 52, 62}

func (r *runner) levels() (table, error) {
	result := table{{"Level", "Median answer", "CPU a move", "CPU for a million moves"}}
	for level := range maxLevel + 1 {
		s, err := r.startDChess()
		if err != nil {
			return nil, err
		}
		took, err := r.playSamples(s, level)
		cpu := s.stop()
		if err != nil {
			return nil, err
		}
		each := cpu / time.Duration(len(took))
		result = append(result, []string{strconv.Itoa(level), milliseconds(median(took)), milliseconds(each), longDuration(1e6 * each)})
	}
	return result, nil
}

// playSamples goes through the sample positions, all equally often, with the
// whole history in each request as a client would send it.
func (r *runner) playSamples(s *server, level int) (took []time.Duration, err error) {
	for until := time.Now().Add(r.duration / 2); time.Now().Before(until); {
		for _, ply := range samplePlies {
			one, err := s.play(fmt.Sprintf("/game?moves=%s&move=%s&level=%d&seed=%d", strings.Join(sampleGame[:ply], ","), sampleGame[ply], level, len(took)))
			if err != nil {
				return nil, err
			}
			took = append(took, one)
		}
	}
	return took, nil
}

func longDuration(d time.Duration) string {
	if d < time.Hour {
		return figure(d.Minutes()) + " minutes"
	}
	return figure(d.Hours()) + " hours"
}
