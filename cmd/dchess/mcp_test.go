package main

import (
	"strings"
	"testing"
)

func TestMCPSealsWithASecret(t *testing.T) {
	t.Parallel()
	const session = `{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-06-18"}}
{"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {"name": "new_game", "arguments": {"sealed": true}}}`
	for args, want := range map[string]string{
		"mcp":               "started without --secret",
		"mcp --secret weak": "secret 1 is weak",
		"mcp --secret a-sample-secret-for-tests-only": "game: token=s1",
	} {
		if out, _ := runIn(t, t.TempDir(), []byte(session), args); !strings.Contains(out, want) {
			t.Errorf("%s: got %q, want %q", args, out, want)
		}
	}
}
