package service

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/tablebase"
)

// Tablebase is the exact result of a position and of each move, in the shape of Lichess's tablebase.
type Tablebase struct {
	TablebaseEntry
	Moves []TablebaseMove `json:"moves"`
	Notes

	turn chess.Colour
}

// TablebaseEntry is what the tables say of a position, for the side to move there.
// Distances are in half-moves, below zero for the loser, and nil where not known.
type TablebaseEntry struct {
	Category             string `json:"category"`
	DTZ                  *int   `json:"dtz"`
	PreciseDTZ           *int   `json:"precise_dtz"`
	DTM                  *int   `json:"dtm"`
	Checkmate            bool   `json:"checkmate"`
	Stalemate            bool   `json:"stalemate"`
	InsufficientMaterial bool   `json:"insufficient_material"`
}

// TablebaseMove is a move and the position after it.
type TablebaseMove struct {
	UCI     string `json:"uci"`
	SAN     string `json:"san"`
	Zeroing bool   `json:"zeroing"`
	TablebaseEntry
}

const (
	categoryLoss        = "loss"
	categoryUnknown     = "unknown"
	categoryBlessedLoss = "blessed-loss"
	categoryDraw        = "draw"
	categoryCursedWin   = "cursed-win"
	categoryWin         = "win"
)

// bestCategories are in the order that the side which has just moved would choose.
var bestCategories = []string{categoryLoss, categoryUnknown, categoryBlessedLoss, categoryDraw, categoryCursedWin, categoryWin}

// Tablebase looks up a position and all its moves.
func (s *Service) Tablebase(ctx context.Context, meter Meter, req *GameRequest) (*Tablebase, error) {
	return run(ctx, s, meter, req, (*job).tablebase)
}

func (j *job) tablebase(ctx context.Context, req *GameRequest) (*Tablebase, error) {
	m, err := j.loadGame(req)
	if err != nil {
		return nil, err
	}
	pos := m.Position()
	moves, cost := pos.LegalMoves(nil), costOfListing(pos.CountMoves())
	if pos.Occupied().Count() <= j.Tables.MaxMen()+1 {
		cost = costOfSolving(1 + len(moves))
	}
	if err := j.pay(ctx, cost); err != nil {
		return nil, err
	}
	answer := &Tablebase{TablebaseEntry: j.tablebaseEntry(pos), Moves: make([]TablebaseMove, len(moves)), turn: pos.Turn()}
	for i, move := range moves {
		after := pos.After(move)
		answer.Moves[i] = TablebaseMove{pos.UCI(move), pos.SAN(move), after.HalfmoveClock() == 0, j.tablebaseEntry(after)}
	}
	answer.sortMoves()
	if answer.Category == categoryUnknown {
		j.AddWarnings(j.whyUnknown(pos))
	}
	return answer, nil
}

func (j *job) tablebaseEntry(pos *chess.Position) TablebaseEntry {
	_, won := pos.GoalReached()
	e := TablebaseEntry{
		Checkmate: pos.IsCheckmate(), Stalemate: pos.CountMoves() == 0 && !pos.InCheck() && !won, InsufficientMaterial: pos.InsufficientMaterial(),
	}
	v, known := j.Tables.Solve(pos)
	sign := int(v.Result + v.Cursed)
	switch {
	case e.Checkmate:
		e.Category, e.DTZ, e.PreciseDTZ, e.DTM = categoryLoss, new(-1), new(-1), new(0)
	case e.Stalemate, e.InsufficientMaterial, known && sign == 0:
		e.Category, e.DTZ, e.PreciseDTZ, e.DTM = categoryDraw, new(0), new(0), new(0)
	case !known:
		e.Category = categoryUnknown
	default:
		e.Category = map[[2]tablebase.Result]string{
			{tablebase.Win, 0}: categoryWin, {0, tablebase.Win}: categoryCursedWin, {0, tablebase.Loss}: categoryBlessedLoss, {tablebase.Loss, 0}: categoryLoss,
		}[[2]tablebase.Result{v.Result, v.Cursed}]
		if e.DTZ, e.DTM = unlessZero(sign*v.Distance), unlessZero(sign*v.Mate); !v.Rounded {
			e.PreciseDTZ = e.DTZ
		}
	}
	return e
}

func unlessZero(n int) *int {
	if n == 0 {
		return nil
	}
	return &n
}

func (j *job) whyUnknown(pos *chess.Position) string {
	switch men := pos.Occupied().Count(); {
	case pos.Variant().Goal() != chess.GoalMate:
		return fmt.Sprintf("The tables do not hold in %s, where mate is not the only way to win.", pos.Variant().Title())
	case men > j.Tables.MaxMen():
		return fmt.Sprintf("This server's tables have up to %d men, kings included, and this position has %d.", j.Tables.MaxMen(), men)
	case pos.CastlingRights() != 0:
		return "The tables have no position in which a side may still castle."
	}
	return "This server lacks a table that the position needs, or the fifty-move rule is too close to call."
}

// sortMoves puts the quickest win and the longest defence first, so that to play
// the first move again and again is to play perfectly. That is by the distance
// to mate where the tables know it, and else to a capture or a pawn move.
func (t *Tablebase) sortMoves() {
	const far = 1 << 16
	length := func(m *TablebaseMove) (toZeroing, toMate int) {
		toZeroing, toMate = abs(valueOr(m.DTZ, far)), abs(valueOr(m.DTM, far))
		if m.Zeroing || m.Checkmate {
			toZeroing = 0
		}
		if t.DTM != nil {
			return toMate, toZeroing
		}
		return toZeroing, toMate
	}
	slices.SortStableFunc(t.Moves, func(a, b TablebaseMove) int {
		a1, a2 := length(&a)
		b1, b2 := length(&b)
		byLength := cmp.Or(a1-b1, a2-b2)
		switch a.Category {
		case categoryCursedWin, categoryWin:
			byLength = -byLength
		case categoryDraw, categoryUnknown:
			byLength = 0
		}
		return cmp.Or(slices.Index(bestCategories, a.Category)-slices.Index(bestCategories, b.Category), byLength)
	})
}

func abs(n int) int { return max(n, -n) }

// Text writes the result, and a line for each move.
func (t *Tablebase) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s%s.\n", t.WarningLines(), t.words(t.turn, 0))
	for _, move := range t.Moves {
		if move.Category != categoryUnknown {
			fmt.Fprintf(&text, "%-7s %s\n", move.SAN, move.words(t.turn.Other(), 1))
		}
	}
	return text.String()
}

// words counts a mate from so many half-moves earlier.
func (e *TablebaseEntry) words(turn chess.Colour, earlier int) string {
	winner := turn.Title()
	if e.Category == categoryLoss || e.Category == categoryBlessedLoss {
		winner = turn.Other().Title()
	}
	switch {
	case e.Checkmate:
		return "Checkmate"
	case e.Stalemate:
		return "Stalemate"
	case e.Category == categoryUnknown:
		return "The result is not known"
	case e.Category == categoryDraw:
		return "A draw"
	case e.Category == categoryCursedWin, e.Category == categoryBlessedLoss:
		return fmt.Sprintf("A draw by the fifty-move rule, without which %s would win", winner)
	case e.DTM != nil:
		return fmt.Sprintf("%s mates in %d", winner, (abs(*e.DTM)+earlier+1)/2)
	case e.DTZ != nil:
		return fmt.Sprintf("%s wins (DTZ %d)", winner, abs(*e.DTZ))
	}
	return winner + " wins"
}
