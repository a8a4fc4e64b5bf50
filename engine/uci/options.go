package uci

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/nnue"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/engine/tablebase"
)

type settings struct {
	hashMiB, lines, threads int
	level, seed             int  // level 0 is unlimited strength
	limitStrength           bool // play at elo, whatever the level
	elo                     int
	overheadMS              int
	ponder, showWDL         bool
	chess960                bool
	variantName             string
}

var defaultSettings = settings{hashMiB: 16, lines: 1, threads: 1, elo: 1500, overheadMS: 10, variantName: chess.Standard.UCIName()}

// variant returns the one with that name, shuffled or not as asked if there is a choice.
func (s *settings) variant() (chosen chess.Variant) {
	for _, v := range slices.Backward(chess.Variants()) {
		if v.UCIName() == s.variantName {
			if chosen = v; v.Shuffled() == s.chess960 {
				break
			}
		}
	}
	return chosen
}

// option is something that setoption can set.
type option struct {
	name string
	kind string // how uci describes it, with its value as the default
	set  func(value string) error
}

func (s *session) options(of *settings) []option {
	options := []option{
		spin("Hash", &of.hashMiB, 1, 1024),
		spin("MultiPV", &of.lines, 1, 256),
		spin("Level", &of.level, 0, player.MaxLevel),
		spin("Seed", &of.seed, 0, math.MaxInt32),
		spin("Move Overhead", &of.overheadMS, 0, 5000),
		spin("Threads", &of.threads, 1, search.MaxThreads),
		check("Ponder", &of.ponder),
		check("UCI_LimitStrength", &of.limitStrength),
		spin("UCI_Elo", &of.elo, player.MinElo, player.MaxElo),
		check("UCI_ShowWDL", &of.showWDL),
		check("UCI_Chess960", &of.chess960),
		variantOption(of),
		{"SyzygyPath", "string default " + noFile, s.openTables},
	}
	if s.config.Open != nil {
		options = append(options, option{"EvalFile", "string default " + noFile, s.loadNetwork})
	}
	return options
}

func spin(name string, value *int, low, high int) option {
	return option{name, fmt.Sprintf("spin default %d min %d max %d", *value, low, high), func(text string) error {
		number, err := strconv.Atoi(text)
		if err != nil || number < low || number > high {
			return fmt.Errorf("%s is a number from %d to %d, not %q", name, low, high, text)
		}
		*value = number
		return nil
	}}
}

func check(name string, value *bool) option {
	return option{name, fmt.Sprintf("check default %t", *value), func(text string) error {
		if !strings.EqualFold(text, "true") && !strings.EqualFold(text, "false") {
			return fmt.Errorf("%s is true or false, not %q", name, text)
		}
		*value = strings.EqualFold(text, "true")
		return nil
	}}
}

// variantOption lists the protocol's names, and takes any that [chess.ParseVariant] does.
func variantOption(of *settings) option {
	kind := "combo default " + of.variantName
	for _, v := range chess.Variants() {
		if !strings.Contains(kind, " var "+v.UCIName()) {
			kind += " var " + v.UCIName()
		}
	}
	return option{"UCI_Variant", kind, func(text string) error {
		v, err := chess.ParseVariant(text)
		if err == nil {
			of.variantName, of.chess960 = v.UCIName(), of.chess960 || v.Shuffled()
		}
		return err
	}}
}

func (s *session) listOptions() {
	for _, o := range s.options(new(defaultSettings)) {
		s.send("option name %s type %s", o.name, o.kind)
	}
}

func (s *session) setOption(args []string) error {
	if len(args) < 2 || !strings.EqualFold(args[0], "name") {
		return errors.New("write setoption name NAME value VALUE")
	}
	name, value := strings.Join(args[1:], " "), ""
	if at := slices.IndexFunc(args, func(word string) bool { return strings.EqualFold(word, "value") }); at > 0 {
		name, value = strings.Join(args[1:at], " "), strings.Join(args[at+1:], " ")
	}
	options, before := s.options(&s.settings), s.settings
	at := slices.IndexFunc(options, func(o option) bool { return strings.EqualFold(o.name, name) })
	if at < 0 {
		return fmt.Errorf("there is no option %q; uci lists them", name)
	}
	if err := options[at].set(value); err != nil {
		return err
	}
	if s.settings.variant() != before.variant() {
		s.pos, s.history, s.moves = chess.Start(s.settings.variant()), nil, nil
		s.searcher = nil // its scores are of another game
	}
	if s.settings.hashMiB != before.hashMiB {
		s.searcher = nil
	}
	return nil
}

// noFile is how the protocol writes an empty string.
const noFile = "<empty>"

// openTables replaces the endgame tables. After an error it has only those built in.
func (s *session) openTables(folders string) (err error) {
	if err := s.closeTables(); err != nil || folders == "" || folders == noFile {
		return err
	}
	s.tables, err = tablebase.Open(folders, s.sendError)
	return err
}

func (s *session) closeTables() error {
	err := s.tables.Close()
	s.tables, s.searcher = nil, nil // its scores came from them
	return err
}

// maxNetworkBytes is more than a network of the largest shape takes.
const maxNetworkBytes = 128 << 20

func (s *session) loadNetwork(name string) error {
	if name == "" || name == noFile {
		s.network, s.searcher = nil, nil
		return nil
	}
	file, err := s.config.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	network, err := io.ReadAll(io.LimitReader(file, maxNetworkBytes))
	if err == nil {
		_, err = nnue.Open(network)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	s.network, s.searcher = network, nil
	return nil
}
