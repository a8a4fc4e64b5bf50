package main

import (
	"net"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/dchess/dchess/internal/testenv"
)

// The compose file's arrangement, with its real Caddyfile, in plain processes.
func TestTwoInstancesBehindTheProxy(t *testing.T) {
	t.Parallel()
	caddy, redisServer := testenv.Program(t, "caddy"), testenv.Program(t, "redis-server", "valkey-server")
	folder, redisAddr, proxyAddr := t.TempDir(), freeAddress(t), freeAddress(t)
	port := func(addr string) string {
		_, port, _ := net.SplitHostPort(addr)
		return port
	}
	redis := start(t, command(redisServer, nil, "--bind", loopback, "--port", port(redisAddr), "--save", "", "--dir", folder))
	awaitListener(t, redisAddr)
	settings := []string{"DCHESS_RATE=0.001", "DCHESS_BURST=1000", "DCHESS_TRUSTED_PROXIES=" + loopback, "DCHESS_REDIS_URL=redis://" + redisAddr}
	first, second := startDChess(t, settings), startDChess(t, settings)
	start(t, command(caddy, []string{
		"PROXY_HOST=" + loopback, "PROXY_PORT=" + port(proxyAddr), "XDG_CONFIG_HOME=" + folder, "XDG_DATA_HOME=" + folder,
		"PROXY_UPSTREAMS=" + strings.ReplaceAll(first.url+" "+second.url, "http://", ""),
	}, "run", "--adapter", "caddyfile", "--config", "../../deploy/compose/Caddyfile"))
	awaitListener(t, proxyAddr)
	proxy := "http://" + proxyAddr

	for _, route := range everyRoute {
		call(t, route.method, proxy+route.target, route.body).mustBe(t, route.status, route.holding)
	}
	first.stderr.await(t, `"/game"`)
	second.stderr.await(t, `"/game"`)

	// On a busy machine an instance may give up on Redis for a moment, so keep asking.
	caller := 0
	eventually(t, "the instances count together", func() bool {
		caller++
		from := "2001:db8:" + strconv.FormatInt(int64(caller), 16) + "::1"
		get(t, first.url+"/moves", "X-Forwarded-For", from)
		return strings.Contains(get(t, second.url+"/moves", "X-Forwarded-For", from).header.Get("RateLimit"), "r=998;")
	})
	if left := get(t, proxy+"/moves", "X-Forwarded-For", "192.0.2.1").header.Get("RateLimit"); strings.Contains(left, "r=999;") {
		t.Error("a caller got a fresh bucket by naming another address to the proxy")
	}

	for _, gone := range []*process{redis, second} {
		must(t, gone.Process.Kill())
		_ = gone.Wait()
	}
	for range 4 {
		get(t, proxy+"/game?move=e4").mustBe(t, http.StatusOK, `"reply"`)
	}
	first.stderr.await(t, "Redis is not answering")
	for line := range strings.Lines(first.stderr.String()) {
		if !strings.HasPrefix(line, "{") {
			t.Errorf("a log line is not JSON: %s", line)
		}
	}
}
