package main

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// The request that is measured: a move in SAN, from a middlegame.
const (
	middlegame = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 4 8"
	move       = "Ne5"
)

func movePath(level int) string {
	return fmt.Sprintf("/game?fen=%s&move=%s&level=%d", url.QueryEscape(middlegame), move, level)
}

// A server is a running DChess or peer.
type server struct {
	cmd    *exec.Cmd
	url    string
	client *http.Client
}

// unlimited keeps the limiter at work, but with more tokens than can be spent.
var unlimited = []string{"--addr=127.0.0.1:0", "--rate=1e9", "--burst=1000000000"}

func (r *runner) startDChess(flags ...string) (*server, error) {
	return r.start(r.dchess, append(flags, unlimited...)...)
}

// start runs a server with default settings and its log going to a file, and
// waits until it says where it listens.
func (r *runner) start(program string, args ...string) (*server, error) {
	log, err := os.CreateTemp(r.folder, "log")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	s := &server{
		cmd:    exec.Command(program, args...),
		client: &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 2 * deepClients}},
	}
	s.cmd.Env, s.cmd.Stderr = []string{}, log
	out, err := s.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := s.cmd.Start(); err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	var listening bool
	if _, s.url, listening = strings.Cut(strings.TrimSpace(line), "listening on "); !listening {
		s.stop()
		printed, _ := os.ReadFile(log.Name())
		return nil, fmt.Errorf("%s did not start: %s%s", program, line, printed)
	}
	return s, nil
}

// stop ends the server and returns the CPU time that it used.
func (s *server) stop() time.Duration {
	s.client.CloseIdleConnections()
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait()
	return s.cmd.ProcessState.UserTime() + s.cmd.ProcessState.SystemTime()
}

// get times a request, made in the name of caller if the server believes that.
func (s *server) get(path, caller string) (status int, took time.Duration, err error) {
	request, err := http.NewRequest(http.MethodGet, s.url+path, nil)
	if err != nil {
		return 0, 0, err
	}
	request.Header.Set("X-Forwarded-For", caller)
	began := time.Now()
	response, err := s.client.Do(request)
	if err != nil {
		return 0, 0, err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return response.StatusCode, time.Since(began), err
}

// play times a request that must succeed.
func (s *server) play(path string) (time.Duration, error) {
	status, took, err := s.get(path, "")
	if err == nil && status != http.StatusOK {
		err = fmt.Errorf("%s answered %d", path, status)
	}
	return took, err
}

// peakMemory returns the most bytes that a running process has had resident.
func peakMemory(pid int) (int, error) {
	kibibytes, err := strconv.Atoi(strings.TrimSuffix(procField(fmt.Sprintf("/proc/%d/status", pid), "VmHWM"), " kB"))
	if err != nil {
		return 0, fmt.Errorf("reading peak memory, which needs Linux: %w", err)
	}
	return kibibytes << 10, nil
}

// procField returns the value of the first "name: value" line of a file.
func procField(path, name string) string {
	text, _ := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return "unknown"
}
