package compat

import (
	_ "embed"
	"encoding/json"
	"strings"
	"testing"
)

//go:embed testdata/stored.txt
var stored string

func TestWhatUsersStoredStillOpens(t *testing.T) {
	server := serve(t)
	var want facts
	for _, line := range entries(stored) {
		if strings.HasPrefix(line, "{") {
			var document any
			must(t, json.Unmarshal([]byte(line), &document))
			want = facts{}
			want.addJSON("$", document, false)
		} else if lost := want.lostIn(answerFacts(send(t, server, line), false)); lost != "" || want == nil {
			t.Errorf("%s\n%s", line, lost)
		}
	}
}
