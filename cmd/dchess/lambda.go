package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/aws/aws-lambda-go/events"
	"github.com/aws/aws-lambda-go/lambda"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/problem"
)

// lambdaMargin ends a search this long before Lambda would end the function,
// so that there is still an answer.
const lambdaMargin = 250 * time.Millisecond

var errPayloadFormat = errors.New("DChess takes Function URL and HTTP API events in payload format 2.0, and this is not one")

func inLambda() bool { return os.Getenv("AWS_LAMBDA_RUNTIME_API") != "" }

// serveLambda answers Lambda's events for as long as the process lives.
func serveLambda(config api.Config) error {
	config.Freezes = true
	handler, err := api.New(config)
	if err != nil {
		return err
	}
	lambda.Start(lambdaAdapter{handler, config}.answer)
	return nil
}

type lambdaAdapter struct {
	handler http.Handler
	config  api.Config
}

func (a lambdaAdapter) answer(ctx context.Context, event events.APIGatewayV2HTTPRequest) (events.APIGatewayV2HTTPResponse, error) {
	if event.Version != "2.0" {
		return events.APIGatewayV2HTTPResponse{}, errPayloadFormat
	}
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-lambdaMargin))
		defer cancel()
	}
	recorder := httptest.NewRecorder()
	if request, err := lambdaRequest(&event); err != nil {
		header, body := refusal(a.config, problem.InvalidRequest.New("", "The request cannot be read. The usual cause is a raw %% in the path: write it as %%25."))
		maps.Copy(recorder.Header(), header)
		recorder.Code, recorder.Body = http.StatusBadRequest, bytes.NewBuffer(body)
	} else {
		a.handler.ServeHTTP(recorder, request.WithContext(ctx))
	}
	if event.RequestContext.HTTP.Method == http.MethodHead {
		recorder.Body.Reset()
	}
	return lambdaResponse(recorder), nil
}

// lambdaRequest uses the raw path and query, as the parsed ones join repeated names with commas.
func lambdaRequest(event *events.APIGatewayV2HTTPRequest) (*http.Request, error) {
	target, err := url.ParseRequestURI(withoutStage(event.RawPath, event.RequestContext.Stage))
	if err != nil {
		return nil, err
	}
	target.RawQuery = event.RawQueryString
	body := event.Body
	if event.IsBase64Encoded {
		decoded, err := base64.StdEncoding.DecodeString(body)
		if err != nil {
			return nil, err
		}
		body = string(decoded)
	}
	header := make(http.Header, len(event.Headers))
	for name, value := range event.Headers {
		header.Set(name, value)
	}
	return &http.Request{
		Method: event.RequestContext.HTTP.Method, URL: target, RequestURI: target.RequestURI(),
		Proto: "HTTP/1.1", ProtoMajor: 1, ProtoMinor: 1,
		Host: event.RequestContext.DomainName, Header: header,
		Body: io.NopCloser(strings.NewReader(body)), ContentLength: int64(len(body)),
		RemoteAddr: net.JoinHostPort(event.RequestContext.HTTP.SourceIP, "0"),
	}, nil
}

// withoutStage drops the name of an HTTP API's stage from the front of a path.
func withoutStage(path, stage string) string {
	if rest, found := strings.CutPrefix(path, "/"+stage); found && stage != "" && (rest == "" || rest[0] == '/') {
		path = rest
	}
	return cmp.Or(path, "/")
}

func lambdaResponse(r *httptest.ResponseRecorder) events.APIGatewayV2HTTPResponse {
	response := events.APIGatewayV2HTTPResponse{StatusCode: r.Code, Headers: map[string]string{}}
	for name, values := range r.Header() {
		response.Headers[name] = strings.Join(values, ", ")
	}
	if body := r.Body.Bytes(); utf8.Valid(body) {
		response.Body = string(body)
	} else {
		response.Body, response.IsBase64Encoded = base64.StdEncoding.EncodeToString(body), true
	}
	return response
}
