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

// appendJSON appends one line, in which the "&" of a link stays as it is.
func appendJSON(dst []byte, value any) (line []byte) {
	var err error
	switch value.(type) {
	case *service.Game, *service.Explored:
		// This encoder is twice as fast, which matters for the commonest answers, but does not know omitzero.
		line, err = fastjson.Append(dst, value, fastjson.TrustRawMessage)
		line = append(line, '\n')
	default:
		buffer := bytes.NewBuffer(dst)
		encoder := json.NewEncoder(buffer)
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(value)
		line = buffer.Bytes()
	}
	if err != nil {
		panic(err) // every answer is of a type that JSON can hold
	}
	return line
}

// appendFields appends only the wanted fields of an answer, and its warnings. With none, all are wanted.
func appendFields(dst []byte, answer service.Answer, wanted []string) []byte {
	if wanted == nil {
		return appendJSON(dst, answer)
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
	_ = json.Unmarshal(appendJSON(nil, answer), &values) // it has just been written
	var members []string
	for _, name := range known {
		if value, ok := values[name]; ok && (name == "warnings" || slices.ContainsFunc(wanted, is(name))) {
			members = append(members, fmt.Sprintf("%q:%s", name, value))
		}
	}
	return fmt.Appendf(dst, "{%s}\n", strings.Join(members, ","))
}

func fieldNames(answer reflect.Type) (names []string) {
	for _, field := range reflect.VisibleFields(answer) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			names = append(names, name)
		}
	}
	return names
}
