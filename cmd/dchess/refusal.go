package main

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/problem"
)

// refusal is the answer to a request that never reaches the API.
func refusal(config api.Config, p *problem.Error) *http.Response {
	p.Locate(strings.TrimRight(config.PublicURL, "/"))
	body, _ := json.Marshal(p) // strings and numbers cannot fail
	header := http.Header{"Content-Type": {"application/problem+json"}, "Cache-Control": {"no-store"}}
	// The request's Origin is not known, so it can be allowed only if every one is.
	if len(config.CORSOrigins) == 0 || slices.Contains(config.CORSOrigins, "*") {
		header.Set("Access-Control-Allow-Origin", "*")
	}
	return &http.Response{
		StatusCode: p.Status, ProtoMajor: 1, ProtoMinor: 1, Close: true,
		Header: header, ContentLength: int64(len(body)), Body: io.NopCloser(bytes.NewReader(body)),
	}
}
