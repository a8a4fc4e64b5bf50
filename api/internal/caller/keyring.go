package caller

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
)

// UserHeader names the end user for whom a key's holder calls.
const UserHeader = "Dchess-User"

// Keyring knows the API keys. The zero Keyring has none.
type Keyring struct{ keys []key }

// key keeps a digest, so that comparing takes the same time whatever the lengths.
type key struct {
	name   string
	digest [sha256.Size]byte
}

var (
	// A name goes into logs, metrics and Redis as it is.
	validName = regexp.MustCompile(`^[\w.-]{1,64}$`)
	// A secret must survive being sent in a header.
	validSecret = regexp.MustCompile(`^[!-~]+$`)
)

// Add takes another key. Its error never holds the secret, nor a name that may be one.
func (k *Keyring) Add(name, secret string) error {
	if !validName.MatchString(name) {
		return errors.New("its name must be 1 to 64 letters, digits, dots, hyphens or underscores")
	}
	if !validSecret.MatchString(secret) {
		return errors.New("its secret must be printable ASCII, with no space")
	}
	added := key{name, sha256.Sum256([]byte(secret))}
	for i, other := range k.keys {
		if other.name == added.name || other.digest == added.digest {
			return fmt.Errorf("it has the name or the secret of key %d", i+1)
		}
	}
	k.keys = append(k.keys, added)
	return nil
}

// ErrUnknownKey means that a request shows a key that is not on the ring.
var ErrUnknownKey = errors.New("unknown API key")

// Identify returns the holder of the key that a request shows, or anonymous if
// it shows none, or a wrong one. An empty Keyring sees no key, as the header
// may be meant for a gateway in front.
func (k *Keyring) Identify(h http.Header, anonymous Caller) (Caller, error) {
	if len(k.keys) == 0 {
		return anonymous, nil
	}
	scheme, secret, _ := strings.Cut(h.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return anonymous, nil
	}
	digest, found := sha256.Sum256([]byte(strings.TrimSpace(secret))), -1
	for i := range k.keys {
		found = subtle.ConstantTimeSelect(subtle.ConstantTimeCompare(digest[:], k.keys[i].digest[:]), i, found)
	}
	if found < 0 {
		return anonymous, ErrUnknownKey
	}
	return WithKey(k.keys[found].name, h.Get(UserHeader)), nil
}
