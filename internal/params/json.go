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
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('{') {
		return refuseJSON(body)
	}
	for decoder.More() {
		if err := v.countName(); err != nil {
			return err
		}
		key, err := decoder.Token()
		word, isName := key.(string)
		// Nothing is built of a value but its text: a megabyte of tiny objects would take forty.
		var value json.RawMessage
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

// setJSON takes a value that is known to be well formed.
func (v *Values) setJSON(n Name, value json.RawMessage) error {
	text, shape := string(value), ""
	switch value[0] {
	case 'n':
		text = ""
	case '"':
		_ = json.Unmarshal(value, &text)
	case '{':
		shape = "a JSON object"
	case '[':
		var ok bool
		if specs[n].kind != list {
			shape = "a JSON array"
		} else if text, ok = join(text); !ok {
			shape = "an array with something other than text in it"
		}
	}
	if shape != "" {
		return problem.InvalidRequest.New(n.String(), "%s must be %s, but it is %s.", n, specs[n].wanted(), shape)
	}
	v.set(n, text)
	return nil
}

// join reads a JSON array of nothing but strings: a number among moves would
// pass for a move number, and among bitboards for hexadecimal.
func join(array string) (string, bool) {
	if !json.Valid([]byte(array)) {
		return "", false
	}
	var joined strings.Builder
	decoder := json.NewDecoder(strings.NewReader(array))
	_, _ = decoder.Token() // the opening bracket
	for decoder.More() {
		token, _ := decoder.Token()
		item, isText := token.(string)
		if !isText {
			return "", false
		}
		joined.WriteString(item + " ")
	}
	return joined.String(), true
}

// unwrapArray joins the items of an array that came as text, as one does in a
// query or a form. Python prints its lists with single quotes. Any other text
// is left alone.
func unwrapArray(text string) string {
	if !strings.HasPrefix(text, "[") {
		return text
	}
	if joined, ok := join(strings.ReplaceAll(text, "'", `"`)); ok {
		return strings.TrimFunc(joined, isBlank)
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
