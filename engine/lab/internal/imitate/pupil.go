package imitate

import (
	"math"
	"math/rand/v2"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
)

// pupil is [policy.Network] in floating point, and able to learn.
type pupil struct {
	// What the last forward pass computed. Rows come first, to lie on cache lines.
	board, base row
	sums        [chess.MaxMoves]row
	hidden      [chess.MaxMoves]narrow
	chances     [chess.MaxMoves]float32

	boardSlopes, baseSlopes row
	slopes                  [1]row // a table, so that gather can add it
	totals                  narrow

	kernels
	weights, gradient []row
}

var onlyRow = []uint16{0}

const gain = policy.OutputGain * math.Ln2

func randomise(weights []row, random *rand.Rand) {
	for r := range weights {
		spread := 0.03
		switch {
		case r == policy.MoveBias:
			spread = 0
		case r == policy.Output:
			spread = 0.3
		case r >= policy.MoveLayer && r < policy.MoveBias:
			spread = 0.12
		}
		for i := range weights[r] {
			weights[r][i] = float32(spread * random.NormFloat64())
		}
	}
}

// forward returns the chance of each move that was noted, given the shares of a [sieve].
func (p *pupil) forward(features *policy.Features, shares []float32) []float32 {
	p.board = row{}
	p.gather(&p.board, &p.board, p.weights, features.Board())
	for first := 0; first < policy.Width; first += policy.Hidden {
		p.mix(&p.totals, &p.board, (*layer)(p.weights[policy.BoardLayer+first:]))
		for i, total := range &p.totals {
			p.base[first+i] = p.board[first+i] + total
		}
	}
	chances, top := p.chances[:features.Len()], float32(-math.MaxFloat32)
	bias, output := &p.weights[policy.MoveBias], &p.weights[policy.Output]
	for m := range chances {
		hidden := &p.hidden[m]
		p.gather(&p.sums[m], &p.base, p.weights, features.Move(m))
		p.mix(hidden, &p.sums[m], (*layer)(p.weights[policy.MoveLayer:]))
		var logit float32
		for j := range hidden {
			hidden[j] = rectify(hidden[j] + bias[j])
			logit += hidden[j] * output[j]
		}
		chances[m], top = logit, max(top, logit)
	}
	var total float32
	for m, logit := range chances {
		chances[m] = float32(math.Exp(gain*float64(max(logit-top, -20)))) / shares[m]
		total += chances[m]
	}
	for m := range chances {
		chances[m] /= total
	}
	return chances
}

// rectify is max(x, 0) with no branch to mispredict.
func rectify(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

// slight is a slope too small to be worth a move's backward pass. Such moves,
// which are most, are passed over by lot, and the rest stand in for them.
const slight = 0.02

// backward adds the gradient of the last forward pass's surprise at the move played.
func (p *pupil) backward(features *policy.Features, played int, random *rand.Rand) {
	p.baseSlopes = row{}
	output, outputGradient, biasGradient := &p.weights[policy.Output], &p.gradient[policy.Output], &p.gradient[policy.MoveBias]
	lot := random.Float32() * slight
	for m, slope := range p.chances[:features.Len()] {
		switch {
		case m == played:
			slope--
		case slope < slight:
			if lot += slope; lot < slight {
				continue
			}
			lot, slope = lot-slight, slight
		}
		for j, hidden := range &p.hidden[m] {
			outputGradient[j] += slope * hidden
			p.totals[j] = slope * output[j] * float32(min(math.Float32bits(hidden), 1))
			biasGradient[j] += p.totals[j]
		}
		p.slopes[0] = row{}
		p.blame(&p.slopes[0], &p.sums[m], (*layer)(p.weights[policy.MoveLayer:]), (*layer)(p.gradient[policy.MoveLayer:]), &p.totals)
		p.scatter(&p.slopes[0], p.gradient, features.Move(m))
		p.gather(&p.baseSlopes, &p.baseSlopes, p.slopes[:], onlyRow)
	}
	p.boardSlopes = p.baseSlopes
	for first := 0; first < policy.Width; first += policy.Hidden {
		at := policy.BoardLayer + first
		p.blame(&p.boardSlopes, &p.board, (*layer)(p.weights[at:]), (*layer)(p.gradient[at:]), (*narrow)(p.baseSlopes[first:]))
	}
	p.scatter(&p.boardSlopes, p.gradient, features.Board())
}

// inherit overwrites the weights with a network's.
func inherit(weights []row, from policy.Network) {
	for r := range from {
		for i, weight := range &from[r] {
			weights[r][i] = float32(weight) / policy.Scale
		}
	}
}

// quantise returns the network's file.
func quantise(weights []row) []byte {
	file := make([]byte, 0, len(weights)*policy.Width)
	for r := range weights {
		for _, weight := range &weights[r] {
			file = append(file, byte(int8(math.Round(float64(min(max(weight, -maxWeight), maxWeight))*policy.Scale))))
		}
	}
	return file
}
