package web_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/dchess/dchess/api/internal/web"
)

var (
	pages   = web.Handler(http.NotFoundHandler())
	version = regexp.MustCompile(`/@\w+/`)
)

// get requests a path, with headers given as names and values in turn.
func get(handler http.Handler, target string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, target, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func TestPagesAndAssetsHaveTheirTypes(t *testing.T) {
	for path, want := range map[string]string{
		"/play?moves=e4":               "text/html; charset=utf-8",
		"/docs":                        "text/html; charset=utf-8",
		"/play/main.js":                "text/javascript; charset=utf-8",
		"/docs/swagger-ui.css":         "text/css; charset=utf-8",
		"/play/pieces/black-queen.svg": "image/svg+xml",
		"/favicon.ico":                 "image/svg+xml",
	} {
		response := get(pages, path)
		if got := response.Header().Get("Content-Type"); response.Code != http.StatusOK || got != want {
			t.Errorf("%s: %d %s, want %s", path, response.Code, got, want)
		}
		policy := response.Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none';") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
	}
}

func TestNothingElseIsServed(t *testing.T) {
	for _, path := range []string{"/play.html", "/play/board", "/play/board/", "/play/../tsconfig.json", "/play/pieces/red-king.svg", "/docs/swagger-ui.css.gz"} {
		if code := get(pages, path).Code; code != http.StatusNotFound {
			t.Errorf("%s: %d", path, code)
		}
	}
}

func TestATrailingSlashLeadsToThePageUnderAnyPrefix(t *testing.T) {
	response := get(pages, "/play/?moves=e2e4")
	asked := url.URL{Path: "/chess/play/"}
	target, err := asked.Parse(response.Header().Get("Location"))
	if err != nil || response.Code != http.StatusMovedPermanently || target.String() != "/chess/play?moves=e2e4" {
		t.Errorf("%d to %v, %v", response.Code, target, err)
	}
}

func TestCompressionIsOnlyForClientsThatAcceptIt(t *testing.T) {
	plain := get(pages, "/play")
	for accept, want := range map[string]bool{"gzip": true, "br, GZIP; q=0.5": true, "gzip;q=0": false, "br": false} {
		response := get(pages, "/play", "Accept-Encoding", accept)
		packed := response.Header().Get("Content-Encoding") == "gzip"
		if packed != want || (response.Header().Get("ETag") != plain.Header().Get("ETag")) != want {
			t.Errorf("%q gave %v", accept, response.Header())
		}
		var body io.Reader = response.Body
		if packed {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatal(err)
			}
		}
		if content, err := io.ReadAll(body); err != nil || !bytes.Equal(content, plain.Body.Bytes()) {
			t.Errorf("%q gave other content, %v", accept, err)
		}
	}
}

func TestAnUnchangedFileIsNotSentAgain(t *testing.T) {
	tag := get(pages, "/play/main.js").Header().Get("ETag")
	if code := get(pages, "/play/main.js", "If-None-Match", tag).Code; code != http.StatusNotModified {
		t.Errorf("the same file: %d", code)
	}
	if code := get(pages, "/play/api.js", "If-None-Match", tag).Code; code != http.StatusOK {
		t.Errorf("another file: %d", code)
	}
}

func TestOnlyFilesOfThisVersionAreCachedForGood(t *testing.T) {
	current := version.FindString(get(pages, "/play").Body.String())
	for path, want := range map[string]bool{
		"/play" + current + "main.js":        true,
		"/docs" + current + "swagger-ui.css": true,
		"/play/@0123abcd/main.js":            false,
		"/play/main.js":                      false,
		"/play":                              false,
	} {
		response := get(pages, path)
		if caching := response.Header().Get("Cache-Control"); response.Code != http.StatusOK || strings.Contains(caching, "immutable") != want {
			t.Errorf("%s: %d, %s", path, response.Code, caching)
		}
	}
}

// This finds a broken import even where there is no browser.
func TestEveryFileThatThePagesLoadIsServed(t *testing.T) {
	reference := regexp.MustCompile(`(?:href=|src=|from |url\()"([^"#]+\.(?:js|css|svg))"`)
	seen := map[string]bool{}
	var visit func(page *url.URL)
	visit = func(page *url.URL) {
		name := version.ReplaceAllString(page.Path, "/")
		if seen[name] {
			return
		}
		seen[name] = true
		response := get(pages, page.String())
		if response.Code != http.StatusOK || page.Host != "" {
			t.Errorf("%s: %d", page, response.Code)
		}
		if strings.Contains(page.Path, "swagger") {
			return
		}
		for _, match := range reference.FindAllStringSubmatch(response.Body.String(), -1) {
			next, err := page.Parse(match[1])
			if err != nil {
				t.Fatal(err)
			}
			visit(next)
		}
	}
	visit(&url.URL{Path: "/play"})
	visit(&url.URL{Path: "/docs"})
	if !seen["/play/board/move-input.js"] || !seen["/play/pieces/black-king.svg"] {
		t.Errorf("the walk found only %v", seen)
	}
}

func TestTheWelcomeLinksThroughThePublicURL(t *testing.T) {
	for publicURL, want := range map[string]string{
		"":                          `href="./play"`,
		"https://example.com/chess": `href="https://example.com/chess/play"`,
		"https://example.com/a&b":   `href="https://example.com/a&amp;b/docs"`,
	} {
		if page := string(web.Welcome(publicURL)); !strings.Contains(page, want) {
			t.Errorf("%q gave no %s in %s", publicURL, want, page)
		}
	}
}
