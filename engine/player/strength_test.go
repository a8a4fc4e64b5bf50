package player_test

import (
	"testing"

	"github.com/dchess/dchess/engine/player"
)

func TestLevelsAndRatingsMeet(t *testing.T) {
	for _, c := range []struct {
		strength   player.Strength
		level, elo int
	}{
		{player.Strength{}, 1, 600}, {player.AtLevel(-1), 1, 600}, {player.AtLevel(4), 4, 1500}, {player.AtLevel(7), 7, 2400}, {player.AtLevel(8), 8, 0}, {player.AtLevel(99), 10, 0},
		{player.AtElo(0), 1, 600}, {player.AtElo(749), 1, 749}, {player.AtElo(750), 2, 750}, {player.AtElo(1350), 4, 1350}, {player.AtElo(9999), 7, 2600},
	} {
		if s := c.strength; s.Level() != c.level || s.Elo() != c.elo {
			t.Errorf("level %d and %d, want %d and %d", s.Level(), s.Elo(), c.level, c.elo)
		}
	}
}

func TestTheLadderClimbs(t *testing.T) {
	ladder := player.Ladder()
	for i, s := range ladder[1:] {
		if below := ladder[i]; s.Level() != i+2 || s.Nodes() < below.Nodes() || s.Description() == below.Description() {
			t.Errorf("level %d follows level %d", s.Level(), below.Level())
		}
	}
}
