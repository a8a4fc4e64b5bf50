package api

import (
	"strconv"

	"github.com/dchess/dchess/api/internal/jsonw"
	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/service"
)

// warningHeader carries the warnings of an answer that has no place for them: PGN and pictures.
const warningHeader = "Dchess-Warning"

// reply sends the service's answer in the format that was asked for.
func (x *exchange) reply(answer service.Readable, err error) error {
	if err != nil {
		return err
	}
	if x.format != formatJSON && x.params.Has(params.Fields) {
		x.params.Warn("Ignored fields, which only a JSON answer has.")
	}
	x.adopt(answer)
	if x.format == formatText {
		x.body = append(x.body, answer.Text()...)
		return x.succeed(typeText)
	}
	if game, ok := answer.(interface{ AppendPGN([]byte) []byte }); ok && x.format == formatPGN {
		x.body = game.AppendPGN(x.body)
		x.w.Header().Set("Content-Disposition", `inline; filename="game.pgn"`)
		return x.sendFile(typePGN)
	}
	x.encodeJSON(answer)
	return x.succeed(typeJSON)
}

// adopt puts the door's warnings before the service's, and heeds whether the answer repeats.
func (x *exchange) adopt(answer service.Answer) {
	answer.Noted().After(&x.params.Notes)
	x.momentary = answer.Noted().Momentary
}

// encodeJSON puts an adopted answer in x.body, with only the fields that were asked for.
func (x *exchange) encodeJSON(answer service.Answer) {
	if !x.params.Has(params.Fields) {
		x.body = appendJSON(x.body, answer)
		return
	}
	wanted := chooseFields(answer, x.params.Words(params.Fields))
	x.body = appendFields(x.body, appendJSON(nil, answer), wanted)
}

// appendJSON writes any answer, and the commonest without reflection.
func appendJSON(dst []byte, answer any) []byte {
	switch answer := answer.(type) {
	case *service.Game:
		dst = appendGame(dst, answer)
	case *service.LegalMoves:
		dst = appendLegalMoves(dst, answer)
	default:
		dst = jsonw.Value(dst, answer)
	}
	return append(dst, '\n')
}

// sendFile sends a body that has no place for warnings.
func (x *exchange) sendFile(contentType []string) error {
	// Proxies refuse an answer whose headers pass a few kilobytes.
	const maxWarnings, maxLength = 5, 300
	for _, warning := range x.params.Warnings[:min(len(x.params.Warnings), maxWarnings)] {
		if quoted := strconv.QuoteToASCII(warning); len(quoted) <= maxLength {
			x.w.Header().Add(warningHeader, quoted)
		}
	}
	return x.succeed(contentType)
}
