package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// replay sends both builds the corpus, and then every link and state that the
// release handed out, and gathers what differ finds in each pair of answers.
func replay(ctx context.Context, release, next *build, differ func(r request, was, is answer) []string) (broken []string, err error) {
	requests, err := corpus(release)
	if err != nil {
		return nil, err
	}
	written, seen := len(requests), map[string]bool{}
	for i := 0; i < len(requests); i++ {
		r := requests[i]
		was, errRelease := ask(ctx, release.url, r)
		is, errNext := ask(ctx, next.url, r)
		if err := errors.Join(errRelease, errNext); err != nil {
			return broken, fmt.Errorf("%s: %w", r, err)
		}
		if differences := differ(r, was, is); len(differences) > 0 {
			broken = append(broken, r.String()+"\n      "+strings.Join(differences, "\n      "))
		}
		if i >= written {
			continue
		}
		for _, stored := range storedBy(was) {
			if key := stored.target + stored.body; !seen[key] {
				seen[key], requests = true, append(requests, stored)
			}
		}
	}
	fmt.Printf("sent %d requests, and %d links and states from their answers\n", written, len(requests)-written)
	return broken, nil
}

// storedBy returns the requests of someone who kept part of a game's answer.
func storedBy(a answer) (requests []request) {
	var game struct {
		Links    map[string]string
		State    json.RawMessage
		Bitboard string
	}
	if json.Unmarshal([]byte(a.body), &game) != nil || game.State == nil {
		return nil
	}
	var state struct {
		Variant string
		ClockAt int64 `json:"clock_at"`
	}
	if json.Unmarshal(game.State, &state) != nil {
		return nil
	}
	running := state.ClockAt != 0
	for _, name := range slices.Sorted(maps.Keys(game.Links)) {
		// Redo can lead to the AI's turn.
		requests = append(requests, request{method: http.MethodGet, target: game.Links[name], loose: running || name == "redo" && !strings.Contains(game.Links[name], "level=0")})
	}
	return append(requests,
		request{method: http.MethodPost, target: "/game", body: string(game.State), loose: running},
		request{method: http.MethodGet, target: "/game?level=0&variant=" + state.Variant + "&bitboard=" + game.Bitboard})
}

func checkAnswers(ctx context.Context, release, next *build) ([]string, error) {
	return replay(ctx, release, next, func(r request, was, is answer) []string {
		if r.unread && was.status != http.StatusOK && is.status == http.StatusOK {
			return nil
		}
		if was.status != is.status {
			return []string{fmt.Sprintf("the status was %d, and is %d: %.200s", was.status, is.status, is.body)}
		}
		return answerFacts(was, r.loose).brokenBy(answerFacts(is, r.loose))
	})
}

var (
	// These headers keep their values, and the next their places.
	fixedHeaders   = []string{"Content-Type", "Allow", "Access-Control-Allow-Origin"}
	presentHeaders = []string{"Etag", "Cache-Control", "Dchess-Warning"}

	// wording is for people, and may be improved. A link is known by where it leads.
	wording = regexp.MustCompile(`^\$\.(message|detail|title|version|links\.\w+)$`)
	// advice may come and go.
	advice = regexp.MustCompile(`^\$\.(warnings|suggestions)$`)
	// incidental fields are there, or not, by what the AI thinks.
	incidental = regexp.MustCompile(`\.(captured|promotion|castle|en_passant|check|opening|cp|mate|comment|line)$|^\$\.captures\.`)

	pgnTag      = regexp.MustCompile(`(?m)^\[(\w+) (".*")\]$`)
	closingLink = regexp.MustCompile(`(?m)^/game\?.*\n\z`)
)

// answerFacts are what a program may rely on in an answer.
func answerFacts(a answer, loose bool) facts {
	f := facts{}
	for _, name := range fixedHeaders {
		if value := a.header.Get(name); value != "" {
			f["header "+name] = value
		}
	}
	for _, name := range presentHeaders {
		if a.header.Get(name) != "" && !loose {
			f["header "+name] = ""
		}
	}
	var document any
	switch kind := a.header.Get("Content-Type"); {
	case strings.Contains(kind, "json") && json.Unmarshal([]byte(a.body), &document) == nil:
		f.addJSON("$", document, loose)
	case strings.Contains(kind, "pgn") && !loose:
		for _, tag := range pgnTag.FindAllStringSubmatch(a.body, -1) {
			f["tag "+tag[1]] = tag[2]
		}
		f["the moves"] = strings.Join(strings.Fields(pgnTag.ReplaceAllString(a.body, "")), " ")
	case closingLink.MatchString(a.body) && !loose:
		f["the last line"] = closingLink.FindString(a.body)
	case closingLink.MatchString(a.body):
		f["the last line"] = "a link"
	case a.body != "":
		f["a body"] = ""
	}
	return f
}

func (f facts) addJSON(path string, value any, loose bool) {
	if advice.MatchString(path) || loose && incidental.MatchString(path) {
		return
	}
	f[path] = fmt.Sprintf("%T", value)
	switch v := value.(type) {
	case map[string]any:
		for name, member := range v {
			f.addJSON(path+"."+name, member, loose)
		}
	case []any:
		for i, item := range v {
			if loose {
				i = 0
			}
			f.addJSON(fmt.Sprintf("%s[%d]", path, i), item, loose)
		}
		if !loose {
			f[path] = fmt.Sprint(len(v), " items")
		}
	default:
		if !loose && !wording.MatchString(path) {
			f[path] = fmt.Sprintf("%#v", v)
		}
	}
}
