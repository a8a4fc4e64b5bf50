package report

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/internal/service"
)

// maxNames bounds the names that are counted, which beyond the one asked for serve only a message.
const maxNames = 10_000

// A tally counts each player's games, whatever the case of the name.
type tally map[string]*namedCount

type namedCount struct {
	name  string
	games int
}

func (t tally) add(name string) {
	if key := strings.ToLower(name); t[key] != nil {
		t[key].games++
	} else if len(t) < maxNames {
		t[key] = &namedCount{strings.Clone(name), 1} // or it would keep its part of the file
	}
}

// String names those who play most.
func (t tally) String() string {
	const listed = 5
	var names []string
	for _, player := range slices.SortedFunc(maps.Values(t), func(a, b *namedCount) int { return cmp.Or(b.games-a.games, cmp.Compare(a.name, b.name)) }) {
		names = append(names, player.name)
	}
	return strings.Join(names[:min(len(names), listed)], "; ")
}

// survey finds the one player that asked names, if any is asked for, and counts the games to review. It reads the file from its start, and rewinds it.
func survey(file io.ReadSeeker, asked string) (name string, games int, err error) {
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return "", 0, err
	}
	all, partly, exactly := tally{}, tally{}, tally{}
	for entry, err := range (pgn.Reader{}).Stream(file) {
		if err != nil {
			return "", 0, err
		}
		if strings.TrimSpace(entry.Text) != "" {
			games++
		}
		for _, name := range slices.CompactFunc(players(entry), strings.EqualFold) {
			switch {
			case name == "" || name == "?" || asked == "":
			case strings.EqualFold(name, asked):
				exactly.add(name)
			case strings.Contains(strings.ToLower(name), strings.ToLower(asked)):
				partly.add(name)
			default:
				all.add(name)
			}
		}
	}
	if len(exactly) > 0 {
		partly = exactly
	}
	switch _, err := file.Seek(0, io.SeekStart); {
	case err != nil:
		return "", 0, err
	case games == 0:
		return "", 0, errors.New("the file holds no games")
	case asked == "":
		return "", games, nil
	case len(partly) > 1:
		return "", 0, fmt.Errorf("%q fits several players: %s", asked, partly)
	case len(partly) == 1:
		player := slices.Collect(maps.Values(partly))[0]
		return player.name, player.games, nil
	case len(all) == 0:
		return "", 0, fmt.Errorf("these games name no players, so %q cannot be followed", asked)
	}
	return "", 0, fmt.Errorf("nobody called %q plays in these games; those who play most are: %s", asked, all)
}

// players returns White's name and Black's.
func players(entry pgn.Entry) []string {
	return []string{service.Tags(entry.Tags).Get("White"), service.Tags(entry.Tags).Get("Black")}
}

// sideOf returns a player's side in a game. With no name, every game counts.
func sideOf(entry pgn.Entry, name string) (side chess.Colour, plays bool) {
	at := slices.IndexFunc(players(entry), func(player string) bool { return strings.EqualFold(player, name) })
	return chess.Colour(max(at, 0)), at >= 0 || name == ""
}
