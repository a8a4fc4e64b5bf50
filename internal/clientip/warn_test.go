package clientip

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
)

func TestAnUnlistedProxyIsLoggedOnce(t *testing.T) {
	for _, tt := range []struct{ rule, peer, header, value, proxy string }{
		{"no proxy", "203.0.113.7", "Accept", "*/*", ""},
		{"a listed one", "10.0.0.1", "X-Forwarded-For", "203.0.113.7", ""},
		{"a caller's own entry behind it", "10.0.0.1", "X-Forwarded-For", "192.0.2.1, 203.0.113.7", ""},
		{"a caller on the same network", "10.0.0.1", "X-Forwarded-For", "10.0.0.9", ""},
		{"one that is not listed", "10.0.0.2", "X-Forwarded-For", "203.0.113.7", "10.0.0.2"},
		{"with the standard header", "198.51.100.1", "Forwarded", "for=203.0.113.7;proto=https", "198.51.100.1"},
		{"a second one behind the listed", "10.0.0.1", "X-Forwarded-For", "203.0.113.7, 10.0.0.2", "10.0.0.2"},
		{"a listed one with another header", "10.0.0.1", "X-Real-IP", "203.0.113.7", "10.0.0.1"},
	} {
		var log strings.Builder
		handler := New([]netip.Prefix{netip.MustParsePrefix("10.0.0.1/32")}, "").
			WarnOfUnlistedProxy(http.NotFoundHandler(), slog.New(slog.NewTextHandler(&log, nil)))
		req := httptest.NewRequest(http.MethodGet, "/", nil)
		req.RemoteAddr = tt.peer + ":1234"
		req.Header.Set(tt.header, tt.value)
		for range 3 {
			handler.ServeHTTP(httptest.NewRecorder(), req)
		}
		if got := log.String(); tt.proxy == "" && got != "" ||
			tt.proxy != "" && (strings.Count(got, "--trusted-proxies") != 1 || !strings.Contains(got, "proxy="+tt.proxy+" ")) {
			t.Errorf("%s: logged %q", tt.rule, got)
		}
	}
}
