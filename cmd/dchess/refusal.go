package main

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/problem"
)

// refusal returns the headers and the body of the answer to a request that never reaches the API.
func refusal(config api.Config, p *problem.Error) (http.Header, []byte) {
	p.Locate(strings.TrimRight(config.PublicURL, "/"))
	body, _ := json.Marshal(p) // strings and numbers cannot fail
	header := http.Header{"Content-Type": {"application/problem+json"}, "Cache-Control": {"no-store"}}
	// The request's Origin is not known, so it can be allowed only if every one is.
	if len(config.CORSOrigins) == 0 || slices.Contains(config.CORSOrigins, "*") {
		header.Set("Access-Control-Allow-Origin", "*")
	}
	return header, body
}
