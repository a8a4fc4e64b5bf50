// Package token packs a whole game or puzzle into one short, URL-safe string,
// either open to all or sealed with a server's secret.
//
// People store tokens, so the format never changes: anything new needs a new
// version. A token is a prefix of two characters, for its kind and version, and
// then base64url with no padding:
//
//	t1  the payload, then the CRC-32 of the prefix and payload
//	s1  a random nonce, then the payload under XChaCha20-Poly1305, with the prefix as associated data
//
// The payload is a stream of bits, which payload.go lays out.
package token

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/plaintext"
)

// Contents are what a token carries. The fields that have no comment are the
// API's parameters of the same names. No number is negative.
type Contents struct {
	Puzzle bool
	Start  chess.Position
	Moves  []chess.Move
	// Ahead is how many of the Moves lie ahead of the position shown: those that
	// were undone in a game, and the rest of the solution in a puzzle.
	Ahead int64

	Language, Name, White, Black, Colour string
	Level, Elo, Seed                     int64
	Clock                                string
	WhiteMS, BlackMS, ClockAt            int64
	Resign, Offered                      string
	Draw, ClaimDraws                     bool
	Event, Date                          string

	// Seal is nil unless the token is sealed.
	Seal *Seal

	// Game is set by Read, which has had to play the Moves. Append ignores it.
	Game *game.Game
}

const (
	openPrefix   = "t1"
	sealedPrefix = "s1"
	// maxLength has room for the longest game with the longest names.
	maxLength = 8192
)

var encoding = base64.RawURLEncoding.Strict()

// The reasons that Read has to refuse a token.
var (
	ErrDamaged error = plaintext.Error("This token has been cut short or altered, so it cannot be read. Copy the whole of it again.")
	ErrVersion error = plaintext.Error("This is not a token that this release of DChess can read: those start with t1 or s1. Copy the whole of it again, or use a later release.")
	ErrNoKey   error = plaintext.Error("This token is sealed, and this server has no --secret to open it with. Send it to the server that made it.")
	ErrSeal    error = plaintext.Error("This token has been cut short or altered, or was sealed with a secret that this server does not have. Copy the whole of it again, and send it to the server that made it.")
)

// Append appends a token. Keys may be empty unless c has a Seal.
func (k Keys) Append(dst []byte, c *Contents) []byte {
	room := make([]byte, nonceSize, nonceSize+96+len(c.Moves))
	if c.Seal != nil {
		return encoding.AppendEncode(append(dst, sealedPrefix...), k.seal(padded(c.appendPayload(room), tagSize)))
	}
	payload := padded(c.appendPayload(room[:0]), crc32.Size)
	return encoding.AppendEncode(append(dst, openPrefix...), binary.BigEndian.AppendUint32(payload, checksum(payload)))
}

// padded keeps a token from ending in "-" or "_", which chats take for
// punctuation. Only a whole group of three bytes can end in those.
func padded(payload []byte, overhead int) []byte {
	if (len(payload)+overhead)%3 == 0 {
		return append(payload, 0)
	}
	return payload
}

var prefixChecksum = crc32.ChecksumIEEE([]byte(openPrefix))

func checksum(payload []byte) uint32 { return crc32.Update(prefixChecksum, crc32.IEEETable, payload) }

// Read returns what a token carries. Its moves are legal. But anyone can make an
// open token, so the other fields need the checks that parameters get.
func (k Keys) Read(text string) (*Contents, error) {
	prefix := text[:min(len(text), len(openPrefix))]
	if prefix != openPrefix && prefix != sealedPrefix {
		return nil, ErrVersion
	}
	if len(text) > maxLength {
		return nil, ErrDamaged
	}
	data, err := encoding.DecodeString(text[len(prefix):])
	if err != nil {
		return nil, ErrDamaged
	}
	if prefix == sealedPrefix {
		payload, err := k.open(data)
		if err != nil {
			return nil, err
		}
		return readPayload(payload, new(Seal))
	}
	end := len(data) - crc32.Size
	if end < 0 || checksum(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil, ErrDamaged
	}
	return readPayload(data[:end], nil)
}
