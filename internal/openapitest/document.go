// Package openapitest reads an OpenAPI document for the tests, and holds answers to it.
package openapitest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v4"
)

// Document has the parts of OpenAPI 3.1 that DChess uses. Any other is an error, so a misspelt one is too.
type Document struct {
	OpenAPI                       string
	Info, Servers, Security, Tags any
	Paths                         map[string]*Path
	Components                    struct {
		SecuritySchemes          any
		Parameters, Headers      map[string]*Parameter
		RequestBodies, Responses map[string]*Message
		Schemas                  map[string]*jsonschema.Schema
	}

	closed sync.Map // each schema that an answer has been held to, resolved
}

// Path is a route.
type Path struct {
	Parameters []*Parameter
	Get, Post  *Operation
}

// Operation is one method of a route.
type Operation struct {
	OperationID, Summary, Description string
	Tags                              []string
	Security                          any
	Parameters                        []*Parameter
	RequestBody                       *Message
	Responses                         map[string]*Message
}

// Parameter is a parameter or a header.
type Parameter struct {
	Ref                   string `json:"$ref"`
	Name, In, Description string
	Required, Explode     bool
	Value
}

// Message is a request's body or a response.
type Message struct {
	Ref         string `json:"$ref"`
	Description string
	Required    bool
	Headers     map[string]*Parameter
	Content     map[string]*Value
}

// Value describes what a parameter or a body holds.
type Value struct {
	Schema  *jsonschema.Schema
	Example any
}

// Operations returns the path's operations by their methods.
func (p *Path) Operations() map[string]*Operation {
	operations := map[string]*Operation{}
	if p != nil && p.Get != nil {
		operations[http.MethodGet] = p.Get
	}
	if p != nil && p.Post != nil {
		operations[http.MethodPost] = p.Post
	}
	return operations
}

// Parse reads YAML or JSON, and puts in place of each $ref what it refers to, except in schemas.
func Parse(text string) (*Document, error) {
	var tree any
	if err := yaml.Unmarshal([]byte(text), &tree); err != nil {
		return nil, err
	}
	asJSON, err := json.Marshal(tree)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(asJSON))
	decoder.DisallowUnknownFields()
	l := linker{Document: new(Document)}
	if err := decoder.Decode(l.Document); err != nil {
		return nil, err
	}
	for _, path := range l.Paths {
		l.parameters(path.Parameters)
		for _, operation := range path.Operations() {
			l.parameters(operation.Parameters)
			if operation.RequestBody != nil {
				operation.RequestBody = l.message(operation.RequestBody, "requestBodies", l.Components.RequestBodies)
			}
			for status, response := range operation.Responses {
				operation.Responses[status] = l.message(response, "responses", l.Components.Responses)
			}
		}
	}
	return l.Document, l.err
}

type linker struct {
	*Document
	err error
}

// follow returns the component that ref names, or else part itself.
func follow[T any](l *linker, part *T, ref, kind string, components map[string]*T) *T {
	if component := components[strings.TrimPrefix(ref, "#/components/"+kind+"/")]; component != nil {
		return component
	}
	if ref != "" {
		l.err = errors.Join(l.err, fmt.Errorf("%s is not one of the %s", ref, kind))
	}
	return part
}

func (l *linker) parameters(list []*Parameter) {
	for i, p := range list {
		list[i] = follow(l, p, p.Ref, "parameters", l.Components.Parameters)
	}
}

func (l *linker) message(m *Message, kind string, components map[string]*Message) *Message {
	m = follow(l, m, m.Ref, kind, components)
	for name, header := range m.Headers {
		m.Headers[name] = follow(l, header, header.Ref, "headers", l.Components.Headers)
	}
	return m
}
