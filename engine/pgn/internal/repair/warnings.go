package repair

import (
	"fmt"
	"slices"
	"strings"
)

// maxWarnings is more than anyone would read.
const maxWarnings = 10

// A log collects the warnings of one game.
type log struct {
	Warnings []string

	file    string
	section Section
	said    []string // the same, without their lines
	worded  int
}

// Line returns the line of the file that an offset in the game is on.
func (l *log) Line(offset int) int {
	return l.section.Line + strings.Count(l.file[l.section.Start:offset], "\n")
}

// Warn records a warning, once.
func (l *log) Warn(offset int, warning string) {
	if warning == "" || len(l.said) > maxWarnings || slices.Contains(l.said, warning) {
		return
	}
	if l.said = append(l.said, warning); len(l.said) > maxWarnings {
		warning = "From here on there were more warnings, which are left out."
	}
	l.Warnings = append(l.Warnings, fmt.Sprintf("PGN line %d: %s", l.Line(offset), warning))
}

// warnOf words a warning, unless the game has had its share of that work.
func (l *log) warnOf(t Token, format string, about any) {
	const mostWorded = 200
	if l.worded++; len(l.said) <= maxWarnings && l.worded <= mostWorded {
		l.Warn(t.Offset, fmt.Sprintf(format, about))
	}
}

// ProseWarning says that a section of prose was passed over.
func ProseWarning(file string, s Section) string {
	text := file[s.Start:s.End]
	return fmt.Sprintf("PGN line %d: The text that begins %.24q is part of no game, and was passed over.", s.Line, text[:wordLength(text)])
}
