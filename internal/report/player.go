package report

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/review"
	"github.com/dchess/dchess/internal/service"
)

// A player sums up one player's reviewed games.
type player struct {
	Name string `json:"name"`
	results
	// Accuracy is the mean over the games, and over those that reached each phase.
	Accuracy mean                   `json:"accuracy"`
	Phases   map[review.Phase]*mean `json:"accuracy_by_phase"`
	// Openings are the most played first. Faults and Puzzles are by their avoidable loss.
	Openings []opening `json:"openings"`
	Faults   []fault   `json:"faults"`
	// Puzzles are the player's mistakes that had one good answer.
	Puzzles []example `json:"puzzles"`
	// Time counts only moves with a clock comment that were neither forced nor from the book.
	Time struct {
		Hasty       pace `json:"hasty"`
		TimeTrouble pace `json:"time_trouble"`
		Other       pace `json:"other"`
	} `json:"time,omitzero"`
}

// results counts games. One with no result is only among Games.
type results struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// An opening is the results in one family of openings, with one colour.
type opening struct {
	Name   string `json:"name"`
	Colour string `json:"colour"`
	results
}

// A fault is one kind of mistake or blunder, with the case that there is most to learn from.
type fault struct {
	Cause         review.Cause `json:"cause"`
	Motif         string       `json:"motif,omitempty"`
	Count         int          `json:"count"`
	AvoidableLoss float64      `json:"avoidable_loss"`
	Worst         example      `json:"worst"`
}

// weight puts the faults of position last. They are of every kind, so their number teaches nothing.
func (f fault) weight() float64 {
	if f.Cause == review.Position {
		return -1
	}
	return f.AvoidableLoss
}

// An example is a move from one of the games.
type example struct {
	Game       int      `json:"game"`
	Move       string   `json:"move"`
	Loss       float64  `json:"loss"`
	Comment    string   `json:"comment"`
	BestChance float64  `json:"best_chance"`
	Seconds    *float64 `json:"seconds,omitempty"`
	Puzzle     string   `json:"puzzle,omitempty"`

	avoidableLoss float64
}

// A pace counts moves, and the mistakes and blunders among them.
type pace struct {
	Moves  int `json:"moves"`
	Faults int `json:"faults"`
}

// A mean is written with one decimal.
type mean struct{ sum, count float64 }

func (m *mean) add(value float64) { m.sum, m.count = m.sum+value, m.count+1 }

func (m mean) value() float64 { return math.Round(10*m.sum/max(m.count, 1)) / 10 }

func (m mean) MarshalJSON() ([]byte, error) { return json.Marshal(m.value()) }

func newPlayer(name string) *player {
	return &player{Name: name, Phases: map[review.Phase]*mean{}, Openings: []opening{}, Faults: []fault{}, Puzzles: []example{}}
}

func (p *player) add(g *reviewedGame) {
	p.results.add(g)
	p.opening(g).add(g)
	phases := g.Review.Summary.Of(g.side).Accuracy
	for phase, accuracy := range phases {
		p.Phases[phase] = cmp.Or(p.Phases[phase], &mean{})
		p.Phases[phase].add(accuracy)
	}
	if len(phases) > 0 { // or the player never had a move to choose
		p.Accuracy.add(g.Review.Accuracy.Of(g.side))
	}
	for _, move := range g.Review.Moves {
		if move.Mover != g.side {
			continue
		}
		p.addTime(&move)
		if isSerious(&move) {
			p.addFault(g.Game, &move)
		}
	}
}

// finish puts the lists in order.
func (p *player) finish() {
	slices.SortStableFunc(p.Openings, func(a, b opening) int { return b.Games - a.Games })
	slices.SortStableFunc(p.Faults, func(a, b fault) int { return cmp.Compare(b.weight(), a.weight()) })
	slices.SortStableFunc(p.Puzzles, func(a, b example) int { return cmp.Compare(b.avoidableLoss, a.avoidableLoss) })
	for i := range p.Faults {
		p.Faults[i].AvoidableLoss = math.Round(100*p.Faults[i].AvoidableLoss) / 100
	}
}

func isSerious(move *service.ReviewedMove) bool {
	return move.Judgement == review.Mistake.String() || move.Judgement == review.Blunder.String()
}

func (r *results) add(g *reviewedGame) {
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

// opening returns the results that a game belongs to. Variations count with their family.
func (p *player) opening(g *reviewedGame) *opening {
	family, _, _ := strings.Cut(cmp.Or(g.Opening.Name, "Unnamed"), ":")
	i := slices.IndexFunc(p.Openings, func(o opening) bool { return o.Name == family && o.Colour == g.side.String() })
	if i < 0 {
		i, p.Openings = len(p.Openings), append(p.Openings, opening{Name: family, Colour: g.side.String()})
	}
	return &p.Openings[i]
}

func (p *player) addTime(move *service.ReviewedMove) {
	at := &p.Time.Other
	switch {
	case move.Label == review.Book || move.Label == review.Forced || move.Seconds == nil && !move.Timing.TimeTrouble:
		return
	case move.Timing.TimeTrouble:
		at = &p.Time.TimeTrouble
	case move.Timing.Hasty:
		at = &p.Time.Hasty
	}
	if at.Moves++; isSerious(move) {
		at.Faults++
	}
}

func (p *player) addFault(number int, move *service.ReviewedMove) {
	e, motif := example{number, move.Numbered, move.Loss, move.Comment, move.BestChance, move.Seconds, move.Puzzle, move.AvoidableLoss}, ""
	if len(move.Motifs) > 0 && move.Motifs[0].Name != "mate" { // which the cause says already
		motif = move.Motifs[0].Name
	}
	i := slices.IndexFunc(p.Faults, func(f fault) bool { return f.Cause == move.Cause && f.Motif == motif })
	if i < 0 {
		i, p.Faults = len(p.Faults), append(p.Faults, fault{Cause: move.Cause, Motif: motif, Worst: e})
	}
	f := &p.Faults[i]
	if f.Count, f.AvoidableLoss = f.Count+1, f.AvoidableLoss+e.avoidableLoss; e.avoidableLoss > f.Worst.avoidableLoss {
		f.Worst = e
	}
	if e.Puzzle != "" {
		p.Puzzles = append(p.Puzzles, e)
	}
}
