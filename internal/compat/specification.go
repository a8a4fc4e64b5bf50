package main

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// openEnded are the fields of which clients were told to expect new values.
var openEnded = []string{".status", ".code", ".reason"}

func specificationFacts(ctx context.Context, b *build) (facts, error) {
	served, err := b.get(ctx, "/openapi.yaml")
	if err != nil {
		return nil, err
	}
	return readSpecification(served.body)
}

// readSpecification follows every reference, so that how the schemas are named
// and shared is no part of the promise.
func readSpecification(text string) (facts, error) {
	doc, err := openapi3.NewLoader().LoadFromData([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("reading openapi.yaml: %w", err)
	}
	f := facts{}
	for path, item := range doc.Paths.Map() {
		for method, operation := range item.Operations() {
			f.addOperation(method+" "+path, operation, item.Parameters)
		}
	}
	return f, nil
}

func (f facts) addOperation(name string, operation *openapi3.Operation, shared openapi3.Parameters) {
	f[name+": operationId"] = operation.OperationID
	var required []string
	for _, parameter := range slices.Concat(shared, operation.Parameters) {
		p := parameter.Value
		f.addSchema(name+" "+p.In+" "+p.Name, p.Schema.Value, sent, nil)
		if p.Required {
			required = append(required, p.Name)
		}
	}
	f[name+": required"] = strings.Join(required, ",")
	if body := operation.RequestBody; body != nil {
		f.addContent(name+" body", body.Value.Content, sent)
	}
	for status, response := range operation.Responses.Map() {
		f[name+" "+status] = ""
		f.addContent(name+" "+status, response.Value.Content, received)
		for header := range response.Value.Headers {
			f[name+" "+status+" header "+header] = ""
		}
	}
}

// direction says which way a value travels. What clients send may grow laxer,
// but what they receive may not.
type direction bool

const (
	sent     direction = true
	received direction = false
)

func (f facts) addContent(name string, content openapi3.Content, d direction) {
	for mediaType, media := range content {
		f[name+" "+mediaType] = ""
		if media.Schema != nil {
			f.addSchema(name+" "+mediaType+" $", media.Schema.Value, d, nil)
		}
	}
}

func (f facts) addSchema(name string, s *openapi3.Schema, d direction, within []*openapi3.Schema) {
	if slices.Contains(within, s) {
		return
	}
	within = append(within, s)
	if d == sent {
		f.addInput(name, s)
	} else {
		f.addOutput(name, s)
	}
	for _, part := range s.AllOf {
		f.addSchema(name, part.Value, d, within)
	}
	for property, schema := range s.Properties {
		f.addSchema(name+"."+property, schema.Value, d, within)
	}
	if s.Items != nil {
		f.addSchema(name+"[]", s.Items.Value, d, within)
	}
}

func (f facts) addInput(name string, s *openapi3.Schema) {
	for _, kind := range s.Type.Slice() {
		f[name+": may be "+kind] = ""
	}
	for _, value := range s.Enum {
		f[fmt.Sprintf("%s: may be %q", name, value)] = ""
	}
	if s.Default != nil {
		f[name+": default"] = fmt.Sprint(s.Default)
	}
	if s.Type.Is(openapi3.TypeObject) {
		f[name+": required"] += strings.Join(s.Required, ",")
	}
	if s.Type.Is(openapi3.TypeInteger) {
		f[name+floor], f[name+ceiling] = bound(s.Min, math.Inf(-1)), bound(s.Max, math.Inf(1))
	}
	if s.Type.Is(openapi3.TypeString) {
		f[name+" length"+ceiling] = bound(s.MaxLength, math.Inf(1))
	}
}

func bound[N float64 | uint64](limit *N, none float64) string {
	if limit == nil {
		return fmt.Sprint(none)
	}
	return fmt.Sprint(*limit)
}

func (f facts) addOutput(name string, s *openapi3.Schema) {
	if s.Type != nil {
		f[name+": type"] = strings.Join(s.Type.Slice(), ",")
	}
	for _, property := range s.Required {
		f[name+"."+property+": always there"] = ""
	}
	values := map[string]bool{}
	for _, value := range s.Enum {
		values[fmt.Sprint(value)] = true
		f[fmt.Sprintf("%s: may be %q", name, value)] = ""
	}
	if len(values) > 0 && !slices.ContainsFunc(openEnded, func(field string) bool { return strings.HasSuffix(name, field) }) {
		f[name+": is only"] = strings.Join(slices.Sorted(maps.Keys(values)), ",")
	}
}
