package service

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/player"
)

// Levels is the AI's strengths.
type Levels struct {
	Levels []Level `json:"levels"`
	Notes
}

// Level is one of them.
type Level struct {
	Level       int    `json:"level"`
	Elo         int    `json:"elo,omitempty"` // absent above the human range
	Description string `json:"description"`
}

// Levels lists the levels, weakest first.
func (*Service) Levels(context.Context, Meter, *struct{}) (*Levels, error) {
	list := new(Levels)
	for _, strength := range player.Ladder() {
		list.Levels = append(list.Levels, Level{strength.Level(), strength.Elo(), strength.Description()})
	}
	return list, nil
}

// Text writes a line for each level.
func (l *Levels) Text() string {
	var text strings.Builder
	text.WriteString(l.WarningLines())
	for _, level := range l.Levels {
		rating := ""
		if level.Elo > 0 {
			rating = strconv.Itoa(level.Elo)
		}
		fmt.Fprintf(&text, "%2d  %4s  %s\n", level.Level, rating, level.Description)
	}
	return text.String()
}
