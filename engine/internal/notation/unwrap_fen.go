package notation

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/dchess/dchess/engine/plaintext"
)

// StartFEN is the usual starting position.
const StartFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// UnwrapFEN returns the FEN that text holds in a tag, a link, quotes, brackets
// or Markdown, or after a label. Words that might say something of the position,
// like "Black to move", are never dropped, so that the reader refuses them.
func UnwrapFEN(text string) string {
	if opensWithRank(text) && (!isFENWrapping(rune(text[len(text)-1])) || strings.Contains(text, ";")) { // EPD may end in anything
		return text
	}
	fen := plaintext.Trim(strings.Replace(text, `[SetUp "1"]`, "", 1))
	for range 4 { // wrappings inside one another
		fen = withoutElement(withoutFence(fen))
		fen = strings.TrimFunc(withoutBullet(fen), isFENWrapping)
		fen = withoutFENLabel(fen)
	}
	fen = fenInLink(strings.NewReplacer(`\/`, "/", `\_`, "_").Replace(fen))
	switch strings.ToLower(fen) {
	case "startpos", "start", "initial", "starting position", "start position", "initial position":
		return StartFEN
	}
	if !opensWithRank(fen) {
		return text
	}
	return fen
}

func opensWithRank(text string) bool {
	for i := range min(len(text), len("rnbqkbnr/")) {
		if c := text[i]; pieceOf[c] == noPiece && !isDigit(c) {
			return i > 0 && c == '/'
		}
	}
	return false
}

func isFENWrapping(r rune) bool {
	if r < unicode.MaxASCII && (isDigit(byte(r)) || r == '-') {
		return false
	}
	return r > unicode.MaxASCII && !IsDash(r) && !unicode.IsLetter(r) || plaintext.IsBlank(r) || isQuoteMark(r) || strings.ContainsRune(openers+closers+".,", r)
}

// withoutFENLabel drops the likes of "FEN:", "fen=" and "position fen".
func withoutFENLabel(text string) string {
	for {
		end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' })
		switch strings.ToLower(text[:max(end, 0)]) {
		case "fen", "epd", "position", "here", "here's", "is", "the", "my", "this", "current", "string":
			text = strings.TrimLeftFunc(text[end:], func(r rune) bool { return r == ':' || r == '=' || isFENWrapping(r) })
		default:
			return text
		}
	}
}

// fenInLink returns the FEN in the query or at the end of the path of a link to
// an analysis board, or text if it is no such link. It leaves alone a link that
// also holds moves or names other rules, as that is not this position.
func fenInLink(text string) string {
	address := text
	switch {
	case opensWithRank(text):
		return text
	case strings.Contains(text, "%2F") && !strings.Contains(text, "/"): // a FEN cut out of a link
		address = "?fen=" + text
	case !strings.Contains(text, "://"):
		address = "//" + text
	}
	link, err := url.Parse(strings.ReplaceAll(address, " ", "%20"))
	if err != nil {
		return text
	}
	query := link.Query()
	switch {
	case query.Has("moves") || query.Has("move") || query.Has("pgn") || query.Has("variant") && query.Get("variant") != "standard":
		return text
	case query.Has("fen"):
		return query.Get("fen")
	case !strings.Contains(link.Host, "."):
		return text
	}
	steps := strings.Split(strings.Trim(link.Path, "/"), "/")
	const ranks = 8
	board := len(steps) - ranks
	if board < 0 || board > 1 && !slices.Contains([]string{"fen", "standard", "fromposition"}, strings.ToLower(steps[board-1])) {
		return text
	}
	return strings.Join(steps[board:], "/")
}
