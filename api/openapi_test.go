package api

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"github.com/dchess/dchess"
	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/service"
)

func loadSpecification() (*openapi3.T, error) {
	return openapi3.NewLoader().LoadFromData([]byte(dchess.OpenAPI()))
}

// strictSpecification also forbids the fields that it does not describe, which
// the published one leaves room for.
var strictSpecification = sync.OnceValues(func() (*openapi3.T, error) {
	spec, err := loadSpecification()
	if err != nil {
		return nil, err
	}
	openapi3filter.RegisterBodyDecoder("application/x-chess-pgn", openapi3filter.PlainBodyDecoder)
	openapi3filter.RegisterBodyDecoder(typeEvents, openapi3filter.PlainBodyDecoder)
	for _, schema := range spec.Components.Schemas {
		closeObjects(schema.Value)
	}
	// Answers are checked by the thousand, and the validator for 3.0 is far the
	// quicker. It knows every keyword that our schemas use.
	spec.OpenAPI = "3.0.3"
	return spec, nil
})

func closeObjects(schema *openapi3.Schema) {
	if len(schema.Properties) == 0 || schema.AdditionalProperties.Has != nil {
		return
	}
	schema.AdditionalProperties.Has = new(false)
	for _, property := range schema.Properties {
		closeObjects(property.Value)
	}
}

// conforms checks an answer against its operation. One that has no operation
// must be a problem document, unless it is an asset or has no body.
func conforms(r *http.Request, a answer) error {
	spec, err := strictSpecification()
	if err != nil {
		return err
	}
	if r.URL.Path == "/mcp" && a.header.Get("Content-Type") != typeProblem {
		return nil
	}
	route := &routers.Route{Spec: spec, Method: r.Method}
	if item := spec.Paths.Value(r.URL.Path); item != nil {
		route.Operation = item.Operations()[r.Method]
	}
	if route.Operation == nil || a.status == http.StatusRequestEntityTooLarge {
		if a.status < http.StatusBadRequest || r.Method == http.MethodHead {
			return nil
		}
		anyProblem := openapi3.WithStatus(a.status, spec.Components.Responses["TooLarge"])
		route.Operation = &openapi3.Operation{Responses: openapi3.NewResponses(anyProblem)}
	}
	return openapi3filter.ValidateResponse(context.Background(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: r, Route: route},
		Status:                 a.status,
		Header:                 a.header,
		Body:                   io.NopCloser(strings.NewReader(a.body)),
		// With fields, a client asks for less than the schema requires.
		Options: &openapi3filter.Options{IncludeResponseStatus: true, ExcludeResponseBody: strings.Contains(r.URL.RawQuery, "fields=")},
	})
}

// describedRoutes leaves out /mcp, which has a protocol of its own.
// requests gives the struct that each route binds.
var requests = map[string]any{
	"/new": new(service.NewGameRequest), "/game": new(service.PlayRequest), "/levels": new(struct{}),
	"/puzzle": new(service.PuzzleRequest), "/moves": new(service.MovesRequest), "/games": new(service.GamesRequest),
	"/analyse": new(service.AnalysisRequest), "/analyze": new(service.AnalysisRequest),
	"/explain": new(service.CoachRequest), "/review": new(service.CoachRequest),
	"/explorer": new(service.ExplorerRequest), "/lichess": new(service.ExplorerRequest),
	"/tablebase": new(service.GameRequest), "/standard": new(service.GameRequest), "/openings": new(service.OpeningsRequest),
	"/board.svg": new(service.PictureRequest), "/board.png": new(service.PictureRequest), "/game.gif": new(service.GIFRequest),
}

func TestSpecificationAndItsExamplesAreValid(t *testing.T) {
	spec, err := loadSpecification()
	if err != nil {
		t.Fatal(err)
	}
	if err := spec.Validate(t.Context()); err != nil {
		t.Error(err)
	}
	newClient(t).get("/openapi.yaml").expect(want{"BODY": dchess.OpenAPI(), "Content-Type:": "~yaml"})
}

func TestTheJSONSpecificationHasOneTypeForEachAnswer(t *testing.T) {
	spec, err := openapi3.NewLoader().LoadFromData([]byte(newClient(t).get("/openapi.json").body))
	if err != nil {
		t.Fatal(err)
	}
	if err := spec.Validate(t.Context()); err != nil {
		t.Error(err)
	}
	for path := range requests {
		for method, operation := range spec.Paths.Value(path).Operations() {
			for status, response := range operation.Responses.Map() {
				if len(response.Value.Content) > 1 {
					t.Errorf("%s %s answers %s as %v", method, path, status, slices.Collect(maps.Keys(response.Value.Content)))
				}
			}
		}
	}
}

func TestConformanceCatchesAWrongAnswer(t *testing.T) {
	r := request(http.MethodGet, "/game", "")
	right := newClient(t).do(r)
	for old, wrong := range map[string]string{
		`"ply":0`: `"ply":"0"`, `"ply":0,`: ``, `"ongoing"`: `"going"`, `"turn"`: `"surprise":1,"turn"`, `"uci"`: `"new":1,"uci"`,
	} {
		a := right
		if a.body = strings.Replace(right.body, old, wrong, 1); conforms(r, a) == nil {
			t.Errorf("%q in place of %q passed", wrong, old)
		}
	}
}

func TestSpecificationNamesEachRoutesParameters(t *testing.T) {
	spec, err := loadSpecification()
	if err != nil {
		t.Fatal(err)
	}
	c := newClient(t)
	for _, path := range c.paths("POST") {
		if requests[path] == nil && path != "/mcp" {
			t.Errorf("%s is not held to the specification", path)
		}
	}
	for path, req := range requests {
		item := spec.Paths.Value(path)
		if item == nil || (item.Post != nil) != slices.Contains(c.paths("POST"), path) {
			t.Fatalf("%s is missing, or has the wrong methods", path)
		}
		taken, inQuery := []string{"format"}, []string{}
		if isPicture := strings.Contains(path, "."); !isPicture {
			taken = append(taken, "fields")
		}
		for _, p := range params.Of(req) {
			taken = append(taken, p.Name)
		}
		for _, parameter := range slices.Concat(item.Parameters, item.Get.Parameters) {
			inQuery = append(inQuery, parameter.Value.Name)
		}
		slices.Sort(taken)
		if slices.Sort(inQuery); !slices.Equal(inQuery, taken) {
			t.Errorf("%s takes %v, but its query has %v", path, taken, inQuery)
		}
		if item.Post == nil {
			continue
		}
		if inBody := members(item.Post.RequestBody.Value.Content.Get("application/json").Schema.Value); !slices.Equal(inBody, taken) {
			t.Errorf("%s takes %v, but its body has %v", path, taken, inBody)
		}
	}
}

// Generators make a member with a default compulsory, or send it unasked, and
// then it would beat the query.
func TestNoMemberOfABodyHasADefault(t *testing.T) {
	spec, err := loadSpecification()
	if err != nil {
		t.Fatal(err)
	}
	for name, body := range spec.Components.RequestBodies {
		whole := body.Value.Content.Get("application/json").Schema
		for _, part := range append(openapi3.SchemaRefs{whole}, whole.Value.AllOf...) {
			for member, schema := range part.Value.Properties {
				if schema.Value.Default != nil {
					t.Errorf("%s gives %s a default", name, member)
				}
			}
		}
	}
}

// The form at /docs sends every default, which would rewrite the game in a token.
func TestNoParameterOfAGameHasADefault(t *testing.T) {
	spec, err := loadSpecification()
	if err != nil {
		t.Fatal(err)
	}
	state := spec.Components.Schemas["State"].Value.Properties
	for name, parameter := range spec.Components.Parameters {
		if state[parameter.Value.Name] != nil && parameter.Value.Schema.Value.Default != nil {
			t.Errorf("%s has a default", name)
		}
	}
}

func members(schema *openapi3.Schema) []string {
	names := slices.Collect(maps.Keys(schema.Properties))
	for _, part := range schema.AllOf {
		names = append(names, members(part.Value)...)
	}
	slices.Sort(names)
	return names
}

func TestSpecificationGivesTheTrueRanges(t *testing.T) {
	spec, err := loadSpecification()
	if err != nil {
		t.Fatal(err)
	}
	c, ranges := newClient(t), 0
	for path := range requests {
		for _, parameter := range spec.Paths.Value(path).Get.Parameters {
			name, schema := parameter.Value.Name, parameter.Value.Schema.Value
			if schema.Min == nil || schema.Max == nil {
				continue
			}
			ranges++
			for value, inRange := range map[float64]bool{*schema.Min - 1: false, *schema.Min: true, *schema.Max: true, *schema.Max + 1: false} {
				// A value in range gets as far as the variant, so that no work is done.
				a := c.get(fmt.Sprintf("%s?variant=none&pgn=e4&fen=none&solution=e4&%s=%.0f", path, name, value))
				if strings.HasPrefix(a.at("detail"), name+" must be") == inRange {
					t.Errorf("%s: %s", a.asked, a.at("detail"))
				}
			}
		}
	}
	if ranges == 0 {
		t.Error("found no ranges")
	}
}
