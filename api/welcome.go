package api

import (
	"strings"

	"github.com/dchess/dchess/api/internal/web"
	"github.com/dchess/dchess/internal/params"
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

var typeHTML = []string{"text/html; charset=utf-8"}

type welcome struct {
	Message string            `json:"message"`
	Version string            `json:"version"`
	Links   map[string]string `json:"links"`
}

// answerWelcome is the one answer meant for people first, so JSON must be asked for.
func answerWelcome(x *exchange) error {
	if x.accepts("application/xhtml+xml") && !x.params.Has(params.Format) { // only browsers name it
		x.w.Header().Set("Content-Security-Policy", web.Policy)
		x.body = append(x.body, web.Welcome(x.PublicURL)...)
		return x.succeed(typeHTML)
	}
	accept := x.accept()
	wantsJSON := x.format == formatJSON && (x.params.Has(params.Format) || accept.names(formatJSON))
	if !wantsJSON {
		x.body = append(x.body, strings.ReplaceAll(welcomeText, "~", x.PublicURL)...)
		return x.succeed(typeText)
	}
	x.body = appendJSON(x.body, welcome{
		Message: greeting + " Follow links.new to start a game.",
		Version: x.Version,
		Links: map[string]string{
			"new":     x.PublicURL + "/new",
			"play":    x.PublicURL + "/play",
			"docs":    x.PublicURL + "/docs",
			"openapi": x.PublicURL + "/openapi.yaml",
		},
	})
	return x.succeed(typeJSON)
}
