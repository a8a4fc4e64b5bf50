package mcp

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

const (
	// maxBatch bounds the answers that are held until the last is ready.
	maxBatch = 16
	// maxValues bounds the tree that the SDK builds of a message, at many times its size.
	maxValues = 5000
)

// invalid is a message that the SDK is never shown.
type invalid struct {
	status int // for HTTP
	code   int64
	reason string
}

// parse reads one message, or a batch of them.
func parse(text []byte) (messages []jsonrpc.Message, isBatch bool, fault *invalid) {
	refuse := func(format string, args ...any) ([]jsonrpc.Message, bool, *invalid) {
		return nil, false, &invalid{http.StatusBadRequest, jsonrpc.CodeInvalidRequest, fmt.Sprintf(format, args...)}
	}
	if countValues(text) > maxValues {
		return nil, false, &invalid{http.StatusRequestEntityTooLarge, jsonrpc.CodeInvalidRequest, "The message has too many parts. Send a long game as one string."}
	}
	if !json.Valid(text) {
		return nil, false, &invalid{http.StatusBadRequest, jsonrpc.CodeParseError, "The message is not JSON."}
	}
	parts := []json.RawMessage{text}
	if isBatch = bytes.TrimSpace(text)[0] == '['; isBatch {
		parts = nil
		if json.Unmarshal(text, &parts) != nil || len(parts) == 0 || len(parts) > maxBatch {
			return refuse("A batch must have from 1 to %d messages.", maxBatch)
		}
	}
	seen := map[jsonrpc.ID]bool{}
	for _, part := range parts {
		message, err := jsonrpc.DecodeMessage(part)
		if err != nil {
			return refuse(`This is not a JSON-RPC message, such as {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}.`)
		}
		if id, ok := callID(message); ok {
			if seen[id] {
				return refuse("Two calls of the batch have the same id.")
			}
			seen[id] = true
		}
		messages = append(messages, message)
	}
	return messages, isBatch, nil
}

// callID returns the id of a message that expects an answer.
func callID(message jsonrpc.Message) (jsonrpc.ID, bool) {
	request, ok := message.(*jsonrpc.Request)
	if !ok {
		return jsonrpc.ID{}, false
	}
	return request.ID, request.IsCall()
}

// Refusal returns JSON-RPC's error for a message that will not be served.
func Refusal(message []byte, reason string) []byte {
	return (&invalid{code: jsonrpc.CodeInvalidRequest, reason: reason}).answerTo(message)
}

// answerTo returns the error for a message, as a line. It has that message's id, or else
// none at all, as clients reject an id of null.
func (f *invalid) answerTo(text []byte) []byte {
	var sent struct{ ID json.RawMessage }
	var id any
	if json.Unmarshal(text, &sent) == nil && countValues(sent.ID) == 0 {
		_ = json.Unmarshal(sent.ID, &id) // it may have none
	}
	response := &jsonrpc.Response{Error: &jsonrpc.Error{Code: f.code, Message: f.reason}}
	response.ID, _ = jsonrpc.MakeID(id)
	answer, _ := jsonrpc.EncodeMessage(response) // strings and numbers cannot fail
	return append(answer, '\n')
}

// countValues counts the values in JSON, roughly, without reading them.
func countValues(text []byte) (values int) {
	inString := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case !inString && (c == '{' || c == '[' || c == ','):
			values++
		}
	}
	return values
}
