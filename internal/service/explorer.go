package service

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/opening"
	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/problem"
)

// ExplorerRequest asks what people play in a position. It takes what Lichess's
// explorer does, so Moves may also be a number: how many moves to list.
type ExplorerRequest struct {
	GameRequest
	Play    string   `json:"play" bind:"list" want:"moves such as \"e2e4,e7e5\""`
	Ratings []string `json:"ratings" want:"some of 0, 1000, 1200, 1400, 1600, 1800, 2000, 2200 and 2500, with commas between them"`
	Speeds  []string `json:"speeds" want:"some of ultraBullet, bullet, blitz, rapid, classical and correspondence, with commas between them"`

	// An index holds neither dates nor games, so these get only a warning.
	Since       string `json:"since"`
	Until       string `json:"until"`
	History     bool   `json:"history"`
	TopGames    *int   `json:"topgames" want:"a whole number"`
	RecentGames *int   `json:"recentgames" want:"a whole number"`

	listed int
}

// Explored is the games that went through a position, in the shape of Lichess's explorer.
type Explored struct {
	Results
	Opening     *Opening       `json:"opening"`
	Moves       []ExploredMove `json:"moves"`
	TopGames    [0]struct{}    `json:"topGames"`
	RecentGames [0]struct{}    `json:"recentGames"`
	Notes
}

// Results counts how some games ended.
type Results struct {
	White int64 `json:"white"`
	Draws int64 `json:"draws"`
	Black int64 `json:"black"`
}

// ExploredMove is a move, and the games in which it was played.
type ExploredMove struct {
	UCI string `json:"uci"`
	SAN string `json:"san"`
	Results
	AverageRating *int      `json:"averageRating"`
	Game          *struct{} `json:"game"`
	Opening       *Opening  `json:"opening"`
}

// Explore tells what people play in a position, and how it scores.
func (s *Service) Explore(ctx context.Context, meter Meter, req *ExplorerRequest) (*Explored, error) {
	const usuallyListed = 12
	req.listed = usuallyListed
	if n, err := strconv.ParseUint(req.Moves, 10, 31); err == nil && req.Moves != "0000" { // which is a null move
		req.Moves, req.listed = "", int(n)
	}
	return run(ctx, s, meter, req, (*job).explore)
}

// explorer returns the index to look in.
func (s *Service) explorer() *explorer.Index {
	if s.Explorer == nil {
		return explorer.Builtin()
	}
	return s.Explorer
}

func (j *job) explore(_ context.Context, req *ExplorerRequest) (*Explored, error) {
	filter, err := j.readFilter(req)
	if err != nil {
		return nil, err
	}
	m, err := j.loadExplored(req)
	if err != nil {
		return nil, err
	}
	pos, index := m.Position(), j.explorer()
	stats := index.Look(pos, filter)
	switch {
	case stats.Damaged:
		return nil, problem.Internal.New("", "This server's index of games is damaged where it holds that position. Whoever runs the server needs to make it again.")
	case pos.Variant() != chess.Standard:
		j.Warn("Only games of standard chess are counted, so there are none of %s.", pos.Variant().Title())
	case stats.Games() == 0 && index.MinGames() > 1 && index.Look(pos, explorer.Filter{}).Games() == 0:
		j.Warn("Fewer than %d of this server's games reached the position, so it has no counts.", index.MinGames())
	}
	answer := describeExplored(pos, stats.Moves[:min(len(stats.Moves), req.listed)])
	answer.Results = Results(stats.Counts)
	if named := m.opening(); named.Name != "" {
		answer.Opening = &named
	}
	return answer, nil
}

// loadExplored plays Lichess's play after any other moves.
func (j *job) loadExplored(req *ExplorerRequest) (*match, error) {
	onlyPlay := req.Moves == ""
	if onlyPlay {
		req.Moves = req.Play
	} else if req.Play != "" {
		req.Moves += "," + req.Play
	}
	m, err := j.loadGame(&req.GameRequest)
	if refusal, ok := errors.AsType[*problem.Error](err); ok && onlyPlay && refusal.Field == "moves" {
		refusal.Field = "play"
	}
	return m, err
}

func (j *job) readFilter(req *ExplorerRequest) (filter explorer.Filter, err error) {
	for _, word := range req.Ratings {
		rating, err := strconv.ParseUint(word, 10, 12)
		if err != nil {
			return filter, params.Find(req, "ratings").Refuse(word)
		}
		filter.Ratings |= explorer.RatingGroup(int(rating))
	}
	if req.Elo != nil && filter.Ratings == 0 {
		filter.Ratings = explorer.RatingGroup(*req.Elo)
	}
	for _, word := range req.Speeds {
		speed, ok := explorer.ParseSpeed(word)
		if !ok {
			return filter, params.Find(req, "speeds").Refuse(word)
		}
		filter.Speeds |= speed
	}
	if req.Since != "" || req.Until != "" || req.History {
		j.Warn("The counts have no dates, so since, until and history are ignored: these games are from all dates.")
	}
	if valueOr(req.TopGames, 0) > 0 || valueOr(req.RecentGames, 0) > 0 {
		j.Warn("Only counts are kept, and no games, so topGames and recentGames are empty.")
	}
	return filter, nil
}

func describeExplored(pos *chess.Position, moves []explorer.Move) *Explored {
	answer := &Explored{Moves: make([]ExploredMove, len(moves))}
	openings := make([]Opening, len(moves))
	for i := range moves {
		played, after := &moves[i], *pos
		answer.Moves[i] = ExploredMove{UCI: played.Move.String(), SAN: pos.SAN(played.Move), Results: Results(played.Counts)}
		if played.AverageRating > 0 {
			answer.Moves[i].AverageRating = &played.AverageRating
		}
		after.Play(played.Move)
		if named, ok := opening.Find(&after, nil); ok {
			openings[i], answer.Moves[i].Opening = Opening(named), &openings[i]
		}
	}
	return answer
}

// Text writes a table with a line for each move.
func (e *Explored) Text() string {
	var text strings.Builder
	text.WriteString(e.WarningLines())
	if e.Opening != nil {
		fmt.Fprintf(&text, "%s %s\n", e.Opening.ECO, e.Opening.Name)
	}
	games := explorer.Counts(e.Results).Games()
	if games == 0 {
		return text.String() + "No games.\n"
	}
	percent := func(part, whole int64) int64 { return (100*part + whole/2) / whole }
	row := func(name string, r Results, opening *Opening) {
		n := explorer.Counts(r).Games()
		fmt.Fprintf(&text, "%-7s %9d %5d%% %9d%% %4d%% %9d%%", name, n, percent(n, games), percent(r.White, n), percent(r.Draws, n), percent(r.Black, n))
		if opening != nil {
			text.WriteString("  " + opening.Name)
		}
		text.WriteByte('\n')
	}
	text.WriteString("Move        Games Played White wins Draws Black wins\n")
	for _, m := range e.Moves {
		row(m.SAN, m.Results, m.Opening)
	}
	row("All", e.Results, nil)
	return text.String()
}
