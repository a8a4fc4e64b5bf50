package api

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/problem"
)

// format is a way of writing an answer.
type format uint8

const (
	formatJSON format = iota
	formatText
	formatPGN
)

var formatNames = [...]string{formatJSON: "json", formatText: "text", formatPGN: "pgn"}

// mediaTypes gives the format that each type in an Accept header asks for.
var mediaTypes = map[string]format{
	"application/json":          formatJSON,
	"text/plain":                formatText,
	"application/x-chess-pgn":   formatPGN,
	"application/vnd.chess-pgn": formatPGN,
}

// chooseFormat goes by the format parameter, or else by Accept.
func (x *exchange) chooseFormat() error {
	offered := x.route.formats
	if offered == nil {
		offered = allFormats // the choice then matters only to a refusal
	}
	x.format = x.accept().best(offered)
	if !x.params.Has(params.Format) {
		return nil
	}
	word := x.params.Text(params.Format)
	named := slices.Index(formatNames[:], strings.ToLower(word))
	if named < 0 {
		return params.Refuse(params.Format, word)
	}
	if !slices.Contains(offered, format(named)) {
		return problem.InvalidRequest.New("format", "%s answers in json or text. For PGN, ask /game or /review.", x.route.path)
	}
	x.format = format(named)
	return nil
}

// How closely a range in an Accept header fits a format. The closest decides.
const (
	fitsAnything = iota + 1 // */*
	fitsGroup               // text/*
	fitsExactly
)

// preferences is how much a client likes each format.
type preferences [len(formatNames)]struct {
	quality float64
	fit     int
}

func (x *exchange) accept() (p preferences) {
	for mediaRange, quality := range x.mediaRanges {
		p.add(mediaRange, quality)
	}
	return p
}

// accepts reports whether Accept asks for a media type by its name.
func (x *exchange) accepts(mediaType string) bool {
	for mediaRange, quality := range x.mediaRanges {
		if mediaRange == mediaType {
			return quality > 0
		}
	}
	return false
}

func (x *exchange) mediaRanges(yield func(mediaRange string, quality float64) bool) {
	for _, header := range x.r.Header["Accept"] {
		for item := range strings.SplitSeq(strings.ToLower(header), ",") {
			mediaRange, options, _ := strings.Cut(item, ";")
			if !yield(strings.TrimSpace(mediaRange), quality(options)) {
				return
			}
		}
	}
}

func (p *preferences) add(mediaRange string, quality float64) {
	switch mediaRange {
	case "*/*":
		p.rate(quality, fitsAnything, allFormats...)
	case "application/*":
		p.rate(quality, fitsGroup, formatJSON, formatPGN)
	case "text/*":
		p.rate(quality, fitsGroup, formatText)
	default:
		if f, ok := mediaTypes[mediaRange]; ok {
			p.rate(quality, fitsExactly, f)
		}
	}
}

func (p *preferences) rate(quality float64, fit int, formats ...format) {
	for _, f := range formats {
		if fit > p[f].fit {
			p[f].quality, p[f].fit = quality, fit
		}
	}
}

func quality(options string) float64 {
	for option := range strings.SplitSeq(options, ";") {
		if value, ok := strings.CutPrefix(strings.TrimSpace(option), "q="); ok {
			if q, err := strconv.ParseFloat(value, 64); err == nil && q >= 0 && q <= 1 {
				return q
			}
		}
	}
	return 1
}

// best returns the format liked most. A tie with JSON, or no match, goes to JSON.
func (p preferences) best(offered []format) format {
	best := formatJSON
	for _, f := range offered {
		if p[f].quality > p[best].quality {
			best = f
		}
	}
	return best
}

// names reports whether the client asked for f itself, not merely for anything.
func (p preferences) names(f format) bool {
	return p[f].fit > fitsAnything && p[f].quality > 0
}
