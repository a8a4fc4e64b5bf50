package params

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/problem"
)

const jsonExample = `{"moves": ["e4", "e5"], "move": "Nf3"}`

// ReadJSON reads an object's members in order.
func (v *Values) ReadJSON(body string) error {
	body = strings.TrimPrefix(body, "\ufeff")
	decoder := json.NewDecoder(strings.NewReader(body))
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('{') {
		return refuseJSON(body)
	}
	for decoder.More() {
		key, err := decoder.Token()
		name, isName := key.(string)
		var value json.RawMessage // as a megabyte of tiny objects would take forty to build
		if err != nil || !isName || decoder.Decode(&value) != nil {
			return refuseJSON(body)
		}
		member := pair{name: name, structured: value[0] == '[' || value[0] == '{'}
		if member.structured || json.Unmarshal(value, &member.text) != nil {
			member.text = string(value)
		}
		if err := v.add(member); err != nil {
			return err
		}
	}
	if _, err := decoder.Token(); err != nil || plaintext.Trim(body[decoder.InputOffset():]) != "" {
		return refuseJSON(body)
	}
	return nil
}

// joinArray reads an array of strings, and only if asked of numbers: one among
// moves would pass for a move number, and among bitboards for hexadecimal.
func joinArray(array string, numbersToo bool) (string, bool) {
	if !strings.HasPrefix(array, "[") {
		return "", false
	}
	if !strings.Contains(array, `"`) {
		array = strings.ReplaceAll(array, "'", `"`) // as Python prints a list
	}
	if !json.Valid([]byte(array)) {
		return "", false
	}
	var joined strings.Builder
	decoder := json.NewDecoder(strings.NewReader(array))
	decoder.UseNumber()
	_, _ = decoder.Token() // the opening bracket
	for decoder.More() {
		token, _ := decoder.Token()
		item, isText := token.(string)
		if number, isNumber := token.(json.Number); isNumber && numbersToo {
			item = number.String()
		} else if !isText {
			return "", false
		}
		joined.WriteString(item + " ")
	}
	return plaintext.Trim(joined.String()), true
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
