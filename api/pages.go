package api

import (
	_ "embed"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/dchess/dchess"
	"github.com/dchess/dchess/internal/problem"
)

// sendPage sends an answer that the service has no part in.
func (s *server) sendPage(w http.ResponseWriter, r *http.Request, contentType string, body []byte, uncacheable bool) {
	if refusal, ok := errors.AsType[*problem.Error](s.write(w, r, contentType, body, uncacheable)); ok {
		s.refuse(w, r, refusal)
	}
}

func (s *server) health(w http.ResponseWriter, r *http.Request) {
	s.sendPage(w, r, typeJSON, appendJSON(nil, struct {
		Status  string `json:"status"`
		Version string `json:"version"`
	}{"ok", s.Version}), true)
}

// guideText has "~" where the public URL goes.
//
//go:embed llms.txt
var guideText string

func (s *server) guide(w http.ResponseWriter, r *http.Request) {
	s.sendPage(w, r, typeText, []byte(strings.ReplaceAll(guideText, "~", s.PublicURL)), false)
}

func (s *server) yamlSpecification(w http.ResponseWriter, r *http.Request) {
	s.sendPage(w, r, "application/yaml; charset=utf-8", []byte(dchess.OpenAPI()), false)
}

func (s *server) jsonSpecification(w http.ResponseWriter, r *http.Request) {
	s.sendPage(w, r, typeJSON, specificationAsJSON(), false)
}

var specificationAsJSON = sync.OnceValue(func() []byte {
	var document map[string]any
	if err := yaml.Unmarshal([]byte(dchess.OpenAPI()), &document); err != nil {
		panic(err) // it is embedded, and a test reads it
	}
	keepOnlyJSON(document)
	return appendJSON(nil, document)
})

// keepOnlyJSON drops the other media types wherever JSON is one of the choices,
// so that a generated client has one type for each answer.
func keepOnlyJSON(object map[string]any) {
	isJSON := func(mediaType string) bool { return strings.HasSuffix(mediaType, "json") }
	for name, value := range object {
		member, _ := value.(map[string]any)
		if name == "content" && slices.ContainsFunc(slices.Collect(maps.Keys(member)), isJSON) {
			maps.DeleteFunc(member, func(mediaType string, _ any) bool { return !isJSON(mediaType) })
		}
		keepOnlyJSON(member)
	}
}
