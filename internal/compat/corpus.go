package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

//go:embed requests.txt
var writtenRequests string

type request struct {
	method, target, body string
	header               http.Header
	// loose is set where the answer depends on the AI, the moment or the version,
	// so that only its shape is promised.
	loose bool
	// unread is set for text that the release could not read, and a later one may.
	unread bool
}

func (r request) String() string {
	return strings.TrimSpace(fmt.Sprintf("%s %.300s %.200q", r.method, r.target, r.body))
}

// corpus is requests.txt, and the cases that the release tested itself on.
func corpus(release *build) ([]request, error) {
	requests := parseRequests(writtenRequests)
	for _, suite := range []string{"moves", "positions", "endings", "pgn"} {
		lines, err := os.ReadFile(filepath.Join(release.source, "api", "testdata", "cases", suite+".jsonl"))
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(lines)) {
			some, err := caseRequests(line)
			if err != nil {
				return nil, err
			}
			requests = append(requests, some...)
		}
	}
	return requests, nil
}

// parseRequests reads the format that requests.txt describes.
func parseRequests(text string) (requests []request) {
	escapes := strings.NewReplacer(`\n`, "\n", `\r`, "\r", "{filler}", strings.Repeat(" ", 1<<20),
		"{shuffle}", strings.Repeat("g1f3,g8f6,f3g1,f6g8,", 499))
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		r := request{header: http.Header{}}
		line, r.loose = strings.CutPrefix(line, "~ ")
		line, r.unread = strings.CutPrefix(line, "? ")
		line, r.body, _ = strings.Cut(escapes.Replace(line), " <= ")
		parts := strings.Split(line, " | ")
		r.method, r.target, _ = strings.Cut(parts[0], " ")
		for _, header := range parts[1:] {
			name, value, _ := strings.Cut(header, ": ")
			r.header.Add(name, value)
		}
		requests = append(requests, r)
	}
	return requests
}

// caseRequests sends one case in each way, and for each format.
func caseRequests(line string) ([]request, error) {
	var c struct {
		FEN, Variant, Move, PGN, Error string
		Moves                          []string
	}
	if err := json.Unmarshal([]byte(line), &c); err != nil {
		return nil, err
	}
	if c.PGN != "" {
		c.FEN = "" // it is the outcome
	}
	query := url.Values{
		"fen": {c.FEN}, "variant": {c.Variant}, "pgn": {c.PGN}, "moves": {strings.Join(c.Moves, ",")}, "move": {c.Move}, "level": {"0"},
	}.Encode()
	body, err := json.Marshal(map[string]any{"fen": c.FEN, "variant": c.Variant, "pgn": c.PGN, "moves": c.Moves, "move": c.Move, "level": 0, "render": false})
	unread := c.Error != ""
	return []request{
		{method: http.MethodGet, target: "/game?" + query, unread: unread},
		{method: http.MethodPost, target: "/game", body: string(body), unread: unread},
		{method: http.MethodPost, target: "/game?format=text", body: query, unread: unread},
		{method: http.MethodGet, target: "/moves?" + query, unread: unread},
		{method: http.MethodGet, target: "/analyse?nodes=300&" + query, unread: unread, loose: true},
	}, err
}
