package api

import (
	"fmt"
	"time"

	"github.com/dchess/dchess/engine/chess"
)

// appendGameText writes the game for a terminal, with its link as the last line.
func (x *exchange) appendGameText(dst []byte) []byte {
	m := &x.match
	dst = append(m.appendBoard(dst), "\n\n"...)

	switch {
	case m.move.made() && m.reply.made():
		dst = append(appendLine(dst, m.move.before, m.move.Move, m.reply.Move), '\n')
	case m.move.made():
		dst = append(appendLine(dst, m.move.before, m.move.Move), '\n')
	case m.reply.made():
		dst = append(appendLine(dst, m.reply.before, m.reply.Move), '\n')
	}
	if pos := m.Position(); pos.Variant() == chess.ThreeCheck {
		dst = fmt.Appendf(dst, "Checks: White %d, Black %d\n", checksGiven(pos, chess.White), checksGiven(pos, chess.Black))
	}
	if m.clock.timed {
		left := m.clockNow().Remaining
		dst = fmt.Appendf(dst, "Clock: White %s, Black %s\n", clockFace(left[chess.White]), clockFace(left[chess.Black]))
	}
	dst = appendWarnings(dst, x.params.Warnings)
	outcome := m.Outcome()
	dst = append(m.appendMessage(dst, outcome), '\n')

	dst = append(append(dst, x.PublicURL...), "/game?"...)
	link := state{}.game(m).at(m, m.Ply(), m.clock.Clock).ending(outcome)
	return append(link.appendQuery(dst), '\n')
}

// appendLine writes moves as people do: "12... Nf6 13. e5".
func appendLine(dst []byte, pos chess.Position, line ...chess.Move) []byte {
	for i, move := range line {
		if i > 0 {
			dst = append(dst, ' ')
		}
		if pos.Turn() == chess.White {
			dst = fmt.Appendf(dst, "%d. ", pos.MoveNumber())
		} else if i == 0 {
			dst = fmt.Appendf(dst, "%d... ", pos.MoveNumber())
		}
		dst = pos.AppendSAN(dst, move)
		pos.Play(move)
	}
	return dst
}

// clockFace rounds up, so that 0:00 means the flag has fallen.
func clockFace(left time.Duration) string {
	seconds := (left + time.Second - 1) / time.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
