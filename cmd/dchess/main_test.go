package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/internal/service"
)

func TestWhereToListen(t *testing.T) {
	both := map[string]string{"PORT": "3000", "FUNCTIONS_CUSTOMHANDLER_PORT": "4000"}
	for _, tt := range []struct {
		rule, flag string
		env        map[string]string
		want, url  string
	}{
		{"by default only this machine is served", "", nil, "127.0.0.1:8080", "http://127.0.0.1:8080"},
		{"PORT opens every interface", "", map[string]string{"PORT": "3000"}, ":3000", "http://127.0.0.1:3000"},
		{"Azure's port beats PORT", "", both, "127.0.0.1:4000", "http://127.0.0.1:4000"},
		{"the flag beats both", "[::]:5000", both, "[::]:5000", "http://127.0.0.1:5000"},
		{"a named host is kept", "[::1]:5000", nil, "[::1]:5000", "http://[::1]:5000"},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			got := addressFlag{tt.flag}.address(func(name string) string { return tt.env[name] })
			if got != tt.want || localURL(got) != tt.url {
				t.Errorf("listens on %s at %s, want %s at %s", got, localURL(got), tt.want, tt.url)
			}
		})
	}
}

func TestTheCommandLineExplainsItself(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	for _, tt := range []struct {
		args, want string
		ok         bool
	}{
		{"--version", "dchess " + buildVersion() + "\n", true},
		{"--help", "--trusted-proxies", true},
		{"--help", "health", true},
		{"serve --help", "$DCHESS_REDIS_URL", true},
		{"bench --depth 1", "Nodes/second: ", true},
		{"--rat 5", `"--rate"`, false},
		{"--rate fast", "--rate", false},
		{"--rate=-1", "rate must be", false},
		{"--burst 0", "burst must be", false},
		{"--trusted-proxies 10.0.0.0/8,nginx", `"nginx" is neither`, false},
		{"--redis-url localhost", "redis://host", false},
		{"--public-url example.com", "example.com", false},
		{"--max-nodes=-1", "nodes must be", false},
		{"--require-key", "none is set", false},
		{"--cors-origins example.com", "must look like https://", false},
		{"--api-keys bot:hunter2:5", "entry 1 should be NAME:KEY:RATE:BURST", false},
		{"--api-keys bot:hunter2:5:0", "bot, the burst must be", false},
		{"--addr " + taken.Addr().String(), "--addr HOST:PORT", false},
		{"--metrics-addr " + taken.Addr().String(), "--metrics-addr HOST:PORT", false},
	} {
		// Were a bad setting let through, the address in use would still end the run.
		printed, err := command(self(t), []string{"DCHESS_ADDR=" + taken.Addr().String()}, strings.Fields(tt.args)...).CombinedOutput()
		if (err == nil) != tt.ok || !strings.Contains(string(printed), tt.want) || strings.Contains(string(printed), "hunter2") {
			t.Errorf("dchess %s: %v, printing %q; want %q", tt.args, err, printed, tt.want)
		}
	}
}

func TestTheServerDoesWhatItsHintSays(t *testing.T) {
	t.Parallel()
	server := startDChess(t, []string{"DCHESS_RATE="})
	get(t, server.stdout.await(t, `curl "(.+)"`)).mustBe(t, http.StatusOK, "/game?")

	var line struct {
		Level, Path string
		Status      int
	}
	decode(t, server.stderr.await(t, `.*"/new".*\n`), &line)
	if line.Level != "INFO" || line.Path != "/new" || line.Status != http.StatusOK {
		t.Errorf("logged %+v", line)
	}
}

func TestSettingsReachTheAPI(t *testing.T) {
	t.Parallel()
	server := startDChess(t,
		[]string{"DCHESS_BURST=50", "DCHESS_RATE=0.001", "DCHESS_TRUSTED_PROXIES=10.0.0.0/8, 127.0.0.1", "DCHESS_METRICS_ADDR=127.0.0.1:0"},
		"--burst=1", "--client-ip-header=X-Real-IP", "--public-url=https://chess.example.com", "--log-format=text")
	get(t, server.url+"/new", "X-Real-IP", "203.0.113.7").mustBe(t, http.StatusOK, "https://chess.example.com/game?")
	get(t, server.url+"/new", "X-Real-IP", "203.0.113.7").mustBe(t, http.StatusTooManyRequests, "rate_limited")
	get(t, server.url+"/metrics", "X-Real-IP", "203.0.113.8").mustBe(t, http.StatusNotFound, "not_found")
	metrics := server.stderr.await(t, `url=(\S+/metrics)`)
	eventually(t, "the refusal is counted", func() bool {
		return strings.Contains(get(t, metrics).body, `dchess_refusals_total{code="rate_limited"} 1`)
	})
}

// Someone who moves every half second at the top level, with the evaluation
// bar asking after each move, must earn tokens faster than they spend them.
func TestTheDefaultRateOutpacesAQuickPlayer(t *testing.T) {
	var cli commandLine
	parser, err := kong.New(&cli, kong.Vars{"version": ""})
	must(t, err)
	_, err = parser.Parse(nil)
	must(t, err)
	var log output
	handler, err := api.New(api.Config{Rate: 0.0001, Burst: cli.Serve.Burst, Logger: slog.New(slog.NewTextHandler(&log, nil))})
	must(t, err)
	if log.String() != "" {
		t.Errorf("the defaults draw a warning: %s", &log)
	}

	// A search that is cut short costs its whole price, and takes no time.
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	left := 0
	for _, target := range []string{"/game?moves=a3,h6,h3,a6&move=b3&level=10", "/analyse", "/game"} {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, httptest.NewRequestWithContext(gone, http.MethodGet, target, nil))
		if _, err := fmt.Sscanf(w.Header().Get("RateLimit"), `"default";r=%d;`, &left); err != nil || w.Code != http.StatusOK {
			t.Fatalf("%s: %d %v", target, w.Code, w.Header())
		}
	}
	thinking := time.Second/2 + time.Duration(service.Cost(player.AtLevel(player.MaxLevel).Nodes())/service.Millisecond)*time.Millisecond
	if spent, earned := cli.Serve.Burst-left, cli.Serve.Rate*thinking.Seconds(); float64(spent) > earned {
		t.Errorf("a move costs %d tokens and earns %.1f", spent, earned)
	}
}

func TestTheHealthCheckFollowsTheServer(t *testing.T) {
	t.Parallel()
	server := startDChess(t, nil)
	_, port, err := net.SplitHostPort(strings.TrimPrefix(server.url, "http://"))
	must(t, err)
	check := func() (string, error) {
		printed, err := command(self(t), []string{"PORT=" + port}, "health").CombinedOutput()
		return string(printed), err
	}
	if printed, err := check(); err != nil || !strings.Contains(printed, `"ok"`) {
		t.Errorf("with the server up: %v, printing %q", err, printed)
	}
	must(t, server.Process.Kill())
	_ = server.Wait()
	if printed, err := check(); err == nil {
		t.Errorf("with the server down it passed, printing %q", printed)
	}
}

func TestTheUCICommandSpeaksOnStandardInputAndOutput(t *testing.T) {
	t.Parallel()
	cmd := command(self(t), nil, "uci")
	cmd.Stdin = strings.NewReader("position startpos\ngo perft 2\n")
	if printed, err := cmd.Output(); err != nil || !strings.Contains(string(printed), "Nodes searched: 400\n") {
		t.Errorf("%v, printing %q", err, printed)
	}
}
