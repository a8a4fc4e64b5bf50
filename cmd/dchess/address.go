package main

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"unicode"
)

const (
	loopback       = "127.0.0.1"
	defaultAddress = loopback + ":8080"
)

// addressFlag is shared by serve and health, so that one finds the other.
type addressFlag struct {
	Addr string `env:"DCHESS_ADDR" placeholder:"HOST:PORT" help:"The server's address: 127.0.0.1:8080, unless PORT or FUNCTIONS_CUSTOMHANDLER_PORT names a port."`
}

func (f addressFlag) address(getenv func(string) string) string {
	if f.Addr != "" {
		return f.Addr
	}
	// The Azure Functions host calls from the same machine; a container's platform does not.
	if port := getenv("FUNCTIONS_CUSTOMHANDLER_PORT"); port != "" {
		return net.JoinHostPort(loopback, port)
	}
	if port := getenv("PORT"); port != "" {
		return net.JoinHostPort("", port)
	}
	return defaultAddress
}

func listen(addr, flag string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with %s HOST:PORT", err, flag)
	}
	return listener, nil
}

// localURL is how this machine reaches a server that listens on addr.
func localURL(addr string) string {
	if host, port, err := net.SplitHostPort(addr); err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
		addr = net.JoinHostPort(loopback, port)
	}
	return "http://" + addr
}

// networks is a flag's list of CIDR ranges or single addresses.
type networks []netip.Prefix

// UnmarshalText adds the entries of text, which commas or spaces separate.
func (n *networks) UnmarshalText(text []byte) error {
	for entry := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		prefix, err := netip.ParsePrefix(entry)
		if err != nil {
			addr, err := netip.ParseAddr(entry)
			if err != nil {
				return fmt.Errorf("%q is neither a network like 10.0.0.0/8 nor an IP address", entry)
			}
			prefix = netip.PrefixFrom(addr, addr.BitLen())
		}
		*n = append(*n, prefix)
	}
	return nil
}
