package imitate

import (
	"math"
	"math/rand/v2"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/lab/internal/kernel"
)

// model is [policy.Network] in floating point, and able to learn.
type model struct {
	// What the last forward pass computed. Rows come first, to lie on cache lines.
	board, base row
	accumulator [chess.MaxMoves]row
	hidden      [chess.MaxMoves]hiddenValues
	chances     [chess.MaxMoves]float32

	boardSlopes, baseSlopes row
	slopes                  row
	totals                  hiddenValues

	kernels
	weights, gradient []row
}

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

// forward returns the chance of each move that was extracted, given the shares of a [sampler].
func (p *model) forward(features *policy.Features, shares []float32) []float32 {
	p.board = row{}
	kernel.Gather(p.board[:], flat(p.weights), features.Board(), 1)
	for first := 0; first < policy.Width; first += policy.Hidden {
		p.forwardLayer(&p.totals, &p.board, (*layer)(p.weights[policy.BoardLayer+first:]))
		for i, total := range &p.totals {
			p.base[first+i] = p.board[first+i] + total
		}
	}
	chances, top := p.chances[:features.Len()], float32(-math.MaxFloat32)
	bias, output := &p.weights[policy.MoveBias], &p.weights[policy.Output]
	for m := range chances {
		hidden := &p.hidden[m]
		p.accumulator[m] = p.base
		kernel.Gather(p.accumulator[m][:], flat(p.weights), features.Move(m), 1)
		p.forwardLayer(hidden, &p.accumulator[m], (*layer)(p.weights[policy.MoveLayer:]))
		var logit float32
		for j := range hidden {
			hidden[j] = relu(hidden[j] + bias[j])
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

// relu is max(x, 0) with no branch to mispredict.
func relu(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

// smallSlope is a slope too small to be worth a move's backward pass. Such moves,
// which are most, are passed over at random, and the rest stand in for them.
const smallSlope = 0.02

// backward adds the gradient of the last forward pass's cross-entropy for the move played.
func (p *model) backward(features *policy.Features, played int, random *rand.Rand) {
	p.baseSlopes = row{}
	output, outputGradient, biasGradient := &p.weights[policy.Output], &p.gradient[policy.Output], &p.gradient[policy.MoveBias]
	carry := random.Float32() * smallSlope
	for m, slope := range p.chances[:features.Len()] {
		switch {
		case m == played:
			slope--
		case slope < smallSlope:
			if carry += slope; carry < smallSlope {
				continue
			}
			carry, slope = carry-smallSlope, smallSlope
		}
		for j, hidden := range &p.hidden[m] {
			outputGradient[j] += slope * hidden
			p.totals[j] = slope * output[j] * float32(min(math.Float32bits(hidden), 1))
			biasGradient[j] += p.totals[j]
		}
		p.slopes = row{}
		p.backwardLayer(&p.slopes, &p.accumulator[m], (*layer)(p.weights[policy.MoveLayer:]), (*layer)(p.gradient[policy.MoveLayer:]), &p.totals)
		kernel.Scatter(p.slopes[:], flat(p.gradient), features.Move(m), 1)
		kernel.Add(p.baseSlopes[:], p.slopes[:])
	}
	p.boardSlopes = p.baseSlopes
	for first := 0; first < policy.Width; first += policy.Hidden {
		at := policy.BoardLayer + first
		p.backwardLayer(&p.boardSlopes, &p.board, (*layer)(p.weights[at:]), (*layer)(p.gradient[at:]), (*hiddenValues)(p.baseSlopes[first:]))
	}
	kernel.Scatter(p.boardSlopes[:], flat(p.gradient), features.Board(), 1)
}

// loadFrom overwrites the weights with a network's.
func loadFrom(weights []row, from policy.Network) {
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
