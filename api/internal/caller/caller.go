// Package caller says whose limits a request falls under: an address's, an API
// key's, or those of one of the people whom a key serves.
package caller

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"net/netip"

	"github.com/dchess/dchess/internal/clientip"
)

// Caller is comparable, small whatever was sent, and holds no secret.
type Caller struct {
	network netip.Addr
	key     string
	user    uint64 // a hash of the name; 0 for the key itself
}

// At is whoever calls from addr with no key.
func At(addr netip.Addr) Caller { return Caller{network: clientip.Network(addr)} }

// WithKey is the holder of the key of that name, calling for a user if one is named.
func WithKey(name, user string) Caller {
	if user == "" {
		return Caller{key: name}
	}
	// Users choose their names, so the hash must be one that they cannot steer.
	hash := sha256.Sum256([]byte(user))
	return Caller{key: name, user: binary.BigEndian.Uint64(hash[:]) | 1}
}

// Key returns the name of the key, or "" if there is none.
func (c Caller) Key() string { return c.key }

// IsUser reports whether c is one of a key's users.
func (c Caller) IsUser() bool { return c.user != 0 }

// String is the same on every instance.
func (c Caller) String() string {
	switch {
	case c.key == "":
		return c.network.String()
	case c.user == 0:
		return "key:" + c.key
	}
	return fmt.Sprintf("key:%s:%x", c.key, c.user)
}
