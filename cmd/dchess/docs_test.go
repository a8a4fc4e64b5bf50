package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/dchess/dchess/api"
)

func configurationPage(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/configuration.md")
	must(t, err)
	return string(page)
}

func TestEverySettingIsDocumented(t *testing.T) {
	t.Parallel()
	page := configurationPage(t)
	help, err := command(self(t), nil, "serve", "--help").Output()
	must(t, err)
	found := 0
	for word := range strings.FieldsSeq(string(help)) {
		if name, isSetting := strings.CutPrefix(strings.TrimRight(word, ")."), "($"+envPrefix); isSetting {
			found++
			if flag := "`--" + strings.ToLower(strings.ReplaceAll(name, "_", "-")) + "`"; !strings.Contains(page, flag) {
				t.Errorf("%s is missing from the page", flag)
			}
		}
	}
	if found < 8 {
		t.Errorf("only %d settings in the help:\n%s", found, help)
	}
}

func TestTheDocumentedCostsAreCharged(t *testing.T) {
	t.Parallel()
	const burst = 100
	rows := regexp.MustCompile("`(/.*)` \\| (\\d+) \\|").FindAllStringSubmatch(configurationPage(t), -1)
	if len(rows) < 5 {
		t.Fatalf("only %d costs on the page", len(rows))
	}
	// A search is paid for in advance, so there is no need to let it run.
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	for _, row := range rows {
		handler, err := api.New(api.Config{Rate: 0.001, Burst: burst})
		must(t, err)
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequestWithContext(gone, http.MethodGet, row[1], nil))
		left := burst
		if state := answer.Header().Get("RateLimit"); state != "" {
			_, err = fmt.Sscanf(state, `"default";r=%d`, &left)
			must(t, err)
		}
		if strconv.Itoa(burst-left) != row[2] {
			t.Errorf("%s costs %d tokens, but docs/configuration.md says %s", row[1], burst-left, row[2])
		}
	}
}
