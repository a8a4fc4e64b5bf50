package imitate

import (
	"math"
	"math/rand/v2"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
	"github.com/dchess/dchess/engine/lab/internal/kernel"
)

type (
	row          [policy.Width]float32
	hiddenValues [policy.Hidden]float32
)

const (
	ceiling   = float32(policy.Ceiling) / policy.Scale
	maxWeight = float32(math.MaxInt8) / policy.Scale
)

// model is [policy.Network] in floating point, and able to learn.
type model struct {
	// What the last forward pass computed. Rows come first, to lie on cache lines.
	board       row                 // clipped
	accumulator [chess.MaxMoves]row // clipped
	hidden      [chess.MaxMoves]hiddenValues
	chances     [chess.MaxMoves]float32

	base, boardSlopes, baseSlopes, slopes, inputSlopes row
	totals                                             hiddenValues

	weights, gradient []float32 // in rows
}

// from returns a table from one row on.
func from(table []float32, first int) []float32 { return table[first*policy.Width:] }

const gain = policy.OutputGain * math.Ln2

func randomWeights() []float32 {
	random, weights := rand.New(rand.NewPCG(1, 2)), make([]float32, policy.Rows()*policy.Width)
	for i := range weights {
		spread := 0.03
		switch r := i / policy.Width; {
		case r == policy.MoveBias:
			spread = 0
		case r == policy.Output:
			spread = 0.3
		case r >= policy.MoveLayer && r < policy.MoveBias:
			spread = 0.12
		}
		weights[i] = float32(spread * random.NormFloat64())
	}
	return weights
}

func (r *row) clip() {
	for i, value := range r {
		r[i] = ceiling - relu(ceiling-relu(value))
	}
}

// forward returns the chance of each move that was extracted, given the shares of a [sampler].
func (n *model) forward(features *policy.Features, shares []float32) []float32 {
	n.base = row{}
	kernel.Gather(n.base[:], n.weights, features.Board(), kernel.Ones)
	n.board = n.base
	n.board.clip()
	kernel.Multiply(n.slopes[:], from(n.weights, policy.BoardLayer), n.board[:])
	kernel.Add(n.base[:], n.slopes[:])
	chances, top := n.chances[:features.Len()], float32(-math.MaxFloat32)
	bias, output := from(n.weights, policy.MoveBias), from(n.weights, policy.Output)
	for m := range chances {
		hidden := &n.hidden[m]
		n.accumulator[m] = n.base
		kernel.Gather(n.accumulator[m][:], n.weights, features.Move(m), kernel.Ones)
		n.accumulator[m].clip()
		kernel.Multiply(hidden[:], from(n.weights, policy.MoveLayer), n.accumulator[m][:])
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

// isPositive is 1 or 0, for a number that is not negative.
func isPositive(x float32) float32 { return float32(min(math.Float32bits(x), 1)) }

// smallSlope is a slope too small to be worth a move's backward pass. Such moves,
// which are most, are passed over at random, and the rest stand in for them.
const smallSlope = 0.02

// backward adds the gradient of the last forward pass's cross-entropy for the move played.
func (n *model) backward(features *policy.Features, played int, random *rand.Rand) {
	n.baseSlopes = row{}
	output, outputGradient, biasGradient := from(n.weights, policy.Output), from(n.gradient, policy.Output), from(n.gradient, policy.MoveBias)
	carry := random.Float32() * smallSlope
	for m, slope := range n.chances[:features.Len()] {
		switch {
		case m == played:
			slope--
		case slope < smallSlope:
			if carry += slope; carry < smallSlope {
				continue
			}
			carry, slope = carry-smallSlope, smallSlope
		}
		for j, hidden := range &n.hidden[m] {
			outputGradient[j] += slope * hidden
			n.totals[j] = slope * output[j] * isPositive(hidden)
			biasGradient[j] += n.totals[j]
		}
		n.slopes = row{}
		n.backwardLayer(&n.slopes, &n.accumulator[m], policy.MoveLayer, n.totals[:])
		kernel.Scatter(n.slopes[:], n.gradient, features.Move(m), kernel.Ones)
		kernel.Add(n.baseSlopes[:], n.slopes[:])
	}
	n.boardSlopes = n.baseSlopes
	n.backwardLayer(&n.boardSlopes, &n.board, policy.BoardLayer, n.baseSlopes[:])
	kernel.Scatter(n.boardSlopes[:], n.gradient, features.Board(), kernel.Ones)
}

var layerRows = func() (rows [policy.Width]uint16) {
	for i := range rows {
		rows[i] = uint16(i)
	}
	return rows
}()

// backwardLayer takes the slopes of a dense layer's outputs, and adds to its
// gradient and to the slopes of its inputs. An input that was clipped gets none.
func (n *model) backwardLayer(slopes, inputs *row, layer int, outputSlopes []float32) {
	rows := layerRows[:len(outputSlopes)]
	kernel.Scatter(inputs[:], from(n.gradient, layer), rows, outputSlopes)
	n.inputSlopes = row{}
	kernel.Gather(n.inputSlopes[:], from(n.weights, layer), rows, outputSlopes)
	for i, input := range inputs {
		slopes[i] += n.inputSlopes[i] * isPositive(input*(ceiling-input))
	}
}

// loadFrom overwrites the weights with a network's.
func loadFrom(weights []float32, net policy.Network) {
	for i := range len(net) * policy.Width {
		weights[i] = float32(net[i/policy.Width][i%policy.Width]) / policy.Scale
	}
}

// quantise returns the network's file.
func quantise(weights []float32) []byte {
	file := make([]byte, len(weights))
	for i, weight := range weights {
		file[i] = byte(int8(math.Round(float64(min(max(weight, -maxWeight), maxWeight)) * policy.Scale)))
	}
	return file
}
