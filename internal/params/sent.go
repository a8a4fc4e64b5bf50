package params

import (
	"iter"
	"reflect"
)

// Sent yields the names of the parameters that have a value in the struct that request points to.
func Sent(request any) iter.Seq[string] {
	return func(yield func(string) bool) {
		fields := reflect.ValueOf(request).Elem()
		for _, p := range Of(request) {
			if !fields.FieldByIndex(p.index).IsZero() && !yield(p.Name) {
				return
			}
		}
	}
}
