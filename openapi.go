// Package dchess holds the OpenAPI description of the DChess API. The server
// is package api, and the chess is under engine.
package dchess

import _ "embed"

//go:embed openapi.yaml
var openAPI string

// OpenAPI returns the OpenAPI 3.1 description of the API, as YAML.
func OpenAPI() string { return openAPI }
