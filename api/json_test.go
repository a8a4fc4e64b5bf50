package api

import (
	"reflect"
	"strings"
	"testing"

	"github.com/dchess/dchess/internal/service"
)

func TestAGameHasNoTagThatItsEncoderLacks(t *testing.T) {
	var check func(reflect.Type)
	check = func(answer reflect.Type) {
		for answer.Kind() == reflect.Pointer || answer.Kind() == reflect.Slice {
			answer = answer.Elem()
		}
		if answer.Kind() != reflect.Struct {
			return
		}
		for field := range answer.Fields() {
			if strings.Contains(field.Tag.Get("json"), "omitzero") {
				t.Errorf("%s.%s needs a pointer and omitempty in place of omitzero", answer, field.Name)
			}
			if field.IsExported() {
				check(field.Type)
			}
		}
	}
	check(reflect.TypeFor[service.Game]())
	check(reflect.TypeFor[service.Explored]())
}

func TestUsersTextStaysTextInJSON(t *testing.T) {
	const name = `李 <"\&`
	newClient(t).get("/game?level=0&name=" + escape(name) + "&pgn=" + escape(`[White "<a&b> \"É\""] 1. e4`)).
		expect(want{"state.name": name, "tags.White": `<a&b> "É"`, "BODY": "~&level=0"})
}
