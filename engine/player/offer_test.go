package player_test

import (
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/player"
)

func TestADrawIsJudgedByThePosition(t *testing.T) {
	const level = "r4rk1/pp3ppp/4p3/8/8/4P3/PP3PPP/R4RK1"
	for _, c := range []struct {
		name, fen string
		accepted  bool
		reason    string
	}{
		{"the start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", false, "too early"},
		{"level, and early", level + " b - - 0 20", false, "too early"},
		{"level, and late", level + " w - - 0 40", true, "long game"},
		{"a rook down", "5rk1/pp3ppp/4p3/8/8/4P3/PP3PPP/R4RK1 w", true, "losing"},
		{"a rook down, to move", "5rk1/pp3ppp/4p3/8/8/4P3/PP3PPP/R4RK1 b", true, "losing"},
		{"a rook up", "r4rk1/pp3ppp/4p3/8/8/4P3/PP3PPP/5RK1 w - - 0 60", false, "winning"},
		{"far behind, but about to mate", "4r1k1/5ppp/8/7Q/8/8/1R3PPP/6K1 b", false, "winning"},
		{"a lone king that holds", "k7/8/8/8/8/8/P7/K7 w", true, "nothing left"},
		{"mated", "R5k1/5ppp/8/8/8/8/8/6K1 b", false, "already over"},
	} {
		pos := position(t, c.fen)
		answer := player.AnswerDraw(t.Context(), player.Turn{Position: &pos}, chess.Black)
		if answer.Accepted != c.accepted || !strings.Contains(answer.Words, c.reason) || answer.Accepted != strings.Contains(answer.Words, "accepts") {
			t.Errorf("%s: %+v", c.name, answer)
		}
	}
}
