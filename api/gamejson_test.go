package api

import (
	"reflect"
	"testing"
	"time"

	"github.com/dchess/dchess/api/internal/jsonw"
	"github.com/dchess/dchess/internal/service"
)

// fill gives every exported field a value, so that a field which is added to an
// answer but not to its encoder fails the test.
func fill(v reflect.Value, depth int) {
	switch v.Kind() {
	case reflect.String:
		v.SetString("x")
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int, reflect.Int64:
		v.SetInt(7)
	case reflect.Uint32:
		v.SetUint(8)
	case reflect.Float64:
		v.SetFloat(0.0125)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), depth)
	case reflect.Slice:
		if depth < 2 {
			v.Set(reflect.MakeSlice(v.Type(), 2, 2))
			fill(v.Index(0), depth+1)
		}
	default:
		for field, value := range v.Fields() {
			if field.IsExported() {
				fill(value, depth)
			}
		}
	}
}

func TestTheFastEncoderWritesWhatEncodingJSONDoes(t *testing.T) {
	answers := []any{new(service.Game), new(service.LegalMoves)}
	for _, answer := range answers {
		fill(reflect.ValueOf(answer).Elem(), 0)
	}
	s := service.Service{Now: time.Now, SearchTimeout: time.Hour}
	for _, req := range []service.PlayRequest{
		{},
		{Bitboards: true, GameRequest: service.GameRequest{Variant: "3check", Moves: "e4 d5 exd5 e5", Move: "dxe6", Clock: "60"}},
		{GameRequest: service.GameRequest{Name: "李 <\"\\&\u2028\xff", Moves: foolsMate, Game: 2}},
		{GameRequest: service.GameRequest{PGN: `[White "<a&b> \"É\""] 1. e4 e5 2. Nf3 *`, Ply: service.Some(0), Draw: true}},
		{GameRequest: service.GameRequest{PGN: "1. e4"}},
	} {
		game, err := s.Play(t.Context(), service.Unmetered{}, &req)
		if err != nil {
			t.Fatal(err)
		}
		moves, err := s.Moves(t.Context(), service.Unmetered{}, &service.MovesRequest{GameRequest: req.GameRequest, Replies: true})
		if err != nil {
			t.Fatal(err)
		}
		answers = append(answers, game, moves)
	}
	for _, answer := range answers {
		if got, want := string(appendJSON(nil, answer)), string(jsonw.Value(nil, answer))+"\n"; got != want {
			t.Errorf("got  %.2000s\nwant %.2000s", got, want)
		}
	}
}
