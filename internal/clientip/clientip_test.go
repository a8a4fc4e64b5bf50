package clientip

import (
	"net/http"
	"net/netip"
	"testing"
)

var proxies = []netip.Prefix{
	netip.MustParsePrefix("10.0.0.0/8"),
	netip.MustParsePrefix("fd00::/8"),
	netip.MustParsePrefix("::ffff:192.168.0.0/112"),
}

func TestClient(t *testing.T) {
	const proxy = "10.0.0.1:4000"
	tests := []struct {
		rule, peer, header string
		lines              []string
		want               string
	}{
		{"a direct caller is its own address", "203.0.113.7:4000", "", nil, "203.0.113.7"},
		{"a peer needs no port", "2001:db8::1", "", nil, "2001:db8::1"},
		{"a mapped peer is IPv4", "[::ffff:203.0.113.7]:4000", "", nil, "203.0.113.7"},
		{"a zone is dropped", "[fe80::1%eth0]:4000", "", nil, "fe80::1"},
		{"a peer with no address is nobody", "@", "", []string{"203.0.113.7"}, "invalid IP"},
		{"a stranger's header is ignored", "203.0.113.7:4000", "", []string{"198.51.100.1"}, "203.0.113.7"},
		{"a proxy's header counts", proxy, "", []string{"203.0.113.7"}, "203.0.113.7"},
		{"a proxy may be IPv6", "[fd00::1]:4000", "", []string{"203.0.113.7"}, "203.0.113.7"},
		{"a mapped network trusts IPv4", "192.168.3.4:4000", "", []string{"203.0.113.7"}, "203.0.113.7"},
		{"a proxy with no header is the client", proxy, "", nil, "10.0.0.1"},
		{"the caller cannot prepend", proxy, "", []string{"198.51.100.1, 203.0.113.7"}, "203.0.113.7"},
		{"trusted hops are skipped", proxy, "", []string{"203.0.113.7,10.2.3.4 , 10.0.0.9"}, "203.0.113.7"},
		{"the last line is nearest", proxy, "", []string{"198.51.100.1", "203.0.113.7", "10.0.0.2"}, "203.0.113.7"},
		{"empty entries are skipped", proxy, "", []string{"203.0.113.7, ,", ""}, "203.0.113.7"},
		{"an insider is the furthest hop", proxy, "", []string{"10.9.9.9, 10.0.0.2"}, "10.9.9.9"},
		{"nonsense ends the walk", proxy, "", []string{"198.51.100.1, unknown, 10.0.0.2"}, "10.0.0.2"},
		{"IPv4 may carry a port", proxy, "", []string{"203.0.113.7:51234"}, "203.0.113.7"},
		{"IPv6 may carry a port", proxy, "", []string{"[2001:db8::1]:443"}, "2001:db8::1"},
		{"IPv6 may be bracketed", proxy, "", []string{"[2001:db8::1]"}, "2001:db8::1"},
		{"the header is a setting", proxy, "client-ip", []string{"203.0.113.7:51234"}, "203.0.113.7"},
		{"Forwarded is read", proxy, "Forwarded", []string{`for=198.51.100.1, proto=https;For="[2001:db8::1]:443"`}, "2001:db8::1"},
		{"Forwarded may name nobody", proxy, "Forwarded", []string{"for=198.51.100.1, proto=https"}, "10.0.0.1"},
	}
	for _, tt := range tests {
		t.Run(tt.rule, func(t *testing.T) {
			req := &http.Request{RemoteAddr: tt.peer, Header: http.Header{defaultHeader: tt.lines}}
			if tt.header != "" {
				req.Header = http.Header{defaultHeader: {"192.0.2.1"}, http.CanonicalHeaderKey(tt.header): tt.lines}
			}
			if got := New(proxies, tt.header).Client(req).String(); got != tt.want {
				t.Errorf("client is %s, want %s", got, tt.want)
			}
		})
	}
}

func TestNetwork(t *testing.T) {
	for addr, want := range map[string]string{
		"203.0.113.7":           "203.0.113.7",
		"::ffff:203.0.113.7":    "203.0.113.7",
		"2001:db8:1:2:3:4:5:6":  "2001:db8:1:2::",
		"2001:db8:1:3:ffff::99": "2001:db8:1:3::",
	} {
		if got := Network(netip.MustParseAddr(addr)).String(); got != want {
			t.Errorf("%s is limited as %s, want %s", addr, got, want)
		}
	}
}

func TestClientAllocatesNothing(t *testing.T) {
	resolver := New(proxies, "")
	req := &http.Request{RemoteAddr: "10.0.0.1:4000", Header: http.Header{defaultHeader: {"2001:db8::1, 10.0.0.2:80"}}}
	if allocs := testing.AllocsPerRun(100, func() { Network(resolver.Client(req)) }); allocs != 0 {
		t.Errorf("%v allocations, want none", allocs)
	}
}
