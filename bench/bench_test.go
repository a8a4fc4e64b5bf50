package main

import (
	"strings"
	"testing"
)

func TestFiguresKeepThreeDigits(t *testing.T) {
	for value, want := range map[float64]string{
		0: "0", 0.012345: "0.0123", 1: "1.00", 9.996: "10.0", 456.7: "457", 999.7: "1,000", 1_024_567: "1,020,000",
	} {
		if got := figure(value); got != want {
			t.Errorf("%v is written %s, want %s", value, got, want)
		}
	}
}

func TestPercentiles(t *testing.T) {
	var samples []int
	for n := 200; n > 0; n-- {
		samples = append(samples, n)
	}
	if p50, p99, few := median(samples), percentile(samples, 99), percentile([]int{3, 9, 1}, 99); p50 != 100 || p99 != 198 || few != 9 {
		t.Errorf("got %d, %d and %d, want 100, 198 and 9", p50, p99, few)
	}
}

func TestATableIsMarkdown(t *testing.T) {
	const want = "| Level | Time |\n|---|--:|\n| 1 | 2 ms |\n"
	if got := (table{{"Level", "Time"}, {"1", "2 ms"}}).String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyASoundReportGivesASpeed(t *testing.T) {
	for _, tt := range []struct {
		rule, report string
		parse        func(string) (float64, error)
		want         float64
	}{
		{"wrk's rate is read", "Requests/sec:  44012.50\n", parseWrk, 44012.5},
		{"refusals are not speed", "Non-2xx or 3xx responses: 7\nRequests/sec:  9.0\n", parseWrk, 0},
		{"nor are dropped connections", "Socket errors: read 3\nRequests/sec:  9.0\n", parseWrk, 0},
		{"an engine's total comes last", "info nodes 20 nps 1000\nNodes/second    : 987654\n", parseBench, 987654},
		{"it may be in the short form", "1234 nodes 2500000 nps\n", parseBench, 2500000},
		{"silence is no speed", "", parseBench, 0},
	} {
		if got, err := tt.parse(tt.report); got != tt.want || (err != nil) != (tt.want == 0) {
			t.Errorf("%s: got %v and %v, want %v", tt.rule, got, err, tt.want)
		}
	}
}

func TestAnUnknownExperimentListsTheKnown(t *testing.T) {
	if _, err := choose([]string{"perft", "speed"}); err == nil || !strings.Contains(err.Error(), "overload") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyTheTableUnderAHeadingIsReplaced(t *testing.T) {
	const page = "## A\n\nNo table.\n\n## B\n\nMethod.\n\n| old |\n|---|\n| 1 |\n\nRemark.\n"
	const want = "## A\n\nNo table.\n\n## B\n\nMethod.\n\n| new |\n|---|\n\nRemark.\n"
	if got, err := replaceTable(page, "B", table{{"new"}}); got != want || err != nil {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
	if _, err := replaceTable(page, "A", table{{"new"}}); err == nil {
		t.Error("the next heading's table was taken")
	}
}
