// Package review judges the moves of a game, and explains positions.
//
// What it says follows from the lines that it returns, and the same question
// gets the same answer unless the context ends first.
package review

import (
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/tablebase"
)

// Effort says how hard a [Coach] looks.
type Effort uint8

// The efforts.
const (
	Normal Effort = iota
	Quick
	Deep
)

// limits are what an effort may spend, in nodes.
type limits struct {
	name string
	// A review gets position for each one of the game, but no more than game.
	position, game int
	explanation    int
	// probe checks a detail, such as whether the material won at the end of a line stays won.
	// slightProbe does so for an inaccuracy.
	probe, slightProbe int
	// percents of a review's nodes go to each of the [rounds]. Comments and labels may have the rest.
	percents [len(rounds)]int
}

var efforts = [...]limits{
	Normal: {"normal", 150_000, 5_200_000, 450_000, 6_000, 1_500, [...]int{14, 11, 17, 11}},
	Quick:  {"quick", 30_000, 900_000, 100_000, 1_500, 1_500, [...]int{24, 27, 13, 5}},
	Deep:   {"deep", 600_000, 14_000_000, 2_000_000, 25_000, 12_000, [...]int{16, 14, 20, 11}},
}

func (e Effort) limits() limits { return efforts[min(e, Deep)] }

// String returns "normal", "quick" or "deep".
func (e Effort) String() string { return e.limits().name }

// ParseEffort reads an effort's name, in any case.
func ParseEffort(name string) (Effort, bool) {
	at := slices.IndexFunc(efforts[:], func(l limits) bool { return strings.EqualFold(l.name, name) })
	return Effort(max(at, 0)), at >= 0
}

// A Coach reviews and explains. The zero value is ready, and safe for concurrent use.
type Coach struct {
	Effort Effort
	// MaxNodes, unless 0, caps what the effort would spend. Each position of a game still gets a look one move deep.
	MaxNodes int
	// Ratings are the players', by chess.Colour, for [Move.BestChance]. One that is 0 is taken as 1500.
	Ratings [2]int
	// Tables are the endgame tables, or nil for those that are built in.
	Tables *tablebase.Tables
	// Progress, if set, is called on the caller's goroutine each time that done rises, until it is total.
	Progress func(done, total int)
}

// Nodes returns about the most positions that the review of a game of that many
// half-moves looks at: a measure of its cost.
func (c Coach) Nodes(plies int) int {
	// However long the game, a search of one position can take this many.
	const leastPosition = 1400
	l := c.Effort.limits()
	return c.capped(max(min((plies+1)*l.position, l.game), (plies+1)*leastPosition))
}

// ExplainNodes is [Coach.Nodes] for an explanation.
func (c Coach) ExplainNodes() int { return c.capped(c.Effort.limits().explanation) }

func (c Coach) capped(nodes int) int {
	if c.MaxNodes > 0 {
		return min(nodes, c.MaxNodes)
	}
	return nodes
}

// Nodes is [Coach.Nodes] at normal effort.
func Nodes(plies int) int { return Coach{}.Nodes(plies) }
