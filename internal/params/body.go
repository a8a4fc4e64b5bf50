package params

import (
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
func (v *Values) ReadBody(body, contentType string) error {
	mediaType, options, _ := mime.ParseMediaType(contentType) // a malformed type says nothing
	if mediaType == "multipart/form-data" {
		return v.readMultipart(body, options["boundary"])
	}
	body = plaintext.FromUTF16(body)
	switch trimmed := strings.TrimFunc(body, isBlank); {
	case trimmed == "":
	case isForm(trimmed):
		v.ReadQuery(strings.TrimPrefix(trimmed, "?"))
	case strings.HasPrefix(trimmed, `{"`) && strings.HasSuffix(trimmed, "}"):
		return v.readJSON(body)
	case strings.HasPrefix(trimmed, "%5B"), strings.HasPrefix(trimmed, "%5b"):
		v.set(PGN, unescape(body)) // from curl --data-urlencode @game.pgn
	case pgn.Detect(body), strings.HasSuffix(mediaType, "pgn"):
		v.set(PGN, body)
	case strings.ContainsAny(trimmed[:1], "{['"), strings.HasSuffix(mediaType, "json"):
		return v.readJSON(body)
	case mediaType == "text/plain":
		v.set(PGN, body) // for its reader to say what is wrong
	default:
		return problem.InvalidRequest.New("", `The body, which starts %s, is none of JSON ({"move": "e4"}), a form (move=e4) and a PGN (1. e4 e5).`, problem.Quote(trimmed))
	}
	return nil
}

// isForm reports whether text opens with a name and an equals sign, other than
// as the promotion "exd8=Q" does.
func isForm(text string) bool {
	name, _, found := strings.Cut(text, "=")
	name = strings.ToLower(strings.TrimFunc(unescape(strings.TrimLeft(name, "?&")), isBlank))
	const letters = "abcdefghijklmnopqrstuvwxyz_"
	promotes := len(name) <= len("e7xd8") && (strings.HasSuffix(name, "1") || strings.HasSuffix(name, "8"))
	return found && !promotes && strings.IndexAny(name, letters) == 0 && strings.Trim(name, letters+"0123456789-&[]") == ""
}

// maxNames is several times all the parameters that there are. Each member or
// part takes far longer to read than its few bytes are charged for.
const maxNames = 200

func (v *Values) countName() error {
	if v.names++; v.names > maxNames {
		return problem.TooLarge.New("", "The body names more than %d parameters. Send only those that the route uses.", maxNames)
	}
	return nil
}

func (v *Values) readMultipart(body, boundary string) error {
	parts := multipart.NewReader(strings.NewReader(body), boundary)
	buffer := make([]byte, 4<<10)
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a form that was cut off
			return nil
		}
		var value strings.Builder
		if err == nil {
			_, err = io.CopyBuffer(&value, part, buffer)
		}
		if err != nil {
			return refuseMultipart(err)
		}
		if err := v.countName(); err != nil {
			return err
		}
		if n, ok := v.lookUp(part.FormName()); ok {
			v.setBytes(n, plaintext.FromUTF16(value.String()))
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
