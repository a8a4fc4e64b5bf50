package main

import (
	"strings"
	"testing"
)

// What the last release's docs show of the command line. Package compat has its other promises.
func TestTheReleasedFlagsAndOptionsRemain(t *testing.T) {
	t.Parallel()
	for args, promised := range map[string]string{
		"serve --help": `--addr= --rate=20 --burst=100 --max-nodes= --api-keys= --require-key --cors-origins=* --trusted-proxies=
			--client-ip-header="X-Forwarded-For" --redis-url= --public-url= --metrics-addr= --log-level="info" --log-format="auto"`,
		"review --help": `--player= --format="text" --effort="normal" --public-url=`,
		"bench --help":  `--depth=14 --threads=1`,
		"health --help": `--addr=`,
		"mcp --help":    `Usage:`,
		"uci":           `Hash MultiPV Level Seed Move Overhead Threads Ponder UCI_LimitStrength UCI_Elo UCI_ShowWDL UCI_Chess960 UCI_Variant EvalFile`,
	} {
		cmd := command(self(t), nil, strings.Fields(args)...)
		cmd.Stdin = strings.NewReader("uci\n")
		printed, err := cmd.Output()
		must(t, err)
		for name := range strings.FieldsSeq(promised) {
			if !strings.Contains(string(printed), name) {
				t.Errorf("dchess %s no longer shows %s", args, name)
			}
		}
	}
}
