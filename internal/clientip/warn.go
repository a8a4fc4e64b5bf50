package clientip

import (
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"sync/atomic"
)

// WarnOfUnlistedProxy logs the first request that seems to come through a proxy
// that is not trusted, as all who call through it would share one limit.
func (r *Resolver) WarnOfUnlistedProxy(next http.Handler, log *slog.Logger) http.Handler {
	var warned atomic.Bool
	headers := []string{r.header, defaultHeader, standardHeader, "X-Real-Ip"}
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		for _, header := range headers {
			if values := req.Header[header]; len(values) == 0 || values[0] == "" || warned.Load() {
				continue
			}
			if proxy, found := r.unlistedProxy(req, header); found && warned.CompareAndSwap(false, true) {
				log.Warn("a request seems to have come through a proxy, and all who call through it share one limit: "+
					"if the proxy is yours, list it in --trusted-proxies, and name its header in --client-ip-header",
					"proxy", proxy.String(), "header", header)
			}
		}
		next.ServeHTTP(w, req)
	})
}

// unlistedProxy returns the request's client, and whether header says that it calls for another.
func (r *Resolver) unlistedProxy(req *http.Request, header string) (netip.Addr, bool) {
	client := r.Client(req)
	peer, _ := parse(req.RemoteAddr)
	first, _, _ := strings.Cut(req.Header.Get(header), ",")
	origin, ok := parseEntry(header, strings.TrimSpace(first))
	// A public address behind our own proxy is a caller, whatever it says of itself.
	return client, ok && origin != client && (client == peer || client.IsPrivate())
}
