package params

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"strings"

	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/problem"
)

// ReadBody reads JSON, a form or a PGN. It goes by what the body looks like
// before what it is called, since curl calls everything a form.
func (v *Values) ReadBody(raw []byte, contentType string) error {
	mediaType, options, _ := mime.ParseMediaType(contentType) // a malformed type says nothing
	if mediaType == "multipart/form-data" {
		return v.readMultipart(multipart.NewReader(bytes.NewReader(raw), options["boundary"]))
	}
	body := plaintext.Decode(raw)
	switch trimmed := plaintext.Trim(body); {
	case trimmed == "":
		return nil
	case isForm(trimmed):
		return v.ReadQuery(strings.TrimPrefix(trimmed, "?"))
	case strings.HasPrefix(trimmed, `{"`) && strings.HasSuffix(trimmed, "}"):
		return v.ReadJSON(body)
	case strings.HasPrefix(trimmed, "%5B"), strings.HasPrefix(trimmed, "%5b"):
		return v.ReadQuery("pgn=" + body) // from curl --data-urlencode @game.pgn
	case pgn.Detect(body), strings.HasSuffix(mediaType, "pgn"):
		return v.add(pair{name: "pgn", text: body})
	case strings.ContainsAny(trimmed[:1], "{['"), strings.HasSuffix(mediaType, "json"):
		return v.ReadJSON(body)
	case mediaType == "text/plain":
		return v.add(pair{name: "pgn", text: body}) // for its reader to say what is wrong
	default:
		return problem.InvalidRequest.New("", `The body, which starts %s, is none of JSON ({"move": "e4"}), a form (move=e4) and a PGN (1. e4 e5).`, plaintext.Quote(trimmed))
	}
}

// isForm reports whether text opens with a name and an equals sign, other than
// as the promotion "exd8=Q" does.
func isForm(text string) bool {
	name, _, found := strings.Cut(text, "=")
	const letters, longest = "abcdefghijklmnopqrstuvwxyz_", 200
	if !found || len(name) > longest {
		return false
	}
	name = strings.ToLower(plaintext.Trim(unescape(strings.TrimLeft(name, "?&"))))
	promotes := len(name) <= len("e7xd8") && (strings.HasSuffix(name, "1") || strings.HasSuffix(name, "8"))
	return !promotes && strings.IndexAny(name, letters) == 0 && strings.Trim(name, letters+"0123456789-&[]") == ""
}

func (v *Values) readMultipart(parts *multipart.Reader) error {
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a form that was cut off
			return nil
		}
		var value []byte
		if err == nil {
			value, err = io.ReadAll(part)
		}
		if err != nil {
			return refuseMultipart(err)
		}
		if err := v.add(pair{name: part.FormName(), text: plaintext.Decode(value)}); err != nil {
			return err
		}
	}
}

func refuseMultipart(err error) error {
	why := "its parts do not match the boundary in Content-Type"
	if errors.Is(err, io.ErrUnexpectedEOF) {
		why = "it stops in the middle of a part"
	}
	return problem.InvalidRequest.New("", "The multipart form cannot be read: %s. JSON or a plain form works too.", why)
}
