package service

import (
	"fmt"
	"strings"
)

// Text writes the game for a terminal, with its link as the last line.
func (g *Game) Text() string {
	m := g.match
	var text strings.Builder
	text.WriteString(m.board(g.style) + "\n\n")
	switch {
	case g.Move != nil && g.Reply != nil:
		fmt.Fprintln(&text, numbered(&m.move.before, g.Move.MoveName, g.Reply.MoveName))
	case g.Move != nil:
		fmt.Fprintln(&text, numbered(&m.move.before, g.Move.MoveName))
	case g.Reply != nil:
		fmt.Fprintln(&text, numbered(&m.reply.before, g.Reply.MoveName))
	}
	if g.Checks != nil {
		fmt.Fprintf(&text, "Checks: White %d, Black %d\n", g.Checks.White, g.Checks.Black)
	}
	if g.Clock != nil {
		fmt.Fprintln(&text, g.Clock.Text())
	}
	fmt.Fprintf(&text, "%s%s\n%s\n", g.WarningLines(), g.Message, g.Links.Game)
	return text.String()
}

// Text writes both sides' time, in one line.
func (c *Clock) Text() string {
	return "Clock: White " + clockFace(c.WhiteMS) + ", Black " + clockFace(c.BlackMS)
}

// clockFace rounds up, so that 0:00 means the flag has fallen.
func clockFace(ms int64) string {
	const hour, day = 3600, 24 * 3600
	seconds := (ms + 999) / 1000
	switch {
	case seconds >= day:
		return fmt.Sprintf("%dd %dh", seconds/day, seconds%day/hour)
	case seconds >= hour:
		return fmt.Sprintf("%d:%02d:%02d", seconds/hour, seconds%hour/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
