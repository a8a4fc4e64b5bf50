// Package tune improves the search's numbers by playing matches.
//
// In the product they are constants, which cost nothing. To vary them, an
// engine is built with their file replaced by one that reads them from its arguments.
package tune

import (
	"context"
	"encoding/json"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// Where the numbers and the engine are, in a checkout.
const (
	SourcePath = "engine/search/tuning.go"
	enginePath = "./cmd/dchess-uci"
)

// Source is the text of the file of numbers.
type Source string

// definition matches a plain number in a group of constants.
var definition = regexp.MustCompile(`(?m)^(\t(\w+) += )(\d+)\b`)

// Number is one of the search's.
type Number struct {
	Name  string
	Value int
}

// Numbers lists those that can be varied.
func (s Source) Numbers() (numbers []Number) {
	for _, match := range definition.FindAllStringSubmatch(string(s), -1) {
		if value, err := strconv.Atoi(match[3]); err == nil {
			numbers = append(numbers, Number{match[2], value})
		}
	}
	return numbers
}

// With returns the file with other values.
func (s Source) With(numbers []Number) ([]byte, error) {
	return format.Source([]byte(definition.ReplaceAllStringFunc(string(s), func(text string) string {
		match := definition.FindStringSubmatch(text)
		for _, n := range numbers {
			if n.Name == match[2] {
				return match[1] + strconv.Itoa(n.Value)
			}
		}
		return text
	})))
}

const argumentReader = `
func init() {
	numbers := map[string]*int{%s}
	for _, argument := range os.Args[1:] {
		name, value, _ := strings.Cut(argument, "=")
		if _, err := fmt.Sscan(value, numbers[name]); err != nil {
			panic(argument + " is not NAME=NUMBER, with a name from tuning.go")
		}
	}
	os.Args = os.Args[:1]
}
`

// variable returns the file with variables for constants.
func (s Source) variable() string {
	var entries strings.Builder
	for _, n := range s.Numbers() {
		fmt.Fprintf(&entries, "%q: &%[1]s, ", n.Name)
	}
	return strings.NewReplacer("package search\n", "package search\nimport (\"fmt\"; \"os\"; \"strings\")\n", "const (", "var (").
		Replace(string(s)) + fmt.Sprintf(argumentReader, &entries)
}

// Build makes a UCI engine from the checkout at root, which takes arguments such as futilityBase=12.
func (s Source) Build(ctx context.Context, root, program string) error {
	folder, err := os.MkdirTemp("", "tune")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	replacement, overlayPath := filepath.Join(folder, "tuning.go"), filepath.Join(folder, "overlay.json")
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {SourcePath: replacement}})
	if err != nil {
		return err
	}
	for path, content := range map[string][]byte{replacement: []byte(s.variable()), overlayPath: overlay} {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			return err
		}
	}
	build := exec.CommandContext(ctx, "go", "build", "-overlay", overlayPath, "-o", program, enginePath)
	build.Dir = root
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the engine: %w\n%s", err, output)
	}
	return nil
}

// Arguments returns what makes a built engine use the numbers.
func Arguments(numbers []Number) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = n.Name + "=" + strconv.Itoa(n.Value)
	}
	return strings.Join(words, " ")
}
