package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dchess/dchess/internal/testenv"
)

// nodeModules is the folder of the npm packages that other people's clients are made of.
func nodeModules(t *testing.T) string {
	t.Helper()
	return filepath.Dir(filepath.Dir(testenv.Program(t, "openapi-typescript")))
}

func mustPrint(t *testing.T, cmd *exec.Cmd, want string) {
	t.Helper()
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), want) {
		t.Fatalf("%s should print %q: %v\n%s", cmd, want, err, out)
	}
}

func TestTheOfficialMCPClientPlaysAWholeGame(t *testing.T) {
	t.Parallel()
	env := []string{"NODE_PATH=" + nodeModules(t)}
	server := startDChess(t, nil, "--rate", "0")
	for _, target := range [][]string{{server.url + "/mcp"}, {self(t), "mcp"}} {
		client := command(testenv.Program(t, "node"), env, append([]string{"testdata/mcp-client.cjs"}, target...)...)
		mustPrint(t, client, "play_move listed: true; refused: true; White plays")
	}
}

// The other scenarios call tools, prompts and resources that only the suite's own server has.
func TestMCPConformance(t *testing.T) {
	t.Parallel()
	suite := filepath.Join(nodeModules(t), ".bin", "conformance")
	server := startDChess(t, nil, "--rate", "0")
	for _, scenario := range []string{"server-initialize", "ping", "tools-list", "server-sse-multiple-streams", "dns-rebinding-protection"} {
		run := command(suite, nil, "server", "--url", server.url+"/mcp", "--scenario", scenario)
		run.Dir = t.TempDir()
		mustPrint(t, run, ", 0 failed")
	}
}

func TestAGeneratedTypeScriptClientCompilesAndPlays(t *testing.T) {
	t.Parallel()
	modules, folder := nodeModules(t), t.TempDir()
	server := startDChess(t, nil, "--rate", "0")
	source, err := os.ReadFile("testdata/client.mts")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, "client.mts"), source, 0o600))
	must(t, os.Symlink(modules, filepath.Join(folder, "node_modules")))
	inFolder := func(program string, args ...string) *exec.Cmd {
		cmd := command(program, nil, args...)
		cmd.Dir = folder
		return cmd
	}
	mustPrint(t, inFolder("node_modules/.bin/openapi-typescript", server.url+"/openapi.json", "-o", "dchess.d.ts"), "dchess.d.ts")
	mustPrint(t, inFolder("node_modules/.bin/tsc", "--strict", "--module", "nodenext", "--skipLibCheck", "client.mts"), "")
	mustPrint(t, inFolder(testenv.Program(t, "node"), "client.mjs", server.url), "Checkmate! Bo wins. game_over allows_mate 200")
}
