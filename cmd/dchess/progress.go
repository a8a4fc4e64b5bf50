package main

import (
	"fmt"
	"os"
	"strings"
	"time"
)

// progress redraws one line of standard error, if that is a terminal.
type progress struct {
	unit         string
	shown        bool
	began, drawn time.Time
}

func newProgress(unit string) *progress {
	return &progress{unit: unit, shown: isTerminal(os.Stderr), began: time.Now()}
}

// show draws a bar, or only a count if the total is 0, for not known. At the end it clears the line.
func (p *progress) show(done, total int) {
	const width, interval = 30, 100 * time.Millisecond
	switch {
	case done == total:
		p.say("")
	case done == 0 || time.Since(p.drawn) < interval:
	case done > total:
		p.say(fmt.Sprintf("%d %s", done, p.unit))
	default:
		filled, left := width*done/total, time.Since(p.began)/time.Duration(done)*time.Duration(total-done)
		p.say(fmt.Sprintf("[%s%s] %d of %d %s, %s to go", strings.Repeat("#", filled), strings.Repeat(".", width-filled), done, total, p.unit, left.Round(time.Second)))
	}
}

func (p *progress) say(line string) {
	if p.drawn = time.Now(); p.shown {
		fmt.Fprintf(os.Stderr, "\r%-79s\r", line)
	}
}
