package main

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dchess/dchess/internal/testenv"
)

// callerHeader tells the stand-in which address a request should seem to come from.
const callerHeader = "Test-Caller"

// azureApp is what the Functions host reads from a package.
type azureApp struct {
	Extensions    struct{ HTTP struct{ RoutePrefix *string } }
	CustomHandler struct {
		EnableProxyingHTTPRequest bool
		Description               struct {
			DefaultExecutablePath string
			Arguments             []string
		}
	}
	Bindings []struct {
		Type, AuthLevel, Route string
		Methods                []string
	}
}

// passes reports whether the host would hand the handler any path, unprefixed
// and without a key, under that method.
func (app *azureApp) passes(method string) bool {
	prefix, trigger := app.Extensions.HTTP.RoutePrefix, app.Bindings[0]
	return app.CustomHandler.EnableProxyingHTTPRequest && prefix != nil && *prefix == "" &&
		trigger.Type == "httpTrigger" && trigger.AuthLevel == "anonymous" && trigger.Route == "{*path}" &&
		slices.Contains(trigger.Methods, strings.ToLower(method))
}

// startAzure makes the real package and runs it behind a stand-in for the
// Functions host, which follows Microsoft's documentation: the front end
// overwrites Client-IP with the caller's address and port, and the host's
// proxy replaces X-Forwarded-For with its own peer.
func startAzure(t *testing.T, env ...string) string {
	t.Helper()
	testenv.Program(t, "zip")
	folder := t.TempDir()
	archive := filepath.Join(folder, "my app.zip")
	for _, step := range [][]string{
		{testenv.Program(t, "bash"), "../../deploy/azure/package.sh", archive},
		{testenv.Program(t, "unzip"), "-q", archive, "-d", folder},
	} {
		if printed, err := command(step[0], []string{"DCHESS_BINARY=" + self(t)}, step[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", step, err, printed)
		}
	}
	for _, name := range []string{"LICENSE", "THIRD-PARTY-LICENCES.txt"} {
		if text, err := os.ReadFile(filepath.Join(folder, name)); !strings.Contains(string(text), "MIT License") {
			t.Errorf("the package lacks %s: %v", name, err)
		}
	}
	var app azureApp
	for _, name := range []string{"host.json", "all/function.json"} {
		text, err := os.ReadFile(filepath.Join(folder, name))
		must(t, err)
		decode(t, string(text), &app)
	}

	program := app.CustomHandler.Description
	cmd := command(filepath.Join(folder, program.DefaultExecutablePath), append(env, "FUNCTIONS_CUSTOMHANDLER_PORT=0"), program.Arguments...)
	cmd.Dir = folder
	handler, err := url.Parse(startServer(t, cmd).url)
	must(t, err)
	proxy := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(handler)
		r.Out.Header.Set("Client-IP", r.In.Header.Get(callerHeader))
		r.Out.Header.Set("X-Forwarded-For", "10.0.0.4")
	}}
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !app.passes(r.Method) {
			http.Error(w, "no function matched", http.StatusNotFound)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	return host.URL
}

func TestTheAzurePackage(t *testing.T) {
	t.Parallel()
	host := startAzure(t, "DCHESS_RATE=0.001", "DCHESS_BURST=1")

	t.Run("every route works", func(t *testing.T) {
		for i, route := range everyRoute {
			call(t, route.method, host+route.target, route.body, callerHeader, "198.51.100."+strconv.Itoa(i)+":4000").mustBe(t, route.status, route.holding)
		}
	})
	t.Run("the limit sees the caller", func(t *testing.T) {
		get(t, host+"/new", callerHeader, "203.0.113.7:51234").mustBe(t, http.StatusOK, "")
		get(t, host+"/new", callerHeader, "203.0.113.7:51235", "Client-IP", "192.0.2.1").mustBe(t, http.StatusTooManyRequests, "")
		get(t, host+"/new", callerHeader, "[2001:db8::1]:443").mustBe(t, http.StatusOK, "")
	})
}
