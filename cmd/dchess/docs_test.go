package main

import (
	"os"
	"strings"
	"testing"
)

func TestEverySettingIsDocumented(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/running.md")
	must(t, err)
	help, err := command(self(t), nil, "serve", "--help").Output()
	must(t, err)
	found := 0
	for word := range strings.FieldsSeq(string(help)) {
		if name, isSetting := strings.CutPrefix(strings.TrimRight(word, ")."), "($"+envPrefix); isSetting {
			found++
			if flag := "`--" + strings.ToLower(strings.ReplaceAll(name, "_", "-")) + "`"; !strings.Contains(string(page), flag) {
				t.Errorf("%s is missing from the page", flag)
			}
		}
	}
	if found < 8 {
		t.Errorf("only %d settings in the help:\n%s", found, help)
	}
}
