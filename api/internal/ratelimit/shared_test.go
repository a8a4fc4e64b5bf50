package ratelimit

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gomodule/redigo/redis"

	"github.com/dchess/dchess/api/internal/caller"
	"github.com/dchess/dchess/internal/testenv"
)

// redisServer is a real server on a socket of its own, which a test can stop and start.
type redisServer struct {
	program, socket string
	flags           []string
	process         *exec.Cmd
}

func startRedis(t *testing.T, flags ...string) *redisServer {
	t.Helper()
	program := testenv.Program(t, "redis-server", "valkey-server")
	folder, err := os.MkdirTemp("", "redis") //nolint:usetesting // t.TempDir can be too long for a socket's name
	if err != nil {
		t.Fatal(err)
	}
	s := &redisServer{program: program, flags: flags, socket: filepath.Join(folder, "socket")}
	t.Cleanup(func() { s.stop(); _ = os.RemoveAll(folder) })
	s.start(t)
	return s
}

func (s *redisServer) start(t *testing.T) {
	t.Helper()
	s.process = exec.Command(s.program, "--port", "0", "--unixsocket", s.socket, "--save", "", "--dir", filepath.Dir(s.socket))
	s.process.Args = append(s.process.Args, s.flags...)
	if err := s.process.Start(); err != nil {
		t.Fatal(err)
	}
	eventually(t, "Redis listens", func() bool {
		conn, err := net.Dial("unix", s.socket)
		return err == nil && conn.Close() == nil
	})
}

func (s *redisServer) stop() {
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
	}
}

func (s *redisServer) do(t *testing.T, command string, args ...any) any {
	t.Helper()
	conn, err := redis.Dial("unix", s.socket)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	answer, err := conn.Do(command, args...)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

// instance returns a limiter with five tokens and no refill to speak of, and
// its log. It is patient, so that a busy machine is not taken for an outage.
func (s *redisServer) instance(t *testing.T) (*Limiter, *levels) {
	t.Helper()
	log := &levels{}
	l := mustNew(t, Config{Each: fiveTokens, Keys: botsKey, RedisURL: "unix://" + s.socket, Logger: slog.New(log)})
	l.shared.timeout = time.Second
	return l, log
}

// levels is a log that keeps the level of each record.
type levels struct {
	slog.Handler
	mu   sync.Mutex
	seen []slog.Level
}

func (*levels) Enabled(context.Context, slog.Level) bool { return true }

func (l *levels) Handle(_ context.Context, r slog.Record) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.seen = append(l.seen, r.Level)
	return nil
}

func (l *levels) are(want ...slog.Level) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Equal(l.seen, want)
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func TestInstancesShareOneBucket(t *testing.T) {
	t.Parallel()
	server := startRedis(t)
	first, _ := server.instance(t)
	second, _ := server.instance(t)
	if a, b := allowed(first, sam, 3), allowed(second, sam, 10); a != 3 || b != 2 {
		t.Errorf("%d and %d got through, want 3 and 2", a, b)
	}
	if _, refusal := pay(first, sam, 1); refusal == nil || refusal.RetryAfter < 900 || refusal.RetryAfter > 1000 {
		t.Errorf("refused with %+v, want a wait of about 1000 s", refusal)
	}
	if h, _ := pay(first, alex, 1); h.Get("RateLimit")[:13] != `"default";r=4` {
		t.Errorf("a new client is told %s, want r=4", h.Get("RateLimit"))
	}
}

func TestAKeyAndItsUserAreSharedInClusterMode(t *testing.T) {
	t.Parallel()
	server := startRedis(t, "--cluster-enabled", "yes", "--bind", "127.0.0.1", "--cluster-port", freePort(t))
	server.do(t, "cluster", "addslotsrange", 0, 16383)
	eventually(t, "the cluster is up", func() bool {
		info, _ := redis.String(server.do(t, "cluster", "info"), nil)
		return strings.Contains(info, "cluster_state:ok")
	})
	first, log := server.instance(t)
	second, _ := server.instance(t)
	kim := caller.WithKey("bot", "kim")
	if a, b := allowed(first, kim, 3), allowed(second, kim, 10); a != 3 || b != 2 || !log.are() {
		t.Errorf("%d and %d got through, want 3 and 2; logged %v", a, b, log.seen)
	}
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return port
}

func TestTheURLGivesTheUserAndTheDatabase(t *testing.T) {
	t.Parallel()
	port := freePort(t)
	server := startRedis(t, "--bind", "127.0.0.1", "--port", port)
	server.do(t, "acl", "setuser", "ann", "on", ">p@ss", "~rate:dchess:*", "+@all")
	for db, url := range []string{"redis://127.0.0.1:" + port, "redis://ann:p%40ss@127.0.0.1:" + port + "/1", "unix://ann:p%40ss@" + server.socket + "?db=2"} {
		l := mustNew(t, Config{Each: fiveTokens, RedisURL: url})
		l.shared.timeout = time.Minute
		allowed(l, sam, 1)
		if info, _ := redis.String(server.do(t, "info", "keyspace"), nil); !strings.Contains(info, fmt.Sprintf("db%d:keys=1,expires=1", db)) {
			t.Errorf("after a charge through %s, Redis holds %s", url, info)
		}
	}
}

func TestAnIdleConnectionThatRedisClosedIsNoOutage(t *testing.T) {
	t.Parallel()
	server := startRedis(t)
	l, log := server.instance(t)
	allowed(l, sam, 1)
	server.do(t, "client", "kill", "type", "normal")
	time.Sleep(probeInterval)
	if allowed(l, sam, 1); !log.are() {
		t.Errorf("logged %v", log.seen)
	}
}

func TestAnOutageIsSurvivedAndLoggedOnce(t *testing.T) {
	t.Parallel()
	command := func(name string, args ...any) func(*testing.T, *redisServer) {
		return func(t *testing.T, s *redisServer) { s.do(t, name, args...) }
	}
	for _, tt := range []struct {
		outage     string
		begin, end func(*testing.T, *redisServer)
	}{
		{"gone", func(_ *testing.T, s *redisServer) { s.stop() }, func(t *testing.T, s *redisServer) { s.start(t) }},
		{"stalled", command("client", "pause", 600_000, "write"), command("client", "unpause")},
		{"full", command("config", "set", "maxmemory", 1), command("config", "set", "maxmemory", 0)},
	} {
		t.Run(tt.outage, func(t *testing.T) {
			t.Parallel()
			server := startRedis(t)
			l, log := server.instance(t)
			allowed(l, sam, 2)

			tt.begin(t, server)
			// Were each of these to wait for Redis, the test would time out.
			if got := allowed(l, sam, 10_000); got != 3 {
				t.Errorf("%d got through the outage, want the 3 that were left", got)
			}
			if !log.are(slog.LevelWarn) {
				t.Errorf("logged %v, want one warning", log.seen)
			}

			tt.end(t, server)
			eventually(t, "the recovery is logged", func() bool {
				allowed(l, sam, 1)
				return log.are(slog.LevelWarn, slog.LevelInfo) && !l.shared.down.Load()
			})
			other, _ := server.instance(t)
			newcomer := alex
			if got := allowed(l, newcomer, 4) + allowed(other, newcomer, 4); got != 5 {
				t.Errorf("%d got through two instances afterwards, want 5", got)
			}
		})
	}
}

// On Lambda nothing runs between requests, so the request that probes must see the probe through.
func TestAProcessThatFreezesRecoversWithinARequest(t *testing.T) {
	t.Parallel()
	server := startRedis(t)
	l, log := server.instance(t)
	l.shared.freezes = true
	afterAQuietSpell := func(who caller.Caller) {
		l.shared.probeAt.Store(0)
		allowed(l, who, 1)
	}

	server.stop()
	for range 10 {
		afterAQuietSpell(sam)
	}
	if l.shared.pause != maxProbeInterval {
		t.Errorf("in a long outage a request waits for a probe every %v", l.shared.pause)
	}
	server.start(t)
	afterAQuietSpell(alex)
	other, _ := server.instance(t)
	if left := allowed(other, alex, 10); left != 4 || !log.are(slog.LevelWarn, slog.LevelInfo) {
		t.Errorf("another instance saw %d tokens left, want 4; logged %v", left, log.seen)
	}
}
