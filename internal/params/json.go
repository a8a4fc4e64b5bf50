package params

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/internal/problem"
)

const jsonExample = `{"moves": ["e4", "e5"], "move": "Nf3"}`

// readJSON reads an object's members in order, so that the last of a name counts.
func (v *Values) readJSON(body string) error {
	body = strings.TrimPrefix(v.asUTF8(body, "body"), "\ufeff")
	decoder := json.NewDecoder(strings.NewReader(body))
	decoder.UseNumber()
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('{') {
		return refuseJSON(body)
	}
	for decoder.More() {
		key, err := decoder.Token()
		word, isName := key.(string)
		var value any
		if err != nil || !isName || decoder.Decode(&value) != nil {
			return refuseJSON(body)
		}
		if n, ok := v.lookUp(word); ok {
			if err := v.setJSON(n, value); err != nil {
				return err
			}
		}
	}
	if _, err := decoder.Token(); err != nil || strings.TrimFunc(body[decoder.InputOffset():], isBlank) != "" {
		return refuseJSON(body)
	}
	return nil
}

func (v *Values) setJSON(n Name, value any) error {
	text, ok := scalar(value)
	if items, isArray := value.([]any); isArray && specs[n].kind == list {
		text, ok = join(items)
	}
	if !ok {
		shape := "a JSON object"
		if _, isArray := value.([]any); isArray && specs[n].kind == list {
			shape = "an array with something other than text in it"
		} else if isArray {
			shape = "a JSON array"
		}
		return problem.InvalidRequest.New(n.String(), "%s must be %s, but it is %s.", n, specs[n].wanted(), shape)
	}
	v.set(n, text)
	return nil
}

func scalar(value any) (string, bool) {
	switch value := value.(type) {
	case nil:
		return "", true
	case string:
		return value, true
	case json.Number:
		return value.String(), true
	case bool:
		if value {
			return "true", true
		}
		return "false", true
	}
	return "", false
}

// join takes only strings: a number among moves would pass for a move number,
// and among bitboards for hexadecimal.
func join(items []any) (string, bool) {
	texts := make([]string, len(items))
	for i, item := range items {
		var ok bool
		if texts[i], ok = item.(string); !ok {
			return "", false
		}
	}
	return strings.Join(texts, " "), true
}

// unwrapArray joins the items of an array that came as text, as one does in a
// query or a form. Python prints its lists with single quotes. Any other text
// is left alone.
func unwrapArray(text string) string {
	if !strings.HasPrefix(text, "[") {
		return text
	}
	var items []any
	if json.Unmarshal([]byte(strings.ReplaceAll(text, "'", `"`)), &items) == nil {
		if joined, ok := join(items); ok {
			return strings.TrimFunc(joined, isBlank)
		}
	}
	return text
}

// refuseJSON says where a body stops being a JSON object.
func refuseJSON(body string) error {
	var syntax *json.SyntaxError
	if !errors.As(json.Unmarshal([]byte(body), new(json.RawMessage)), &syntax) {
		return problem.InvalidRequest.New("", "A JSON body must be an object, such as %s.", jsonExample)
	}
	before := body[:syntax.Offset]
	line := strings.Count(before, "\n") + 1
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	hint := ""
	if !strings.Contains(body, `"`) {
		hint = " It has no double quotes at all: did your shell eat them? A form, such as move=e4, needs none."
	}
	return problem.InvalidRequest.New("", "The body is not valid JSON at line %d, column %d: %s. It should look like %s.%s",
		line, max(column, 1), syntax, jsonExample, hint)
}
