package pgn

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/plaintext"
)

// lineWidth is the most that the export format puts on a line.
const lineWidth = 79

// A brace inside a comment would end it, or to some readers open another.
var withoutBraces = strings.NewReplacer("{", "(", "}", ")")

// A moveWriter writes movetext and fills its lines.
type moveWriter struct {
	text        []byte
	lineStart   int
	lastSpace   int  // where the line would break
	joined      bool // the next word takes no space before it
	needsNumber bool // something has come between Black's move and White's
}

// line writes the moves from first onward. The alternatives to first are left
// out if it begins a variation, as they are written beside that.
func (w *moveWriter) line(pos chess.Position, first *game.Node, withAlternatives bool) {
	for node := first; node != nil; node = node.Next() {
		w.move(&pos, node)
		for other := node.Alternative(); other != nil && withAlternatives; other = other.Alternative() {
			w.word("(")
			w.joined, w.needsNumber = true, true
			w.line(pos, other, false)
			w.attach(")")
			w.needsNumber = true
		}
		withAlternatives = true
		pos.Play(node.Move())
	}
}

func (w *moveWriter) move(pos *chess.Position, node *game.Node) {
	w.comment(node.Preface())
	w.space()
	if w.needsNumber || pos.Turn() == chess.White {
		w.text = append(appendMoveNumber(w.text, pos), ' ')
	}
	w.text = pos.AppendSAN(w.text, node.Move())
	w.wrap()
	w.needsNumber = false
	for _, glyph := range node.Glyphs() {
		w.word("$" + strconv.Itoa(int(glyph)))
	}
	w.comment(node.Comment())
}

func appendMoveNumber(dst []byte, pos *chess.Position) []byte {
	dst = strconv.AppendInt(dst, int64(pos.MoveNumber()), 10)
	if pos.Turn() == chess.Black {
		return append(dst, "..."...)
	}
	return append(dst, '.')
}

func (w *moveWriter) comment(text string) {
	if text = plaintext.Printable(text); strings.TrimSpace(text) == "" {
		return
	}
	w.word("{")
	w.attach(" ")
	previous := ""
	for word := range strings.FieldsFuncSeq(withoutBraces.Replace(text), unicode.IsSpace) {
		switch {
		case previous == "":
			w.attach(word)
		case word[0] == '%', word[0] == '[', strings.HasPrefix(previous, "[%"):
			// At the start of a line these would pass for an escape or a tag,
			// and a command such as [%clk 0:03:00] must stay in one piece.
			w.attach(" " + word)
		default:
			w.word(word)
		}
		previous = word
	}
	w.word("}")
	w.needsNumber = true
}

// word writes text after a space or a line break.
func (w *moveWriter) word(text string) {
	w.space()
	w.attach(text)
}

// attach writes text that must stay with what came before it.
func (w *moveWriter) attach(text string) {
	w.text = append(w.text, text...)
	w.wrap()
}

func (w *moveWriter) space() {
	if w.joined {
		w.joined = false
		return
	}
	w.lastSpace = len(w.text)
	w.text = append(w.text, ' ')
}

func (w *moveWriter) wrap() {
	if len(w.text)-w.lineStart > lineWidth && w.lastSpace > w.lineStart {
		w.text[w.lastSpace] = '\n'
		w.lineStart = w.lastSpace + 1
	}
}
