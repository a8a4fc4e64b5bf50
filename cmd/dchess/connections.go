package main

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/netip"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/budget"
	"github.com/dchess/dchess/internal/clientip"
	"github.com/dchess/dchess/internal/problem"
)

const connectionsPerCore = 1024

// limitedListener bounds what clients can hold before their requests reach the
// API. No header has been read yet, so a client is the connection's peer.
type limitedListener struct {
	net.Listener
	open    *budget.Budget[netip.Addr]
	proxies *clientip.Resolver
	busy    []byte // a whole HTTP response
}

func limitConnections(listener net.Listener, config api.Config, count int) *limitedListener {
	var busy bytes.Buffer
	header, body := refusal(config, problem.Busy.New("",
		"Too many connections or unfinished requests are open just now. Close those that you do not need, and try again in 1 s."))
	header.Set("Retry-After", "1")
	response := http.Response{
		StatusCode: http.StatusServiceUnavailable, ProtoMajor: 1, ProtoMinor: 1, Close: true,
		Header: header, ContentLength: int64(len(body)), Body: io.NopCloser(bytes.NewReader(body)),
	}
	_ = response.Write(&busy) // a Buffer cannot fail
	return &limitedListener{listener, budget.New[netip.Addr](count, 0), clientip.New(config.TrustedProxies, config.ClientIPHeader), busy.Bytes()}
}

func (l *limitedListener) Accept() (net.Conn, error) {
	for {
		accepted, err := l.Listener.Accept()
		tcp, ok := accepted.(*net.TCPConn)
		if !ok {
			return accepted, err
		}
		remote, _ := tcp.RemoteAddr().(*net.TCPAddr)
		peer := remote.AddrPort().Addr().Unmap().WithZone("")
		c := &conn{TCPConn: tcp, busy: l.busy, hold: l.open.For(clientip.Network(peer), l.proxies.Trusts(peer))}
		if c.hold.Resize(1) {
			limitUnsent(tcp)
			return c, nil
		}
		_, _ = tcp.Write(l.busy) // a new connection's buffer is empty, so this cannot block
		_ = tcp.Close()
	}
}

// closeWhenScarce stops keeping connections alive once few are left, so that
// idle ones never take the room of those with something to ask.
func (l *limitedListener) closeWhenScarce(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if usage := l.open.Usage(); usage.Used > usage.Total*3/4 {
			w.Header().Set("Connection", "close")
		}
		next.ServeHTTP(w, r)
	})
}
