package player

import "testing"

func TestLevelsAndRatingsMeet(t *testing.T) {
	for _, c := range []struct {
		strength   Strength
		level, elo int
	}{
		{Strength{}, 1, 600}, {AtLevel(-1), 1, 600}, {AtLevel(4), 4, 1500}, {AtLevel(7), 7, 2400}, {AtLevel(8), 8, 0}, {AtLevel(99), 10, 0},
		{AtElo(0), 1, 600}, {AtElo(749), 1, 749}, {AtElo(750), 2, 750}, {AtElo(1350), 4, 1350}, {AtElo(9999), 7, 2600},
	} {
		if s := c.strength; s.Level() != c.level || s.Elo() != c.elo {
			t.Errorf("level %d and %d, want %d and %d", s.Level(), s.Elo(), c.level, c.elo)
		}
	}
}

func TestTheLadderClimbs(t *testing.T) {
	ladder := Ladder()
	for i, s := range ladder[1:] {
		if below := ladder[i]; s.Level() != i+2 || s.Nodes() < below.Nodes() || s.Description() == below.Description() {
			t.Errorf("level %d follows level %d", s.Level(), below.Level())
		}
	}
}
