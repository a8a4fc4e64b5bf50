package compat

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/dchess/dchess/api"
)

// answer is what a server said to a request.
type answer struct {
	Status int
	Header http.Header
	Body   string
}

// serve returns the address of this version's API.
func serve(t *testing.T) string {
	handler, err := api.New(api.Config{})
	must(t, err)
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

var escapes = strings.NewReplacer(`\n`, "\n", `\r`, "\r",
	"{filler}", strings.Repeat(" ", 1<<20), "{shuffle}", strings.Repeat("g1f3,g8f6,f3g1,f6g8,", 499))

// send makes a request that is written as testdata/requests.txt describes.
func send(t *testing.T, server, line string) answer {
	t.Helper()
	line, body, _ := strings.Cut(escapes.Replace(line), " <= ")
	parts := strings.Split(line, " | ")
	method, target, _ := strings.Cut(parts[0], " ")
	request, err := http.NewRequestWithContext(t.Context(), method, server+target, strings.NewReader(body))
	must(t, err)
	for _, header := range parts[1:] {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Add(name, value)
	}
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(t, err)
	return answer{response.StatusCode, response.Header, string(text)}
}

// entries returns the lines of text that are neither blank nor comments.
func entries(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
