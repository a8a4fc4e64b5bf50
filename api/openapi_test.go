package api

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/dchess/dchess"
	"github.com/dchess/dchess/internal/openapitest"
	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/service"
)

var loadSpecification = sync.OnceValues(func() (*openapitest.Document, error) { return openapitest.Parse(dchess.OpenAPI()) })

func specification(t *testing.T) *openapitest.Document {
	t.Helper()
	spec, err := loadSpecification()
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

// conforms checks an answer against its operation. One that has no operation
// must be a problem document, unless it is an asset or has no body.
func conforms(r *http.Request, a answer) error {
	spec, err := loadSpecification()
	if err != nil {
		return err
	}
	if r.Method == http.MethodHead || r.URL.Path == "/mcp" && a.header.Get("Content-Type") != typeProblem {
		return nil
	}
	response := spec.Components.Responses["TooLarge"] // which stands for any problem
	if operation := spec.Paths[r.URL.Path].Operations()[r.Method]; operation != nil && a.status != http.StatusRequestEntityTooLarge {
		response = operation.Responses[strconv.Itoa(a.status)]
	} else if a.status < http.StatusBadRequest {
		return nil
	}
	if response == nil {
		return fmt.Errorf("the status %d is not described", a.status)
	}
	// With fields, a client asks for less than the schema requires.
	if err := spec.CheckHeader(response, a.header); err != nil || strings.Contains(r.URL.RawQuery, "fields=") {
		return err
	}
	return spec.CheckBody(response, a.header, a.body)
}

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
	spec := specification(t)
	if err := spec.Validate(); err != nil {
		t.Error(err)
	}
	newClient(t).get("/openapi.yaml").expect(want{"BODY": dchess.OpenAPI(), "Content-Type:": "~yaml"})
}

func TestTheJSONSpecificationHasOneTypeForEachAnswer(t *testing.T) {
	spec, err := openapitest.Parse(newClient(t).get("/openapi.json").body)
	if err != nil {
		t.Fatal(err)
	}
	if err := spec.Validate(); err != nil {
		t.Error(err)
	}
	for path := range requests {
		for method, operation := range spec.Paths[path].Operations() {
			for status, response := range operation.Responses {
				if len(response.Content) > 1 {
					t.Errorf("%s %s answers %s as %v", method, path, status, slices.Collect(maps.Keys(response.Content)))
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
	for name, spoil := range map[string]func(*answer){
		"an unknown status": func(a *answer) { a.status = http.StatusTeapot },
		"an unknown type":   func(a *answer) { a.header.Set("Content-Type", "text/html") },
		"a missing header":  func(a *answer) { a.header.Del("Cache-Control") },
	} {
		a := newClient(t).do(r)
		if spoil(&a); conforms(r, a) == nil {
			t.Errorf("%s passed", name)
		}
	}
}

func TestValidationCatchesAWrongSpecification(t *testing.T) {
	const right = `{paths: {/a: {
		get: {operationId: a, responses: {"200": {description: d}},
			parameters: [{name: n, in: query, example: 2, schema: {$ref: "#/components/schemas/N"}}]},
		post: {operationId: b, responses: {"204": {description: e}}}}},
		components: {schemas: {N: {type: integer, default: 1, maximum: 3}}}}`
	for old, wrong := range map[string]string{
		"": "", "operationId: b": "operationId: a", "description: e": "", "in: query": "in: qeury", "example": "exmple",
		"example: 2": "example: 4", "default: 1": "default: 4", "maximum": "maximun", "schemas/N": "schemas/M",
	} {
		spec, err := openapitest.Parse(strings.Replace(right, old, wrong, 1))
		if err == nil {
			err = spec.Validate()
		}
		if (err == nil) != (old == wrong) {
			t.Errorf("%q in place of %q gave %v", wrong, old, err)
		}
	}
}

func TestSpecificationNamesEachRoutesParameters(t *testing.T) {
	spec := specification(t)
	c := newClient(t)
	for _, path := range c.paths("POST") {
		if requests[path] == nil && path != "/mcp" {
			t.Errorf("%s is not held to the specification", path)
		}
	}
	for path, req := range requests {
		item := spec.Paths[path]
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
			inQuery = append(inQuery, parameter.Name)
		}
		slices.Sort(taken)
		if slices.Sort(inQuery); !slices.Equal(inQuery, taken) {
			t.Errorf("%s takes %v, but its query has %v", path, taken, inQuery)
		}
		if item.Post == nil {
			continue
		}
		members := spec.Members(item.Post.RequestBody.Content["application/json"].Schema)
		if inBody := slices.Sorted(maps.Keys(members)); !slices.Equal(inBody, taken) {
			t.Errorf("%s takes %v, but its body has %v", path, taken, inBody)
		}
	}
}

// Generators make a member with a default compulsory, or send it unasked, and
// then it would beat the query.
func TestNoMemberOfABodyHasADefault(t *testing.T) {
	spec := specification(t)
	for name, body := range spec.Components.RequestBodies {
		for member, schema := range spec.Members(body.Content["application/json"].Schema) {
			if spec.Follow(schema).Default != nil {
				t.Errorf("%s gives %s a default", name, member)
			}
		}
	}
}

// The form at /docs sends every default, which would rewrite the game in a token.
func TestNoParameterOfAGameHasADefault(t *testing.T) {
	spec := specification(t)
	state := spec.Components.Schemas["State"].Properties
	for name, parameter := range spec.Components.Parameters {
		if state[parameter.Name] != nil && spec.Follow(parameter.Schema).Default != nil {
			t.Errorf("%s has a default", name)
		}
	}
}

func TestSpecificationGivesTheTrueRanges(t *testing.T) {
	spec := specification(t)
	c, ranges := newClient(t), 0
	for path := range requests {
		for _, parameter := range spec.Paths[path].Get.Parameters {
			name, schema := parameter.Name, spec.Follow(parameter.Schema)
			if schema.Minimum == nil || schema.Maximum == nil {
				continue
			}
			ranges++
			for value, inRange := range map[float64]bool{*schema.Minimum - 1: false, *schema.Minimum: true, *schema.Maximum: true, *schema.Maximum + 1: false} {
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
