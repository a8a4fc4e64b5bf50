package api

import (
	"net/http"
	"slices"
	"strings"

	"github.com/munnerz/goautoneg"

	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/problem"
)

// format is a way of writing an answer.
type format string

const (
	formatJSON format = "json"
	formatText format = "text"
	formatPGN  format = "pgn"
)

var (
	jsonOrText    = []format{formatJSON, formatText}
	jsonTextOrPGN = []format{formatJSON, formatText, formatPGN}

	mediaTypes = map[format][]string{
		formatJSON: {"application/json"},
		formatText: {"text/plain"},
		formatPGN:  {"application/x-chess-pgn", "application/vnd.chess-pgn"},
	}
)

// chooseFormat goes by the format parameter, or else by Accept. With nothing
// offered, the choice matters only to a refusal.
func (out *reply) chooseFormat(offered []format) error {
	if offered == nil {
		offered = jsonTextOrPGN
	}
	word := out.sent.Get("format")
	if out.format = format(strings.ToLower(word)); slices.Contains(offered, out.format) {
		return nil
	}
	named := out.format
	out.format = acceptOf(out.r).best(offered)
	if named == formatPGN {
		return problem.InvalidRequest.New("format", "%s answers in json or text. For PGN, ask /game or /review.", out.r.URL.Path)
	}
	if named != "" {
		return params.Find(new(formatParam), "format").Refuse(word)
	}
	return nil
}

// accept is a request's Accept header.
type accept []goautoneg.Accept

// acceptOf returns nothing for a client that takes anything, as most do.
func acceptOf(r *http.Request) accept {
	ranges := strings.Join(r.Header["Accept"], ",")
	if ranges == "" || ranges == "*/*" {
		return nil
	}
	return accept(goautoneg.ParseAccept(strings.ToLower(ranges)))
}

// best returns the format liked most. A tie with JSON, or no match, goes to JSON.
func (a accept) best(offered []format) format {
	best, most := formatJSON, 0.0
	if len(a) == 0 {
		return best
	}
	for _, f := range offered {
		for _, mediaType := range mediaTypes[f] {
			if quality, _ := a.quality(mediaType); quality > most {
				best, most = f, quality
			}
		}
	}
	return best
}

// names reports whether the client asked for a media type by its name, not merely for anything.
func (a accept) names(mediaType string) bool {
	quality, named := a.quality(mediaType)
	return named && quality > 0
}

// quality is that of the range which fits a media type most closely.
func (a accept) quality(mediaType string) (quality float64, named bool) {
	group, subtype, _ := strings.Cut(mediaType, "/")
	for i, fit := range [][2]string{{group, subtype}, {group, "*"}, {"*", "*"}} {
		for _, mediaRange := range a {
			if fit == [2]string{mediaRange.Type, mediaRange.SubType} {
				return mediaRange.Q, i == 0
			}
		}
	}
	return 0, false
}
