package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	fastjson "github.com/segmentio/encoding/json"

	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/service"
)

// encodeJSON returns one line, in which the "&" of a link stays as it is.
func encodeJSON(value any) []byte {
	var line bytes.Buffer
	var encoder interface {
		SetEscapeHTML(bool)
		Encode(any) error
	} = json.NewEncoder(&line)
	// This one is twice as fast, which matters for the commonest answer, but does not know omitzero.
	if _, isGame := value.(*service.Game); isGame {
		encoder = fastjson.NewEncoder(&line)
	}
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // every answer is of a type that JSON can hold
	}
	return line.Bytes()
}

// encodeFields encodes only the wanted fields of an answer, and its warnings. With none, all are wanted.
func encodeFields(answer service.Answer, wanted []string) []byte {
	if wanted == nil {
		return encodeJSON(answer)
	}
	known := fieldNames(reflect.TypeOf(answer).Elem())
	is := func(name string) func(string) bool {
		return func(other string) bool { return strings.EqualFold(name, other) }
	}
	for _, name := range wanted {
		if !slices.ContainsFunc(known, is(name)) {
			answer.Noted().Warn("This answer has no field %s. Its fields are %s.", plaintext.Quote(name), strings.Join(known, ", "))
			break
		}
	}
	var values map[string]json.RawMessage
	_ = json.Unmarshal(encodeJSON(answer), &values) // it has just been written
	var members []string
	for _, name := range known {
		if value, ok := values[name]; ok && (name == "warnings" || slices.ContainsFunc(wanted, is(name))) {
			members = append(members, fmt.Sprintf("%q:%s", name, value))
		}
	}
	return []byte("{" + strings.Join(members, ",") + "}\n")
}

func fieldNames(answer reflect.Type) (names []string) {
	for _, field := range reflect.VisibleFields(answer) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			names = append(names, name)
		}
	}
	return names
}
