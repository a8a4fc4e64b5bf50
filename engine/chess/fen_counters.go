package chess

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/plaintext"
)

// readCounters reads the rest of a FEN: the two counters of moves, the checks
// of three-check before or after them, and the operations of EPD.
func (s *setup) readCounters(fields *fenFields) error {
	numbers, count := [4]uint64{}, 0
	hasChecks, wideGap := false, false
	for field := fields.next(); field != ""; field = fields.next() {
		switch number, isNumber := parseCount(field); {
		case isNumber && count < len(numbers):
			wideGap = wideGap || count == 2 && fields.gap > 1
			numbers[count] = number
			count++
		case !hasChecks && strings.Contains(field, "+") && (count == 0 || field[0] == '+'):
			if err := s.readChecks(field); err != nil {
				return err
			}
			hasChecks = true
		case (field[0]|' ')-'a' < 26 && fields.operations != "": // a letter opens the first operation
			fields.rest, fields.operations = "", field+fields.rest+fields.operations
		case count < 2:
			return badPosition("The FEN's last two fields count moves, so they are whole numbers like 0 1, but one is %s.", plaintext.Quote(field))
		default:
			return badPosition("The FEN should end after its move number, but goes on with %s.", plaintext.Quote(field))
		}
	}
	// In a URL the plus signs of checks become spaces: "3+3 0 1" arrives as
	// "3 3 0 1", and "0 1 +0+0" as "0 1  0 0".
	var err error
	switch leads, trails := max(numbers[0], numbers[1]) <= checksToWin, max(numbers[2], numbers[3]) <= checksToWin; {
	case count <= 2:
	case count < len(numbers), hasChecks, !leads && !trails:
		return badPosition("The FEN ends with %d numbers, but only two belong there: the half-move count and the move number.", count)
	case trails && (!leads || wideGap || numbers[3] == 0): // no move has the number 0
		err = s.setChecksLeft(checksToWin-numbers[2], checksToWin-numbers[3])
	default:
		err = s.setChecksLeft(numbers[0], numbers[1])
		numbers[0], numbers[1] = numbers[2], numbers[3]
	}
	return cmp.Or(err, s.setCounters(operand(fields.operations, "hmvc", numbers[0]), operand(fields.operations, "fmvn", numbers[1])))
}

// operand returns the number that an operation of EPD gives, or else the default.
func operand(operations, name string, number uint64) uint64 {
	for operation := range strings.SplitSeq(operations, ";") {
		if fields := (fenFields{rest: operation}); fields.next() == name {
			if given, ok := parseCount(fields.next()); ok {
				number = given
			}
		}
	}
	return number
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
