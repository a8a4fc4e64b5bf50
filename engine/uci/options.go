package uci

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/player"
)

type settings struct {
	hashMiB, lines, threads int
	level, seed             int // level 0 is unlimited strength
	overheadMS              int
	chess960, threeCheck    bool
}

var defaultSettings = settings{hashMiB: 16, lines: 1, threads: 1, overheadMS: 10}

// spin is an option that takes a whole number.
type spin struct {
	name      string
	low, high int
	value     *int
}

func (s *settings) spins() []spin {
	return []spin{
		{"Hash", 1, 1024, &s.hashMiB},
		{"MultiPV", 1, 256, &s.lines},
		{"Level", 0, player.MaxLevel, &s.level},
		{"Seed", 0, math.MaxInt32, &s.seed},
		{"Move Overhead", 0, 5000, &s.overheadMS},
		{"Threads", 1, 1, &s.threads}, // many programs set it unasked
	}
}

func (s *settings) variant() chess.Variant {
	switch {
	case s.threeCheck:
		return chess.ThreeCheck
	case s.chess960:
		return chess.Chess960
	}
	return chess.Standard
}

func (s *session) listOptions() {
	defaults := defaultSettings
	for _, option := range defaults.spins() {
		s.say("option name %s type spin default %d min %d max %d", option.name, *option.value, option.low, option.high)
	}
	s.say("option name UCI_Chess960 type check default false")
	s.say("option name UCI_Variant type combo default chess var chess var 3check")
}

func (s *session) setOption(args []string) error {
	rest, ok := strings.CutPrefix(strings.ToLower(strings.Join(args, " ")), "name ")
	if !ok {
		return errors.New("write setoption name NAME value VALUE")
	}
	name, value, _ := strings.Cut(rest, " value ")
	before := s.settings
	if err := s.settings.set(name, value); err != nil {
		return err
	}
	if s.settings.variant() != before.variant() {
		s.pos, s.history = chess.Start(s.settings.variant()), nil
		s.searcher = nil // its scores are of another game
	}
	if s.settings.hashMiB != before.hashMiB {
		s.searcher = nil
	}
	return nil
}

func (s *settings) set(name, value string) error {
	switch name {
	case "uci_chess960":
		if value != "true" && value != "false" {
			return fmt.Errorf("UCI_Chess960 is true or false, not %q", value)
		}
		s.chess960 = value == "true"
		return nil
	case "uci_variant":
		if value != "chess" && value != "3check" {
			return fmt.Errorf("UCI_Variant is chess or 3check, not %q", value)
		}
		s.threeCheck = value == "3check"
		return nil
	}
	for _, option := range s.spins() {
		if !strings.EqualFold(option.name, name) {
			continue
		}
		number, err := strconv.Atoi(value)
		if err != nil || number < option.low || number > option.high {
			return fmt.Errorf("%s is a number from %d to %d, not %q", option.name, option.low, option.high, value)
		}
		*option.value = number
		return nil
	}
	return fmt.Errorf("there is no option %q; uci lists them", name)
}
