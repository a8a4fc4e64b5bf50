package main

import (
	"errors"
	"net"
	"net/http"
	"net/netip"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/budget"
	"github.com/dchess/dchess/internal/clientip"
)

const (
	connectionsPerCore = 1024
	headerBytesPerCore = 8 << 20
	// plainHeaders is the weight of a browser's request, which never draws on the budget.
	plainHeaders = 12 << 10
)

// connections bounds what clients can hold before their requests reach the API.
// No header has been read yet, so a client is the connection's peer.
type connections struct {
	open, headers *budget.Budget[netip.Addr]
	proxies       *clientip.Resolver
	refusals      refusals
}

func newConnections(config api.Config, count, headerBytes int) *connections {
	return &connections{
		open:     budget.New[netip.Addr](count, 0),
		headers:  budget.New[netip.Addr](headerBytes, plainHeaders),
		proxies:  clientip.New(config.TrustedProxies, config.ClientIPHeader),
		refusals: newRefusals(config),
	}
}

func (c *connections) register(registry prometheus.Registerer) error {
	return errors.Join(c.open.Register(registry, "connections"), c.headers.Register(registry, "headers"))
}

// thinning stops keeping connections alive once they are scarce, so that idle
// ones never take the room of those with something to ask.
func (c *connections) thinning(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if usage := c.open.Usage(); usage.Used > usage.Total*3/4 {
			w.Header().Set("Connection", "close")
		}
		next.ServeHTTP(w, r)
	})
}

// guard returns a listener that accepts only the connections that there is room for.
func (c *connections) guard(listener net.Listener) net.Listener { return guarded{listener, c} }

type guarded struct {
	net.Listener
	*connections
}

func (g guarded) Accept() (net.Conn, error) {
	for {
		accepted, err := g.Listener.Accept()
		tcp, ok := accepted.(*net.TCPConn)
		if !ok {
			return accepted, err
		}
		if c := g.admit(tcp); c != nil {
			return c, nil
		}
		// A new connection's buffer is empty, so this cannot block.
		_ = g.refusals.crowded.send(tcp)
		_ = tcp.Close()
	}
}

func (c *connections) admit(tcp *net.TCPConn) *conn {
	remote, _ := tcp.RemoteAddr().(*net.TCPAddr)
	peer := remote.AddrPort().Addr().Unmap().WithZone("")
	client, many := clientip.Network(peer), c.proxies.Trusts(peer)
	place := c.open.For(client, many)
	if !place.Resize(1) {
		return nil
	}
	limitUnsent(tcp)
	return &conn{TCPConn: tcp, refusals: &c.refusals, place: place, headers: c.headers.For(client, many)}
}
