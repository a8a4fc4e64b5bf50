package chess

import (
	"errors"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/plaintext"
)

// counters are the numbers that follow the fourth field of a FEN.
type counters struct {
	numbers [4]uint64
	count   int
	wideGap bool // before the third, where a plus sign may have become a space
}

// readCounters reads the rest of a FEN: the two counters of moves, the checks
// of three-check before or after them, and the operations of EPD.
func (s *setup) readCounters(fields *fenFields) error {
	var c counters
	hasChecks := false
	for field := fields.next(); field != ""; field = fields.next() {
		number, isNumber := parseCount(field)
		switch first := lower(field[0]); {
		case isNumber && c.count < len(c.numbers):
			c.wideGap = c.wideGap || c.count == 2 && fields.gap > 1
			c.numbers[c.count] = number
			c.count++
		case !hasChecks && strings.Contains(field, "+") && (c.count == 0 || first == '+'):
			if err := s.readChecks(field); err != nil {
				return err
			}
			hasChecks = true
		case 'a' <= first && first <= 'z' && fields.operations != "":
			fields.rest, fields.operations = "", field+fields.rest+fields.operations
		case c.count < 2:
			return badPosition("The FEN's last two fields count moves, so they are whole numbers like 0 1, but one is %s.", plaintext.Quote(field))
		default:
			return badPosition("The FEN should end after its move number, but goes on with %s.", plaintext.Quote(field))
		}
	}
	if c.count > 2 {
		white, black, ok := c.takeChecks()
		if !ok || hasChecks {
			return badPosition("The FEN ends with %d numbers, but only two belong there: the half-move count and the move number.", c.count)
		}
		if err := s.setChecksLeft(white, black); err != nil {
			return err
		}
	}
	c.readOperations(fields.operations)
	return s.setCounters(c.numbers[0], c.numbers[1])
}

// parseCount reads a whole number. One too big to hold becomes the biggest.
func parseCount(field string) (uint64, bool) {
	n, err := strconv.ParseUint(field, 10, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// readChecks reads the checks still needed, "3+3", or those given, "+0+0".
func (s *setup) readChecks(field string) error {
	counts, given := strings.CutPrefix(field, "+")
	whiteText, blackText, _ := strings.Cut(counts, "+")
	white, whiteOK := parseCount(whiteText)
	black, blackOK := parseCount(blackText)
	if !whiteOK || !blackOK {
		return badPosition("The FEN holds %s, which is neither a counter nor a count of checks like 3+3.", plaintext.Quote(field))
	}
	if given {
		white, black = checksToWin-white, checksToWin-black // too many wrap round, and are refused
	}
	return s.setChecksLeft(white, black)
}

// takeChecks takes out a count of checks whose plus signs became spaces in a
// URL: "3+3 0 1" arrives as "3 3 0 1", and "0 1 +0+0" as "0 1  0 0".
func (c *counters) takeChecks() (white, black uint64, ok bool) {
	n := c.numbers
	leads := max(n[0], n[1]) <= checksToWin
	trails := max(n[2], n[3]) <= checksToWin
	switch {
	case c.count < len(n):
		return 0, 0, false
	case trails && (!leads || c.wideGap || n[3] == 0): // no move has the number 0
		return checksToWin - n[2], checksToWin - n[3], true
	case leads:
		c.numbers[0], c.numbers[1] = n[2], n[3]
	}
	return n[0], n[1], leads
}

// readOperations reads the two EPD operations that hold FEN's counters. The
// others are about the position, not part of it.
func (c *counters) readOperations(operations string) {
	for operations != "" {
		var operation string
		operation, operations, _ = strings.Cut(operations, ";")
		fields := fenFields{rest: operation}
		name := fields.next()
		switch number, ok := parseCount(fields.next()); {
		case ok && name == "hmvc":
			c.numbers[0] = number
		case ok && name == "fmvn":
			c.numbers[1] = number
		}
	}
}
