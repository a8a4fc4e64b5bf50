package main

import (
	"fmt"
	"os"
	"regexp"
)

// replaceTable swaps the first table under a heading of a Markdown page.
func replaceTable(page, heading string, fresh table) (string, error) {
	place := regexp.MustCompile(`(?m)^## ` + regexp.QuoteMeta(heading) + `\n(?:[^|#\n].*\n|\n)*((?:\|.*\n)+)`).FindStringSubmatchIndex(page)
	if place == nil {
		return "", fmt.Errorf("the page has no table under %q", heading)
	}
	return page[:place[2]] + fresh.String() + page[place[3]:], nil
}

var machineLine = regexp.MustCompile(`(?m)^Measured on .*$`)

// updatePage writes a result, and the machine that gave it, into the page at path.
func updatePage(path, machine, heading string, fresh table) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	page, err := replaceTable(machineLine.ReplaceAllLiteralString(string(old), machine), heading, fresh)
	if err != nil {
		return err
	}
	return os.WriteFile(path, []byte(page), 0o644)
}
