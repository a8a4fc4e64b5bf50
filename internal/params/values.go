package params

import (
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

// Values holds one request's parameters. Read the query, then the body, then Check.
type Values struct {
	// Accepted is what the route takes. Any other name is ignored, with a warning.
	Accepted Set
	// Notes has the warnings about how the parameters were sent.
	service.Notes

	given   Set
	texts   [count]string
	numbers [count]int64
	ignored []string
	names   int // that the body has held so far
}

// Has reports whether the parameter was given a value.
func (v *Values) Has(n Name) bool { return v.given.Has(n) }

// Text returns a parameter as it was sent, or "".
func (v *Values) Text(n Name) string { return v.texts[n] }

// Words yields the items of a list that is split by commas or spaces.
func (v *Values) Words(n Name) iter.Seq[string] {
	return strings.FieldsFuncSeq(v.texts[n], func(r rune) bool { return r == ',' || isBlank(r) })
}

// Refuse returns the problem with a value that is not what the parameter takes.
func Refuse(n Name, value string) error {
	return problem.InvalidRequest.New(n.String(), "%s must be %s, but it is %s.", n, specs[n].wanted(), problem.Quote(value))
}

// set records a value. An empty one is absent, so it leaves an earlier one standing.
func (v *Values) set(n Name, value string) {
	trimmed := strings.TrimFunc(value, isBlank)
	if specs[n].kind == list {
		trimmed = unwrapArray(trimmed)
	}
	if trimmed == "" {
		return
	}
	if n != PGN { // whose errors count lines from the very top
		value = trimmed
	}
	v.given |= 1 << n
	v.texts[n] = value
}

// isBlank takes in the invisible characters that come along with pasted text.
func isBlank(r rune) bool {
	const zeroWidthSpace, byteOrderMark = 0x200b, 0xfeff
	return unicode.IsSpace(r) || r == zeroWidthSpace || r == byteOrderMark
}

// Check reads every value as what its parameter takes, and refuses the first that is not.
func (v *Values) Check() error {
	for n := range v.given.All {
		if !v.check(n) {
			return Refuse(n, v.texts[n])
		}
	}
	return nil
}

// eitherSide is the number of a side that is left to chance.
const eitherSide = -1

func (v *Values) check(n Name) (ok bool) {
	switch value, s := v.texts[n], &specs[n]; s.kind {
	case integer:
		v.numbers[n], ok = parseInteger(value)
		return ok && v.numbers[n] >= s.min && v.numbers[n] <= s.max
	case boolean:
		v.numbers[n], ok = parseBoolean(value)
		return ok
	case side:
		colour, ok := chess.ParseColour(value)
		if v.numbers[n] = int64(colour); !ok {
			v.numbers[n] = eitherSide
		}
		return ok || s.find(value) >= 0
	case choice:
		v.numbers[n] = int64(s.find(value))
		return v.numbers[n] >= 0
	case person:
		v.tidyName(n)
		return int64(utf8.RuneCountInString(v.texts[n])) <= s.max
	case text, list:
	}
	return true
}

// parseInteger also takes 3.0 and 1e6, as languages with one number type write them.
func parseInteger(value string) (int64, bool) {
	if n, err := strconv.ParseInt(value, 10, 64); err == nil {
		return n, true
	}
	// "1.000" is a thousand in much of the world, so it is nothing here.
	if strings.Trim(value, "0123456789.eE+-") != "" || strings.HasSuffix(value, ".000") {
		return 0, false
	}
	f, err := strconv.ParseFloat(value, 64)
	return int64(f), err == nil && f == math.Trunc(f) && math.Abs(f) <= maxExact
}

func parseBoolean(value string) (int64, bool) {
	switch strings.ToLower(value) {
	case "true", "1", "yes", "on":
		return 1, true
	case "false", "0", "no", "off":
		return 0, true
	}
	return 0, false
}

// tidyName takes out of a name whatever could steer a terminal or
// reverse the text that follows it.
func (v *Values) tidyName(n Name) {
	name := strings.Map(func(r rune) rune {
		overridesDirection := r >= 0x202a && r <= 0x202e || r >= 0x2066 && r <= 0x2069
		if unicode.IsControl(r) || overridesDirection || unicode.In(r, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, v.texts[n])
	if name != v.texts[n] {
		v.texts[n] = strings.TrimFunc(name, isBlank)
		v.Warn("The name held control characters, which became spaces.")
	}
}
