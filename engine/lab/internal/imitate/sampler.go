package imitate

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/policy"
)

// sampler more than halves the time of training by leaving out most of the moves
// that nobody would play. A crude model of its own, learnt as it goes, gives
// each move a chance of being kept. Dividing the odds of those that are kept by
// that chance leaves what the network learns unbiased.
type sampler struct {
	odds [2048]float32
	// kept are the indices of the moves that passed.
	kept []int
	// shares are the chances that those moves had of being kept.
	shares []float32
}

// keepFactor is how many times its chance of being played a move has of being kept.
const keepFactor = 12

func newSampler() *sampler {
	s := new(sampler)
	for i := range s.odds {
		s.odds[i] = 1
	}
	return s
}

func coarseFeatures(pos *chess.Position, m chess.Move, g policy.MoveEval, best int16) [4]uint16 {
	kind, flip := uint16(pos.At(m.From()).Kind()), 56*chess.Square(pos.Turn())
	size := func(a, b int16) uint16 { return uint16(bits.Len(uint(max(int(a)-int(b), 0) / 4))) }
	return [4]uint16{
		kind*64 + uint16(m.From()^flip),
		512 + kind*64 + uint16(m.To()^flip),
		1024 + 16*size(best, g.Quiescent) + uint16(pos.Captured(m)),
		1536 + 16*size(g.Threat, g.Quiescent) + size(g.Static, g.Quiescent),
	}
}

// sample keeps some of the moves, and always the one played.
func (s *sampler) sample(input *policy.Input, played int, random *rand.Rand) {
	best := int16(math.MinInt16)
	for _, g := range input.Evals {
		best = max(best, g.Quiescent)
	}
	var features [chess.MaxMoves][4]uint16
	var odds [chess.MaxMoves]float32
	var total float32
	for i, m := range input.Moves {
		f := coarseFeatures(input.Position, m, input.Evals[i], best)
		features[i], odds[i] = f, s.odds[f[0]]*s.odds[f[1]]*s.odds[f[2]]*s.odds[f[3]]
		total += odds[i]
	}
	s.kept, s.shares = s.kept[:0], s.shares[:0]
	for i := range input.Moves {
		const rate, leastShare = 0.003, 0.03
		chance := odds[i] / total
		if share := min(max(keepFactor*chance, leastShare), 1); i == played || random.Float32() < share {
			s.kept, s.shares = append(s.kept, i), append(s.shares, share)
		}
		if i == played {
			chance--
		}
		for _, f := range features[i] {
			s.odds[f] *= 1 - rate*chance
		}
	}
}

// keepAll lets every move through.
func (s *sampler) keepAll(input *policy.Input) {
	s.kept, s.shares = s.kept[:0], s.shares[:0]
	for i := range input.Moves {
		s.kept, s.shares = append(s.kept, i), append(s.shares, 1)
	}
}
