// Package clientip works out who sent a request, believing a forwarding
// header only when a trusted proxy delivered it.
package clientip

import (
	"cmp"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

const (
	defaultHeader = "X-Forwarded-For"
	// standardHeader (RFC 7239) wraps each address in a for= pair.
	standardHeader = "Forwarded"
	// subscriberBits is the IPv6 prefix that one subscriber gets to themselves.
	subscriberBits = 64
	// mappedBits is the length of the prefix that maps IPv4 into IPv6.
	mappedBits = 96
)

// Resolver finds the client of a request. It is safe for concurrent use.
type Resolver struct {
	trusted []netip.Prefix
	header  string
}

// New returns a Resolver that reads header, or X-Forwarded-For if that is
// empty, on requests from the trusted networks.
func New(trusted []netip.Prefix, header string) *Resolver {
	r := &Resolver{header: http.CanonicalHeaderKey(cmp.Or(strings.TrimSpace(header), defaultHeader))}
	for _, prefix := range trusted {
		if prefix.Addr().Is4In6() && prefix.Bits() >= mappedBits {
			prefix = netip.PrefixFrom(prefix.Addr().Unmap(), prefix.Bits()-mappedBits)
		}
		r.trusted = append(r.trusted, prefix)
	}
	return r
}

// Client returns the nearest hop of req that is not a trusted proxy, or the
// furthest if all are. An unreadable entry ends the walk at the proxy that
// passed it on, since anything to its left may be the caller's invention.
// A peer with no IP address gives the zero Addr.
func (r *Resolver) Client(req *http.Request) netip.Addr {
	client, _ := parse(req.RemoteAddr)
	if !r.Trusts(client) {
		return client
	}
	for _, rest := range slices.Backward(req.Header[r.header]) {
		for rest != "" {
			comma := strings.LastIndexByte(rest, ',')
			entry := strings.TrimSpace(rest[comma+1:])
			rest = rest[:max(comma, 0)]
			if entry == "" {
				continue
			}
			hop, ok := parseEntry(r.header, entry)
			if !ok {
				return client
			}
			if client = hop; !r.Trusts(client) {
				return client
			}
		}
	}
	return client
}

// Network returns the address by which a client is limited: its own for IPv4,
// and the first of its /64 for IPv6.
func Network(client netip.Addr) netip.Addr {
	if client = client.Unmap(); !client.Is6() {
		return client
	}
	return netip.PrefixFrom(client, subscriberBits).Masked().Addr()
}

// Trusts reports whether addr is a trusted proxy.
func (r *Resolver) Trusts(addr netip.Addr) bool {
	for _, prefix := range r.trusted {
		if prefix.Contains(addr) {
			return true
		}
	}
	return false
}

func parseEntry(header, entry string) (netip.Addr, bool) {
	if header != standardHeader {
		return parse(entry)
	}
	for pair := range strings.SplitSeq(entry, ";") {
		if name, value, _ := strings.Cut(strings.TrimSpace(pair), "="); strings.EqualFold(name, "for") {
			return parse(strings.Trim(value, `"`))
		}
	}
	return netip.Addr{}, false
}

// parse reads an address that may carry a port, as Azure's do.
func parse(text string) (netip.Addr, bool) {
	if inner, bracketed := strings.CutPrefix(text, "["); bracketed {
		text, _, _ = strings.Cut(inner, "]")
	} else if host, port, _ := strings.Cut(text, ":"); !strings.Contains(port, ":") {
		text = host
	}
	addr, err := netip.ParseAddr(text)
	return addr.Unmap().WithZone(""), err == nil
}
