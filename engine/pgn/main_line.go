package pgn

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// A MainLine is a game without its comments and variations.
type MainLine struct {
	Tags   []Tag
	Start  chess.Position
	Moves  []chess.Move
	Result game.Result // as [Record.Append] would write it
}

// MainLines reads the games that [Reader.Games] would, but several times as
// fast where programs wrote them. A line holds only until the next is read. The
// error is the [*Error] of one game, and the reading goes on.
func (p Part) MainLines() iter.Seq2[*MainLine, error] {
	return func(yield func(*MainLine, error) bool) {
		var line MainLine
		f, counted := file{lines: p.linesBefore}, 0
		for at := 0; at < len(p.text); {
			if n := line.readExport(p.text[at:]); n > 0 {
				if at += n; !yield(&line, nil) {
					return
				}
				continue
			}
			end := nextGame(p.text, at+1, len(p.text))
			f.text, f.lines = decode(p.text[at:end]), f.lines+countLines(p.text[counted:at])
			if counted, at = at, end; !f.readAll(func(entry Entry) bool { return yield(entry.mainLine()) }) {
				return
			}
		}
	}
}

func (e *Entry) mainLine() (*MainLine, error) {
	if e.Err != nil {
		return nil, e.Err
	}
	result, _ := e.Record.ending()
	return &MainLine{e.Tags, *e.Record.Game.Start(), e.Record.Game.Moves(), result}, nil
}

// readExport reads a game from the usual start that is in export format and has
// no variations. It returns its length, or 0 if the game is anything else.
func (l *MainLine) readExport(text string) int {
	l.Tags, l.Start, l.Moves = l.Tags[:0], chess.Start(chess.Standard), l.Moves[:0]
	rest := skipSpace(text)
	for strings.HasPrefix(rest, "[") {
		var pair string
		pair, rest, _ = strings.Cut(rest[1:], "\n")
		name, value, _ := strings.Cut(pair, ` "`)
		value, closed := strings.CutSuffix(strings.TrimSuffix(value, "\r"), `"]`)
		if !closed || strings.IndexByte(value, '"') >= 0 || strings.IndexByte(value, '\\') >= 0 || !utf8.ValidString(value) ||
			strings.EqualFold(name, tagFEN) || strings.EqualFold(name, tagVariant) && value != chess.Standard.Title() {
			return 0
		}
		l.Tags = append(l.Tags, Tag{name, value})
	}
	rest, ok := l.readExportMoves(rest)
	if rest = skipSpace(rest); !ok || rest != "" && rest[0] != '[' {
		return 0
	}
	return len(text) - len(rest)
}

// readExportMoves reads up to a result that the tags and the board agree with.
func (l *MainLine) readExportMoves(text string) (rest string, ok bool) {
	pos, reader := l.Start, chess.MoveReader{Language: english, InRecord: true}
	for rest = skipSpace(text); rest != "" && len(l.Moves) < game.MaxPlies; rest = skipSpace(rest) {
		if rest[0] == '{' {
			end := strings.IndexByte(rest, '}')
			if end < 0 || strings.IndexByte(rest[1:end], '{') >= 0 {
				return "", false
			}
			rest = rest[end+1:]
			continue
		}
		n := 1
		for n < len(rest) && rest[n] > ' ' && rest[n-1] != '.' {
			n++
		}
		word := rest[:n]
		switch rest = rest[n:]; {
		case word[n-1] == '.' && word[0] <= '9', word[0] == '$' && n <= len("$255"):
		case word[0] >= 'A':
			m, warning, err := reader.Move(&pos, word)
			if err != nil || warning != "" {
				return "", false
			}
			pos.Play(m)
			l.Moves = append(l.Moves, m)
		default:
			l.Result = game.Result(word)
			return rest, word == (&Record{Tags: l.Tags}).Tag(tagResult) && resultFits(l.Result, &pos)
		}
	}
	return "", false
}

func resultFits(result game.Result, end *chess.Position) bool {
	switch {
	case end.IsCheckmate():
		return result == [...]game.Result{chess.White: game.BlackWins, chess.Black: game.WhiteWins}[end.Turn()]
	case end.CountMoves() == 0, end.InsufficientMaterial():
		return result == game.Draw
	}
	return result == game.WhiteWins || result == game.BlackWins || result == game.Draw
}

func skipSpace(text string) string {
	for text != "" && text[0] <= ' ' {
		text = text[1:]
	}
	return text
}
