package params

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/problem"
)

// Bind sets the fields of the structs that targets point to, and warns of names
// that none of them has. It goes on past a value that is of the wrong type, so
// that the refusal can still be written in the format that was asked for.
func (v *Values) Bind(targets ...any) error {
	var faults []*problem.Error
	var unknown []string
	for _, sent := range v.pairs {
		p, field := lookUp(targets, sent.name)
		if p == nil {
			unknown = append(unknown, sent.name)
			continue
		}
		text, ok := p.text(sent)
		if ok && text == "" {
			continue // as if not sent, so an earlier value stands
		}
		faults = slices.DeleteFunc(faults, func(earlier *problem.Error) bool { return earlier.Field == p.Name })
		if !ok || !p.set(field, text) {
			faults = append(faults, p.Refuse(text))
		}
	}
	v.warnOfUnknown(unknown, targets)
	if len(faults) > 0 {
		return faults[0]
	}
	return nil
}

func lookUp(targets []any, name string) (*Param, reflect.Value) {
	for _, target := range targets {
		if p := Find(target, name); p != nil {
			return p, reflect.ValueOf(target).Elem().FieldByIndex(p.index)
		}
	}
	return nil, reflect.Value{}
}

// text returns a value as plain text, unless it has a shape that the parameter does not take.
func (p *Param) text(sent pair) (string, bool) {
	text := plaintext.Trim(sent.text)
	if p.list {
		if joined, isArray := joinArray(text, p.kind == reflect.Slice); isArray {
			return joined, true
		}
	}
	if p.verbatim && text != "" {
		text = sent.text
	}
	return text, !sent.structured
}

func (p *Param) set(field reflect.Value, text string) (ok bool) {
	if field.Kind() == reflect.Pointer {
		field.Set(reflect.New(field.Type().Elem()))
		field = field.Elem()
	}
	switch {
	case p.isInteger():
		n, ok := parseInteger(text)
		field.SetInt(n)
		return ok
	case p.kind == reflect.Bool:
		on, ok := booleans[strings.ToLower(text)]
		field.SetBool(on)
		return ok
	case p.kind == reflect.Slice:
		words, ok := splitWords(text)
		field.Set(reflect.ValueOf(words))
		return ok
	}
	field.SetString(text)
	return true
}

var booleans = map[string]bool{
	"true": true, "1": true, "yes": true, "on": true,
	"false": false, "0": false, "no": false, "off": false,
}

// parseInteger also takes 3.0 and 1e6, as languages with one number type write them.
func parseInteger(text string) (int64, bool) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n, true
	}
	// "1.000" is a thousand in much of the world, so it is nothing here.
	if strings.Trim(text, "0123456789.eE+-") != "" || strings.HasSuffix(text, ".000") {
		return 0, false
	}
	const maxExact = 1<<53 - 1
	f, err := strconv.ParseFloat(text, 64)
	return int64(f), err == nil && f == math.Trunc(f) && math.Abs(f) <= maxExact
}

// splitWords splits at commas and spaces, unless there are more words than any list needs.
func splitWords(text string) (words []string, ok bool) {
	const maxWords = 256
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || plaintext.IsBlank(r) }) {
		if words = append(words, word); len(words) > maxWords {
			return nil, false
		}
	}
	return words, true
}
