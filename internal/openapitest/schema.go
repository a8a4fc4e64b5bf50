package openapitest

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

const schemaPrefix = "#/components/schemas/"

// Members returns the properties of an object, through any $ref and allOf.
func (d *Document) Members(s *jsonschema.Schema) map[string]*jsonschema.Schema {
	s = d.Follow(s)
	members := map[string]*jsonschema.Schema{}
	maps.Copy(members, s.Properties)
	for _, part := range s.AllOf {
		maps.Copy(members, d.Members(part))
	}
	return members
}

// Follow returns the schema that s refers to, or else s.
func (d *Document) Follow(s *jsonschema.Schema) *jsonschema.Schema {
	if s.Ref != "" {
		return d.Components.Schemas[strings.TrimPrefix(s.Ref, schemaPrefix)]
	}
	return s
}

// check holds a value to a schema whose objects are closed.
func (d *Document) check(s *jsonschema.Schema, value any) error {
	cached, _ := d.closed.Load(s)
	resolved, ok := cached.(*jsonschema.Resolved)
	if !ok {
		var err error
		if resolved, err = d.resolve(s, true); err != nil {
			return err
		}
		d.closed.Store(s, resolved)
	}
	return resolved.Validate(value)
}

// resolve makes s a schema that stands alone. It fails on a wrong keyword, $ref or default.
func (d *Document) resolve(s *jsonschema.Schema, closed bool) (*jsonschema.Resolved, error) {
	root := &jsonschema.Schema{AllOf: []*jsonschema.Schema{s.CloneSchemas()}, Defs: map[string]*jsonschema.Schema{}}
	for queue := slices.Clone(root.AllOf); len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if s == nil {
			continue
		}
		for keyword := range s.Extra {
			if !strings.HasPrefix(keyword, "x-") {
				return nil, errors.New("a schema has the unknown keyword " + keyword)
			}
		}
		if name, refers := strings.CutPrefix(s.Ref, schemaPrefix); refers {
			if d.Components.Schemas[name] == nil {
				return nil, errors.New("there is no schema " + name)
			}
			if s.Ref = "#/$defs/" + name; root.Defs[name] == nil {
				root.Defs[name] = d.Components.Schemas[name].CloneSchemas()
				queue = append(queue, root.Defs[name])
			}
		}
		if closed && len(s.Properties) > 0 && s.AdditionalProperties == nil {
			s.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
		}
		queue = append(append(queue, s.AllOf...), s.Items, s.AdditionalProperties)
		queue = slices.AppendSeq(queue, maps.Values(s.Properties))
	}
	return root.Resolve(&jsonschema.ResolveOptions{ValidateDefaults: true})
}
