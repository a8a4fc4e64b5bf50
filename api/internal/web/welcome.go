package web

import (
	"cmp"
	_ "embed"
	"html"
	"strings"
)

// welcomePage has "~" where the public URL goes.
//
//go:embed welcome.html
var welcomePage string

// Welcome returns the page that a browser gets at the root, to be sent under
// [Policy]. Its links start with publicURL, or are relative if that is empty.
// Relative links would fail at a proxy's prefix that is opened with no closing slash.
func Welcome(publicURL string) []byte {
	return []byte(strings.ReplaceAll(welcomePage, "~", html.EscapeString(cmp.Or(publicURL, "."))))
}
