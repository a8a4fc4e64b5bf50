package main

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-lambda-go/events"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/testenv"
)

// event is a request as Lambda delivers it, in the documentation's field names.
func event(method, target, body, sourceIP string) string {
	path, query, _ := strings.Cut(target, "?")
	text, _ := json.Marshal(map[string]any{
		"version": "2.0", "rawPath": path, "rawQueryString": query,
		"headers":         map[string]string{"x-forwarded-for": "192.0.2.1"},
		"body":            base64.StdEncoding.EncodeToString([]byte(body)),
		"isBase64Encoded": true,
		"requestContext": map[string]any{
			"stage": "$default", "domainName": "chess.example.com",
			"http": map[string]string{"method": method, "sourceIp": sourceIP},
		},
	})
	return string(text)
}

func fromLambda(t *testing.T, response events.APIGatewayV2HTTPResponse) answer {
	t.Helper()
	got := answer{status: response.StatusCode, header: http.Header{}, body: response.Body}
	for name, value := range response.Headers {
		got.header.Set(name, value)
	}
	if response.IsBase64Encoded {
		body, err := base64.StdEncoding.DecodeString(response.Body)
		must(t, err)
		got.body = string(body)
	}
	return got
}

func TestTheBinaryServesLambdaEventsUnderAWSsEmulator(t *testing.T) {
	t.Parallel()
	emulator, addr := testenv.Program(t, "aws-lambda-rie"), freeAddress(t)
	runtime := start(t, command(emulator, []string{"DCHESS_RATE=0.001"},
		"--runtime-interface-emulator-address", addr, "--runtime-api-address", freeAddress(t), self(t)))
	t.Cleanup(func() { // gently, so that the emulator stops the function too
		_ = runtime.Process.Signal(os.Interrupt)
		_ = runtime.Wait()
	})
	awaitListener(t, addr)
	invoke := func(event string) answer {
		var response events.APIGatewayV2HTTPResponse
		decode(t, call(t, http.MethodPost, "http://"+addr+"/2015-03-31/functions/function/invocations", event).body, &response)
		return fromLambda(t, response)
	}

	for _, route := range everyRoute {
		invoke(event(route.method, route.target, route.body, "203.0.113.7")).mustBe(t, route.status, route.holding)
	}
	if left := invoke(event("GET", "/moves", "", "2001:db8::1")).header.Get("RateLimit"); !strings.Contains(left, "r=99;") {
		t.Errorf("a second caller has %q, want a bucket of its own", left)
	}
}

func TestLambdaEvents(t *testing.T) {
	t.Parallel()
	handler, err := api.New(api.Config{})
	must(t, err)
	type request = events.APIGatewayV2HTTPRequest
	invoke := func(ctx context.Context, target string, change func(*request)) (answer, error) {
		var e request
		decode(t, event("GET", target, "", "203.0.113.7"), &e)
		change(&e)
		response, err := lambdaAdapter{handler, api.Config{PublicURL: "https://chess.example/"}}.answer(ctx, e)
		return fromLambda(t, response), err
	}
	stage := func(name string) func(*request) { return func(e *request) { e.RequestContext.Stage = name } }

	for _, tt := range []struct {
		rule, target string
		change       func(*request)
		status       int
		holding      string
	}{
		{"a named stage is no part of the path", "/prod/health", stage("prod"), 200, `"ok"`},
		{"a stage alone is the root", "/prod", stage("prod"), 200, "Welcome"},
		{"a stage is a whole segment", "/health", stage("he"), 200, `"ok"`},
		{"headers are passed on", "/new", func(e *request) { e.Headers["accept"] = "application/x-chess-pgn" }, 200, "[Event "},
		{"a body may be plain text", "/game", func(e *request) {
			e.RequestContext.HTTP.Method, e.Body, e.IsBase64Encoded = "POST", "move=e4", false
		}, 200, `"reply"`},
		{"a broken body is the caller's fault", "/game", func(e *request) { e.Body = "!" }, 400, "invalid_request"},
		{"so is a broken path", "/100%", stage(""), 400, "https://chess.example/docs#invalid_request"},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			got, err := invoke(t.Context(), tt.target, tt.change)
			must(t, err)
			got.mustBe(t, tt.status, tt.holding)
		})
	}
	t.Run("HEAD has no body", func(t *testing.T) {
		if got, err := invoke(t.Context(), "/new", func(e *request) { e.RequestContext.HTTP.Method = "HEAD" }); err != nil || got.body != "" {
			t.Errorf("got %q and %v", got.body, err)
		}
	})
	t.Run("a search answers before the function is ended", func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), lambdaMargin+20*time.Millisecond)
		defer cancel()
		got, err := invoke(ctx, endless, stage(""))
		must(t, err)
		got.mustBe(t, http.StatusOK, `"warnings"`)
	})
	t.Run("another format is refused by name", func(t *testing.T) {
		if _, err := invoke(t.Context(), "/", func(e *request) { e.Version = "1.0" }); !errors.Is(err, errPayloadFormat) {
			t.Errorf("got %v", err)
		}
	})
}
