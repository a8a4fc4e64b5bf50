package report

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/review"
	"github.com/dchess/dchess/internal/service"
)

// Player sums up one player's reviewed games.
type Player struct {
	Name string `json:"name"`
	Results
	// Accuracy is the mean over the games, and over those that reached each phase.
	Accuracy float64                  `json:"accuracy"`
	Phases   map[review.Phase]float64 `json:"accuracy_by_phase"`
	// Openings are the most played first, and Faults the commonest.
	Openings []Opening `json:"openings"`
	Faults   []Fault   `json:"faults"`
	// Puzzles are the player's mistakes that had one good answer, worst first.
	Puzzles []Example `json:"puzzles"`
}

// Results counts games. One with no result is only among Games.
type Results struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Opening is the results in one family of openings, with one colour.
type Opening struct {
	Name   string `json:"name"`
	Colour string `json:"colour"`
	Results
}

// Fault is one kind of mistake or blunder, with the worst case of it.
type Fault struct {
	Cause review.Cause `json:"cause"`
	Motif string       `json:"motif,omitempty"`
	Count int          `json:"count"`
	Worst Example      `json:"worst"`
}

// Example is a move from one of the games.
type Example struct {
	Game    int     `json:"game"`
	Move    string  `json:"move"`
	Loss    float64 `json:"loss"`
	Comment string  `json:"comment"`
	Puzzle  string  `json:"puzzle,omitempty"`
}

func sumUp(name string, games []*Game) *Player {
	p := &Player{Name: name, Phases: map[review.Phase]float64{}, Openings: []Opening{}, Faults: []Fault{}, Puzzles: []Example{}}
	var overall []float64
	byPhase := map[review.Phase][]float64{}
	for _, g := range games {
		if g.Review == nil {
			continue
		}
		p.add(g)
		p.opening(g).add(g)
		phases := g.Review.Summary.Of(g.side).Accuracy
		for phase, accuracy := range phases {
			byPhase[phase] = append(byPhase[phase], accuracy)
		}
		if len(phases) > 0 { // or the player never had a move to choose
			overall = append(overall, g.Review.Accuracy.Of(g.side))
		}
		for _, move := range g.Review.Moves {
			if move.Mover == g.side && isSerious(&move) {
				p.addFault(g.Game, &move)
			}
		}
	}
	p.Accuracy = mean(overall)
	for phase, accuracies := range byPhase {
		p.Phases[phase] = mean(accuracies)
	}
	slices.SortStableFunc(p.Openings, func(a, b Opening) int { return b.Games - a.Games })
	slices.SortStableFunc(p.Faults, func(a, b Fault) int { return b.Count - a.Count })
	slices.SortStableFunc(p.Puzzles, func(a, b Example) int { return cmp.Compare(b.Loss, a.Loss) })
	return p
}

func isSerious(move *service.ReviewedMove) bool {
	return move.Judgement == review.Mistake.String() || move.Judgement == review.Blunder.String()
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return math.Round(10*sum/float64(max(len(values), 1))) / 10
}

func (r *Results) add(g *Game) {
	r.Games++
	result := game.Result(g.Tags.Get("Result"))
	switch winner, decided := result.Winner(); {
	case decided && winner == g.side:
		r.Wins++
	case decided:
		r.Losses++
	case result == game.Draw:
		r.Draws++
	}
}

// opening returns the tally that a game belongs to. Variations count with their family.
func (p *Player) opening(g *Game) *Opening {
	family, _, _ := strings.Cut(cmp.Or(g.Opening.Name, "Unnamed"), ":")
	i := slices.IndexFunc(p.Openings, func(o Opening) bool { return o.Name == family && o.Colour == g.side.String() })
	if i < 0 {
		i, p.Openings = len(p.Openings), append(p.Openings, Opening{Name: family, Colour: g.side.String()})
	}
	return &p.Openings[i]
}

func (p *Player) addFault(number int, move *service.ReviewedMove) {
	example, motif := Example{number, move.Numbered, move.Loss, move.Comment, move.Puzzle}, ""
	if len(move.Motifs) > 0 && move.Motifs[0].Name != "mate" { // which the cause says already
		motif = move.Motifs[0].Name
	}
	i := slices.IndexFunc(p.Faults, func(f Fault) bool { return f.Cause == move.Cause && f.Motif == motif })
	if i < 0 {
		i, p.Faults = len(p.Faults), append(p.Faults, Fault{Cause: move.Cause, Motif: motif, Worst: example})
	}
	if p.Faults[i].Count++; example.Loss > p.Faults[i].Worst.Loss {
		p.Faults[i].Worst = example
	}
	if example.Puzzle != "" {
		p.Puzzles = append(p.Puzzles, example)
	}
}
