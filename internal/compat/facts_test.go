package compat

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// facts are values by name, such as "$.state.seed". A later version may add
// facts, but not drop or change one.
type facts map[string]string

// lostIn describes the facts that next lacks or contradicts, a line for each.
func (f facts) lostIn(next facts) string {
	var lost strings.Builder
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if is, ok := next[name]; !ok {
			fmt.Fprintf(&lost, "%s is gone\n", name)
		} else if is != f[name] {
			fmt.Fprintf(&lost, "%s was %.200s, and is %.200s\n", name, f[name], is)
		}
	}
	return lost.String()
}

var (
	// wording is for people, and may be improved. Of links, only a game's has a promised form.
	wording = regexp.MustCompile(`\.(message|detail|title|links\.(undo|redo|pgn|image|png|gif|review|play))$`)
	// advice may come and go.
	advice = regexp.MustCompile(`\.(warnings|suggestions)$`)
	// incidental fields are there, or not, by what the AI thinks.
	incidental = regexp.MustCompile(`\.(captured|promotion|castle|en_passant|check|opening|cp|mate|comment|line)$|^\$\.captures\.`)
)

func (f facts) addJSON(path string, value any, shapeOnly bool) {
	if advice.MatchString(path) || shapeOnly && incidental.MatchString(path) {
		return
	}
	f[path] = fmt.Sprintf("%T", value)
	switch v := value.(type) {
	case map[string]any:
		for name, member := range v {
			f.addJSON(path+"."+name, member, shapeOnly)
		}
	case []any:
		for i, item := range v {
			if shapeOnly {
				i = 0
			}
			f.addJSON(fmt.Sprintf("%s[%d]", path, i), item, shapeOnly)
		}
		if !shapeOnly {
			f[path] = fmt.Sprint(len(v), " items")
		}
	default:
		if !shapeOnly && !wording.MatchString(path) {
			f[path] = fmt.Sprintf("%#v", v)
		}
	}
}

func TestWhatCountsAsABrokenPromise(t *testing.T) {
	const was = `{"ply": 1, "message": "Hello", "history": [{"san": "e4"}]}`
	for _, tt := range []struct {
		rule, is        string
		shapeOnly, kept bool
	}{
		{"fields may be added, and words changed", `{"ply": 1, "message": "Hi", "history": [{"san": "e4", "uci": "e2e4"}]}`, false, true},
		{"no field may go", `{"ply": 1, "history": [{"san": "e4"}]}`, true, false},
		{"nor change its type", `{"ply": "1", "message": "Hello", "history": [{"san": "e4"}]}`, true, false},
		{"nor its value", `{"ply": 1, "message": "Hello", "history": [{"san": "d4"}]}`, false, false},
		{"unless the AI has a say", `{"ply": 2, "message": "Hello", "history": [{"san": "d4"}, {"san": "d5"}]}`, true, true},
	} {
		read := func(body string) facts {
			return answerFacts(answer{Header: map[string][]string{"Content-Type": {"application/json"}}, Body: body}, tt.shapeOnly)
		}
		if lost := read(was).lostIn(read(tt.is)); (lost == "") != tt.kept {
			t.Errorf("%s: lost %q", tt.rule, lost)
		}
	}
}
