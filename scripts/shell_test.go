//go:build unix

package scripts_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/dchess/dchess/internal/testenv"
)

// options are named as play.sh names them. A switch has the value on.
type options map[string]string

const on = "\x00on"

// result is what one run of a script printed, and its exit status.
type result struct {
	Out, Err string
	Status   int
}

// shell is one of the two scripts.
type shell string

const (
	bash shell = "bash"
	pwsh shell = "pwsh"
)

func (s shell) command(t *testing.T, env map[string]string, opts options) *exec.Cmd {
	args, dashes := []string{"-NoProfile", "-File", "play.ps1"}, "-"
	if s == bash {
		testenv.Program(t, "curl")
		args, dashes = []string{"play.sh"}, "--"
	}
	for name, value := range opts {
		args = append(args, dashes+name)
		if value != on {
			args = append(args, value)
		}
	}
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, string(s)), args...)
	cmd.Env = environment(env)
	return cmd
}

func environment(env map[string]string) []string {
	all := append(os.Environ(), "no_proxy=127.0.0.1", "BASH_COMPAT=32",
		"POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off", "TERM=dumb")
	for name, value := range env {
		all = append(all, name+"="+value)
	}
	return all
}

// start runs the script in a process of its own, as a user would.
func (s shell) start(t *testing.T, env map[string]string, opts options, input string) result {
	t.Helper()
	var out, errs strings.Builder
	cmd := s.command(t, env, opts)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errs
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return result{out.String(), errs.String(), cmd.ProcessState.ExitCode()}
}

// run is like start, but all runs of play.ps1 share one PowerShell.
func (s shell) run(t *testing.T, env map[string]string, opts options, lines []string) result {
	t.Helper()
	if s == bash {
		return s.start(t, env, opts, strings.Join(lines, "\n"))
	}
	named := map[string]any{}
	for name, value := range opts {
		named[name] = value
		if value == on {
			named[name] = true
		}
	}
	request := map[string]any{"Env": env, "Options": named, "Lines": append([]string{}, lines...)}
	got, err := shared.run(testenv.Program(t, string(s)), request)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

// driver is a PowerShell that runs testdata/driver.ps1.
type driver struct {
	sync.Mutex
	cmd      *exec.Cmd
	requests io.WriteCloser
	replies  *bufio.Reader
}

var shared driver

func (d *driver) run(program string, request any) (got result, err error) {
	d.Lock()
	defer d.Unlock()
	if d.cmd == nil {
		if err := d.start(program); err != nil {
			return got, err
		}
	}
	if err := json.NewEncoder(d.requests).Encode(request); err != nil {
		return got, err
	}
	reply, err := d.replies.ReadBytes('\n')
	if err != nil {
		return got, err
	}
	err = json.Unmarshal(reply, &got)
	return got, err
}

func (d *driver) start(program string) error {
	cmd := exec.Command(program, "-NoProfile", "-File", "testdata/driver.ps1", "./play.ps1")
	// The script writes to standard error only where that is not a terminal.
	cmd.Env, cmd.Stderr = environment(nil), struct{ io.Writer }{os.Stderr}
	requests, inErr := cmd.StdinPipe()
	replies, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return err
	}
	d.cmd, d.requests, d.replies = cmd, requests, bufio.NewReader(replies)
	return nil
}

func TestMain(m *testing.M) {
	m.Run()
	if shared.cmd != nil {
		shared.requests.Close()
		_ = shared.cmd.Wait() // a fault in it has failed a test already
	}
}
