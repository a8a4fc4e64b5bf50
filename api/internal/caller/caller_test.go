package caller

import (
	"errors"
	"net/http"
	"net/netip"
	"strings"
	"testing"
)

func TestWhoIsCalling(t *testing.T) {
	var ring Keyring
	if err := errors.Join(ring.Add("bot", "open:sesame"), ring.Add("app", "swordfish")); err != nil {
		t.Fatal(err)
	}
	anonymous := At(netip.MustParseAddr("203.0.113.7"))
	for rule, c := range map[string]struct {
		authorization, user string
		want                Caller
		err                 error
	}{
		"no key is an address":            {"", "", anonymous, nil},
		"a user counts only with a key":   {"", "sam", anonymous, nil},
		"another scheme is not for us":    {"Basic swordfish", "", anonymous, nil},
		"the first key":                   {"Bearer open:sesame", "", WithKey("bot", ""), nil},
		"the scheme has no case":          {"bearer  swordfish", "", WithKey("app", ""), nil},
		"a key's user":                    {"Bearer swordfish", "sam", WithKey("app", "sam"), nil},
		"the secret has case":             {"Bearer Swordfish", "sam", anonymous, ErrUnknownKey},
		"the start of a secret is no key": {"Bearer sword", "", anonymous, ErrUnknownKey},
		"nor is its name":                 {"Bearer app", "", anonymous, ErrUnknownKey},
		"nor is nothing":                  {"Bearer", "", anonymous, ErrUnknownKey},
	} {
		h := http.Header{"Authorization": {c.authorization}, UserHeader: {c.user}}
		if got, err := ring.Identify(h, anonymous); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: %s and %v, want %s and %v", rule, got, err, c.want, c.err)
		}
		if got, err := new(Keyring).Identify(h, anonymous); got != anonymous || err != nil {
			t.Errorf("%s: with no keys set, %s and %v", rule, got, err)
		}
	}
}

func TestCallersAreToldApartEverywhere(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range []Caller{
		At(netip.MustParseAddr("203.0.113.7")), WithKey("203.0.113.7", ""),
		WithKey("bot", ""), WithKey("bot", "sam"), WithKey("bot", "Sam"), WithKey("app", "sam"), WithKey("bot", strings.Repeat("sam", 9999)),
	} {
		if name := c.String(); seen[name] || len(name) > 30 || strings.Contains(name, "sam") {
			t.Errorf("%s is taken, long or tells a user's name", name)
		}
		seen[c.String()] = true
	}
}

func TestIPv6IsLimitedByNetwork(t *testing.T) {
	at := func(addr string) Caller { return At(netip.MustParseAddr(addr)) }
	if one := at("2001:db8:0:1::1"); one != at("2001:db8:0:1:ffff::2") || one == at("2001:db8:0:2::1") {
		t.Error("a caller should be one /64")
	}
}

func TestABadKeyIsRefusedWithoutBeingShown(t *testing.T) {
	var ring Keyring
	if err := ring.Add("bot", "hunter2"); err != nil {
		t.Fatal(err)
	}
	for _, k := range [][2]string{{"", "hunter3"}, {"hunter3!", "x"}, {"app", ""}, {"app", "hunter 3"}, {"app", "hunter2"}, {"bot", "hunter3"}} {
		if err := ring.Add(k[0], k[1]); err == nil || strings.Contains(err.Error(), "hunter") {
			t.Errorf("%q gave %v", k, err)
		}
	}
}
