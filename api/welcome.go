package api

import (
	"net/http"
	"strings"

	"github.com/dchess/dchess/api/internal/web"
)

const greeting = "Welcome to DChess API!"

// welcomeText has "~" where the public URL goes.
const welcomeText = greeting + `

Fancy a game? There is no sign-up, and nothing to install.

  1. Start one:    ~/new?name=Sam&level=3&format=text
  2. Make a move:  add &move=e4&format=text to the link on the last line.
  3. Do that again until someone is checkmated. Leave out format=text for JSON.

Play in a browser:     ~/play
Read and try the API:  ~/docs
The specification:     ~/openapi.yaml
For language models:   ~/llms.txt, and MCP at ~/mcp
`

type welcome struct {
	Message string            `json:"message"`
	Version string            `json:"version"`
	Links   map[string]string `json:"links"`
}

// welcome is the one answer meant for people first, so JSON must be asked for.
func (s *server) welcome(w http.ResponseWriter, r *http.Request) {
	out, ok := s.bind(w, r, &struct{}{}, nil)
	if !ok {
		return
	}
	switch named, accept := out.sent.Get("format") != "", acceptOf(r); {
	case !named && accept.names("application/xhtml+xml"): // as only browsers do
		w.Header().Set("Content-Security-Policy", web.Policy)
		s.sendPage(w, r, "text/html; charset=utf-8", web.Welcome(s.PublicURL), false)
	case out.format == formatJSON && (named || accept.names("application/json")):
		s.sendPage(w, r, typeJSON, appendJSON(nil, welcome{
			Message: greeting + " Follow links.new to start a game.",
			Version: s.Version,
			Links: map[string]string{
				"new":     s.PublicURL + "/new",
				"play":    s.PublicURL + "/play",
				"docs":    s.PublicURL + "/docs",
				"openapi": s.PublicURL + "/openapi.yaml",
			},
		}), false)
	default:
		s.sendPage(w, r, typeText, []byte(strings.ReplaceAll(welcomeText, "~", s.PublicURL)), false)
	}
}
