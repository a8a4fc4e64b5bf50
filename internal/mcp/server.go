// Package mcp is the transport for language models: the service as tools of the
// Model Context Protocol, over HTTP or over standard input and output.
package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

const instructions = `DChess referees chess, plays it and teaches it. It keeps nothing: each answer has a "game" string, ` +
	`which you pass unchanged to the next call. Do not track the board yourself: trust the board and legal moves in the latest answer.`

// Server answers calls of the tools. It keeps nothing between them.
type Server struct {
	log *slog.Logger
	sdk *sdk.Server
	// running bounds the calls that no meter does, as each search has tables of its own.
	running chan struct{}
}

// New returns a Server that tells log of its own faults.
func New(svc *service.Service, version string, log *slog.Logger) *Server {
	s := &Server{log: log, running: make(chan struct{}, runtime.GOMAXPROCS(0)+1)}
	s.sdk = sdk.NewServer(&sdk.Implementation{Name: "dchess", Title: "DChess", Version: version}, &sdk.ServerOptions{
		Instructions: instructions,
		// The tools never change, so no client has a reason to hold a request open.
		Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}},
	})
	for _, t := range tools(svc) {
		s.sdk.AddTool(t.describe(), func(ctx context.Context, req *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			result, err := s.run(ctx, &t, req.Params.Arguments)
			if err != nil {
				result = s.refusal(&t, err)
			}
			return result, nil
		})
	}
	return s
}

func (s *Server) run(ctx context.Context, t *tool, arguments json.RawMessage) (result *sdk.CallToolResult, err error) {
	defer func() {
		// The SDK gives each call a goroutine, where a panic would end the process.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	var meter service.Meter = service.Unmetered{}
	if from, ok := ctx.Value(postKey{}).(*post); ok {
		from.turn.Lock()
		defer from.turn.Unlock()
		if meter, err = from.nextMeter(); err != nil {
			return nil, err
		}
		ctx = from.request.Context()
	} else {
		s.running <- struct{}{}
		defer func() { <-s.running }()
	}
	var sent params.Values
	if err := t.read(&sent, arguments); err != nil {
		return nil, err
	}
	result, err = t.answer.call(ctx, meter, &sent)
	if refusal, ok := errors.AsType[*problem.Error](err); ok {
		refusal.Warnings = slices.Concat(sent.Warnings, refusal.Warnings)
	}
	return result, err
}

// read takes the game first, so that the other arguments add to it.
func (t *tool) read(sent *params.Values, arguments json.RawMessage) error {
	var members map[string]json.RawMessage
	var game string
	if len(arguments) > 0 && json.Unmarshal(arguments, &members) != nil {
		return problem.InvalidRequest.New("", `The arguments must be an object, such as {"move": "e4"}.`)
	}
	if given, ok := members["game"]; ok && json.Unmarshal(given, &game) != nil {
		return problem.InvalidRequest.New("game", "game must be one string: the game of an earlier answer, a FEN, a PGN or a link.")
	}
	if t.needsGame && strings.TrimSpace(game) == "" {
		// Taking it for the start would quietly lose a model its game.
		return problem.InvalidRequest.New("game", "game is missing. Send the game string of the latest answer, a FEN, or startpos for the usual start.")
	}
	if err := sent.ReadGame(game); err != nil {
		return err
	}
	played := sent.Get("moves")
	delete(members, "game")
	if number, ok := members[gameNumber.name]; ok {
		members["game"] = number
		delete(members, gameNumber.name)
	}
	if len(members) > 0 {
		others, _ := json.Marshal(members) // it has just been read as JSON
		if err := sent.ReadJSON(string(others)); err != nil {
			return err
		}
	}
	if played != "" && sent.Get("moves") != played {
		return problem.InvalidRequest.New("moves", "moves would replace those that game holds. To play on, send one move as move.")
	}
	return sent.ReadQuery(t.fixed)
}

// answerer is one of the service's methods, with the wording of its answer.
type answerer struct {
	request any
	call    func(context.Context, service.Meter, *params.Values) (*sdk.CallToolResult, error)
}

// ask binds a call's arguments to the request of method, and calls it. The
// warnings about the arguments come before the service's own.
func ask[R any, A service.Answer](method func(context.Context, service.Meter, *R) (A, error), result func(A) *sdk.CallToolResult) answerer {
	return answerer{new(R), func(ctx context.Context, meter service.Meter, sent *params.Values) (*sdk.CallToolResult, error) {
		var req R
		if err := sent.Bind(&req); err != nil {
			return nil, err
		}
		answer, err := method(ctx, meter, &req)
		if err != nil {
			return nil, err
		}
		notes := answer.Noted()
		notes.Prepend(sent.Warnings)
		for i, warning := range notes.Warnings {
			notes.Warnings[i] = argumentNames.Replace(warning)
		}
		return result(answer), nil
	}}
}

// refusal is a tool error, which unlike an error of the protocol is shown to the model.
func (s *Server) refusal(t *tool, err error) *sdk.CallToolResult {
	p, ok := errors.AsType[*problem.Error](err)
	if !ok {
		s.log.Error("tool failed", "tool", t.name, "error", err)
		p = problem.Internal.New("", "We blundered: the fault is ours, not yours. Your game is safe in its string.")
	}
	result := textResult(argumentNames.Replace(explainRefusal(p)), nil)
	result.IsError = true
	return result
}
