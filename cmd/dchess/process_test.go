package main

import (
	"bytes"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// asMain makes the test binary behave as dchess, which saves building one.
const asMain = "RUN_AS_DCHESS"

func TestMain(m *testing.M) {
	if os.Getenv(asMain) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// command prepares program with env, and none of the settings of whoever runs the tests.
func command(program string, env []string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	for _, entry := range os.Environ() {
		if !strings.HasPrefix(entry, envPrefix) && !strings.HasPrefix(entry, "PORT=") {
			cmd.Env = append(cmd.Env, entry)
		}
	}
	cmd.Env = append(append(cmd.Env, asMain+"=1", "GORACE=atexit_sleep_ms=0"), env...)
	return cmd
}

func self(t *testing.T) string {
	t.Helper()
	path, err := os.Executable()
	must(t, err)
	return path
}

// output gathers what a process prints, and can be read meanwhile.
type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(data []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(data)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// await waits for pattern to be printed, and returns its last group.
func (o *output) await(t *testing.T, pattern string) string {
	t.Helper()
	var match []string
	eventually(t, pattern+" is printed", func() bool {
		match = regexp.MustCompile(pattern).FindStringSubmatch(o.String())
		return match != nil
	})
	return match[len(match)-1]
}

// A process runs until its test ends.
type process struct {
	*exec.Cmd
	stdout, stderr output
	url            string
}

func start(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{Cmd: cmd}
	cmd.Stdout, cmd.WaitDelay = &p.stdout, time.Second
	if cmd.Stderr == nil {
		cmd.Stderr = &p.stderr
	}
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		if t.Failed() {
			t.Logf("%s printed:\n%.4000s\n%.4000s", cmd, &p.stdout, &p.stderr)
		}
	})
	return p
}

func startServer(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := start(t, cmd)
	p.url = p.stdout.await(t, `listening on (\S+)\n`)
	return p
}

func startDChess(t *testing.T, env []string, args ...string) *process {
	t.Helper()
	return startServer(t, command(self(t), append(env, "DCHESS_ADDR=127.0.0.1:0"), args...))
}

// freeAddress is for a program that cannot pick its own port and say which.
func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func awaitListener(t *testing.T, addr string) {
	t.Helper()
	eventually(t, addr+" listens", func() bool {
		conn, err := net.Dial("tcp", addr)
		return err == nil && conn.Close() == nil
	})
}

type answer struct {
	status int
	header http.Header
	body   string
}

// call makes a request whose headers are given as name, value, name, value.
func call(t *testing.T, method, url, body string, headers ...string) answer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	must(t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	return read(t, response)
}

func get(t *testing.T, url string, headers ...string) answer {
	t.Helper()
	return call(t, http.MethodGet, url, "", headers...)
}

func read(t *testing.T, response *http.Response) answer {
	t.Helper()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	return answer{response.StatusCode, response.Header, string(body)}
}

func (a answer) mustBe(t *testing.T, status int, holding string) {
	t.Helper()
	if a.status != status || !strings.Contains(a.body, holding) {
		t.Errorf("got %d %.300q, want %d with %q", a.status, a.body, status, holding)
	}
}

func decode(t *testing.T, text string, into any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), into); err != nil {
		t.Fatalf("%v in %.300q", err, text)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// everyRoute is what each way of deploying must be able to serve.
var everyRoute = []struct {
	method, target, body string
	status               int
	holding              string
}{
	{"GET", "/", "", 200, "Welcome to DChess API!"},
	{"GET", "/new", "", 200, `"legal_moves"`},
	{"GET", "/game?move=d4&level=0&move=e4", "", 200, "/4P3/"},
	{"POST", "/game", `{"move": "e4", "name": "Zoë"}`, 200, "Zoë"},
	{"GET", "/game?moves=f3,e5,g4,Qh4%23", "", 200, "checkmate"},
	{"GET", "/game?move=Bc4", "", 422, "path_blocked"},
	{"GET", "/moves?square=g1", "", 200, "Nf3"},
	{"GET", "/analyse?nodes=500", "", 200, `"best"`},
	{"GET", "/review?moves=e4", "", 200, `"accuracy"`},
	{"GET", "/board.svg", "", 200, "<svg"},
	{"GET", "/board.png?size=64", "", 200, "\x89PNG\r\n"},
	{"GET", "/play", "", 200, "<html"},
	{"GET", "/docs", "", 200, "<html"},
	{"GET", "/openapi.yaml", "", 200, "openapi:"},
	{"GET", "/health", "", 200, `"ok"`},
	{"HEAD", "/new", "", 200, ""},
	{"DELETE", "/game", "", 405, "method_not_allowed"},
	{"GET", "/no/such/page", "", 404, "not_found"},
}
