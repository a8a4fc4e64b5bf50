package params

import (
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/problem"
)

// Param is one field of a request, as its tags describe it.
type Param struct {
	Name  string
	Rules string // its validate tag

	index          []int
	kind           reflect.Kind // of the field, or of what it points to
	list, verbatim bool
	omitEmpty      bool
	want           string
}

var known sync.Map // reflect.Type to []*Param

// Of returns the parameters of the struct that request points to, in order.
func Of(request any) []*Param {
	structType := reflect.TypeOf(request).Elem()
	cached, _ := known.Load(structType)
	list, ok := cached.([]*Param)
	if ok {
		return list
	}
	for _, field := range reflect.VisibleFields(structType) {
		if tag := field.Tag.Get("json"); tag != "" && tag != "-" {
			list = append(list, newParam(field))
		}
	}
	known.Store(structType, list)
	return list
}

// Find returns the parameter of that name in request, or nil.
func Find(request any, name string) *Param {
	for _, p := range Of(request) {
		if p.Name == name {
			return p
		}
	}
	return nil
}

// Fields yields the parameters of the struct that request points to, each with its value.
func Fields(request any) iter.Seq2[*Param, reflect.Value] {
	return func(yield func(*Param, reflect.Value) bool) {
		whole := reflect.ValueOf(request).Elem()
		holder, path := whole, []int{} // the embedded struct that the last field was in
		for _, p := range Of(request) {
			last := len(p.index) - 1
			if !slices.Equal(path, p.index[:last]) {
				holder, path = whole.FieldByIndex(p.index[:last]), p.index[:last]
			}
			if !yield(p, holder.Field(p.index[last])) {
				return
			}
		}
	}
}

func newParam(field reflect.StructField) *Param {
	name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
	p := &Param{
		Name: name, index: field.Index, kind: field.Type.Kind(), omitEmpty: option == "omitempty",
		list:     field.Tag.Get("bind") == "list" || field.Type.Kind() == reflect.Slice,
		verbatim: field.Tag.Get("bind") == "verbatim",
		Rules:    field.Tag.Get("validate"), want: field.Tag.Get("want"),
	}
	if p.kind == reflect.Pointer {
		p.kind = field.Type.Elem().Kind()
	}
	return p
}

// rule returns the argument of one of the Rules, such as the "10" of max=10.
func (p *Param) rule(name string) string {
	_, rest, _ := strings.Cut(p.Rules, name+"=")
	argument, _, _ := strings.Cut(rest, ",")
	return argument
}

func (p *Param) isInteger() bool { return p.kind == reflect.Int || p.kind == reflect.Int64 }

// choices returns the words that the parameter takes, if it takes no others.
func (p *Param) choices() []string {
	if strings.HasPrefix(p.Rules, "side") {
		return append([]string{"white", "black"}, strings.Fields(p.rule("side"))...)
	}
	return strings.Fields(p.rule("oneofci"))
}

// wanted finishes the sentence "NAME must be …".
func (p *Param) wanted() string {
	switch words := p.choices(); {
	case p.want != "":
		return p.want
	case p.isInteger():
		return "a whole number from " + p.rule("min") + " to " + p.rule("max")
	case p.kind == reflect.Bool:
		return "true or false"
	case len(words) > 1:
		return plaintext.List(words, "or")
	case p.rule("max") != "":
		return "text of up to " + p.rule("max") + " characters"
	}
	return "text"
}

// Refuse returns the problem with a value that the parameter does not take.
func (p *Param) Refuse(value string) *problem.Error {
	return problem.InvalidRequest.New(p.Name, "%s must be %s, but it is %s.", p.Name, p.wanted(), plaintext.Quote(value))
}

// Schema returns the JSON Schema of the parameter's value.
func (p *Param) Schema() map[string]any {
	switch {
	case p.isInteger():
		least, _ := strconv.ParseInt(p.rule("min"), 10, 64)
		most, _ := strconv.ParseInt(p.rule("max"), 10, 64)
		return map[string]any{"type": "integer", "minimum": least, "maximum": most}
	case p.kind == reflect.Bool:
		return map[string]any{"type": "boolean"}
	case len(p.choices()) > 0:
		return map[string]any{"type": "string", "enum": p.choices()}
	}
	return map[string]any{"type": "string"}
}
