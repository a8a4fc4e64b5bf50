package token

import (
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/crypto/chacha20poly1305"
)

// A Seal is what only a sealed token carries.
type Seal struct {
	// ID is the same in every token of one game.
	ID string
	// Seats has, by colour, the HashSeat of whoever plays that side, or 0 while it is free.
	Seats [2]int64
	// Posed says that a puzzle is the caller's own, and WrongTries counts the wrong moves in it.
	Posed      bool
	WrongTries int64
}

// NewSeal returns the Seal of a new game, with 80 random bits as its ID.
func NewSeal() *Seal { return &Seal{ID: strings.ToLower(rand.Text()[:16])} }

// HashSeat returns what stands for a seat in this game, which is never 0. It
// can be this short because nobody sees it: each guess costs a request.
func (s *Seal) HashSeat(seat string) int64 {
	sum := sha256.Sum256(append(append(make([]byte, 0, 64), s.ID...), seat...))
	return int64(binary.BigEndian.Uint64(sum[:])>>1) | 1
}

// Keys seal tokens with the first of a server's secrets, and open them with any.
// The zero value has none, and reads and writes only open tokens.
type Keys struct{ ciphers []cipher.AEAD }

// Whoever holds a sealed token can try secrets against it at leisure, so a
// secret must be as long as 128 random bits are in base64, and not a pattern.
const (
	minSecretLength     = 24
	minSecretCharacters = 8
)

// NewKeys derives a key from each secret, and keeps no secret. Its error names a weak one by its place.
func NewKeys(secrets []string) (Keys, error) {
	var k Keys
	for i, secret := range secrets {
		secret = strings.TrimSpace(secret)
		if characters := slices.Compact(slices.Sorted(slices.Values([]rune(secret)))); len(secret) < minSecretLength || len(characters) < minSecretCharacters {
			return Keys{}, fmt.Errorf("secret %d is weak enough to guess: it needs %d or more random characters, such as `openssl rand -hex 32` prints", i+1, minSecretLength)
		}
		key, err := hkdf.Key(sha256.New, []byte(secret), nil, "dchess token "+sealedPrefix, chacha20poly1305.KeySize)
		if err != nil {
			return Keys{}, err
		}
		aead, err := chacha20poly1305.NewX(key)
		if err != nil {
			return Keys{}, err
		}
		k.ciphers = append(k.ciphers, aead)
	}
	return k, nil
}

// CanSeal reports whether there is a secret.
func (k Keys) CanSeal() bool { return len(k.ciphers) > 0 }

// The nonce is long enough to draw at random for as many tokens as any number of servers can make.
const (
	nonceSize = chacha20poly1305.NonceSizeX
	tagSize   = chacha20poly1305.Overhead
)

var associatedData = []byte(sealedPrefix)

// seal encrypts in place the payload in data, which starts with room for the nonce.
func (k Keys) seal(data []byte) []byte {
	nonce, payload := data[:nonceSize], data[nonceSize:]
	rand.Read(nonce)
	return k.ciphers[0].Seal(nonce, nonce, payload, associatedData)
}

func (k Keys) open(data []byte) (payload []byte, err error) {
	switch {
	case !k.CanSeal():
		return nil, ErrNoKey
	case len(data) < nonceSize+tagSize:
		return nil, ErrDamaged
	}
	for _, aead := range k.ciphers {
		if payload, err := aead.Open(nil, data[:nonceSize], data[nonceSize:], associatedData); err == nil {
			return payload, nil
		}
	}
	return nil, ErrSeal
}
