package api

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/review"
	"github.com/dchess/dchess/internal/service"
	"github.com/dchess/dchess/internal/testenv"
)

const documentedHost = "localhost:8080"

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	// An example that shows a refusal says so in a comment, such as "# 422".
	statedStatus = regexp.MustCompile(`\s# ([45]\d\d)\b`)
)

// curlExamples returns the curl commands in a page, without any program that they pipe into.
func curlExamples(page string) (commands []string) {
	page = strings.ReplaceAll(strings.ReplaceAll(page, "\r\n", "\n"), "\\\n", "")
	for _, block := range shellBlock.FindAllStringSubmatch(page, -1) {
		for line := range strings.Lines(block[1]) {
			if strings.HasPrefix(line, "curl ") && strings.Contains(line, documentedHost) {
				command, _, _ := strings.Cut(line, " | ")
				commands = append(commands, strings.TrimSpace(command))
			}
		}
	}
	return commands
}

func TestTheCurlExamplesInTheDocsWork(t *testing.T) {
	testenv.Program(t, "curl")
	shell := testenv.Program(t, "sh")
	pages, _ := filepath.Glob("../docs/*.md")
	readme, _ := filepath.Glob("../README.md")
	examples := 0
	for _, name := range append(pages, readme...) {
		page, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, command := range curlExamples(string(page)) {
			examples++
			t.Run(filepath.Base(name), func(t *testing.T) { runExample(t, shell, command) })
		}
	}
	if examples == 0 {
		t.Error("found no examples")
	}
}

// runExample runs a command in a folder that holds game.pgn and games.pgn. Its
// request must get the status it states, or else 200, and must use no unknown parameter.
func runExample(t *testing.T, shell, command string) {
	t.Helper()
	expected := want{"HTTP": "200"}
	if stated := statedStatus.FindStringSubmatch(command); stated != nil {
		expected["HTTP"] = stated[1]
	}
	c := newClient(t)
	c.server.service.SearchTimeout = 0 // what a search finds is not at issue
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		a := c.do(r).expect(expected)
		if strings.Contains(a.at(warningHeader+":")+a.body, "Ignored ") {
			t.Errorf("%s has a parameter that is ignored:\n%.600s", command, a.body)
		}
		w.WriteHeader(http.StatusNoContent)
	}))
	defer server.Close()

	curl := exec.CommandContext(t.Context(), shell, "-c", strings.ReplaceAll(command, documentedHost, server.Listener.Addr().String()))
	curl.Dir, curl.Env = t.TempDir(), append(os.Environ(), "no_proxy=*")
	for name, text := range map[string]string{"game.pgn": annotated, "games.pgn": annotated + "\n\n" + annotated} {
		if err := os.WriteFile(filepath.Join(curl.Dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if output, err := curl.CombinedOutput(); err != nil || requests.Load() == 0 {
		t.Errorf("%s made %d requests: %v\n%s", command, requests.Load(), err, output)
	}
}

func TestTheDocsListTheTrueCostsOfSearches(t *testing.T) {
	const usualBurst = 100
	page, err := os.ReadFile("../docs/api.md")
	if err != nil {
		t.Fatal(err)
	}
	for label, nodes := range map[string]int{
		"levels 1 to 8": player.AtLevel(8).Nodes(), "At level 9": player.AtLevel(9).Nodes(), "At level 10": player.AtLevel(10).Nodes(), "`/analyse`": service.DefaultNodes,
		"20 half-moves": review.Nodes(20), "the longest game": review.Nodes(game.MaxPlies),
		"any `elo`, or at levels 1 to 8": player.AtElo(player.MaxElo).Nodes(), "`/explain`": review.Coach{}.ExplainNodes(),
		"`/explain` with `effort=deep`": review.Coach{Effort: review.Deep}.ExplainNodes(),
		"same with `effort=quick`":      review.Coach{Effort: review.Quick}.Nodes(game.MaxPlies),
		"same with `effort=deep`":       review.Coach{Effort: review.Deep}.Nodes(game.MaxPlies),
	} {
		if row := fmt.Sprintf("%s | %d |", label, min(searchCost(nodes), usualBurst)); !strings.Contains(string(page), row) {
			t.Errorf("the costs in docs/api.md should have %q", row)
		}
	}
}

func TestDocsExplainEveryCodeAndReasonOfTheSpecification(t *testing.T) {
	spec, page := specification(t), newClient(t).get("/docs").body
	for _, field := range []string{"code", "reason"} {
		values := spec.Follow(spec.Components.Schemas["Problem"].Properties[field]).Enum
		if len(values) == 0 {
			t.Errorf("the specification lists no %s", field)
		}
		for _, value := range values {
			if name, _ := value.(string); !strings.Contains(page, ` id="`+name+`"`) {
				t.Errorf("there is no anchor for the %s %v", field, value)
			}
		}
	}
}

func TestEachExampleInTheDocsGivesItsError(t *testing.T) {
	c := newClient(t)
	example, found := regexp.MustCompile(`(?s)^(\w+)".*class="example" href="([^"]+)"`), 0
	for article := range strings.SplitSeq(c.get("/docs").body, `<article id="`) {
		match := example.FindStringSubmatch(article)
		if match == nil {
			continue
		}
		found++
		if body := c.get("/" + html.UnescapeString(match[2])).body; !strings.Contains(body, `"/docs#`+match[1]+`"`) {
			t.Errorf("%s does not give %s: %s", match[2], match[1], body)
		}
	}
	if found == 0 {
		t.Error("found no example")
	}
}
