// Package params binds the parameters of a request to a struct, whether they
// came as a query, a form, JSON or the arguments of an MCP tool.
//
// A field is a parameter if it has a json tag, which names it. These tags say more:
//
//	validate:"…"     its rules, which the service checks if it is sent
//	want:"…"         finishes the sentence "NAME must be …", where the rules do not say it well
//	bind:"list"      text that JSON may also give as an array of strings
//	bind:"verbatim"  text whose outer spaces matter
//
// A field is a string, a []string of words, a bool, or a pointer to a bool or an integer.
package params

import (
	"strings"

	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/problem"
)

// Values holds the parameters of one request as they were sent. The order is
// kept, since the last value counts even when a name is spelt in two ways.
type Values struct {
	// Warnings says what was assumed or ignored in reading and binding them.
	Warnings []string

	pairs []pair
}

type pair struct {
	name, text string
	structured bool // the text is a JSON array or object
}

// maxPairs is several times all the parameters that there are. Each takes far
// longer to read than its few bytes are charged for.
const maxPairs = 200

func (v *Values) add(p pair) error {
	if len(v.pairs) >= maxPairs {
		return problem.TooLarge.New("", "The request has more than %d parameters. Send only those that the route uses.", maxPairs)
	}
	if p.name = strings.ToLower(plaintext.Trim(p.name)); p.name == "color" {
		p.name = "colour"
	}
	v.pairs = append(v.pairs, p)
	return nil
}

// Get returns the last value of a name that is not blank, or "".
func (v *Values) Get(name string) (text string) {
	for _, p := range v.pairs {
		if p.name == name && plaintext.Trim(p.text) != "" {
			text = plaintext.Trim(p.text)
		}
	}
	return text
}
