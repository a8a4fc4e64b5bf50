package openapitest

import (
	"errors"
	"fmt"
	"slices"
)

// Validate checks what reading the document cannot: that names are unique, that
// nothing required is missing, and that defaults and examples fit their schemas.
func (d *Document) Validate() error {
	ids, values := map[string]bool{"": true}, map[*Value]string{}
	for route, path := range d.Paths {
		for method, operation := range path.Operations() {
			where := method + " " + route
			if ids[operation.OperationID] || len(operation.Responses) == 0 {
				return errors.New(where + " needs responses, and an operationId of its own")
			}
			ids[operation.OperationID] = true
			names := map[string]bool{"": true}
			for _, p := range slices.Concat(path.Parameters, operation.Parameters) {
				if names[p.Name] || p.In != "query" && p.In != "header" || p.Schema == nil {
					return fmt.Errorf("%s: the parameter %q needs a place, a schema and a name of its own", where, p.Name)
				}
				names[p.Name], values[&p.Value] = true, p.Name
			}
			operation.RequestBody.listValues(values, where)
			for status, response := range operation.Responses {
				if response.Description == "" {
					return fmt.Errorf("%s: the response %s needs a description", where, status)
				}
				response.listValues(values, where+" "+status)
			}
		}
	}
	return d.validateValues(values)
}

func (m *Message) listValues(values map[*Value]string, where string) {
	if m == nil {
		return
	}
	for _, value := range m.Content {
		values[value] = where
	}
	for name, header := range m.Headers {
		values[&header.Value] = name
	}
}

func (d *Document) validateValues(values map[*Value]string) error {
	for value, where := range values {
		if value.Schema == nil {
			continue
		}
		schema, err := d.resolve(value.Schema, false)
		if err == nil && value.Example != nil {
			err = schema.Validate(value.Example)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", where, err)
		}
	}
	return nil
}
