package params

import (
	"iter"
	"reflect"
	"slices"
)

// Sent yields the names of the parameters that have a value in the struct that request points to.
func Sent(request any) iter.Seq[string] {
	return func(yield func(string) bool) {
		whole := reflect.ValueOf(request).Elem()
		holder, path := whole, []int{} // the embedded struct that the last field was in
		for _, p := range Of(request) {
			last := len(p.index) - 1
			if !slices.Equal(path, p.index[:last]) {
				holder, path = whole.FieldByIndex(p.index[:last]), p.index[:last]
			}
			if !holder.Field(p.index[last]).IsZero() && !yield(p.Name) {
				return
			}
		}
	}
}
