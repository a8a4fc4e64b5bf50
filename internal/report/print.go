package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// A printer writes each game as it comes, and last the player's report.
type printer struct {
	*bufio.Writer
	format string
	player *player // nil if none is followed
	games  int
}

func newPrinter(w io.Writer, format, name string) *printer {
	p := &printer{Writer: bufio.NewWriter(w), format: format}
	if name != "" {
		p.player = newPlayer(name)
	}
	if format == "json" {
		fmt.Fprint(p, `{"games":[`)
	}
	return p
}

func (p *printer) game(g *reviewedGame) error {
	if g.Review != nil && p.player != nil {
		p.player.add(g)
	}
	switch p.games++; {
	case p.format == "json":
		if p.games > 1 {
			fmt.Fprint(p, ",")
		}
		if err := p.json(g); err != nil {
			return err
		}
	case p.format == "pgn" && g.Review == nil:
		// The output may replace the file, so no game is left out.
		fmt.Fprintf(p, "%s\n\n", strings.TrimRight(g.text, "\n"))
	case p.format == "pgn":
		fmt.Fprintf(p, "%s\n", g.Review.AppendPGN(nil))
	case g.Review == nil:
	case p.player != nil:
		fmt.Fprintf(p, "%s: accuracy %.1f%%\n", g.Title(), g.Review.Accuracy.Of(g.side))
	default:
		fmt.Fprintf(p, "%s\n%s\n", g.Title(), g.Review.Notable().Text())
	}
	return p.Flush()
}

func (p *printer) end() error {
	if p.player != nil {
		p.player.finish()
	}
	switch {
	case p.format == "json" && p.player != nil:
		fmt.Fprint(p, `],"player":`)
		if err := p.json(p.player); err != nil {
			return err
		}
		fmt.Fprintln(p, "}")
	case p.format == "json":
		fmt.Fprintln(p, "]}")
	case p.format != "pgn" && p.player != nil:
		p.player.write(p)
	}
	return p.Flush()
}

// json keeps the whole report on one line.
func (p *printer) json(value any) error {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	fmt.Fprint(p, strings.TrimSuffix(line.String(), "\n"))
	return err
}
