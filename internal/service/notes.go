package service

import (
	"fmt"
	"slices"
)

// Notes is what every answer says about itself.
type Notes struct {
	// Warnings says what was dropped or assumed.
	Warnings []string `json:"warnings,omitempty"`
	// Uncacheable says that the same request may get another answer.
	Uncacheable bool `json:"-"`
}

// Noted returns the Notes of whichever answer holds them.
func (n *Notes) Noted() *Notes { return n }

// Warn adds a warning.
func (n *Notes) Warn(format string, args ...any) { n.AddWarnings(fmt.Sprintf(format, args...)) }

// AddWarnings adds those of the warnings that say something new.
func (n *Notes) AddWarnings(warnings ...string) {
	for _, warning := range warnings {
		if warning != "" && !slices.Contains(n.Warnings, warning) {
			n.Warnings = append(n.Warnings, warning)
		}
	}
}

// Prepend puts the warnings of an earlier step, such as a transport's, before these.
func (n *Notes) Prepend(earlier []string) {
	later := n.Warnings
	n.Warnings = nil
	n.AddWarnings(slices.Concat(earlier, later)...)
}

// WarningLines is the warnings for an answer in text. They never come last, as
// the last line may matter to a script.
func (n *Notes) WarningLines() (lines string) {
	for _, warning := range n.Warnings {
		lines += "Warning: " + warning + "\n"
	}
	return lines
}
