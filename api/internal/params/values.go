package params

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-playground/validator/v10"

	"github.com/dchess/dchess/api/internal/problem"
	"github.com/dchess/dchess/engine/chess"
)

var rules = validator.New()

// Values holds one request's parameters. Read the query, then the body, then Check.
type Values struct {
	// Accepted is what the route takes. Any other name is ignored, with a warning.
	Accepted Set
	// Warnings says what was dropped or assumed.
	Warnings []string

	given   Set
	texts   [count]string
	numbers [count]int64
	ignored []string
}

// Has reports whether the parameter was given a value.
func (v *Values) Has(n Name) bool { return v.given.Has(n) }

// Text returns a parameter as it was sent, or "".
func (v *Values) Text(n Name) string { return v.texts[n] }

// Int64 returns a whole number, or its default.
func (v *Values) Int64(n Name) int64 {
	if !v.Has(n) {
		return specs[n].fallback
	}
	return v.numbers[n]
}

// Int is Int64 for the parameters that fit any int.
func (v *Values) Int(n Name) int { return int(v.Int64(n)) }

// Bool returns a switch, or its default.
func (v *Values) Bool(n Name) bool { return v.Int64(n) != 0 }

// Side returns a colour, and whether one was given.
func (v *Values) Side(n Name) (chess.Colour, bool) { return chess.Colour(v.Int64(n)), v.Has(n) }

// Words returns the items of a list that is split by commas or spaces.
func (v *Values) Words(n Name) []string {
	return strings.FieldsFunc(v.texts[n], func(r rune) bool { return r == ',' || isBlank(r) })
}

// Forget makes a parameter absent.
func (v *Values) Forget(n Name) {
	v.given &^= 1 << n
	v.texts[n] = ""
}

// Warn adds a warning.
func (v *Values) Warn(format string, args ...any) {
	v.AddWarnings(fmt.Sprintf(format, args...))
}

// AddWarnings adds those of the warnings that say something new.
func (v *Values) AddWarnings(warnings ...string) {
	for _, warning := range warnings {
		if warning != "" && !slices.Contains(v.Warnings, warning) {
			v.Warnings = append(v.Warnings, warning)
		}
	}
}

// Refuse returns the problem with a value that is not what the parameter takes.
func Refuse(n Name, value string) error {
	return problem.InvalidRequest.New(n.String(), "%s must be %s, but it is %s.", n, specs[n].want, problem.Quote(value))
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

func (v *Values) check(n Name) (ok bool) {
	switch value, s := v.texts[n], &specs[n]; {
	case s.kind == integer:
		v.numbers[n], ok = parseInteger(value)
		return ok && rules.Var(v.numbers[n], s.rule) == nil
	case s.kind == boolean:
		v.numbers[n], ok = parseBoolean(value)
		return ok
	case s.kind == side:
		colour, ok := chess.ParseColour(value)
		v.numbers[n] = int64(colour)
		return ok
	case n == Player:
		v.tidyName()
		return rules.Var(v.texts[n], s.rule) == nil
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
	const maxExact = 1 << 53
	f, err := strconv.ParseFloat(value, 64)
	return int64(f), err == nil && f == math.Trunc(f) && math.Abs(f) < maxExact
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

// tidyName takes out of the player's name whatever could steer a terminal or
// reverse the text that follows it.
func (v *Values) tidyName() {
	name := strings.Map(func(r rune) rune {
		overridesDirection := r >= 0x202a && r <= 0x202e || r >= 0x2066 && r <= 0x2069
		if unicode.IsControl(r) || overridesDirection || unicode.In(r, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, v.texts[Player])
	if name != v.texts[Player] {
		v.texts[Player] = strings.TrimFunc(name, isBlank)
		v.Warn("The name held control characters, which became spaces.")
	}
}
