package api

import (
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/dchess/dchess"
	"github.com/dchess/dchess/api/internal/jsonw"
)

// specificationAsJSON is openapi.yaml with only JSON wherever JSON is one of
// the choices, so that a generated client has one type for each answer.
var specificationAsJSON = sync.OnceValue(func() []byte {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(dchess.OpenAPI()), &document); err != nil {
		panic(err) // it is embedded, and a test reads it
	}
	return append(appendYAML(nil, document.Content[0], ""), '\n')
})

// appendYAML writes the value of the member called name as JSON, keeping the order.
func appendYAML(dst []byte, node *yaml.Node, name string) []byte {
	switch node.Kind {
	case yaml.AliasNode:
		return appendYAML(dst, node.Alias, name)
	case yaml.SequenceNode:
		dst = append(dst, '[')
		for _, item := range node.Content {
			dst = appendYAML(jsonw.Next(dst), item, "")
		}
		return append(dst, ']')
	case yaml.MappingNode:
		dst = append(dst, '{')
		onlyJSON := name == "content" && offersJSON(node)
		for i := 0; i < len(node.Content); i += 2 {
			if key := node.Content[i].Value; !onlyJSON || isJSON(key) {
				dst = appendYAML(append(jsonw.String(jsonw.Next(dst), key), ':'), node.Content[i+1], key)
			}
		}
		return append(dst, '}')
	default:
		if tag := node.ShortTag(); tag == "!!int" || tag == "!!float" || tag == "!!bool" {
			return append(dst, node.Value...)
		}
		return jsonw.String(dst, node.Value)
	}
}

func offersJSON(content *yaml.Node) bool {
	for _, node := range content.Content {
		if isJSON(node.Value) {
			return true
		}
	}
	return false
}

func isJSON(mediaType string) bool { return strings.HasSuffix(mediaType, "json") }
