package api

import (
	"bytes"
	"encoding/json"
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/dchess/dchess/api/internal/jsonw"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

// chooseFields returns those of the words that name a field of the answer, and
// warns in it of the first that does not. Warnings are never left out.
func chooseFields(answer service.Answer, words iter.Seq[string]) []string {
	known, wanted, warned := fieldNames(reflect.TypeOf(answer).Elem()), []string{"warnings"}, false
	for word := range words {
		switch word = strings.ToLower(word); {
		case slices.Contains(wanted, word):
		case slices.Contains(known, word):
			wanted = append(wanted, word)
		case !warned:
			warned = true
			answer.Noted().Warn("This answer has no field %s. Its fields are %s.", problem.Quote(word), strings.Join(known, ", "))
		}
	}
	return wanted
}

func fieldNames(answer reflect.Type) (names []string) {
	for _, field := range reflect.VisibleFields(answer) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			names = append(names, name)
		}
	}
	return names
}

// appendFields copies the wanted members of an object that we wrote, in their order.
func appendFields(dst, object []byte, wanted []string) []byte {
	decoder := json.NewDecoder(bytes.NewReader(object))
	_, _ = decoder.Token() // the opening brace
	dst = append(dst, '{')
	for decoder.More() {
		key, _ := decoder.Token()
		var value json.RawMessage
		if decoder.Decode(&value) != nil {
			break
		}
		if name, _ := key.(string); slices.Contains(wanted, name) {
			dst = append(jsonw.Key(dst, name), value...)
		}
	}
	return append(dst, "}\n"...)
}
