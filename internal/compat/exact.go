package main

import (
	"context"
	"fmt"
	"regexp"
	"strings"
)

// momentary matches what differs between any two runs: a running clock and a drawn seed.
var momentary = regexp.MustCompile(`(_ms|clock_at|seed)("?[=:])\d+|Clock: .*`)

// checkBytes is for a change that should alter no answer at all, such as a move of code.
func checkBytes(ctx context.Context, release, next *build) ([]string, error) {
	return replay(ctx, release, next, bytesThatDiffer)
}

func bytesThatDiffer(r request, was, is answer) []string {
	before, after := wholeAnswer(was, r.loose), wholeAnswer(is, r.loose)
	if before == after {
		return nil
	}
	at := 0
	for at < min(len(before), len(after)) && before[at] == after[at] {
		at++
	}
	from := max(at-60, 0)
	return []string{fmt.Sprintf("was …%.160q", before[from:]), fmt.Sprintf("is  …%.160q", after[from:])}
}

// wholeAnswer has the body before the headers, since a change in it changes some of them too.
func wholeAnswer(a answer, loose bool) string {
	header := a.header.Clone()
	header.Del("Date")
	if loose && header.Get("Cache-Control") == "no-store" {
		header.Del("Content-Length")
		a.body = momentary.ReplaceAllString(a.body, "$1$2")
	}
	var whole strings.Builder
	fmt.Fprintf(&whole, "%d\n%s\n", a.status, a.body)
	_ = header.Write(&whole) // a Builder cannot fail
	return whole.String()
}
