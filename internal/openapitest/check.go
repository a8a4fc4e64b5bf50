package openapitest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
)

// CheckHeader holds an answer's header to the response, and its Content-Type too.
func (d *Document) CheckHeader(m *Message, header http.Header) error {
	for name, described := range m.Headers {
		var value any = header.Get(name)
		if value == "" && !described.Required {
			continue
		}
		if value == "" {
			return fmt.Errorf("there is no %s", name)
		}
		if described.Schema.Type == "integer" {
			_ = json.Unmarshal([]byte(header.Get(name)), &value) // or it stays text, and is refused
		}
		if err := d.check(described.Schema, value); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if len(m.Content) > 0 && m.Content[mediaType(header)] == nil {
		return fmt.Errorf("the type %q is not described", mediaType(header))
	}
	return nil
}

// CheckBody holds an answer's body to the response. It also forbids the fields
// that are not described, which the document itself leaves room for.
func (d *Document) CheckBody(m *Message, header http.Header, body string) error {
	described := m.Content[mediaType(header)]
	if described == nil || described.Schema == nil {
		return nil
	}
	var value any = body
	if strings.HasSuffix(mediaType(header), "json") {
		if err := json.Unmarshal([]byte(body), &value); err != nil {
			return err
		}
	}
	return d.check(described.Schema, value)
}

func mediaType(header http.Header) string {
	name, _, _ := strings.Cut(header.Get("Content-Type"), ";")
	return name
}
