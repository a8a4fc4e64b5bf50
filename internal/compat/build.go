package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

// build is one version of dchess.
type build struct {
	source, binary string

	server       *exec.Cmd
	url, metrics string
}

// command prepares a program with none of the settings of whoever runs the check.
func command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "DCHESS_") })
	cmd.Env = append(cmd.Env, "no_proxy=127.0.0.1", "POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off", "TERM=dumb")
	return cmd
}

// output runs cmd on input. Anything on standard error is a failure.
func output(cmd *exec.Cmd, input string) (string, error) {
	var out, complaints strings.Builder
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &complaints
	if err := cmd.Run(); err != nil || complaints.Len() > 0 {
		return out.String(), fmt.Errorf("%s ended with %s: %s", cmd, cmd.ProcessState, strings.TrimSpace(complaints.String()))
	}
	return out.String(), nil
}

var (
	metricsAt = regexp.MustCompile(`http://[\d.:]+/metrics`)
	serverAt  = regexp.MustCompile(`listening on (http://\S+)`)
)

// serve starts the server on ports of its own choosing.
func (b *build) serve(ctx context.Context) error {
	b.server = command(ctx, b.binary, "--addr=127.0.0.1:0", "--metrics-addr=127.0.0.1:0", "--rate=0")
	printed, err := b.server.StdoutPipe()
	if err != nil {
		return err
	}
	b.server.Stderr = b.server.Stdout
	if err := b.server.Start(); err != nil {
		return err
	}
	var said []string
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		said = append(said, lines.Text())
		if url := metricsAt.FindString(lines.Text()); url != "" {
			b.metrics = url
		}
		if match := serverAt.FindStringSubmatch(lines.Text()); match != nil {
			b.url = match[1]
		}
		if b.url != "" && b.metrics != "" {
			go func() { _, _ = io.Copy(io.Discard, printed) }() // the log is of no interest
			return nil
		}
	}
	b.stop()
	return fmt.Errorf("%s did not start: %s", b.binary, strings.Join(said, "\n"))
}

func (b *build) stop() {
	_ = b.server.Process.Kill() // it may have ended already
	_ = b.server.Wait()
}

// answer is all that a server said to a request.
type answer struct {
	status int
	header http.Header
	body   string
}

// client has a transport of its own, so that it neither asks a proxy nor unpacks what it gets.
var client = http.Client{
	Transport:     &http.Transport{DisableCompression: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

func (b *build) get(ctx context.Context, target string) (answer, error) {
	return ask(ctx, b.url, request{method: http.MethodGet, target: target})
}

func ask(ctx context.Context, server string, r request) (answer, error) {
	sent, err := http.NewRequestWithContext(ctx, r.method, server+r.target, strings.NewReader(r.body))
	if err != nil {
		return answer{}, err
	}
	if r.header != nil {
		sent.Header = r.header
	}
	response, err := client.Do(sent)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, string(body)}, err
}
